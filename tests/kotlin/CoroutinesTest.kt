import karat.*
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.async
import kotlinx.coroutines.delay
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import java.util.concurrent.RejectedExecutionException
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertSame
import kotlin.test.assertTrue

class CoroutinesTest : GameTest() {
    private val heard = mutableListOf<Any>()

    @BeforeTest
    fun makeAPicture() {
        writePng("$folder/a.png", Image(3, 2, ByteArray(24)))
        game.assets.setBackground(true)
    }

    private fun playUntil(isDone: () -> Boolean) = eventually("it never resumed") { game.step() && isDone() }

    @Test
    fun `a coroutine starts at once, and resumes once a frame`() {
        game.launch {
            repeat(3) {
                heard += world.tick
                game.nextFrame()
            }
        }
        assertEquals(1, heard.size)
        repeat(5) { game.step() }
        assertEquals(listOf<Any>(0L, 0L, 1L), heard)
    }

    @Test
    fun `loads suspend until they are ready`() {
        game.launch {
            heard += game.graphics.textureSize(game.assets.awaitTexture("a.png"))
            heard += game.assets.state(game.assets.await(game.assets.load("a.png")))
            heard += game.assets.awaitAll().failed
        }
        assertEquals(emptyList(), heard)
        playUntil { heard.size == 3 }
        assertEquals(listOf(Size(3, 2), AssetState.READY, 0), heard)
    }

    @Test
    fun `a failed load throws in its coroutine, and then out of step`() {
        game.engineLog.level = LogLevel.OFF
        game.launch { game.assets.awaitLoad("absent.png") }
        assertRefused(ErrorCode.NOT_FOUND) { playUntil { false } }
    }

    @Test
    fun `it comes back to the game's thread from those of kotlinx`() {
        game.launch {
            withContext(Dispatchers.Default) { game.assets.awaitLoad("a.png") }
            delay(1)
            heard += Thread.currentThread()
        }
        playUntil { heard.isNotEmpty() }
        assertSame(Thread.currentThread(), heard.single())
    }

    @Test
    fun `the executor is a dispatcher for kotlinx`() {
        val scope = CoroutineScope(game.executor.asCoroutineDispatcher())
        val state = scope.async { game.assets.state(game.assets.awaitLoad("a.png")) }
        playUntil { state.isCompleted }
        assertEquals(AssetState.READY, runBlocking { state.await() })
    }

    @Test
    fun `the dispatcher is a context for kotlinx`() {
        CoroutineScope(Dispatchers.Default).async { withContext(game.dispatcher) { heard += Thread.currentThread() } }
        playUntil { heard.isNotEmpty() }
        assertSame(Thread.currentThread(), heard.single())
    }

    @Test
    fun `waiting for an asset that has been released fails`() {
        val asset = game.assets.load("a.png")
        game.assets.release(asset)
        game.launch { game.assets.await(asset) }
        assertRefused(ErrorCode.STALE_HANDLE) { playUntil { false } }
    }

    @Test
    fun `closing the game cancels what waits for it`() {
        game.launch {
            try {
                while (true) game.nextFrame()
            } finally {
                heard += world.tick
            }
        }
        val job = CoroutineScope(Dispatchers.Unconfined).async { while (true) game.nextFrame() }
        game.step()
        game.close()
        assertEquals(listOf<Any>(1L), heard)
        assertTrue(job.isCancelled && game.assets.loadAsync("a.png").isCancelled)
        assertFailsWith<RejectedExecutionException> { game.executor.execute { } }
    }
}
