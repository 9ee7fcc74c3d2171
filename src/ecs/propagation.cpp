#include "ecs/propagation.hpp"

#include "ecs/affine.hpp"

#include <algorithm>
#include <ranges>

namespace karat {

namespace {

template <typename Derived>
constexpr Derived identity{};

} // namespace

/// The nearest ancestor that has this kind of transform.
template <typename Local, typename Derived>
Entity Propagation<Local, Derived>::ancestor_of(Entity entity) const {
    Entity ancestor = hierarchy_->parent(entity);
    while (ancestor && store_->find<Local>(ancestor, *types_.local) == nullptr) {
        ancestor = hierarchy_->parent(ancestor);
    }
    return ancestor;
}

template <typename Local, typename Derived>
Derived Propagation<Local, Derived>::evaluate(Entity entity) const {
    // Composing from the root down rounds as `run` does. Parallel systems may call this.
    thread_local std::vector<const Local*> chain;
    chain.clear();
    for (; entity; entity = hierarchy_->parent(entity)) {
        if (const Local* local = store_->find<Local>(entity, *types_.local)) {
            chain.push_back(local);
        }
    }
    Derived result;
    for (const Local* local : std::views::reverse(chain)) {
        result = compose(result, to_affine(*local));
    }
    return result;
}

template <typename Local, typename Derived>
void Propagation<Local, Derived>::plan_row(Entity entity, Entity ancestor) {
    const auto [table, row] = store_->locate(entity);
    const bool continues = !runs_.empty() && runs_.back().table == table &&
                           runs_.back().first_row + runs_.back().row_count == row &&
                           row % chunk_rows != 0;
    if (!continues) {
        runs_.push_back({table, table->find(*types_.local), table->find(*store_->parent_type),
                         table->find(*types_.world), row, 0, 0});
    }
    Run& run = runs_.back();
    ++run.row_count;
    planned_[handle_index(entity.id)] = true;
    if (!ancestor) {
        parents_.push_back(&identity<Derived>);
        return;
    }
    const Location above = store_->locate(ancestor);
    const Column& column = *above.table->find(*types_.world);
    parents_.push_back(column.as<Derived>() + above.row);
    const Stamp* input = &column.written.chunks[above.row / chunk_rows];
    if (run.input_count == 0 || inputs_.back() != input) {
        inputs_.push_back(input);
        ++run.input_count;
    }
}

template <typename Local, typename Derived>
void Propagation<Local, Derived>::plan_with_ancestors(Entity entity) {
    while (entity && !planned_[handle_index(entity.id)]) {
        waiting_.push_back(entity);
        entity = ancestor_of(entity);
    }
    for (; !waiting_.empty(); waiting_.pop_back()) {
        plan_row(waiting_.back(), entity);
        entity = waiting_.back();
    }
}

template <typename Local, typename Derived>
void Propagation<Local, Derived>::plan() {
    tables_.clear();
    runs_.clear();
    parents_.clear();
    inputs_.clear();
    // Roots, then inner entities, then leaves, so that few rows are pulled out of table order.
    const auto rank = [&](const Table& table) {
        if (table.find(*store_->parent_type) == nullptr) {
            return 0;
        }
        return table.find(*store_->children_type) != nullptr ? 1 : 2;
    };
    for (const int wanted : {0, 1, 2}) {
        for (const Table* table : store_->sorted_tables()) {
            if (table->size() > 0 && table->find(*types_.world) != nullptr &&
                rank(*table) == wanted) {
                tables_.push_back(table);
            }
        }
    }
    planned_.assign(tables_.empty() ? 0 : store_->entities.slots.size(), false);
    for (const Table* table : tables_) {
        for (const Entity entity : std::span(table->entities(), table->size())) {
            plan_with_ancestors(entity);
        }
    }
    planned_version_ = store_->hierarchy_version;
}

template <typename Local, typename Derived>
bool Propagation<Local, Derived>::anything_changed(Stamp since) const {
    return std::ranges::any_of(tables_, [&](const Table* table) {
        const Column* links = table->find(*store_->parent_type);
        return table->changed(*table->find(*types_.local)) > since ||
               (links != nullptr && links->written.latest > since);
    });
}

template <typename Local, typename Derived>
void Propagation<Local, Derived>::run(Stamp since) {
    if (planned_version_ != store_->hierarchy_version) {
        plan();
    }
    const bool everything = store_->inheritance_changed > since;
    if (!everything && !anything_changed(since)) {
        return;
    }
    const Stamp now = store_->now();
    const Derived* const* parents = parents_.data();
    const Stamp* const* inputs = inputs_.data();
    for (const Run& run : runs_) {
        const std::uint32_t chunk = run.first_row / chunk_rows;
        const bool stale = everything || run.table->changed(*run.local, chunk) > since ||
                           (run.links != nullptr && run.links->written.chunks[chunk] > since) ||
                           std::any_of(inputs, inputs + run.input_count,
                                       [&](const Stamp* input) { return *input > since; });
        if (stale) {
            const Local* locals = run.local->template as<Local>() + run.first_row;
            Derived* results = run.world->template as<Derived>() + run.first_row;
            for (std::uint32_t i = 0; i < run.row_count; ++i) {
                results[i] = compose(*parents[i], to_affine(locals[i]));
            }
            run.world->written.mark_row(run.first_row, now);
        }
        parents += run.row_count;
        inputs += run.input_count;
    }
}

template class Propagation<Transform2D, WorldTransform2D>;
template class Propagation<Transform3D, WorldTransform3D>;

} // namespace karat
