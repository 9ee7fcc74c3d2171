// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// World holds entities, components, resources and events.
type World struct {
	object
	worldState
}

// NewWorld returns an empty world whose random numbers start from seed. Left out, seed is 0. Close
// the result when you have finished with it.
func NewWorld(seed ...uint64) *World {
	engine := beginCall()
	defer engine.end()
	engine.claimThread()
	result := engine.karatWorldCreate(optionalArgument(engine, seed, 0))
	return ownObject[World](engine, result)
}

// Close destroys the World, and all that was borrowed from it. Closing it again does nothing.
func (w *World) Close() error {
	return w.close((*call).karatWorldDestroy)
}

// Declare declares a component, resource or event type. Declaring the same fields again gives the
// same id; declaring other fields under the same name is an error, except in a reload.
func (w *World) Declare(def ComponentDef) ComponentID {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldDeclare(w.id, placeInC(engine, def.toC(engine)))
}

// FindComponent returns the type with this name, or null.
func (w *World) FindComponent(name string) ComponentID {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldFindComponent(w.id, stringToC(name, engine))
}

// ComponentInfo returns a type's description and layout.
func (w *World) ComponentInfo(component ComponentID) ComponentInfo {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldComponentInfo(w.id, component)
	return result.toGo()
}

// Clone copies an entity and its descendants, under the same parent. Entity fields that point into
// the original tree point into the copy.
func (w *World) Clone(entity Entity) Entity {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldClone(w.id, entity)
}

// Despawn destroys an entity and its descendants.
func (w *World) Despawn(entity Entity) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldDespawn(w.id, entity)
}

// DespawnBatch destroys many entities and their descendants. If one is stale, none is destroyed.
func (w *World) DespawnBatch(entities []Entity) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldDespawnBatch(w.id, copyToC(engine, entities))
}

// Alive reports whether the entity has been spawned and not despawned.
func (w *World) Alive(entity Entity) bool {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldAlive(w.id, entity)
}

// EntityCount returns how many entities there are.
func (w *World) EntityCount() int {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldEntityCount(w.id)
}

// AddComponent gives an entity a component, or replaces the one that it has.
func (w *World) AddComponent(entity Entity, data ComponentData) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldAddComponent(w.id, entity, data.toC(engine))
}

// RemoveComponent takes a component away, if the entity has it.
func (w *World) RemoveComponent(entity Entity, component ComponentID) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldRemoveComponent(w.id, entity, component)
}

// HasComponent reports whether the entity has the component.
func (w *World) HasComponent(entity Entity, component ComponentID) bool {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldHasComponent(w.id, entity, component)
}

// ReadComponent returns an entity's component, to read.
func (w *World) ReadComponent(entity Entity, component ComponentID) []byte {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldReadComponent(w.id, entity, component)
	return result.toGo()
}

// WriteComponent returns an entity's component, to change. It is marked as changed. What edit
// leaves in the bytes is copied back.
func (w *World) WriteComponent(entity Entity, component ComponentID, edit func(bytes []byte)) {
	engine := w.begin()
	defer engine.end()
	editBytes(func() cArray[byte] { return engine.karatWorldWriteComponent(w.id, entity, component) }, edit)
}

// ComponentsOf returns the components that an entity has.
func (w *World) ComponentsOf(entity Entity) []ComponentID {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldComponentsOf(w.id, entity)
	return result.toGo()
}

// MakeQuery returns the query with these terms. The same terms give the same query, without
// allocating.
func (w *World) MakeQuery(terms []QueryTerm) Query {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldMakeQuery(w.id, copyToC(engine, terms))
}

// Count returns how many entities a query matches, leaving Changed and Added aside.
func (w *World) Count(query Query) int {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldCount(w.id, query)
}

// SetParent makes child the last child of parent, or a root if parent is null. Its transform stays
// as it is, and is now relative to the parent.
func (w *World) SetParent(child Entity, parent Entity) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldSetParent(w.id, child, parent)
}

