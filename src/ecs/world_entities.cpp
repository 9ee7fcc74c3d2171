// World: entities, their components and their hierarchy.
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <array>

namespace karat {

namespace {

constexpr std::size_t max_spawn_components = 64;

[[noreturn]] void fail_presentation(const ComponentType& type) {
    fail(ErrorCode::InvalidArgument,
         fmt::format("{} is a presentation type, and entities are part of the simulation",
                     type.name()),
         "use it as a resource or an event");
}

inline const ComponentType& attachable_type(const World::Impl& world, ComponentId id) {
    const ComponentType& type = world.store.types.get(id);
    type.require_writable();
    if (type.info.def.presentation) [[unlikely]] {
        fail_presentation(type);
    }
    return type;
}

/// The checked components of a spawn.
class SpawnValues {
public:
    SpawnValues(const World::Impl& world, std::size_t entity_count,
                std::span<const ComponentData> components) {
        world.check_access(&SystemAccess::spawns, "spawns");
        if (components.size() > max_spawn_components) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("one spawn takes at most {} components", max_spawn_components),
                 "add the others afterwards");
        }
        // First, so that the spawn's own InScene overwrites it.
        if (const InScene* scene = world.owning_scene()) {
            values_[count_++] = {world.store.in_scene_type, detail::bytes_of(*scene).data(), false};
        }
        for (const auto& [id, bytes] : components) {
            const ComponentType& type = attachable_type(world, id);
            const bool one_each = entity_count > 1 && bytes.size() == entity_count * type.info.size;
            values_[count_++] = {&type, one_each ? bytes.data() : type.value_or_default(bytes),
                                 one_each};
        }
    }

    [[nodiscard]] std::span<const ValueSource> all() const { return {values_.data(), count_}; }

private:
    std::array<ValueSource, max_spawn_components + 1> values_;
    std::size_t count_ = 0;
};

[[noreturn]] void fail_missing(const World::Impl& world, Entity entity, const ComponentType& type) {
    world.require_alive(entity);
    fail(ErrorCode::NotFound,
         fmt::format("entity {}v{} has no {}", handle_index(entity.id),
                     handle_generation(entity.id), type.name()),
         world.defers() ? "what is spawned or added during a query appears when the query ends"
                        : "check for the component first");
}

struct Cell {
    Column* column;
    std::uint32_t row;
};

Cell find_cell(const World::Impl& world, Entity entity, const ComponentType& type, Use use) {
    world.check_access(type, use);
    const auto [table, row] = world.store.locate(entity);
    Column* column = table != nullptr ? table->find(type) : nullptr;
    if (column == nullptr) [[unlikely]] {
        fail_missing(world, entity, type);
    }
    return {column, row};
}

} // namespace

Entity World::spawn(std::span<const ComponentData> components) {
    const SpawnValues values(*impl_, 1, components);
    const Entity entity = impl_->store.entities.reserve();
    if (impl_->defers()) {
        impl_->queue().push({Operation::Spawn, entity, {}, values.all()});
    } else {
        impl_->store.spawn(entity, values.all());
    }
    return entity;
}

std::vector<Entity> World::spawn_batch(std::size_t count,
                                       std::span<const ComponentData> components) {
    const SpawnValues values(*impl_, count, components);
    std::vector<Entity> entities = impl_->store.entities.reserve(count);
    if (impl_->defers()) {
        for (std::size_t i = 0; i < count; ++i) {
            impl_->queue().push({Operation::Spawn, entities[i], {}, values.all()}, i);
        }
    } else if (count > 0) {
        impl_->store.spawn(entities, values.all());
    }
    return entities;
}

Entity World::clone(Entity entity) {
    impl_->check_access(&SystemAccess::spawns, "spawns");
    impl_->require_alive(entity);
    const Entity copy = impl_->store.entities.reserve();
    impl_->submit({Operation::Clone, copy, entity});
    return copy;
}

void World::despawn(Entity entity) {
    impl_->require_alive(entity);
    if (impl_->defers()) {
        impl_->queue().push({Operation::Despawn, entity});
    } else {
        impl_->hierarchy.despawn(entity);
    }
}

