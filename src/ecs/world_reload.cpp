#include "ecs/world_reload.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace karat {

namespace {

std::vector<std::byte> copy_of(const ComponentType& type, const std::byte* value) {
    return {value, value + type.info.size};
}

std::uint32_t slot_count(const World::Impl& world) {
    return static_cast<std::uint32_t>(world.store.entities.slots.size());
}

} // namespace

void Checkpoint::save(const World& world) {
    world.save(snapshot_);
    cursors_ = world.impl().cursors.all;
}

void Checkpoint::restore(World& world) const {
    world.restore(snapshot_);
    world.impl().cursors.all = cursors_;
}

WorldReload::WorldReload(World& world)
    : world_(&world), state_(&world.impl()), beginning_part_count_(state_->parts.size()),
      first_new_index_(slot_count(*state_)) {
    world.save(beginning_);
}

void WorldReload::end_first_run() {
    add_new_slots();
    record();
}

void WorldReload::begin() {
    real_.save(*world_);
    presentation_.clear();
    for (const auto& type : state_->store.types.all()) {
        const Singletons& singleton = state_->singletons[type->index];
        if (type->info.def.presentation && singleton.has_resource) {
            presentation_.push_back({type.get(), copy_of(*type, singleton.resource.data())});
        }
    }
    real_parts_ = state_->parts;
    state_->parts.resize(beginning_part_count_);

    const std::uint32_t real_slot_count = slot_count(*state_);
    world_->restore(beginning_);
    hand_out_same_ids(real_slot_count);
    was_pinning_ = state_->value_store.set_pinning(true);
    declared_.clear();
    redeclared_.clear();
    state_->on_declare = [this](ComponentType& type, const ComponentDef& def) {
        redeclare(type, def);
    };
}

void WorldReload::hand_out_same_ids(std::size_t real_slot_count) {
    // Further spawns get slots that the real world has never used.
    first_new_index_ = std::max(first_new_index_, static_cast<std::uint32_t>(real_slot_count));
    EntityIndex& entities = state_->store.entities;
    entities.slots.resize(first_new_index_, {.table = EntitySlot::vacant});
    entities.forget_reservations();
    const auto indices = spawned_ | std::views::reverse | std::views::transform(&Spawned::index);
    entities.vacancies.insert(entities.vacancies.begin(), indices.begin(), indices.end());
}

void WorldReload::redeclare(ComponentType& type, const ComponentDef& def) {
    // Only its first declaration in a run may differ, as after a restart.
    if (type.native || !declared_.insert(&type).second) {
        return;
    }
    const TypeVersion before{type.info, state_->singletons[type.index].resource};
    TypeVersion after{lay_out(def), before.resource};
    if (def.presentation != before.info.def.presentation) {
        fail(ErrorCode::InvalidState,
             fmt::format("a reload cannot change whether {} is a presentation type", def.name),
             "restart the game");
    }
    after.info.layout_version = before.info.layout_version;
    if (after.info.def.fields != before.info.def.fields) {
        if (state_->defers()) {
            fail(ErrorCode::InvalidState,
                 fmt::format("{} cannot get other fields while a query runs", def.name));
        }
        after.info.layout_version = ++layout_count_;
        after.resource = SharedBytes(after.info.size);
        old_resources_.insert(old_resources_.end(), {before.resource, after.resource});
    }
    redeclared_.push_back({&type, before, after});
    change_type(*state_, type, after);
}

void WorldReload::end_run() {
    state_->on_declare = nullptr;
    state_->value_store.set_pinning(was_pinning_);
    state_->close_query_runs();
}

void WorldReload::add_new_slots() {
    for (; first_new_index_ < slot_count(*state_); ++first_new_index_) {
        spawned_.push_back({.index = first_new_index_});
    }
}

void WorldReload::record() {
    const Store& store = state_->store;
    // What this run left out stays on record, so that it does not count as new when it is back.
    for (Spawned& spawned : spawned_) {
        if (spawned.index < slot_count(*state_)) {
            const Entity entity{
                make_handle(spawned.index, store.entities.slots[spawned.index].generation)};
            if (const Table* table = store.locate(entity).table) {
                spawned = {spawned.index, entity, table};
            }
        }
    }
    for (const auto& type : store.types.all()) {
        if (state_->singletons[type->index].has_resource) {
            resources_.insert(type.get());
        }
    }
}

