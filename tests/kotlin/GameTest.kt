import karat.*
import org.junit.jupiter.api.io.TempDir
import java.lang.ref.WeakReference
import java.nio.file.Path
import java.util.concurrent.FutureTask
import kotlin.concurrent.thread
import kotlin.test.AfterTest
import kotlin.test.BeforeTest
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.fail

/** Gives each test a game without a window, whose assets are in [folder]. */
abstract class GameTest {
    @TempDir
    lateinit var folder: Path
    lateinit var game: Game
    val world get() = game.world

    fun config() =
        GameConfig(renderer = RendererKind.NULL, assetFolder = "$folder", userFolder = "$folder", workers = 2)

    @BeforeTest
    fun start() {
        game = Game(config())
    }

    @AfterTest
    fun end() = game.close()
}

fun assertRefused(code: ErrorCode, call: () -> Unit): KaratException =
    assertFailsWith<KaratException>(block = call).also { assertEquals(code, it.code, it.message) }

fun <T> onAnotherThread(work: () -> T): T = FutureTask(work).also { thread { it.run() } }.get()

/** The limit is only there so that a failure ends. */
fun eventually(what: String, condition: () -> Boolean) {
    repeat(10_000) {
        if (condition()) return
        Thread.sleep(2)
    }
    fail(what)
}

fun assertCollected(reference: WeakReference<*>) = eventually("it is still held") {
    System.gc()
    reference.get() == null
}

data class Velocity(var x: Float = 0f, var y: Float = 0f) : Component

data class Health(var points: Int = 100) : Component

data object Frozen : Component
