#include "overlay/entity_list.hpp"

#include "overlay/widgets.hpp"

#include <karat/name.hpp>

#include <algorithm>

namespace karat::overlay {

void EntityList::follow() {
    // This keeps the mean cost of a frame the same in a world of any size.
    constexpr std::size_t entities_per_frame = 4096;
    if (frames_to_wait_ > 0 && filter == listed_filter_ &&
        bench_->change_count == listed_changes_) {
        --frames_to_wait_;
        return;
    }
    frames_to_wait_ = bench_->world.entity_count() / entities_per_frame;
    listed_filter_ = filter;
    listed_changes_ = bench_->change_count;
    rows.clear();
    problem = {};
    filter.empty() ? list_tree() : list_matches();
}

void EntityList::toggle(Entity entity) {
    if (expanded_.erase(entity.id) == 0) {
        expanded_.insert(entity.id);
    }
    frames_to_wait_ = 0;
}

void EntityList::reveal(Entity entity) {
    while ((entity = bench_->world.parent(entity))) {
        expanded_.insert(entity.id);
    }
    frames_to_wait_ = 0;
}

void EntityList::list_tree() {
    const World::Impl& world = bench_->world.impl();
    const Hierarchy& hierarchy = world.hierarchy;
    const std::vector<EntitySlot>& slots = world.store.entities.slots;
    for (std::uint32_t index = 0; index < slots.size(); ++index) {
        Entity entity{make_handle(index, slots[index].generation)};
        const Table* table = world.store.locate(entity).table;
        if (table == nullptr || table->find(*world.store.parent_type) != nullptr) {
            continue;
        }
        for (std::uint32_t depth = 0; entity;) {
            const Entity child = table->in_hierarchy ? hierarchy.first_child(entity) : Entity();
            rows.push_back({entity, depth, static_cast<bool>(child)});
            if (child && is_expanded(entity)) {
                entity = child;
                ++depth;
                continue;
            }
            for (; depth > 0 && !hierarchy.next_sibling(entity); --depth) {
                entity = hierarchy.parent(entity);
            }
            entity = depth > 0 ? hierarchy.next_sibling(entity) : Entity();
        }
    }
}

void EntityList::add_named(std::vector<Entity>& found) const {
    World& world = bench_->world;
    const Store& store = world.impl().store;
    const ComponentType& name_type = store.types.get(world.id<Name>());
    for (const Table* table : store.sorted_tables()) {
        const Column* names = table->find(name_type);
        // Those of a table that have no name of their own are all called alike.
        std::optional<bool> unnamed_match;
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Entity entity = table->entities()[row];
            const std::string_view name =
                names != nullptr ? world.values().text(names->as<Name>()[row].text) : "";
            if (name.empty() && !unnamed_match) {
                unnamed_match = has_text(bench_->inspector.name_of(entity), filter);
            }
            if (name.empty() ? *unnamed_match : has_text(name, filter)) {
                found.push_back(entity);
            }
        }
    }
}

void EntityList::list_matches() {
    std::vector<Entity> found;
    // As a query, the name of a resource would hold for every entity.
    const ComponentType* type = bench_->world.impl().store.types.find(filter);
    if (type == nullptr || bench_->inspector.count(*type) > 0) {
        attempt(problem, [&] { found = debug::find_entities(bench_->session.scope(), filter); });
    }
    const bool has_read_names = attempt(problem, [&] { add_named(found); });
    if (has_read_names && (!found.empty() || filter.find_first_of(" .<>=") == std::string::npos)) {
        problem = {};
    }
    std::ranges::sort(found, {}, [](Entity entity) { return handle_index(entity.id); });
    found.erase(std::ranges::unique(found).begin(), found.end());
    for (const Entity entity : found) {
        rows.push_back({entity});
    }
}

} // namespace karat::overlay
