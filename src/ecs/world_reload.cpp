#include "ecs/world_reload.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

namespace karat {

namespace {

std::vector<std::byte> copy_of(const ComponentType& type, const std::byte* value) {
    return {value, value + type.info.size};
}

std::uint32_t slot_count(const World::Impl& world) {
    return static_cast<std::uint32_t>(world.store.entities.slots.size());
}

using SpawnsBySlot = std::unordered_map<std::uint32_t, const Spawned*>;

SpawnsBySlot by_slot(std::span<const Spawned> spawns) {
    SpawnsBySlot result;
    for (const Spawned& spawned : spawns) {
        result.emplace(spawned.index, &spawned);
    }
    return result;
}

} // namespace

void Checkpoint::save(const World& world) {
    world.save(snapshot_);
    cursors_ = world.impl().cursors.all;
    part_count_ = world.impl().parts.size();
}

void Checkpoint::restore(World& world) const {
    world.impl().parts.resize(part_count_);
    world.restore(snapshot_);
    world.impl().cursors.all = cursors_;
}

WorldReload::WorldReload(World& world)
    : world_(&world), state_(&world.impl()), beginning_part_count_(state_->parts.size()),
      beginning_slot_count_(slot_count(*state_)), first_new_index_(beginning_slot_count_),
      first_unplanned_index_(beginning_slot_count_) {
    world.save(beginning_);
}

void WorldReload::end_first_run() {
    record(spawns_of_run());
}

void WorldReload::begin(bool keeps_world) {
    // A script that failed inside a query may have left it open.
    state_->close_query_runs();
    if (keeps_world) {
        first_new_index_ = std::max(first_new_index_, slot_count(*state_));
    } else {
        first_new_index_ = beginning_slot_count_;
        spawned_.clear();
        resources_.clear();
    }
    planned_slots_.resize(spawned_.size());
    std::ranges::transform(spawned_, planned_slots_.begin(), &Spawned::index);
    begin_as_planned();
}

bool WorldReload::needs_second_run() {
    state_->close_query_runs();
    const std::vector<Spawned> spawns = spawns_of_run();
    std::vector<std::uint32_t> right_slots;
    std::uint32_t next_new = first_new_index_;
    for (const std::optional<std::size_t> match : match_spawns(state_->store, spawned_, spawns)) {
        right_slots.push_back(match ? spawned_[*match].index : next_new++);
    }
    if (std::ranges::equal(spawns, right_slots, {}, &Spawned::index)) {
        return false;
    }
    planned_slots_ = std::move(right_slots);
    return true;
}

void WorldReload::set_real_world_aside() {
    real_.save(*world_);
    presentation_.clear();
    real_events_.clear();
    for (const auto& type : state_->store.types.all()) {
        Singletons& singleton = state_->singletons[type->index];
        if (type->info.def.presentation && singleton.has_resource) {
            presentation_.push_back({type.get(), copy_of(*type, singleton.resource.data())});
        }
        real_events_.push_back(std::exchange(singleton.events, EventQueue(type->info.size)));
    }
    real_parts_ = state_->parts;
}

void WorldReload::begin_as_planned() {
    set_real_world_aside();
    state_->parts.resize(beginning_part_count_);
    world_->restore(beginning_);

    // Vacancies are reused from the back, and further spawns get slots that nothing has used.
    EntityIndex& entities = state_->store.entities;
    std::uint32_t slots = first_new_index_;
    for (const std::uint32_t index : planned_slots_) {
        slots = std::max(slots, index + 1);
    }
    entities.slots.resize(slots, {.table = EntitySlot::vacant});
    entities.forget_reservations();
    entities.vacancies.insert(entities.vacancies.begin(), planned_slots_.rbegin(),
                              planned_slots_.rend());
    first_unplanned_index_ = slots;

    was_pinning_ = state_->value_store.set_pinning(true);
    declared_.clear();
    redeclared_.clear();
    state_->on_declare = [this](ComponentType& type, const ComponentDef& def) {
        redeclare(type, def);
    };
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

std::vector<Spawned> WorldReload::spawns_of_run() const {
    const Store& store = state_->store;
    std::vector<Spawned> spawns;
    for (const std::uint32_t index : planned_slots_) {
        const bool was_handed_out = index < slot_count(*state_) &&
                                    (store.entities.slots[index].table != EntitySlot::vacant ||
                                     store.entities.slots[index].generation > 1);
        if (was_handed_out) {
            spawns.emplace_back(store, index);
        }
    }
    for (std::uint32_t index = first_unplanned_index_; index < slot_count(*state_); ++index) {
        spawns.emplace_back(store, index);
    }
    return spawns;
}

void WorldReload::record(std::span<const Spawned> spawns) {
    // What this run left out stays on record, so that it does not count as new when it is back.
    const SpawnsBySlot current = by_slot(spawns);
    std::erase_if(spawned_, [&](const Spawned& old) { return current.contains(old.index); });
    for (Spawned& old : spawned_) {
        old.dropped = true;
    }
    spawned_.insert(spawned_.begin(), spawns.begin(), spawns.end());
    first_new_index_ = std::max(first_new_index_, slot_count(*state_));

    for (const auto& type : state_->store.types.all()) {
        if (state_->singletons[type->index].has_resource) {
            resources_.insert(type.get());
        }
    }
}

const WorldReload::Redeclared* WorldReload::find_changed(const ComponentType& type) const {
    const auto found = std::ranges::find(redeclared_, &type, &Redeclared::type);
    const bool changed = found != redeclared_.end() &&
                         found->before.info.layout_version != found->after.info.layout_version;
    return changed ? &*found : nullptr;
}

void WorldReload::collect_value(const ComponentType& type, const std::byte* value, bool is_new,
                                Gains& gains) const {
    if (is_new) {
        gains.values.push_back({&type, copy_of(type, value)});
    } else if (find_changed(type) != nullptr) {
        gains.new_fields.push_back({&type, copy_of(type, value)});
    }
}

void WorldReload::collect_entity(const Spawned& spawned, const Table* before,
                                 Additions& additions) const {
    const auto [table, row] = state_->store.locate(spawned.entity);
    EntityAddition& addition =
        additions.entities.emplace_back(EntityAddition{spawned.entity, before == nullptr});
    for (const Column& column : table->columns()) {
        collect_value(*column.type, column.at(row), lacks(before, column), addition.components);
    }
    if (before == nullptr || before->find(*state_->store.parent_type) == nullptr) {
        addition.parent = state_->hierarchy.parent(spawned.entity);
    }
    const auto is_lost = [&](const Column& column) { return lacks(spawned.table, column); };
    additions.lost_something |=
        before != nullptr && std::ranges::any_of(before->columns(), is_lost);
}

WorldReload::Additions WorldReload::collect_additions(std::span<const Spawned> spawns) const {
    Additions additions;
    for (std::uint32_t index = first_new_index_; index < slot_count(*state_); ++index) {
        additions.new_slots.push_back(state_->store.entities.slots[index]);
    }
    const SpawnsBySlot earlier = by_slot(spawned_);
    for (const Spawned& spawned : spawns) {
        const auto known = earlier.find(spawned.index);
        if (spawned.entity && known == earlier.end()) {
            collect_entity(spawned, nullptr, additions);
        } else if (spawned.entity && known->second->entity == spawned.entity) {
            collect_entity(spawned, known->second->table, additions);
        }
    }
    additions.lost_something |= std::ranges::any_of(spawned_, [&](const Spawned& old) {
        return old.entity && !old.dropped && !world_->alive(old.entity);
    });
    for (const auto& type : state_->store.types.all()) {
        const Singletons& singleton = state_->singletons[type->index];
        if (singleton.has_resource) {
            collect_value(*type, singleton.resource.data(), !resources_.contains(type.get()),
                          additions.resources);
        }
    }
    return additions;
}

void WorldReload::bring_back() {
    for (const Redeclared& redeclared : redeclared_) {
        change_type(*state_, *redeclared.type, redeclared.before);
    }
    state_->parts = std::move(real_parts_);
    real_.restore(*world_);
    for (const auto& type : state_->store.types.all()) {
        Singletons& singleton = state_->singletons[type->index];
        singleton.events = type->index < real_events_.size() ? std::move(real_events_[type->index])
                                                             : EventQueue(type->info.size);
        singleton.has_resource &= !type->info.def.presentation;
    }
    for (const Value& resource : presentation_) {
        world_->set_resource({resource.type->id, resource.bytes});
    }
}

void WorldReload::make_new_entities(std::span<const EntitySlot> slots) {
    if (slots.empty()) {
        return;
    }
    EntityIndex& entities = state_->store.entities;
    // Going back to a snapshot may have left the real world with fewer slots than were known.
    for (std::uint32_t index = slot_count(*state_); index < first_new_index_ - slots.size();
         ++index) {
        entities.slots.push_back({.generation = 2, .table = EntitySlot::vacant});
        entities.vacancies.push_back(index);
    }
    for (const EntitySlot& slot : slots) {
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

void WorldReload::set_new_fields(const Value& value, std::span<std::byte> target) const {
    copy_new_fields(find_changed(*value.type)->before.info, value.type->info, value.bytes.data(),
                    target.data());
}

void WorldReload::give_components(const EntityAddition& addition) {
    const Entity entity = addition.entity;
    if (!world_->alive(entity)) {
        return;
    }
    for (const Value& component : addition.components.values) {
        if (!world_->has_component(entity, component.type->id)) {
            world_->add_component(entity, {component.type->id, component.bytes});
        }
    }
    for (const Value& component : addition.components.new_fields) {
        if (world_->has_component(entity, component.type->id)) {
            set_new_fields(component, world_->write_component(entity, component.type->id));
        }
    }
}

void WorldReload::give_parent(const EntityAddition& addition) {
    const auto& [entity, is_new, parent, components] = addition;
    if (!parent || !world_->alive(entity) || world_->parent(entity)) {
        return;
    }
    if (world_->alive(parent) && !state_->hierarchy.is_within(parent, entity)) {
        world_->set_parent(entity, parent);
    } else if (is_new) {
        // Had it been there from the start, it would have gone with its parent.
        world_->despawn(entity);
    }
}

void WorldReload::give_resources(const Gains& resources) {
    for (const Value& resource : resources.values) {
        if (!world_->has_resource(resource.type->id)) {
            world_->set_resource({resource.type->id, resource.bytes});
        }
    }
    for (const Value& resource : resources.new_fields) {
        if (world_->has_resource(resource.type->id)) {
            set_new_fields(resource, world_->write_resource(resource.type->id));
        }
    }
}

void WorldReload::abandon() {
    end_run();
    bring_back();
}

bool WorldReload::merge() {
    end_run();
    const std::vector<Spawned> spawns = spawns_of_run();
    const Additions additions = collect_additions(spawns);
    record(spawns);

    // A part that was added again takes over the real one's state.
    std::vector<StatePart> new_parts;
    for (StatePart& part : state_->parts) {
        const auto real = std::ranges::find(real_parts_, part.name, &StatePart::name);
        (real != real_parts_.end() ? *real : new_parts.emplace_back()) = std::move(part);
    }
    bring_back();
    std::ranges::move(new_parts, std::back_inserter(state_->parts));
    for (const Redeclared& redeclared : redeclared_) {
        change_type(*state_, *redeclared.type, redeclared.after);
    }

    make_new_entities(additions.new_slots);
    for (const EntityAddition& addition : additions.entities) {
        give_components(addition);
        give_parent(addition);
    }
    give_resources(additions.resources);
    return !additions.lost_something;
}

void WorldReload::restart() {
    end_run();
    real_parts_.clear();
    record(spawns_of_run());
}

} // namespace karat
