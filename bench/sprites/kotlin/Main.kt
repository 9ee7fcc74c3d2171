// `sprites` in Karat, two ways. The argument is the subject's name, and the numbers are those of scene.hpp.

import karat.*
import java.lang.management.ManagementFactory
import kotlin.math.hypot

const val WIDTH = 1920
const val HEIGHT = 1080
const val SIDE = 8
const val COUNT = 100_000
const val WARM_UP_FRAMES = 10
const val TIMED_FRAMES = 100
const val TICK_RATE = 64
const val TICK_SECONDS = 1f / TICK_RATE

/** The scene is over sooner than the JIT compiler is, so it is played several times, and the last counts. */
const val ROUNDS = 8

data class Velocity(var x: Float = 0f, var y: Float = 0f) : Component

fun Game.bounceColumns() = query<Transform2D, Velocity> { places, velocities ->
    val x = places[Transform2D::x]
    val y = places[Transform2D::y]
    val speedX = velocities[Velocity::x]
    val speedY = velocities[Velocity::y]
    for (row in 0 until size) {
        val newX = x[row] + speedX[row] * TICK_SECONDS
        val newY = y[row] + speedY[row] * TICK_SECONDS
        x[row] = newX
        y[row] = newY
        if (newX < 0 || newX > WIDTH) speedX[row] = -speedX[row]
        if (newY < 0 || newY > HEIGHT) speedY[row] = -speedY[row]
    }
}

fun Game.bounceEach() = each<Transform2D, Velocity> { place, velocity ->
    place.x += velocity.x * TICK_SECONDS
    place.y += velocity.y * TICK_SECONDS
    if (place.x < 0 || place.x > WIDTH) velocity.x = -velocity.x
    if (place.y < 0 || place.y > HEIGHT) velocity.y = -velocity.y
}

fun Game.addBouncers() {
    val pixels = List(SIDE * SIDE) {
        val distance = hypot(it % SIDE - 3.5, it / SIDE - 3.5)
        rgb(0xFFC83C).copy(a = ((4.2 - distance).coerceIn(0.0, 1.0) * 200).toInt())
    }
    val ball = Sprite(graphics.createTexture("ball", Image(SIDE, SIDE, pixels)))
    var state = 1L
    fun below(limit: Int): Float {
        state = state * 16807 % 2147483647
        return (state % limit).toFloat()
    }
    spawnBatch(COUNT) {
        listOf(Transform2D(below(WIDTH), below(HEIGHT)), Velocity(below(401) - 200, below(401) - 200), ball)
    }
}

fun measure(game: Game, bounce: Game.() -> Unit): String {
    game.addBouncers()
    game.fixedUpdate { game.bounce() }
    val clock = ManagementFactory.getThreadMXBean()
    val nanoseconds = List(WARM_UP_FRAMES + TIMED_FRAMES) {
        val start = clock.currentThreadCpuTime
        game.step()
        clock.currentThreadCpuTime - start
    }
    check(game.graphics.stats.instances == COUNT) { "all must be drawn" }
    var sum = 0.0
    game.each<Transform2D>(read<Transform2D>()) { sum += it.x + it.y }
    val median = nanoseconds.drop(WARM_UP_FRAMES).sorted()[TIMED_FRAMES / 2] / 1e6
    return """{"ms": $median, "checksum": "${Math.round(sum * TICK_RATE)}"}"""
}

fun main(arguments: Array<String>) {
    val subjects = mapOf("karat-kotlin" to Game::bounceColumns, "karat-kotlin-each" to Game::bounceEach)
    // With workers, some of the cost would not be on the measured thread.
    val config = GameConfig(
        width = WIDTH,
        height = HEIGHT,
        tickRate = TICK_RATE.toDouble(),
        workers = 0,
        window = WindowKind.HEADLESS,
    )
    println(List(ROUNDS) { Game(config).use { measure(it, subjects.getValue(arguments[0])) } }.last())
}
