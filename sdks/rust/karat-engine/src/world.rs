//! A world's entities, resources and events, by their Rust types.
//!
//! Each call into C here is sound as a generated one is; see `marshal`.

use std::any::{TypeId, type_name};

use crate::bundle::bytes_of;
use crate::component::{Stored, other_layout};
use crate::internal::*;
use crate::marshal::view;

/// The engine's limit.
const MOST_IN_A_SPAWN: usize = 64;

fn raw_id(component: ComponentId) -> karat_ComponentId {
    karat_ComponentId { id: component.id }
}

fn raw_entity(entity: Entity) -> karat_Entity {
    karat_Entity { id: entity.id }
}

fn raw_data(component: ComponentId, bytes: &[u8]) -> karat_ComponentData {
    karat_ComponentData {
        component: raw_id(component),
        bytes: view(bytes),
    }
}

#[cold]
fn name_taken(name: &str, first: &str, second: &str) -> Error {
    let message = format!(
        "{first} and {second} are both called {name}; rename one with #[component(name = \"...\")]"
    );
    Error::new(ErrorCode::InvalidArgument, message)
}

impl World {
    fn raw(&self) -> Result<karat_World> {
        self.object.id().map(|id| karat_World { id })
    }

    /// Declares a type, as any use of it does. Call it before a scene file names the type.
    ///
    /// It fails if another type has the same name in this world.
    pub fn declare<T: Component>(&self) -> Result<ComponentId> {
        let key = (self.object.id()?, TypeId::of::<T>());
        let family = self.object.lease().family();
        if let Some(&id) = family.components.borrow().get(&key) {
            return Ok(id);
        }
        let name = (key.0, T::NAME);
        if let Some(other) = family.type_names.borrow().get(&name) {
            return Err(name_taken(T::NAME, other, type_name::<T>()));
        }
        let id = self.declare_layout(ComponentDef::of::<T>(), T::FIELDS, T::BUILT_IN)?;
        family.components.borrow_mut().insert(key, id);
        family
            .type_names
            .borrow_mut()
            .insert(name, type_name::<T>());
        Ok(id)
    }

    fn declare_layout(
        &self,
        def: ComponentDef,
        fields: &[FieldLayout],
        is_built_in: bool,
    ) -> Result<ComponentId> {
        let id = self.declare_raw(&def)?;
        let info = self.component_info(id)?;
        let offsets = info.offsets.iter().map(|&offset| offset as usize);
        if info.size as usize != def.defaults.len()
            || !offsets.eq(fields.iter().map(|field| field.offset))
        {
            return Err(other_layout(&def.name));
        }
        if !is_built_in && let Some(game) = self.object.lease().game() {
            for field in fields {
                if field.field_type == FieldType::U8 && !field.variants.is_empty() {
                    let name = format!("{}.{}", def.name, field.name);
                    game.scene_files().name_values(&name, field.variants)?;
                }
            }
        }
        Ok(id)
    }

    /// Makes an entity with a component, or a tuple of them.
    ///
    /// # Panics
    /// If [`try_spawn`](Self::try_spawn) would fail.
    #[track_caller]
    pub fn spawn(&self, components: impl Bundle) -> Entity {
        self.try_spawn(components).or_panic()
    }

    /// As [`spawn`](Self::spawn). It fails for a type that an entity cannot have, in a parallel
    /// system that does not declare spawns, and in a full world.
    pub fn try_spawn(&self, mut components: impl Bundle) -> Result<Entity> {
        let mut parts = [karat_ComponentData::default(); MOST_IN_A_SPAWN];
        let mut count = 0;
        components.visit(self, &mut |id, bytes| {
            let part = parts.get_mut(count).ok_or_else(|| {
                let message = format!("one spawn takes at most {MOST_IN_A_SPAWN} components");
                Error::new(ErrorCode::LimitExceeded, message)
            })?;
            *part = raw_data(id, bytes);
            count += 1;
            Ok(())
        })?;
        // SAFETY: The parts point into `components`.
        let entity = unsafe { karat_world_spawn(self.raw()?, parts.as_ptr(), count) };
        check().map(|()| Entity { id: entity.id })
    }

