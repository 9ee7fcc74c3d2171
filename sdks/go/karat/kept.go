package karat

import (
	"slices"
	"sort"
	"unsafe"

	"karat-engine/internal/native"
)

// keptColumns is the memory of all columns that a game has been given slices of or pointers into.
// The collector cannot say when those are gone, so it is never freed: closing only gives its pages
// back. Columns grow by doubling, so a running game keeps at most twice what it uses.
type keptColumns struct {
	// In order, and none overlaps another.
	ranges []addressRange
}

type addressRange struct {
	start, end uintptr
}

// after returns the index of the first range that ends after an address.
func (k *keptColumns) after(address uintptr) int {
	return sort.Search(len(k.ranges), func(i int) bool { return k.ranges[i].end > address })
}

// holds reports whether an address is kept, and with it the rest of its column.
func (k *keptColumns) holds(memory unsafe.Pointer) bool {
	i := k.after(uintptr(memory))
	return i < len(k.ranges) && k.ranges[i].start <= uintptr(memory)
}

// keep keeps the column of a run's batch that a view shows.
func (k *keptColumns) keep(c *call, run uint64, index int, view cColumnView) {
	if view.size() == 0 {
		return
	}
	if !k.holds(view.Data) && c.karatQueryRunKeepColumn(run, index) == 0 {
		return
	}
	merged := addressRange{uintptr(view.Data), uintptr(view.Data) + view.size()}
	first := k.after(merged.start)
	last := first
	for ; last < len(k.ranges) && k.ranges[last].start < merged.end; last++ {
		merged = addressRange{min(merged.start, k.ranges[last].start), max(merged.end, k.ranges[last].end)}
	}
	k.ranges = slices.Replace(k.ranges, first, last, merged)
}

func (k *keptColumns) discard() {
	for _, each := range k.ranges {
		native.Discard(each.start, each.end)
	}
	k.ranges = nil
}

// secure reports whether a pointer into a component's column is safe to hand out. If it is not yet,
// it keeps all of the component's columns, since only a query can.
func (w *World) secure(c *call, component ComponentID, memory unsafe.Pointer) bool {
	kept := &w.owner.columns
	if kept.holds(memory) {
		return true
	}
	// In a tick, only a query that names Paused finds the entities that have it.
	terms := []QueryTerm{{component, TermKindRead}, {declaredAs[Paused](w, c).id, TermKindWith}}
	for count := 1; count <= len(terms) && !kept.holds(memory); count++ {
		run := c.karatQueryRunCreate(w.id, c.karatWorldMakeQuery(w.id, copyToC(c, terms[:count])))
		for c.karatQueryRunNext(run) {
			kept.keep(c, run, 0, c.karatQueryRunColumn(run, 0))
		}
		destroyRun(run)
	}
	if !kept.holds(memory) {
		c.fail(newError(ErrInvalidState, "the component's memory could not be kept", ""))
	}
	return c.err == nil
}

// destroyRun has a call of its own, because that of the run may have failed.
func destroyRun(run uint64) {
	if run == 0 {
		return
	}
	c := beginCall()
	defer c.end()
	c.karatQueryRunDestroy(run)
	c.err = nil // It is gone already if its world was closed.
}
