// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// TermKind says what a query asks about one component.
type TermKind uint8

// The values of [TermKind].
const (
	// The entity has it, and the query reads it.
	TermKindRead TermKind = iota
	// The entity has it, and the query may change it. It is marked as changed.
	TermKindWrite
	// As Read where the entity has it.
	TermKindOptionalRead
	// As Write where the entity has it.
	TermKindOptionalWrite
	// The entity has it.
	TermKindWith
	// The entity lacks it.
	TermKindWithout
	// It may have changed since this system last ran the query. Changes are tracked for chunks of
	// 256 entities, so an entity's unchanged neighbours match too.
	TermKindChanged
	// The entity gained it since this system last ran the query. This is exact.
	TermKindAdded
)

var namesOfTermKind = []string{
	"read",
	"write",
	"optional_read",
	"optional_write",
	"with",
	"without",
	"changed",
	"added",
}

// String returns the value's name, as files spell it.
func (v TermKind) String() string {
	return enumName("TermKind", namesOfTermKind, int(v))
}

// QueryTerm is one condition of a query.
type QueryTerm struct {
	// Which component.
	Component ComponentID
	// What is asked about it.
	Kind TermKind
}

// Query is a set of terms whose matching tables a world keeps up to date. It lives as long as the
// world.
type Query uint64

// NoQuery is the null [Query].
const NoQuery Query = 0

// KeptMemory keeps a column's memory from being freed, whatever happens to its world. It is for
// languages that cannot stop a view from escaping. After a structural change the memory may hold
// other entities.
type KeptMemory struct {
	object
}

// Close destroys the KeptMemory, and all that was borrowed from it. Closing it again does nothing.
func (k *KeptMemory) Close() error {
	return k.close((*call).karatKeptMemoryDestroy)
}

// QueryRun is one pass over a query's entities, a batch at a time. A batch is a whole table, or a
// run of its rows under Changed and Added. The order is the same in every run of the game.
type QueryRun struct {
	object
}

// NewQueryRun starts a pass. Structural changes wait until it ends. Close the result when you have
// finished with it.
func NewQueryRun(world *World, query Query) (*QueryRun, error) {
	engine := beginCall()
	defer engine.end()
	engine.claimThread()
	result := engine.karatQueryRunCreate(world.toC(engine), query)
	if err := engine.takeError(); err != nil {
		return nil, err
	}
	return ownObject[QueryRun](engine, result), nil
}

// Close destroys the QueryRun, and all that was borrowed from it. Closing it again does nothing.
func (q *QueryRun) Close() error {
	return q.close((*call).karatQueryRunDestroy)
}

// Next moves to the next batch. After the last one it ends the pass and returns false.
func (q *QueryRun) Next() bool {
	engine := q.begin()
	defer engine.end()
	return engine.karatQueryRunNext(q.id)
}

// End ends the pass early. The end of the system that started it does so too.
func (q *QueryRun) End() {
	engine := q.begin()
	defer engine.end()
	engine.karatQueryRunEnd(q.id)
}

// Entities returns the batch's entities.
func (q *QueryRun) Entities() []Entity {
	engine := q.begin()
	defer engine.end()
	result := engine.karatQueryRunEntities(q.id)
	return result.toGo()
}

// KeepColumn keeps the memory of `column(index)` alive after the pass. Close the result when you
// have finished with it.
func (q *QueryRun) KeepColumn(index int) *KeptMemory {
	engine := q.begin()
	defer engine.end()
	engine.claimThread()
	result := engine.karatQueryRunKeepColumn(q.id, index)
	return ownObject[KeptMemory](engine, result)
}

// KeepEntities keeps the memory of `entities()` alive after the pass. Close the result when you
// have finished with it.
func (q *QueryRun) KeepEntities() *KeptMemory {
	engine := q.begin()
	defer engine.end()
	engine.claimThread()
	result := engine.karatQueryRunKeepEntities(q.id)
	return ownObject[KeptMemory](engine, result)
}
