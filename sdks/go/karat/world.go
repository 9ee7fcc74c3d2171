package karat

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

type worldState struct {
	// A *declaredType by reflect.Type. A call looks here before its goroutine has been checked.
	types       sync.Map
	idleBatches []*Batch
}

// A declaredType is a Go struct as one world knows it.
type declaredType struct {
	*componentType
	id       ComponentID
	readOnly bool
}

// What a call that has failed carries on with.
var undeclared = &declaredType{componentType: &componentType{}}

func (w *World) declared(c *call, t reflect.Type) *declaredType {
	if known, ok := w.types.Load(t); ok {
		return known.(*declaredType)
	}
	described, err := componentTypeOf(t)
	if err != nil {
		c.fail(err)
		return undeclared
	}
	if c.fail(w.checkName(described)); c.err != nil {
		return undeclared
	}
	var id ComponentID
	if described.isEngines {
		id = c.karatWorldFindComponent(w.id, stringToC(described.def.Name, c))
	}
	if id == NoComponentID {
		id = c.karatWorldDeclare(w.id, placeInC(c, described.def.toC(c)))
	}
	info := c.karatWorldComponentInfo(w.id, id).toGo()
	if c.fail(described.checkLayout(info)); c.err != nil {
		return undeclared
	}
	if game := w.owner.game; game != nil {
		for field, names := range described.enumNames {
			game.SceneFiles().NameValues(described.def.Name+"."+field, names)
		}
	}
	known := &declaredType{described, id, info.ReadOnly}
	w.types.Store(t, known)
	return known
}

// checkName refuses a second type of one name, which the engine would take for the first.
func (w *World) checkName(described *componentType) error {
	for _, known := range w.types.Range {
		if other := known.(*declaredType); other.def.Name == described.def.Name {
			message := fmt.Sprintf("%v and another type, %v, are both called %s", described.goType, other.goType, other.def.Name)
			return newError(ErrInvalidArgument, message, "rename one of them")
		}
	}
	return nil
}

func declaredAs[T any](w *World, c *call) *declaredType {
	return w.declared(c, reflect.TypeFor[T]())
}

// Declare makes a struct a component, resource or event type of a world, and returns its id. Each
// type is declared when it is first used, so this is for those that a scene file names before then.
//
// The engine sees the type's name, and its fields' names in snake_case or from a tag such as
// `karat:"hp"`. The defaults are what a method WithDefaults() T makes of the zero value. Files may
// give a uint8 that has a String method by name.
func Declare[T any](w *World) ComponentID {
	c := w.begin()
	defer c.end()
	return declaredAs[T](w, c).id
}

// componentToC takes a component, a pointer to one, a slice of them or a ComponentData.
func (w *World) componentToC(c *call, component any) cComponentData {
	if data, ok := component.(ComponentData); ok {
		return data.toC(c)
	}
	value := reflect.Indirect(reflect.ValueOf(component))
	if !value.IsValid() {
		c.fail(newError(ErrInvalidArgument, "a component is nil", ""))
		return cComponentData{}
	}
	t, count := value.Type(), 1
	if t.Kind() == reflect.Slice {
		t, count = t.Elem(), value.Len()
	}
	known := w.declared(c, t)
	bytes := newArray[byte](c, count*int(t.Size()))
	if c.err != nil || bytes.count == 0 {
		return cComponentData{Component: known.id}
	}
	// SAFETY: A declared type holds no pointer, and both sides have room for count of it.
	if value.Kind() == reflect.Slice {
		copy(bytes.view(), bytesAt(value.UnsafePointer(), uintptr(bytes.count)))
	} else {
		reflect.NewAt(t, unsafe.Pointer(bytes.data)).Elem().Set(value)
	}
	known.warnOfMissingDefaults(bytes.view())
	return cComponentData{known.id, bytes}
}

func (w *World) componentsToC(c *call, components []any) cArray[cComponentData] {
	array := newArray[cComponentData](c, len(components))
	for i, component := range components {
		array.view()[i] = w.componentToC(c, component)
	}
	return array
}

// Spawn makes an entity. Each component is a struct, a pointer to one or a [ComponentData].
func (w *World) Spawn(components ...any) Entity {
	c := w.begin()
	defer c.end()
	return c.karatWorldSpawn(w.id, w.componentsToC(c, components))
}

// SpawnBatch makes count entities at once. Each component is one value for all of them, or a slice
// with one value each.
func (w *World) SpawnBatch(count int, components ...any) []Entity {
	c := w.begin()
	defer c.end()
	return c.karatWorldSpawnBatch(w.id, count, w.componentsToC(c, components)).toGo()
}

// Set gives an entity components, or replaces those that it has.
func (w *World) Set(entity Entity, components ...any) {
	c := w.begin()
	defer c.end()
	for _, data := range w.componentsToC(c, components).view() {
		c.karatWorldAddComponent(w.id, entity, data)
	}
}

