// The components that prefabs name.

import karat.*

/** A resource that lasts from the title to the ending. */
data class Journey(
    var level: Entity = Entity.NONE,
    var hero: Entity = Entity.NONE,
    var gems: Int = 0,
    var allGems: Int = 0,
    var tumbles: Int = 0,
    var ticks: Int = 0,
) : Component {
    /** Such as "1:05". */
    val clock get() = "${ticks / 3600}:${"${ticks / 60 % 60}".padStart(2, '0')}"
}

/** [next] is the prefab of the level that follows in the whole game. */
data class Level(val camera: Entity, val music: Asset, val next: String) : Component

enum class HeroState { PLAYING, HURT, CHEERING }

data class Hero(
    var state: HeroState = HeroState.PLAYING,
    var stateTicks: Int = 0,
    /** The child with the sprite, which is squashed while the collider is not. */
    var look: Entity = Entity.NONE,
    var checkpoint: Vec2 = Vec2(),
    /** Ticks for which a press of jump still counts. */
    var jumpWish: Int = 0,
    /** Whether letting go of jump cuts the rise short. */
    var jumping: Boolean = false,
) : Component

enum class TouchKind { GEM, LANTERN, GOAL, SPRING, ENEMY, HAZARD }

/** What a sensor does to the hero. */
data class Touch(val kind: TouchKind, val sound: Asset, val effect: Asset) : Component

/** Walks along the ground at [speed] pixels a second, and turns at walls and edges. */
data class Patrol(var speed: Double = 0.0) : Component