void WorldReload::collect_entity(const Spawned& spawned, Additions& additions) const {
    const auto [table, row] = state_->store.locate(spawned.entity);
    const auto lacks = [](const Table* holder, const Column& column) {
        return !column.type->info.read_only &&
               (holder == nullptr || holder->find(*column.type) == nullptr);
    };
    if (table == nullptr || table == spawned.table) {
        return;
    }
    if (spawned.table != nullptr &&
        std::ranges::any_of(spawned.table->columns(),
                            [&](const Column& column) { return lacks(table, column); })) {
        additions.lost_components = true;
        return;
    }
    EntityAddition& addition = additions.entities.emplace_back(EntityAddition{spawned.entity});
    for (const Column& column : table->columns()) {
        if (lacks(spawned.table, column)) {
            addition.components.push_back({column.type, copy_of(*column.type, column.at(row))});
        }
    }
    if (spawned.table == nullptr || spawned.table->find(*state_->store.parent_type) == nullptr) {
        addition.parent = state_->hierarchy.parent(spawned.entity);
    }
}

WorldReload::Additions WorldReload::collect_additions() const {
    Additions additions{.first_new_index = first_new_index_};
    for (const Spawned& spawned : spawned_) {
        collect_entity(spawned, additions);
    }
    for (std::uint32_t index = first_new_index_; index < slot_count(*state_); ++index) {
        const EntitySlot& slot = state_->store.entities.slots[index];
        additions.new_slots.push_back(slot);
        collect_entity({index, {make_handle(index, slot.generation)}}, additions);
    }
    for (const auto& type : state_->store.types.all()) {
        const Singletons& singleton = state_->singletons[type->index];
        if (singleton.has_resource && !resources_.contains(type.get())) {
            additions.resources.push_back({type.get(), copy_of(*type, singleton.resource.data())});
        }
    }
    return additions;
}

void WorldReload::bring_back() {
    for (const Redeclared& redeclared : redeclared_) {
        change_type(*state_, *redeclared.type, redeclared.before);
    }
    state_->parts = real_parts_;
    real_.restore(*world_);
    for (const auto& type : state_->store.types.all()) {
        if (type->info.def.presentation) {
            world_->remove_resource(type->id);
        }
    }
    for (const Value& resource : presentation_) {
        world_->set_resource({resource.type->id, resource.bytes});
    }
}

void WorldReload::make_new_entities(const Additions& additions) {
    if (additions.new_slots.empty()) {
        return;
    }
    EntityIndex& entities = state_->store.entities;
    // Going back to a snapshot may have left the real world with fewer slots than were known.
    for (std::uint32_t index = slot_count(*state_); index < additions.first_new_index; ++index) {
        entities.slots.push_back({.generation = 2, .table = EntitySlot::vacant});
        entities.vacancies.push_back(index);
    }
    for (const EntitySlot& slot : additions.new_slots) {
        const std::uint32_t index = slot_count(*state_);
        entities.slots.push_back(slot);
        entities.forget_reservations();
        if (slot.table == EntitySlot::vacant) {
            entities.vacancies.push_back(index);
        } else {
            state_->store.spawn(Entity{make_handle(index, slot.generation)}, {});
        }
    }
}

void WorldReload::apply(const Additions& additions) {
    make_new_entities(additions);
    for (const auto& [entity, parent, components] : additions.entities) {
        if (!world_->alive(entity)) {
            continue;
        }
        for (const Value& component : components) {
            if (!world_->has_component(entity, component.type->id)) {
                world_->add_component(entity, {component.type->id, component.bytes});
            }
        }
        if (world_->alive(parent) && !world_->parent(entity) &&
            !state_->hierarchy.is_within(parent, entity)) {
            world_->set_parent(entity, parent);
        }
    }
    for (const Value& resource : additions.resources) {
        if (!world_->has_resource(resource.type->id)) {
            world_->set_resource({resource.type->id, resource.bytes});
        }
    }
}

void WorldReload::abandon() {
    end_run();
    bring_back();
}

bool WorldReload::merge() {
    end_run();
    const Additions additions = collect_additions();
    add_new_slots();
    record();
    const std::vector<StatePart> parts = state_->parts;

    bring_back();
    for (const Redeclared& redeclared : redeclared_) {
        change_type(*state_, *redeclared.type, redeclared.after);
    }
    for (const StatePart& part : parts) {
        if (std::ranges::count(state_->parts, part.name, &StatePart::name) == 0) {
            state_->parts.push_back(part);
        }
    }
    apply(additions);
    return !additions.lost_components;
}

void WorldReload::restart() {
    end_run();
    add_new_slots();
    record();
}

} // namespace karat
