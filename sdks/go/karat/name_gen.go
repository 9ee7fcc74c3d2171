// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Name says what an entity is called. Clips and skins find an entity's descendants by it.
type Name struct {
	// It need not be unique.
	Text String
}

// NameScope is a search from above looks under this entity only for the Names that it finds nowhere
// else. The root of a spawned model has it, so that a hat's "Head" does not stand in for its
// wearer's.
type NameScope struct {
	// The model that the tree was spawned from, or null.
	Source Asset
}
