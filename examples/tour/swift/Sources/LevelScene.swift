import Karat

/// The scene in which the game is played. Its argument is the prefab of a level.
struct LevelScene {
    private static let cheerTicks: Int32 = 150
    private static let shakeTicks: Int32 = 16
    private static let groundLayer: UInt32 = 1

    let game: Game

    func define() throws {
        let scene = try game.scene("level")
        try scene.onEnter(spawnLevel)
        try scene.onShow { _ in
            let level = try game.get(Level.self, of: game.resource(Journey.self).level)
            try game.audio.playMusic(level.music, fade: 1)
        }
        try scene.fixedUpdate("hero", Player(game).tick)
        try scene.fixedUpdate("patrol", patrol)
        try scene.fixedUpdate("camera") { _ in try follow(by: 0.07) }
        try scene.fixedUpdate("progress") { _ in try progress() }
        let gem = try game.sheets.sprite(game.assets.load("art/gem.json"), index: 0)
        try scene.render("tally") { draw in try showTally(with: draw, gem: gem) }
    }

    private func spawnLevel(from prefab: String) throws {
        try game.modifyResource(Journey.self) { journey in
            journey.level = try game.sceneFiles.spawn(prefab)
            for spawned in try game.sceneFiles.spawnObjects(journey.level, folder: "prefabs") {
                let thing = spawned.entity
                if try game.has(Hero.self, on: thing) {
                    journey.hero = thing
                    try game.modify(Hero.self, of: thing) {
                        $0.checkpoint = try game.position(of: thing)
                    }
                } else if try game.find(Touch.self, of: thing)?.kind == .gem {
                    journey.allGems += 1
                }
            }
        }
        try follow(by: 1)
    }

    /// Moves the camera part of the way to a point ahead of the hero. Small jumps do not lift it.
    private func follow(by fraction: Double) throws {
        let journey = try game.resource(Journey.self)
        let hero = try game.get(Hero.self, of: journey.hero)
        let body = try game.get(Character2D.self, of: journey.hero)
        let place = try game.get(Transform2D.self, of: journey.hero)
        let camera = try game.get(Level.self, of: journey.level).camera
        let grid = try game.tileMaps.info(journey.level).grid
        let (heroX, heroY) = (Double(place.x), Double(place.y))
        let (halfWidth, halfHeight) = (Double(Screen.width) / 2, Double(Screen.height) / 2)

        try game.modify(Transform2D.self, of: camera) { eye in
            var (x, y) = (Double(eye.x), Double(eye.y))
            if hero.state == .hurt {
                let strength = Double(max(Self.shakeTicks - hero.stateTicks, 0))
                x += strength * (Double(hero.stateTicks % 4) - 1.5) / 8
            } else {
                let height =
                    body.onFloor ? heroY - 28 : Math.clamp(y, low: heroY - 40, high: heroY + 20)
                x = Math.lerp(from: x, to: heroX + Double(body.velocity.x) * 0.45, fraction)
                y = max(Math.lerp(from: y, to: height, fraction), heroY - 64)
            }
            let right = Double(grid.width * grid.tileWidth) - halfWidth
            let bottom = Double(grid.height * grid.tileHeight) - halfHeight
            eye.x = Float(Math.clamp(x, low: halfWidth, high: right))
            eye.y = Float(min(y, bottom))
        }
    }

    private func patrol(dt: Double) throws {
        try game.forEach(Transform2D.self, Sprite.self, Patrol.self, where: .with(Touch.self)) {
            _, place, sprite, walk in
            // The ray finds nothing over an edge, or from inside a wall.
            let ahead = Vec2(place.x + (walk.speed < 0 ? -9 : 9), place.y)
            let ground = try game.physics2D.castRay(
                start: ahead, end: ahead + [0, 10], mask: Self.groundLayer)
            if !ground.found {
                walk.speed.negate()
            }
            place.x = Float(Double(place.x) + walk.speed * dt)
            sprite.flipX = walk.speed < 0
        }
    }

    private func progress() throws {
        let hero = try game.get(Hero.self, of: game.resource(Journey.self).hero)
        if hero.state != .cheering {
            try game.modifyResource(Journey.self) { $0.ticks += 1 }
        }
        if hero.state == .cheering && hero.stateTicks == Self.cheerTicks {
            try game.travel(to: "ending")
        } else if try game.input.actionPressed("pause") {
            try game.scenes.push("options", argument: "Paused")
        }
    }

    private func showTally(with draw: Draw, gem: Sprite) throws {
        let journey = try game.resource(Journey.self)
        try draw.setSpace(.screen)
        try draw.sprite(gem, transform: Transform2D(x: 13, y: 13))
        try draw.text("\(journey.gems) / \(journey.allGems)", at: [23, 8], size: 9)
        try draw.text(journey.clock, at: [Float(Screen.width) - 8, 8], size: 9, align: .right)
    }
}
