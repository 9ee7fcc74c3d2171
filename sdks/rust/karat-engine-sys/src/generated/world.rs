// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Entities, components, resources and events.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_World {
    /// Opaque; 0 is null.
    pub id: u64,
}

unsafe extern "C" {
    /// An empty world whose random numbers start from `seed`.
    pub fn karat_world_create(seed: u64) -> karat_World;
    /// Declares a component, resource or event type. Declaring the same fields again gives the same
    /// id; declaring other fields under the same name is an error, except in a reload.
    pub fn karat_world_declare(
        this: karat_World,
        def: *const karat_ComponentDef,
    ) -> karat_ComponentId;
    /// The type with this name, or null.
    pub fn karat_world_find_component(this: karat_World, name: *const c_char) -> karat_ComponentId;
    /// A type's description and layout.
    pub fn karat_world_component_info(
        this: karat_World,
        component: karat_ComponentId,
    ) -> *const karat_ComponentInfo;
    /// Makes an entity with these components.
    pub fn karat_world_spawn(
        this: karat_World,
        components: *const karat_ComponentData,
        components_count: usize,
    ) -> karat_Entity;
    /// Makes `count` entities at once. Each component's bytes are one value for all of them, or one
    /// value each.
    pub fn karat_world_spawn_batch(
        this: karat_World,
        count: usize,
        components: *const karat_ComponentData,
        components_count: usize,
    ) -> karat_Array<karat_Entity>;
    /// Copies an entity and its descendants, under the same parent. Entity fields that point into
    /// the original tree point into the copy.
    pub fn karat_world_clone(this: karat_World, entity: karat_Entity) -> karat_Entity;
    /// Destroys an entity and its descendants.
    pub fn karat_world_despawn(this: karat_World, entity: karat_Entity) -> bool;
    /// Destroys many entities and their descendants. If one is stale, none is destroyed.
    pub fn karat_world_despawn_batch(
        this: karat_World,
        entities: *const karat_Entity,
        entities_count: usize,
    ) -> bool;
    /// Whether the entity has been spawned and not despawned.
    pub fn karat_world_alive(this: karat_World, entity: karat_Entity) -> bool;
    /// How many entities there are.
    pub fn karat_world_entity_count(this: karat_World) -> usize;
    /// Gives an entity a component, or replaces the one that it has.
    pub fn karat_world_add_component(
        this: karat_World,
        entity: karat_Entity,
        data: karat_ComponentData,
    ) -> bool;
    /// Takes a component away, if the entity has it.
    pub fn karat_world_remove_component(
        this: karat_World,
        entity: karat_Entity,
        component: karat_ComponentId,
    ) -> bool;
    /// Whether the entity has the component.
    pub fn karat_world_has_component(
        this: karat_World,
        entity: karat_Entity,
        component: karat_ComponentId,
    ) -> bool;
    /// An entity's component, to read.
    pub fn karat_world_read_component(
        this: karat_World,
        entity: karat_Entity,
        component: karat_ComponentId,
    ) -> karat_Bytes;
    /// An entity's component, to change. It is marked as changed.
    pub fn karat_world_write_component(
        this: karat_World,
        entity: karat_Entity,
        component: karat_ComponentId,
    ) -> karat_MutableBytes;
    /// The components that an entity has.
    pub fn karat_world_components_of(
        this: karat_World,
        entity: karat_Entity,
    ) -> karat_Array<karat_ComponentId>;
    /// The query with these terms. The same terms give the same query, without allocating.
    pub fn karat_world_make_query(
        this: karat_World,
        terms: *const karat_QueryTerm,
        terms_count: usize,
    ) -> karat_Query;
    /// How many entities a query matches, leaving `Changed` and `Added` aside.
    pub fn karat_world_count(this: karat_World, query: karat_Query) -> usize;
    /// Makes `child` the last child of `parent`, or a root if `parent` is null. Its transform stays
    /// as it is, and is now relative to the parent.
    pub fn karat_world_set_parent(
        this: karat_World,
        child: karat_Entity,
        parent: karat_Entity,
    ) -> bool;
    /// An entity's parent, or null.
    pub fn karat_world_parent(this: karat_World, entity: karat_Entity) -> karat_Entity;
    /// An entity's children, in the order in which they were attached.
    pub fn karat_world_children(
        this: karat_World,
        entity: karat_Entity,
    ) -> karat_Array<karat_Entity>;
    /// Where an entity is at this moment, with its ancestors' transforms applied.
    pub fn karat_world_world_transform_2d(
        this: karat_World,
        entity: karat_Entity,
    ) -> karat_WorldTransform2D;
    /// Where an entity is at this moment, with its ancestors' transforms applied.
    pub fn karat_world_world_transform_3d(
        this: karat_World,
        entity: karat_Entity,
    ) -> karat_WorldTransform3D;
    /// Updates the WorldTransform components now. Ticks and drawing do so by themselves.
    pub fn karat_world_propagate_transforms(this: karat_World) -> bool;
    /// Has an entity and its descendants drawn where this tick leaves them, with no glide from
    /// where they were.
    pub fn karat_world_skip_interpolation(this: karat_World, entity: karat_Entity) -> bool;
    /// Gives the world its one value of a type, or replaces it.
    pub fn karat_world_set_resource(this: karat_World, data: karat_ComponentData) -> bool;
    /// Takes a resource away, if the world has it.
    pub fn karat_world_remove_resource(this: karat_World, resource: karat_ComponentId) -> bool;
    /// Whether the world has the resource.
    pub fn karat_world_has_resource(this: karat_World, resource: karat_ComponentId) -> bool;
    /// A resource, to read. It keeps its address until a reload gives it other fields.
    pub fn karat_world_read_resource(this: karat_World, resource: karat_ComponentId) -> karat_Bytes;
    /// A resource, to change. It keeps its address until a reload gives it other fields.
    pub fn karat_world_write_resource(
        this: karat_World,
        resource: karat_ComponentId,
    ) -> karat_MutableBytes;
    /// Sends an event. Tick systems can read it during this tick and the next, and frame systems
    /// during this frame and the next.
    pub fn karat_world_send_event(this: karat_World, data: karat_ComponentData) -> bool;
    /// The events that this reader has not seen, valid until the tick or frame ends. Each system is
    /// a reader, and `reader` names further ones within it.
    pub fn karat_world_read_events(
        this: karat_World,
        event: karat_ComponentId,
        reader: *const c_char,
    ) -> karat_ColumnView;
    /// The strings, lists and maps that fields refer to.
    pub fn karat_world_values(this: karat_World) -> karat_Values;
    /// The simulation's random numbers. Draw from them only in ticks and during set-up.
    pub fn karat_world_random(this: karat_World) -> karat_Random;
    /// How many ticks have finished, which is also the number of the running one.
    pub fn karat_world_tick(this: karat_World) -> u64;
    /// Whether the running tick has run before, so that its sounds and effects can be left out.
    pub fn karat_world_resimulating(this: karat_World) -> bool;
    /// Copies the simulation state into `snapshot`. Not allowed inside a tick or a query.
    pub fn karat_world_save(this: karat_World, snapshot: karat_Snapshot) -> bool;
    /// Goes back to a snapshot of this world. Not allowed inside a tick or a query.
    pub fn karat_world_restore(this: karat_World, snapshot: karat_Snapshot) -> bool;
    /// A hash of the simulation state: equal on every platform and in every language.
    pub fn karat_world_hash(this: karat_World) -> u64;
    /// The pieces that make up `hash`, sorted by name, to find where two worlds differ.
    pub fn karat_world_state_hashes(this: karat_World) -> karat_Array<karat_StateHash>;
    /// Destroys a World that the caller owns, and all that was borrowed from it.
    pub fn karat_world_destroy(this: karat_World) -> bool;
}
