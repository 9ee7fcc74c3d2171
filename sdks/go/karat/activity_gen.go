// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// InScene is the scene that an entity is unloaded with. Each spawn that does not name one gets the
// current scene's, which is also the world's resource of this type. A child follows its root.
type InScene struct {
	// Empty is none, so the entity stays through every change.
	Scene String
}

// Paused freezes an entity, but not its children. Queries in ticks pass over it unless they name
// this component or have an Added term, and its timers, animation, particles and physics stand
// still.
type Paused struct {
	// Whether the scene stack added it, and so will take it away.
	ByScene bool
}

// Hidden keeps an entity from being drawn, but not its children. A hidden camera shows nothing.
type Hidden struct {
	// Whether the scene stack added it, and so will take it away.
	ByScene bool
}