void World::despawn_batch(std::span<const Entity> entities) {
    for (const Entity entity : entities) {
        impl_->require_alive(entity);
    }
    // Backwards, so that entities that were spawned together leave their table's end without
    // anything being copied.
    while (!entities.empty()) {
        std::size_t done = impl_->defers() ? 0 : impl_->store.destroy_last_rows(entities);
        if (done == 0) {
            impl_->submit({Operation::Despawn, entities.back()});
            done = 1;
        }
        entities = entities.first(entities.size() - done);
    }
}

bool World::alive(Entity entity) const {
    return impl_->store.entities.alive(entity);
}

std::size_t World::entity_count() const {
    std::size_t count = 0;
    for (const Table* table : impl_->store.sorted_tables()) {
        count += table->size();
    }
    return count;
}

void World::add_component(Entity entity, ComponentData data) {
    const ComponentType& type = attachable_type(*impl_, data.component);
    const ValueSource value{&type, type.value_or_default(data.bytes), false};
    impl_->require_alive(entity);
    impl_->submit({Operation::Add, entity, {}, {&value, 1}});
}

void World::remove_component(Entity entity, ComponentId component) {
    const ComponentType& type = attachable_type(*impl_, component);
    const ValueSource value{&type, type.info.def.defaults.data(), false};
    impl_->require_alive(entity);
    impl_->submit({Operation::Remove, entity, {}, {&value, 1}});
}

bool World::has_component(Entity entity, ComponentId component) const {
    const ComponentType& type = impl_->store.types.get(component);
    impl_->require_alive(entity);
    const Table* table = impl_->store.locate(entity).table;
    return table != nullptr && table->find(type) != nullptr;
}

std::span<const std::byte> World::read_component(Entity entity, ComponentId component) const {
    const ComponentType& type = impl_->store.types.get(component);
    const auto [column, row] = find_cell(*impl_, entity, type, Use::Read);
    return {column->at(row), column->stride};
}

std::span<std::byte> World::write_component(Entity entity, ComponentId component) {
    const ComponentType& type = impl_->store.types.get(component);
    type.require_writable();
    const auto [column, row] = find_cell(*impl_, entity, type, Use::Write);
    column->written.mark_row(row, impl_->store.now());
    return {column->at(row), column->stride};
}

std::vector<ComponentId> World::components_of(Entity entity) const {
    impl_->require_alive(entity);
    std::vector<ComponentId> components;
    if (const Table* table = impl_->store.locate(entity).table) {
        for (const Column& column : table->columns()) {
            components.push_back(column.type->id);
        }
    }
    return components;
}

void World::set_parent(Entity child, Entity parent) {
    impl_->require_alive(child);
    if (parent) {
        impl_->require_alive(parent);
    }
    if (impl_->hierarchy.is_within(parent, child)) {
        fail(ErrorCode::InvalidArgument,
             "an entity cannot become a child of itself or of one of its descendants");
    }
    impl_->submit({Operation::SetParent, child, parent});
}

Entity World::parent(Entity entity) const {
    impl_->require_alive(entity);
    return impl_->hierarchy.parent(entity);
}

std::vector<Entity> World::children(Entity entity) const {
    impl_->require_alive(entity);
    const Hierarchy& hierarchy = impl_->hierarchy;
    std::vector<Entity> result;
    for (Entity child = hierarchy.first_child(entity); child;
         child = hierarchy.next_sibling(child)) {
        result.push_back(child);
    }
    return result;
}

WorldTransform2D World::world_transform_2d(Entity entity) const {
    impl_->check_access(*impl_->store.transform_2d.local, Use::Read);
    impl_->require_alive(entity);
    return impl_->propagation_2d.evaluate(entity);
}

WorldTransform3D World::world_transform_3d(Entity entity) const {
    impl_->check_access(*impl_->store.transform_3d.local, Use::Read);
    impl_->require_alive(entity);
    return impl_->propagation_3d.evaluate(entity);
}

void World::propagate_transforms() {
    impl_->require_not_parallel("propagate transforms");
    impl_->propagate();
}

void World::skip_interpolation(Entity entity) {
    impl_->require_alive(entity);
    impl_->submit({Operation::SkipInterpolation, entity});
}

} // namespace karat
