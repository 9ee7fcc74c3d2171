#include "ecs/query_cache.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"

#include <algorithm>

namespace karat {

void QueryState::offer(Table& table) {
    const bool matches = std::ranges::all_of(terms, [&](const Term& term) {
        if (term.kind == TermKind::OptionalRead || term.kind == TermKind::OptionalWrite) {
            return true;
        }
        return (table.find(*term.type) == nullptr) == (term.kind == TermKind::Without);
    });
    if (matches) {
        tables.insert(std::ranges::lower_bound(tables, table.key(), {}, &Table::key), &table);
    }
}

QueryCache::QueryCache(Store& store) : store_(&store) {
    store.on_new_table = [this](Table& table) {
        for (const auto& query : queries_) {
            query->offer(table);
        }
    };
}

const QueryState& QueryCache::find_or_make(std::span<const QueryTerm> terms) {
    std::uint64_t key = 0;
    for (const QueryTerm& term : terms) {
        require_enum(term.kind, TermKind::Added, "kind of query term");
        const std::uint64_t term_key =
            store_->types.get(term.component).name_hash + static_cast<std::uint64_t>(term.kind);
        key = hash_bytes(detail::bytes_of(term_key), key);
    }
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_key_.find(key); found != by_key_.end()) {
        return *found->second;
    }

    auto query = std::make_unique<QueryState>();
    query->id = {make_handle(static_cast<std::uint32_t>(queries_.size()), store_->types.owner())};
    query->key = key;
    for (const QueryTerm& term : terms) {
        ComponentType& type = store_->types.get(term.component);
        const QueryState::Term& added =
            query->terms.emplace_back(QueryState::Term{&type, term.kind});
        if (added.writes()) {
            type.require_writable();
        }
        if (term.kind == TermKind::Added && !type.tracks_added) {
            untracked_.push_back(&type);
        }
        query->filters_rows |= added.filters_rows();
        // Each addition is reported once, so one that was passed over would be lost.
        query->sees_paused |= &type == store_->paused_type || term.kind == TermKind::Added;
    }
    for (Table* table : store_->sorted_tables()) {
        query->offer(*table);
    }
    by_key_.emplace(key, query.get());
    return *queries_.emplace_back(std::move(query));
}

void QueryCache::start_tracking() {
    for (ComponentType* type : untracked_) {
        store_->track_added(*type);
    }
    untracked_.clear();
}

const QueryState& QueryCache::get(Query query) const {
    const std::scoped_lock lock(mutex_);
    const std::uint32_t index = handle_index(query.id);
    if (index >= queries_.size() || queries_[index]->id != query) {
        fail_stale_handle("query", query.id);
    }
    return *queries_[index];
}

} // namespace karat