    /// Makes an entity of each bundle, in one call to the engine.
    ///
    /// # Panics
    /// If [`try_spawn_batch`](Self::try_spawn_batch) would fail.
    #[track_caller]
    pub fn spawn_batch<B: Bundle>(&self, bundles: impl IntoIterator<Item = B>) -> Vec<Entity> {
        self.try_spawn_batch(bundles).or_panic()
    }

    /// As [`spawn_batch`](Self::spawn_batch). It fails where [`try_spawn`](Self::try_spawn) does.
    pub fn try_spawn_batch<B: Bundle>(
        &self,
        bundles: impl IntoIterator<Item = B>,
    ) -> Result<Vec<Entity>> {
        let mut columns = Vec::new();
        let mut count = 0;
        for mut bundle in bundles {
            let mut index = 0;
            bundle.visit(self, &mut |id, bytes| {
                if count == 0 {
                    columns.push((id, Vec::new()));
                }
                columns[index].1.extend_from_slice(bytes);
                index += 1;
                Ok(())
            })?;
            count += 1;
        }
        let parts = Vec::from_iter(columns.iter().map(|(id, bytes)| raw_data(*id, bytes)));
        // SAFETY: The parts point into `columns`, and the result is copied before it is freed.
        unsafe {
            let raw = karat_world_spawn_batch(self.raw()?, count, parts.as_ptr(), parts.len());
            check()?;
            let entities = Vec::from_raw(raw);
            karat_free(raw.data.cast());
            Ok(entities)
        }
    }

    /// Gives an entity a component, or a tuple of them, and replaces those that it has.
    pub fn add(&self, entity: Entity, mut components: impl Bundle) -> Result<()> {
        components.visit(self, &mut |id, bytes| {
            let data = raw_data(id, bytes);
            // SAFETY: The data points into `components`.
            unsafe { karat_world_add_component(self.raw()?, raw_entity(entity), data) };
            check()
        })
    }

    /// Takes a component away, if the entity has it.
    pub fn remove<T: Component>(&self, entity: Entity) -> Result<()> {
        self.remove_component(entity, self.declare::<T>()?)
    }

    /// Whether the entity is alive, and has the component.
    #[must_use]
    #[track_caller]
    pub fn has<T: Component>(&self, entity: Entity) -> bool {
        self.alive(entity) && self.has_component(entity, self.declare::<T>().or_panic())
    }

    /// A copy of an entity's component.
    pub fn get<T: Component>(&self, entity: Entity) -> Result<T> {
        let id = raw_id(self.declare::<T>()?);
        // SAFETY: The bytes are read before any other call.
        unsafe {
            let bytes = karat_world_read_component(self.raw()?, raw_entity(entity), id);
            check()?;
            Stored::in_bytes(bytes)?.read(0)
        }
    }

    fn writable<T: Component>(&self, entity: Entity) -> Result<Stored<T>> {
        let id = raw_id(self.declare::<T>()?);
        // SAFETY: It takes only handles.
        let bytes = unsafe { karat_world_write_component(self.raw()?, raw_entity(entity), id) };
        check()?;
        Stored::in_mutable_bytes(bytes)
    }

    /// An entity's component, to change in place. It is marked as changed.
    pub fn get_mut<T: Component>(&mut self, entity: Entity) -> Result<&mut T> {
        // SAFETY: No call can move or use it while `self` is borrowed, and it is checked.
        unsafe { Ok(self.writable::<T>(entity)?.checked(0)?.as_mut()) }
    }

    /// Changes a component that the entity has. Unlike [`add`](Self::add), it does not wait for
    /// the end of an [`each`](Self::each).
    pub fn set<T: Component>(&self, entity: Entity, value: T) -> Result<()> {
        // SAFETY: It is written before any other call.
        unsafe { self.writable(entity)?.write(value) };
        Ok(())
    }

