// What every part needs: the components that prefabs name, and changes of scene.

import Karat

enum Screen {
    static let width: Int32 = 384
    static let height: Int32 = 216
}

/// A resource that lasts from the title to the ending.
struct Journey: Component {
    var level = Entity.null
    var hero = Entity.null
    var gems: Int32 = 0
    var allGems: Int32 = 0
    var tumbles: Int32 = 0
    var ticks: Int32 = 0

    /// Such as "1:05".
    var clock: String {
        let seconds = ticks / 60 % 60
        return "\(ticks / 3600):\(seconds < 10 ? "0" : "")\(seconds)"
    }
}

struct Level: Component {
    var camera = Entity.null
    var music = Asset.null
    /// The prefab of the level that follows in the whole game.
    var next = StoredString()
}

struct Hero: Component {
    enum State: EnumField { case playing, hurt, cheering }

    var state = State.playing
    var stateTicks: Int32 = 0
    /// The child with the sprite, which is squashed while the collider is not.
    var look = Entity.null
    var checkpoint = Vec2.zero
    /// Ticks for which a press of jump still counts.
    var jumpWish: Int32 = 0
    /// Whether letting go of jump cuts the rise short.
    var jumping = false
}

/// What a sensor does to the hero.
struct Touch: Component {
    enum Kind: EnumField { case gem, lantern, goal, spring, enemy, hazard }

    var kind = Kind.gem
    var sound = Asset.null
    var effect = Asset.null
}

/// Walks along the ground, and turns at walls and edges.
struct Patrol: Component {
    /// Pixels a second.
    var speed = 0.0
}

extension Game {
    func travel(to scene: String, argument: String = "") throws {
        try scenes.goTo(
            scene, argument: argument, transition: "iris", coverTicks: 30, revealTicks: 30)
    }

    func position(of entity: Entity) throws -> Vec2 {
        try world.worldTransform2D(entity).position
    }
}