// Parent returns an entity's parent, or null.
func (w *World) Parent(entity Entity) Entity {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldParent(w.id, entity)
}

// Children returns an entity's children, in the order in which they were attached.
func (w *World) Children(entity Entity) []Entity {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldChildren(w.id, entity)
	return result.toGo()
}

// WorldTransform2D returns where an entity is at this moment, with its ancestors' transforms
// applied.
func (w *World) WorldTransform2D(entity Entity) WorldTransform2D {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldWorldTransform2D(w.id, entity)
}

// WorldTransform3D returns where an entity is at this moment, with its ancestors' transforms
// applied.
func (w *World) WorldTransform3D(entity Entity) WorldTransform3D {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldWorldTransform3D(w.id, entity)
}

// PropagateTransforms updates the WorldTransform components now. Ticks and drawing do so by
// themselves.
func (w *World) PropagateTransforms() {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldPropagateTransforms(w.id)
}

// SkipInterpolation has an entity and its descendants drawn where this tick leaves them, with no
// glide from where they were.
func (w *World) SkipInterpolation(entity Entity) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldSkipInterpolation(w.id, entity)
}

// RemoveResource takes a resource away, if the world has it.
func (w *World) RemoveResource(resource ComponentID) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldRemoveResource(w.id, resource)
}

// HasResource reports whether the world has the resource.
func (w *World) HasResource(resource ComponentID) bool {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldHasResource(w.id, resource)
}

// ReadResource returns a resource, to read. It keeps its address until a reload gives it other
// fields.
func (w *World) ReadResource(resource ComponentID) []byte {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldReadResource(w.id, resource)
	return result.toGo()
}

// WriteResource returns a resource, to change. It keeps its address until a reload gives it other
// fields. What edit leaves in the bytes is copied back.
func (w *World) WriteResource(resource ComponentID, edit func(bytes []byte)) {
	engine := w.begin()
	defer engine.end()
	editBytes(func() cArray[byte] { return engine.karatWorldWriteResource(w.id, resource) }, edit)
}

// ReadEvents returns the events that this reader has not seen, valid until the tick or frame ends.
// Each system is a reader, and reader names further ones within it. Left out, reader is "".
func (w *World) ReadEvents(event ComponentID, reader ...string) ColumnView {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldReadEvents(w.id, event, stringToC(optionalArgument(engine, reader, ""), engine))
	return result.toGo()
}

// Values returns the strings, lists and maps that fields refer to.
func (w *World) Values() *Values {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldValues(w.id)
	return borrowObject[Values](engine, result)
}

// Random returns the simulation's random numbers. Draw from them only in ticks and during set-up.
func (w *World) Random() *Random {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldRandom(w.id)
	return borrowObject[Random](engine, result)
}

// Tick returns how many ticks have finished, which is also the number of the running one.
func (w *World) Tick() uint64 {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldTick(w.id)
}

// Resimulating reports whether the running tick has run before, so that its sounds and effects can
// be left out.
func (w *World) Resimulating() bool {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldResimulating(w.id)
}

// Save copies the simulation state into snapshot. Not allowed inside a tick or a query.
func (w *World) Save(snapshot *Snapshot) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldSave(w.id, snapshot.toC(engine))
}

// Restore goes back to a snapshot of this world. Not allowed inside a tick or a query.
func (w *World) Restore(snapshot *Snapshot) {
	engine := w.begin()
	defer engine.end()
	engine.karatWorldRestore(w.id, snapshot.toC(engine))
}

// Hash returns a hash of the simulation state: equal on every platform and in every language.
func (w *World) Hash() uint64 {
	engine := w.begin()
	defer engine.end()
	return engine.karatWorldHash(w.id)
}

// StateHashes returns the pieces that make up Hash, sorted by name, to find where two worlds
// differ.
func (w *World) StateHashes() []StateHash {
	engine := w.begin()
	defer engine.end()
	result := engine.karatWorldStateHashes(w.id)
	return convertToGo(result, (*cStateHash).toGo)
}