    /// Lets `change` work on a copy of a component, and then [`set`](Self::set)s it.
    pub fn modify<T: Component, R>(
        &self,
        entity: Entity,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R> {
        let mut value = self.get(entity)?;
        let result = change(&mut value);
        self.set(entity, value).map(|()| result)
    }

    /// Gives the world its one value of a type, or replaces it.
    ///
    /// # Panics
    /// In a parallel system that does not declare it.
    #[track_caller]
    pub fn set_resource<T: Component>(&self, mut value: T) {
        let data = raw_data(self.declare::<T>().or_panic(), bytes_of(&mut value));
        // SAFETY: The data points into `value`.
        unsafe { karat_world_set_resource(self.raw().or_panic(), data) };
        check().or_panic();
    }

    /// Takes a resource away, if the world has it.
    ///
    /// # Panics
    /// In a parallel system.
    #[track_caller]
    pub fn remove_resource<T: Component>(&self) {
        self.remove_resource_raw(self.declare::<T>().or_panic())
            .or_panic();
    }

    /// Whether the world has the resource.
    #[must_use]
    #[track_caller]
    pub fn has_resource<T: Component>(&self) -> bool {
        self.has_resource_raw(self.declare::<T>().or_panic())
    }

    /// A copy of a resource.
    ///
    /// # Panics
    /// If [`try_resource`](Self::try_resource) would fail.
    #[must_use]
    #[track_caller]
    pub fn resource<T: Component>(&self) -> T {
        self.try_resource().or_panic()
    }

    /// A copy of a resource. It fails if the world has none.
    pub fn try_resource<T: Component>(&self) -> Result<T> {
        let id = raw_id(self.declare::<T>()?);
        // SAFETY: The bytes are read before any other call.
        unsafe {
            let bytes = karat_world_read_resource(self.raw()?, id);
            check()?;
            Stored::in_bytes(bytes)?.read(0)
        }
    }

    /// A resource, to change in place.
    ///
    /// # Panics
    /// If the world has none.
    #[track_caller]
    pub fn resource_mut<T: Component>(&mut self) -> &mut T {
        let id = raw_id(self.declare::<T>().or_panic());
        // SAFETY: No call can move or use it while `self` is borrowed, and it is checked.
        unsafe {
            let bytes = karat_world_write_resource(self.raw().or_panic(), id);
            let stored = check().and_then(|()| Stored::<T>::in_mutable_bytes(bytes));
            stored.or_panic().checked(0).or_panic().as_mut()
        }
    }

    /// Sends an event. Tick systems can read it during this tick and the next, and frame systems
    /// during this frame and the next.
    ///
    /// # Panics
    /// In a parallel system that does not declare it.
    #[track_caller]
    pub fn send<T: Component>(&self, mut event: T) {
        let data = raw_data(self.declare::<T>().or_panic(), bytes_of(&mut event));
        // SAFETY: The data points into `event`.
        unsafe { karat_world_send_event(self.raw().or_panic(), data) };
        check().or_panic();
    }

    /// The events that the running system has not seen.
    ///
    /// # Panics
    /// If [`try_events_for`](Self::try_events_for) would fail.
    #[track_caller]
    pub fn events<T: Component>(&self) -> Vec<T> {
        self.events_for("")
    }

    /// The events that a further reader within the running system has not seen.
    ///
    /// # Panics
    /// If [`try_events_for`](Self::try_events_for) would fail.
    #[track_caller]
    pub fn events_for<T: Component>(&self, reader: &str) -> Vec<T> {
        self.try_events_for(reader).or_panic()
    }

    /// As [`events_for`](Self::events_for). It fails if a `bool` or an enum has an invalid value.
    pub fn try_events_for<T: Component>(&self, reader: &str) -> Result<Vec<T>> {
        let column = self.read_events_with(self.declare::<T>()?, reader)?;
        let Some(events) = Stored::in_column(column)? else {
            return Ok(Vec::new());
        };
        // SAFETY: There are that many, and they are read before any other call.
        (0..column.count)
            .map(|row| unsafe { events.read(row) })
            .collect()
    }
}
