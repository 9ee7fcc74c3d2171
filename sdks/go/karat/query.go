package karat

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"unsafe"
)

// Term is one condition of a query.
type Term struct {
	component reflect.Type
	kind      TermKind
}

// Writes asks for a component to change, and marks it as changed.
func Writes[T any]() Term { return Term{reflect.TypeFor[T](), TermKindWrite} }

// Reads asks for a component without marking it as changed. Do not write to it.
func Reads[T any]() Term { return Term{reflect.TypeFor[T](), TermKindRead} }

// MayWrite is like [Writes], but gives nil for entities that lack the component.
func MayWrite[T any]() Term { return Term{reflect.TypeFor[T](), TermKindOptionalWrite} }

// MayRead is like [Reads], but gives nil for entities that lack the component.
func MayRead[T any]() Term { return Term{reflect.TypeFor[T](), TermKindOptionalRead} }

// With matches entities that have a component.
func With[T any]() Term { return Term{reflect.TypeFor[T](), TermKindWith} }

// Without matches entities that lack a component.
func Without[T any]() Term { return Term{reflect.TypeFor[T](), TermKindWithout} }

// Changed matches entities whose component may have changed since this system last ran the query.
// Changes are tracked for chunks of 256 entities, so unchanged neighbours match too.
func Changed[T any]() Term { return Term{reflect.TypeFor[T](), TermKindChanged} }

// Added matches entities that have gained a component since this system last ran the query.
func Added[T any]() Term { return Term{reflect.TypeFor[T](), TermKindAdded} }

func (t Term) hasColumn() bool {
	return t.kind <= TermKindOptionalWrite
}

// Batch is the entities of one table that a query matches. It is good for one turn of its loop.
type Batch struct {
	world *World
	call  *call
	run   uint64
	// Those of the query.
	terms   []batchTerm
	scratch []Entity
}

type batchTerm struct {
	Term
	declared *declaredType
	view     cColumnView
}

// startQuery writes each of columns that no term asks for. Its result must be finished.
func (w *World) startQuery(terms []Term, columns ...reflect.Type) *Batch {
	c := w.begin()
	var buffer [8]batchTerm
	all := buffer[:0]
	for _, t := range columns {
		if !slices.ContainsFunc(terms, func(term Term) bool { return term.component == t && term.hasColumn() }) {
			term := batchTerm{Term: Term{t, TermKindWrite}, declared: w.declared(c, t)}
			if term.declared.readOnly {
				term.kind = TermKindRead
			}
			all = append(all, term)
		}
	}
	for _, term := range terms {
		all = append(all, batchTerm{Term: term, declared: w.declared(c, term.component)})
	}
	run := c.karatQueryRunCreate(w.id, w.makeQuery(c, all))
	if run == 0 {
		c.end()
		return nil
	}
	var b *Batch
	if last := len(w.idleBatches) - 1; last >= 0 {
		b, w.idleBatches = w.idleBatches[last], w.idleBatches[:last]
	} else {
		b = &Batch{world: w}
	}
	b.call, b.run, b.terms = c, run, append(b.terms, all...)
	return b
}

func (w *World) makeQuery(c *call, terms []batchTerm) Query {
	array := newArray[QueryTerm](c, len(terms))
	for i, term := range terms {
		array.view()[i] = QueryTerm{term.declared.id, term.kind}
	}
	return c.karatWorldMakeQuery(w.id, array)
}

func (b *Batch) next() bool {
	if b == nil {
		return false
	}
	c := b.call
	if c.use(&b.world.object); !c.karatQueryRunNext(b.run) {
		return false
	}
	for i := range b.terms {
		if term := &b.terms[i]; term.hasColumn() {
			term.view = c.karatQueryRunColumn(b.run, i)
			if term.view.Count > 0 && uintptr(term.view.Stride) != term.declared.goType.Size() {
				c.fail(resized(term.component))
			} else if term.view.size() > 0 {
				b.world.secure(c, term.declared.id, term.view.Data)
			}
		}
	}
	return c.err == nil
}

func (b *Batch) finish() {
	if b == nil {
		return
	}
	destroyRun(b.run)
	c := b.call
	b.call, b.run, b.terms = nil, 0, b.terms[:0]
	b.world.idleBatches = append(b.world.idleBatches, b)
	c.end()
}

