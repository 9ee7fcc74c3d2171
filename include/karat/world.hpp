// A world holds the simulation: entities with components, resources, events and random numbers.
//
//     auto ship = world.spawn(Transform2D{.x = 100}, Velocity{.x = 5});
//     ship.get<Transform2D>().y += 1;
//     world.despawn(ship);
//
// Spawning, despawning, cloning, adding, removing and reparenting are structural changes. They
// move components in memory, so references and views are valid only until the next one. While a
// query or a parallel system runs they are queued, and applied in order when it ends; a queued
// change to an entity that is gone by then is dropped.
#pragma once

#include <karat/api.hpp>
#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/query.hpp>
#include <karat/random.hpp>
#include <karat/snapshot.hpp>
#include <karat/transform.hpp>
#include <karat/values.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace karat {

class EntityRef;

/// Entities, components, resources and events.
class World {
public:
    /// An empty world whose random numbers start from `seed`.
    explicit World(std::uint64_t seed = 0);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Types

    /// Declares a component, resource or event type. Declaring the same fields again gives the same
    /// id; declaring other fields under the same name is an error, except in a reload.
    ComponentId declare(const ComponentDef& def);
    /// The type with this name, or null.
    [[nodiscard]] ComponentId find_component(std::string_view name) const;
    /// A type's description and layout.
    [[nodiscard]] const ComponentInfo& component_info(ComponentId component) const;

    // Entities

    /// Makes an entity with these components.
    Entity spawn(std::span<const ComponentData> components);
    /// Makes `count` entities at once. Each component's bytes are one value for all of them, or
    /// one value each.
    std::vector<Entity> spawn_batch(std::size_t count, std::span<const ComponentData> components);
    /// Copies an entity and its descendants, under the same parent. Entity fields that point into
    /// the original tree point into the copy.
    Entity clone(Entity entity);
    /// Destroys an entity and its descendants.
    void despawn(Entity entity);
    /// Destroys many entities and their descendants. If one is stale, none is destroyed.
    void despawn_batch(std::span<const Entity> entities);
    /// Whether the entity has been spawned and not despawned.
    [[nodiscard]] bool alive(Entity entity) const;
    /// How many entities there are.
    [[nodiscard]] std::size_t entity_count() const;

    // Components

    /// Gives an entity a component, or replaces the one that it has.
    void add_component(Entity entity, ComponentData data);
    /// Takes a component away, if the entity has it.
    void remove_component(Entity entity, ComponentId component);
    /// Whether the entity has the component.
    [[nodiscard]] bool has_component(Entity entity, ComponentId component) const;
    /// An entity's component, to read.
    [[nodiscard]] std::span<const std::byte> read_component(Entity entity,
                                                            ComponentId component) const;
    /// An entity's component, to change. It is marked as changed.
    std::span<std::byte> write_component(Entity entity, ComponentId component);
    /// The components that an entity has.
    [[nodiscard]] std::vector<ComponentId> components_of(Entity entity) const;

    // Queries

    /// The query with these terms. The same terms give the same query, without allocating.
    Query make_query(std::span<const QueryTerm> terms);
    /// How many entities a query matches, leaving `Changed` and `Added` aside.
    [[nodiscard]] std::size_t count(Query query) const;

    // Hierarchy

    /// Makes `child` the last child of `parent`, or a root if `parent` is null. Its transform
    /// stays as it is, and is now relative to the parent.
    void set_parent(Entity child, Entity parent);
    /// An entity's parent, or null.
    [[nodiscard]] Entity parent(Entity entity) const;
    /// An entity's children, in the order in which they were attached.
    [[nodiscard]] std::vector<Entity> children(Entity entity) const;
    /// Where an entity is at this moment, with its ancestors' transforms applied.
    [[nodiscard]] WorldTransform2D world_transform_2d(Entity entity) const;
    /// Where an entity is at this moment, with its ancestors' transforms applied.
    [[nodiscard]] WorldTransform3D world_transform_3d(Entity entity) const;
    /// Updates the WorldTransform components now. Ticks and drawing do so by themselves.
    void propagate_transforms();
    /// Has an entity and its descendants drawn where this tick leaves them, with no glide from
    /// where they were.
    void skip_interpolation(Entity entity);

    // Resources

    /// Gives the world its one value of a type, or replaces it.
    void set_resource(ComponentData data);
    /// Takes a resource away, if the world has it.
    void remove_resource(ComponentId resource);
    /// Whether the world has the resource.
    [[nodiscard]] bool has_resource(ComponentId resource) const;
    /// A resource, to read. It keeps its address until a reload gives it other fields.
    [[nodiscard]] std::span<const std::byte> read_resource(ComponentId resource) const;
    /// A resource, to change. It keeps its address until a reload gives it other fields.
    std::span<std::byte> write_resource(ComponentId resource);

    // Events

    /// Sends an event. Tick systems can read it during this tick and the next, and frame systems
    /// during this frame and the next.
    void send_event(ComponentData data);
    /// The events that this reader has not seen, valid until the tick or frame ends. Each system
    /// is a reader, and `reader` names further ones within it.
    ColumnView read_events(ComponentId event, std::string_view reader = {});

    // Simulation

    /// The strings, lists and maps that fields refer to.
    Values& values();
    /// The simulation's random numbers. Draw from them only in ticks and during set-up.
    Random& random();
    /// How many ticks have finished, which is also the number of the running one.
    [[nodiscard]] std::uint64_t tick() const;
    /// Whether the running tick has run before, so that its sounds and effects can be left out.
    [[nodiscard]] bool resimulating() const;

