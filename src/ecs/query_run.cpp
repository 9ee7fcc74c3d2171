#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <algorithm>

namespace karat {

namespace {

/// A verdict of the query's `Changed` and `Added` terms that holds for `rows` rows in a row.
struct Verdict {
    bool matches;
    std::uint32_t rows;
};

Verdict judge(const QueryState& query, const Table& table, std::uint32_t row, Stamp since) {
    const std::uint32_t chunk = row / chunk_rows;
    const std::uint32_t rest_of_chunk =
        std::min(chunk_rows - (row % chunk_rows), table.size() - row);
    std::uint32_t matching = rest_of_chunk;
    for (const QueryState::Term& term : query.terms) {
        if (!term.filters_rows()) {
            continue;
        }
        const Column& column = *table.find(*term.type);
        const bool is_added = term.kind == TermKind::Added;
        if ((is_added ? table.moved.chunks[chunk] : table.changed(column, chunk)) <= since) {
            return {false, rest_of_chunk};
        }
        if (is_added) {
            if (column.added_at(row) <= since) {
                return {false, 1};
            }
            matching = 1;
        }
    }
    return {true, matching};
}

struct Rows {
    std::uint32_t first;
    std::uint32_t count;
};

/// The next run of matching rows at or after `row`.
Rows next_rows(const QueryState& query, const Table& table, std::uint32_t row, Stamp since) {
    if (!query.filters_rows) {
        return {row, table.size() - row};
    }
    Rows found{row, 0};
    while (row < table.size()) {
        const Verdict verdict = judge(query, table, row, since);
        row += verdict.rows;
        if (verdict.matches) {
            found.count += verdict.rows;
        } else if (found.count == 0) {
            found.first = row;
        } else {
            break;
        }
    }
    return found;
}

const Column* column_of(const QueryState& query, std::size_t table, std::size_t index) {
    if (index >= query.terms.size() || !query.terms[index].has_column()) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the query has no term {} that reads or writes", index));
    }
    return query.tables[table]->find(*query.terms[index].type);
}

bool passes_over(const World::Impl& world, const QueryState& query, const Table& table) {
    return table.paused && world.skips_paused && !query.sees_paused;
}

void leave_query(World::Impl& world) {
    if (!world.in_parallel && --world.open_runs == 0) {
        ++world.run_epoch;
        world.commands.flush(world.structure());
    }
}

} // namespace

Query World::make_query(std::span<const QueryTerm> terms) {
    const Query query = impl_->queries.find_or_make(terms).id;
    if (!impl_->in_parallel) {
        impl_->queries.start_tracking();
    }
    return query;
}

std::size_t World::count(Query query) const {
    std::size_t count = 0;
    const QueryState& state = impl_->queries.get(query);
    for (const Table* table : state.tables) {
        count += passes_over(*impl_, state, *table) ? 0 : table->size();
    }
    return count;
}

QueryRun::QueryRun(World& world, Query query)
    : world_(&world), query_(&world.impl().queries.get(query)), epoch_(world.impl().run_epoch) {
    World::Impl& impl = world.impl();
    for (const QueryState::Term& term : query_->terms) {
        if (term.has_column() || term.filters_rows()) {
            impl.check_access(*term.type, term.writes() ? Use::Write : Use::Read);
        }
    }
    if (query_->filters_rows) {
        // Its own writes take this stamp, so it does not see them as changes next time.
        stamp_ = impl.store.advance_clock();
        Cursor cursor = impl.cursor_for(query_->key);
        cursor.position = stamp_;
        since_ = impl.cursors.exchange(cursor);
    }
    if (!impl.in_parallel) {
        ++impl.open_runs;
    }
}

QueryRun::~QueryRun() {
    end();
}

bool QueryRun::is_open() const {
    return open_ && epoch_ == world_->impl().run_epoch;
}

bool QueryRun::next() {
    if (!is_open()) {
        return false;
    }
    for (std::uint32_t row = first_ + count_; table_ < query_->tables.size(); ++table_, row = 0) {
        Table& table = *query_->tables[table_];
        if (passes_over(world_->impl(), *query_, table)) {
            continue;
        }
        const Rows rows = next_rows(*query_, table, row, since_);
        if (rows.count == 0) {
            continue;
        }
        first_ = rows.first;
        count_ = rows.count;
        const Stamp stamp = query_->filters_rows ? stamp_ : world_->impl().store.now();
        for (const QueryState::Term& term : query_->terms) {
            Column* column = term.writes() ? table.find(*term.type) : nullptr;
            if (column != nullptr) {
                column->written.mark_rows(first_, count_, stamp);
            }
        }
        return true;
    }
    // Unlike `end`, this can report that the waiting changes ran out of memory.
    open_ = false;
    leave_query(world_->impl());
    return false;
}

void QueryRun::end() noexcept {
    if (!is_open()) {
        return;
    }
    open_ = false;
    leave_query(world_->impl());
}

void QueryRun::require_batch() const {
    if (!is_open() || count_ == 0) {
        fail(ErrorCode::InvalidState, "the query run is not at a batch",
             "use a batch only after next() has returned true, and before the run ends");
    }
}

std::span<const Entity> QueryRun::entities() const {
    require_batch();
    return {query_->tables[table_]->entities() + first_, count_};
}

ColumnView QueryRun::column(std::size_t index) const {
    require_batch();
    const Column* column = column_of(*query_, table_, index);
    if (column == nullptr) {
        return {};
    }
    return {column->at(first_), count_, column->type->info.size, query_->terms[index].writes()};
}

KeptMemory QueryRun::keep_column(std::size_t index) const {
    require_batch();
    const Column* column = column_of(*query_, table_, index);
    return KeptMemory(column != nullptr ? column->values.keep() : nullptr);
}

KeptMemory QueryRun::keep_entities() const {
    require_batch();
    return KeptMemory(query_->tables[table_]->entity_bytes().keep());
}

} // namespace karat
