package main

import "karat-engine/karat"

// Journey is a resource that lasts from the title to the ending.
type Journey struct {
	Level, Hero                   karat.Entity
	Gems, AllGems, Tumbles, Ticks int32
}

// Level is on the entity that has the map.
type Level struct {
	Camera karat.Entity
	Music  karat.Asset
	Next   karat.String // The prefab of the level that follows in the whole game.
}

// HeroState is what the hero is doing.
type HeroState uint8

const (
	playing HeroState = iota
	hurt
	cheering
)

// String gives prefabs their names for the states.
func (s HeroState) String() string {
	return [...]string{"playing", "hurt", "cheering"}[s]
}

// Hero is on the entity that the player moves.
type Hero struct {
	State      HeroState
	StateTicks int32
	Look       karat.Entity // The child with the sprite, which is squashed while the collider is not.
	Checkpoint karat.Vec2
	JumpWish   int32 // Ticks for which a press of jump still counts.
	Jumping    bool  // Whether letting go of jump cuts the rise short.
}

// TouchKind is a kind of thing that the hero can meet.
type TouchKind uint8

const (
	gem TouchKind = iota
	lantern
	goal
	spring
	enemy
)

func (k TouchKind) String() string {
	return [...]string{"gem", "lantern", "goal", "spring", "enemy", "hazard"}[k]
}

// Touch is what a sensor does to the hero.
type Touch struct {
	Kind          TouchKind
	Sound, Effect karat.Asset
}

// Patrol walks along the ground, and turns at walls and edges.
type Patrol struct {
	Speed float64 // Pixels a second.
}

// Prefabs name these, so they must be declared before one is spawned.
func declareComponents(world *karat.World) {
	karat.Declare[Level](world)
	karat.Declare[Hero](world)
	karat.Declare[Touch](world)
	karat.Declare[Patrol](world)
	world.SetResource(Journey{})
}