    /// Copies the simulation state into `snapshot`. Not allowed inside a tick or a query.
    void save(Snapshot& snapshot) const;
    /// Goes back to a snapshot of this world. Not allowed inside a tick or a query.
    void restore(const Snapshot& snapshot);
    /// A hash of the simulation state: equal on every platform and in every language.
    [[nodiscard]] std::uint64_t hash() const;
    /// The pieces that make up `hash`, sorted by name, to find where two worlds differ.
    [[nodiscard]] std::vector<StateHash> state_hashes() const;
    /// Puts a plugin's own state into snapshots and the hash.
    KARAT_CPP_ONLY void add_state_part(StatePart part);

    // The same with C++ types. A type is declared when it is first used.

    template <Component T>
    ComponentId id() {
        const std::size_t slot = detail::type_slot<T>();
        if (slot < native_ids_.size() && native_ids_[slot]) [[likely]] {
            return native_ids_[slot];
        }
        return declare_native(slot, describe<T>());
    }
    template <Component... Ts>
    EntityRef spawn(const Ts&... components);
    /// Each of `components` is one value for all, or a contiguous range with one value each.
    template <typename... Ts>
        requires(sizeof...(Ts) > 0)
    std::vector<Entity> spawn_many(std::size_t count, const Ts&... components) {
        return spawn_batch(count, std::array{data(components)...});
    }
    EntityRef operator[](Entity entity);

    template <Component T>
    void add(Entity entity, const T& component) {
        add_component(entity, data(component));
    }
    template <Component T>
    void remove(Entity entity) {
        remove_component(entity, id<T>());
    }
    template <Component T>
    [[nodiscard]] bool has(Entity entity) {
        return has_component(entity, id<T>());
    }
    template <Component T>
    [[nodiscard]] T& get(Entity entity) {
        return *reinterpret_cast<T*>(write_component(entity, id<T>()).data());
    }
    template <Component T>
    [[nodiscard]] const T& read(Entity entity) {
        return *reinterpret_cast<const T*>(read_component(entity, id<T>()).data());
    }

    template <typename... Terms>
    [[nodiscard]] QueryOf<Terms...> query() {
        const std::array<QueryTerm, sizeof...(Terms)> terms{
            QueryTerm{id<typename detail::Term<Terms>::Type>(), detail::Term<Terms>::kind}...};
        return {*this, make_query(terms)};
    }
    template <typename... Terms>
    [[nodiscard]] std::size_t count() {
        return count(query<Terms...>().id());
    }

    template <Component T>
    T& set_resource(const T& value) {
        set_resource(data(value));
        return resource<T>();
    }
    template <Component T>
    [[nodiscard]] T& resource() {
        return *reinterpret_cast<T*>(write_resource(id<T>()).data());
    }
    template <Component T>
    [[nodiscard]] const T& read_resource() {
        return *reinterpret_cast<const T*>(read_resource(id<T>()).data());
    }

    template <Component T>
    void send(const T& event) {
        send_event(data(event));
    }
    template <Component T>
    [[nodiscard]] std::span<const T> events(std::string_view reader = {}) {
        const ColumnView view = read_events(id<T>(), reader);
        return {reinterpret_cast<const T*>(view.data), view.count};
    }

    struct KARAT_CPP_ONLY Impl;
    /// For the engine's own modules.
    KARAT_CPP_ONLY [[nodiscard]] Impl& impl() const { return *impl_; }

private:
    ComponentId declare_native(std::size_t slot, const ComponentDef& def);

    template <typename T>
    ComponentData data(const T& value) {
        if constexpr (Component<T>) {
            return {id<T>(), detail::bytes_of(value)};
        } else {
            const std::span values(value);
            return {id<typename decltype(values)::value_type>(), std::as_bytes(values)};
        }
    }

    std::unique_ptr<Impl> impl_;
    std::vector<ComponentId> native_ids_;
};

/// An entity together with its world. It converts to the plain Entity that components store.
class KARAT_CPP_ONLY EntityRef {
public:
    EntityRef(World& world, Entity entity) : world_(&world), entity_(entity) {}

    operator Entity() const { return entity_; }
    [[nodiscard]] Entity id() const { return entity_; }
    [[nodiscard]] bool alive() const { return world_->alive(entity_); }
    [[nodiscard]] EntityRef clone() const { return {*world_, world_->clone(entity_)}; }
    void despawn() const { world_->despawn(entity_); }
    void set_parent(Entity parent) const { world_->set_parent(entity_, parent); }

    template <Component T>
    void add(const T& component) const {
        world_->add(entity_, component);
    }
    template <Component T>
    void remove() const {
        world_->remove<T>(entity_);
    }
    template <Component T>
    [[nodiscard]] bool has() const {
        return world_->has<T>(entity_);
    }
    template <Component T>
    [[nodiscard]] T& get() const {
        return world_->get<T>(entity_);
    }
    template <Component T>
    [[nodiscard]] const T& read() const {
        return world_->read<T>(entity_);
    }

private:
    World* world_;
    Entity entity_;
};

template <Component... Ts>
EntityRef World::spawn(const Ts&... components) {
    const std::array<ComponentData, sizeof...(Ts)> list{data(components)...};
    return {*this, spawn(std::span<const ComponentData>(list))};
}

inline EntityRef World::operator[](Entity entity) {
    return {*this, entity};
}

} // namespace karat
