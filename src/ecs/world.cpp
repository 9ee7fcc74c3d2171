// World: types, resources, events and the state that belongs to no entity.
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/world_impl.hpp"

#include <karat/timer.hpp>

#include <algorithm>

namespace karat {

namespace {

Singletons& singletons_of(World::Impl& world, const ComponentType& type, Use use) {
    world.check_access(type, use);
    return world.singletons[type.index];
}

std::span<std::byte> resource_bytes(World::Impl& world, ComponentId id, Use use) {
    const ComponentType& type = world.store.types.get(id);
    const Singletons& singleton = singletons_of(world, type, use);
    if (!singleton.has_resource) {
        fail(ErrorCode::NotFound, fmt::format("the world has no {} resource", type.name()),
             "give it one with set_resource");
    }
    return {singleton.resource.data(), type.info.size};
}

} // namespace

World::World(std::uint64_t seed) : impl_(std::make_unique<Impl>(seed)) {
    id<Timer>();
    id<TimerFired>();
}

World::~World() = default;

ComponentId World::declare(const ComponentDef& def) {
    if (impl_->on_declare) {
        ComponentType* known = impl_->store.types.find(def.name);
        impl_->on_declare(known != nullptr ? *known : impl_->declare(def), def);
    }
    return impl_->declare(def).id;
}

ComponentId World::declare_native(std::size_t slot, const ComponentDef& def) {
    ComponentType& type = impl_->declare(def);
    // Other threads are reading the list while parallel systems run.
    if (!impl_->in_parallel) {
        native_ids_.resize(std::max(native_ids_.size(), slot + 1));
        native_ids_[slot] = type.id;
        type.native = true;
    }
    return type.id;
}

ComponentId World::find_component(std::string_view name) const {
    const ComponentType* type = impl_->store.types.find(name);
    if ((type == nullptr || type->provisional) && impl_->on_unknown_type) {
        impl_->on_unknown_type(name);
        type = impl_->store.types.find(name);
    }
    return type != nullptr && !type->provisional ? type->id : ComponentId();
}

const ComponentInfo& World::component_info(ComponentId component) const {
    return impl_->store.types.get(component).info;
}

void World::set_resource(ComponentData data) {
    const ComponentType& type = impl_->store.types.get(data.component);
    Singletons& singleton = singletons_of(*impl_, type, Use::Write);
    const std::byte* value = type.value_or_default(data.bytes);
    if (value != singleton.resource.data()) {
        copy_value(singleton.resource.data(), value, type.info.size);
    }
    singleton.has_resource = true;
}

void World::remove_resource(ComponentId resource) {
    singletons_of(*impl_, impl_->store.types.get(resource), Use::Write).has_resource = false;
}

bool World::has_resource(ComponentId resource) const {
    return singletons_of(*impl_, impl_->store.types.get(resource), Use::Read).has_resource;
}

std::span<const std::byte> World::read_resource(ComponentId resource) const {
    return resource_bytes(*impl_, resource, Use::Read);
}

std::span<std::byte> World::write_resource(ComponentId resource) {
    return resource_bytes(*impl_, resource, Use::Write);
}

void World::send_event(ComponentData data) {
    const ComponentType& type = impl_->store.types.get(data.component);
    singletons_of(*impl_, type, Use::Write).events.push(type.value_or_default(data.bytes));
}

ColumnView World::read_events(ComponentId event, std::string_view reader) {
    const ComponentType& type = impl_->store.types.get(event);
    const EventQueue& events = singletons_of(*impl_, type, Use::Read).events;
    Cursor cursor = impl_->cursor_for(type.name_hash + hash_text(reader));
    cursor.position = events.end();
    cursor.event_type = static_cast<std::int32_t>(type.index);
    cursor.presentation |= type.info.def.presentation;
    const std::uint64_t unread = impl_->cursors.exchange(cursor);
    if (cursor.presentation) {
        return events.from(unread);
    }
    // How long frames keep an event depends on the frame rate, so ticks must not see past their
    // own.
    const ColumnView fresh = events.from(std::max(unread, events.ticks().previous));
    const System* system = impl_->current_system();
    if (system == nullptr || system->def.scene.empty()) {
        return fresh;
    }
    return impl_->scene_rules->with_waiting_events(system->running_for.scene, type, cursor.key,
                                                   fresh);
}

Values& World::values() {
    return impl_->values;
}

Random& World::random() {
    impl_->check_access(&SystemAccess::random, "random");
    return impl_->random;
}

std::uint64_t World::tick() const {
    return impl_->tick;
}

bool World::resimulating() const {
    return impl_->resimulating;
}

void World::add_state_part(StatePart part) {
    impl_->require_not_parallel("add a state part");
    const bool can_go_back = (part.save && part.restore) || (part.share && part.adopt);
    if (!can_go_back || !part.hash) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the state part '{}' needs save, restore and hash", part.name));
    }
    if (std::ranges::count(impl_->parts, part.name, &StatePart::name) > 0) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("there is already a state part named '{}'", part.name));
    }
    impl_->parts.push_back(std::move(part));
}

} // namespace karat