// Entities returns a copy of the batch's entities, in the order of its columns.
func (b *Batch) Entities() []Entity {
	c := b.world.begin()
	defer c.end()
	return c.karatQueryRunEntities(b.run).toGo()
}

// Len returns how many entities the batch has.
func (b *Batch) Len() int {
	c := b.world.begin()
	defer c.end()
	return c.karatQueryRunEntities(b.run).count
}

// entities is like Entities, but makes no garbage.
func (b *Batch) entities() []Entity {
	b.scratch = append(b.scratch[:0], b.call.karatQueryRunEntities(b.run).view()...)
	return b.scratch
}

// Column returns a batch's components of one type, which the query reads or writes. It is nil where
// an optional one is absent.
//
// The slice is the engine's own memory, and other goroutines may work on it during this turn of the
// loop. Later it is still safe to use, but it may show other entities or be left behind.
func Column[T any](b *Batch) []T {
	c := b.world.begin()
	defer c.end()
	for _, term := range b.terms {
		if term.component == reflect.TypeFor[T]() && term.hasColumn() {
			// SAFETY: The term is of type T, and next has kept its column, which is then never
			// freed.
			column := valuesAt[T](c, term.view.Data, term.view.Count, uintptr(term.view.Stride))
			// The engine relies on what is in its read-only components, and a tag has no memory.
			if term.declared.readOnly || unsafe.Sizeof(*new(T)) == 0 {
				return slices.Clone(column)
			}
			return column
		}
	}
	message := fmt.Sprintf("the query has ended, or neither reads nor writes %v", reflect.TypeFor[T]())
	c.fail(newError(ErrInvalidArgument, message, ""))
	return nil
}

// Query iterates over the matching entities, a table at a time. Spawns, despawns and added or
// removed components wait until the loop ends.
//
//	for batch := range world.Query(karat.Writes[Health](), karat.Reads[Poison]()) {
//		health, poison := karat.Column[Health](batch), karat.Column[Poison](batch)
//	}
func (w *World) Query(terms ...Term) iter.Seq[*Batch] {
	return func(yield func(*Batch) bool) {
		b := w.startQuery(terms)
		defer b.finish()
		for b.next() {
			if !yield(b) {
				return
			}
		}
	}
}

// Entities iterates over the matching entities.
func (w *World) Entities(terms ...Term) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		for b := range w.Query(terms...) {
			for _, entity := range b.entities() {
				if !yield(entity) {
					return
				}
			}
		}
	}
}

// Query2 is like [World.Query] for two columns. It writes both, unless a term says otherwise.
func Query2[A, B any](w *World, terms ...Term) iter.Seq2[[]A, []B] {
	return func(yield func([]A, []B) bool) {
		b := w.startQuery(terms, reflect.TypeFor[A](), reflect.TypeFor[B]())
		defer b.finish()
		for b.next() {
			if !yield(Column[A](b), Column[B](b)) {
				return
			}
		}
	}
}

// Each iterates over entities and one of their components. It writes that, unless a term says
// otherwise.
func Each[T any](w *World, terms ...Term) iter.Seq2[Entity, *T] {
	return func(yield func(Entity, *T) bool) {
		b := w.startQuery(terms, reflect.TypeFor[T]())
		defer b.finish()
		for b.next() {
			column := Column[T](b)
			for row, entity := range b.entities() {
				if !yield(entity, rowOf(column, row)) {
					return
				}
			}
		}
	}
}

// Each2 is like [Query2], for one entity at a time.
func Each2[A, B any](w *World, terms ...Term) iter.Seq2[*A, *B] {
	return func(yield func(*A, *B) bool) {
		b := w.startQuery(terms, reflect.TypeFor[A](), reflect.TypeFor[B]())
		defer b.finish()
		for b.next() {
			first, second := Column[A](b), Column[B](b)
			for row := range b.Len() {
				if !yield(rowOf(first, row), rowOf(second, row)) {
					return
				}
			}
		}
	}
}

// rowOf returns nil for a column that is absent.
func rowOf[T any](column []T, row int) *T {
	if row >= len(column) {
		return nil
	}
	return &column[row]
}