// SetResource gives the world its one value of a type, or replaces it.
func (w *World) SetResource(resource any) {
	c := w.begin()
	defer c.end()
	c.karatWorldSetResource(w.id, w.componentToC(c, resource))
}

// SendEvent sends an event. Tick systems can read it during this tick and the next, and frame
// systems during this frame and the next.
func (w *World) SendEvent(event any) {
	c := w.begin()
	defer c.end()
	c.karatWorldSendEvent(w.id, w.componentToC(c, event))
}

// valuesAt returns a view of the engine's memory, or nil if the call has failed. T must hold no
// pointer, and the view must be copied before the next call unless its column is kept.
func valuesAt[T any](c *call, start unsafe.Pointer, count int, stride uintptr) []T {
	if c.err != nil || start == nil || count == 0 {
		return nil
	}
	if stride != unsafe.Sizeof(*new(T)) {
		c.fail(resized(reflect.TypeFor[T]()))
		return nil
	}
	// SAFETY: The engine has count values there, which have the size of T.
	return unsafe.Slice((*T)(start), count)
}

func resized(t reflect.Type) error {
	return newError(ErrInvalidState, fmt.Sprintf("a reload has given %v other fields", t), "")
}

// valueIn is like valuesAt for one value. It returns nil for a tag too.
func valueIn[T any](c *call, bytes cArray[byte]) *T {
	if bytes.count == 0 {
		return nil
	}
	// SAFETY: The call has succeeded only if T is declared, and so holds no pointer.
	return unsafe.SliceData(valuesAt[T](c, unsafe.Pointer(bytes.data), 1, uintptr(bytes.count)))
}

// Get returns an entity's component to change, and marks it as changed. The pointer is good until
// the next structural change. Later it is still safe to use, but it may show another entity or be
// left behind. After an error it points to a spare zero value.
func Get[T any](w *World, entity Entity) *T {
	c := w.begin()
	defer c.end()
	id := declaredAs[T](w, c).id
	component := valueIn[T](c, c.karatWorldWriteComponent(w.id, entity, id))
	// SAFETY: The pointer is handed out only once its column is kept, which is then never freed.
	if component == nil || !w.secure(c, id, unsafe.Pointer(component)) {
		return new(T)
	}
	return component
}

// Read returns a copy of an entity's component.
func Read[T any](w *World, entity Entity) (component T) {
	c := w.begin()
	defer c.end()
	return valueOr(valueIn[T](c, c.karatWorldReadComponent(w.id, entity, declaredAs[T](w, c).id)), component)
}

// Has reports whether an entity has a component.
func Has[T any](w *World, entity Entity) bool {
	c := w.begin()
	defer c.end()
	return c.karatWorldHasComponent(w.id, entity, declaredAs[T](w, c).id)
}

// Remove takes a component away, if the entity has it.
func Remove[T any](w *World, entity Entity) {
	c := w.begin()
	defer c.end()
	c.karatWorldRemoveComponent(w.id, entity, declaredAs[T](w, c).id)
}

// Resource returns a copy of a resource.
func Resource[T any](w *World) T {
	resource, _ := readResource[T](w)
	return resource
}

func readResource[T any](w *World) (resource T, ok bool) {
	c := w.begin()
	defer c.end()
	resource = valueOr(valueIn[T](c, c.karatWorldReadResource(w.id, declaredAs[T](w, c).id)), resource)
	return resource, c.err == nil
}

// EditResource lends edit a copy of a resource, and then stores it.
func EditResource[T any](w *World, edit func(resource *T)) {
	if resource, ok := readResource[T](w); ok {
		edit(&resource)
		w.SetResource(&resource)
	}
}

// HasResource reports whether the world has a resource.
func HasResource[T any](w *World) bool {
	c := w.begin()
	defer c.end()
	return c.karatWorldHasResource(w.id, declaredAs[T](w, c).id)
}

// RemoveResource takes a resource away, if the world has it.
func RemoveResource[T any](w *World) {
	c := w.begin()
	defer c.end()
	c.karatWorldRemoveResource(w.id, declaredAs[T](w, c).id)
}

// Events returns the events that this system has not seen. A reader's name makes a further reader
// within it.
func Events[T any](w *World, reader ...string) []T {
	c := w.begin()
	defer c.end()
	view := c.karatWorldReadEvents(w.id, declaredAs[T](w, c).id, stringToC(optionalArgument(c, reader, ""), c))
	if view.Count > 0 && view.Stride == 0 {
		return make([]T, view.Count)
	}
	// SAFETY: T is declared, and the events are copied before the next call.
	return slices.Clone(valuesAt[T](c, view.Data, view.Count, uintptr(view.Stride)))
}
