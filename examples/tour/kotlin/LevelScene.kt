// The scene in which the game is played. Its argument is the prefab of a level.

import karat.*
import karat.math.clamp
import karat.math.lerp
import kotlin.math.max
import kotlin.math.min

private const val CHEER_TICKS = 150
private const val SHAKE_TICKS = 16
private const val HALF_WIDTH = SCREEN_WIDTH / 2.0
private const val HALF_HEIGHT = SCREEN_HEIGHT / 2.0
private val onlyGround = PhysicsFilter(mask = 1)

fun Game.defineLevel() = scene("level") {
    val player = Player(this@defineLevel)
    val gem = sheets.sprite(assets.load("art/gem.json"), 0)
    onEnter { prefab -> spawnLevel(prefab) }
    onShow { audio.playMusic(get<Level>(resource<Journey>().level).music, MusicOptions(fade = 1.0)) }
    fixedUpdate("hero", player::tick)
    fixedUpdate("patrol") { dt -> patrol(dt) }
    fixedUpdate("camera") { follow(0.07) }
    fixedUpdate("progress") { progress() }
    render("tally") { draw -> draw.tally(resource<Journey>(), gem) }
}

private fun Game.spawnLevel(prefab: String) {
    editResource<Journey> {
        level = sceneFiles.spawn(prefab)
        for ((_, thing) in sceneFiles.spawnObjects(level, "prefabs")) {
            if (has<Hero>(thing)) {
                hero = thing
                edit<Hero>(thing) { checkpoint = world.worldTransform2D(thing).position }
            } else if (getOrNull<Touch>(thing)?.kind == TouchKind.GEM) {
                allGems++
            }
        }
    }
    follow(1.0)
}

/** Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it. */
private fun Game.follow(fraction: Double) {
    val journey = resource<Journey>()
    val hero = get<Hero>(journey.hero)
    val body = get<Character2D>(journey.hero)
    val feet = get<Transform2D>(journey.hero)
    val grid = tileMaps.info(journey.level).grid
    edit<Transform2D>(get<Level>(journey.level).camera) {
        var eyeX = x.toDouble()
        var eyeY = y.toDouble()
        if (hero.state == HeroState.HURT) {
            eyeX += max(SHAKE_TICKS - hero.stateTicks, 0) * (hero.stateTicks % 4 - 1.5) / 8
        } else {
            val height = if (body.onFloor) feet.y - 28.0 else clamp(eyeY, feet.y - 40.0, feet.y + 20.0)
            eyeX = lerp(eyeX, feet.x + body.velocity.x * 0.45, fraction)
            eyeY = max(lerp(eyeY, height, fraction), feet.y - 64.0)
        }
        x = clamp(eyeX, HALF_WIDTH, grid.width * grid.tileWidth - HALF_WIDTH).toFloat()
        y = min(eyeY, grid.height * grid.tileHeight - HALF_HEIGHT).toFloat()
    }
}

private fun Game.patrol(dt: Double) = each<Transform2D, Sprite, Patrol>(having<Touch>()) { place, sprite, walk ->
    // The ray finds nothing over an edge, or from inside a wall.
    val ahead = place.position + Vec2(if (walk.speed < 0) -9 else 9, 0)
    if (!physics2D.castRay(ahead, ahead + Vec2(0, 10), onlyGround).found) walk.speed = -walk.speed
    place.x = (place.x + walk.speed * dt).toFloat()
    sprite.flipX = walk.speed < 0
}

private fun Game.progress() = editResource<Journey> {
    val (state, stateTicks) = get<Hero>(hero)
    if (state != HeroState.CHEERING) ticks++
    if (state == HeroState.CHEERING && stateTicks == CHEER_TICKS) {
        travel("ending")
    } else if (input.actionPressed("pause")) {
        scenes.push("options", SceneChange(argument = "Paused"))
    }
}

private fun Draw.tally(journey: Journey, gem: Sprite) {
    setSpace(Space.SCREEN)
    sprite(gem, Transform2D(13f, 13f))
    text("${journey.gems} / ${journey.allGems}", Vec2(23, 8), TextStyle(size = 9f))
    text(journey.clock, Vec2(SCREEN_WIDTH - 8, 8), TextStyle(size = 9f, align = TextAlign.RIGHT))
}
