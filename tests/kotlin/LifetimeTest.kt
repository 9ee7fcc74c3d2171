import karat.*
import java.lang.ref.WeakReference
import java.util.concurrent.CountDownLatch
import kotlin.concurrent.thread
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotSame
import kotlin.test.assertSame
import kotlin.test.assertTrue

class LifetimeTest : GameTest() {
    @Test
    fun `use after close is an error, and closing again is not`() {
        val entity = game.spawn(Health())
        val run = QueryRun(world, world.makeQuery(listOf(QueryTerm(game.declare<Health>()))))
        game.close()
        assertRefused(ErrorCode.STALE_HANDLE) { game.step() }
        assertRefused(ErrorCode.STALE_HANDLE) { game.audio.music }
        assertRefused(ErrorCode.STALE_HANDLE) { game.get<Health>(entity) }
        assertRefused(ErrorCode.STALE_HANDLE) { game.each<Health> { } }
        assertRefused(ErrorCode.STALE_HANDLE) { run.next() }
        run.close()
        game.close()
    }

    @Test
    fun `a game is not closed or stepped by its own system, nor its world closed alone`() {
        assertRefused(ErrorCode.INVALID_ARGUMENT) { world.close() }
        game.fixedUpdate {
            assertRefused(ErrorCode.INVALID_STATE) { game.close() }
            assertRefused(ErrorCode.INVALID_STATE) { game.step() }
        }
        assertTrue(game.step())
        assertEquals(1, world.tick)
    }

    @Test
    fun `a part keeps its owner from being collected`() {
        val random = World(seed = 1).random
        repeat(3) {
            System.gc()
            Thread.sleep(5)
            Stopwatch().close()
        }
        assertEquals(World(seed = 1).use { it.random.bits() }, random.bits())
    }

    @Test
    fun `an object that is never closed is destroyed on its own thread`() {
        var destroyedOn: Thread? = null
        fun forget() = WeakReference(
            Game(config()).apply {
                addPlugin(PluginDef("p"), {}, {
                    destroyedOn =
                        Thread.currentThread()
                })
            },
        )
        assertCollected(forget())
        eventually("it is never destroyed") {
            Stopwatch().close()
            destroyedOn != null
        }
        assertSame(Thread.currentThread(), destroyedOn)
    }

    @Test
    fun `a forgotten game that fails as it ends does not fail the call that came across it`() {
        var hasEnded = false
        fun shutDown() {
            hasEnded = true
            error("last words")
        }
        fun forget() = WeakReference(Game(config()).apply { addPlugin(PluginDef("p"), {}, { shutDown() }) })
        assertCollected(forget())
        eventually("it is never destroyed") {
            Stopwatch().close()
            hasEnded
        }
    }

    @Test
    fun `another thread is refused`() {
        val entity = game.spawn(Health())
        val snapshot = Snapshot()
        onAnotherThread {
            assertRefused(ErrorCode.ACCESS_VIOLATION) { game.step() }
            assertRefused(ErrorCode.ACCESS_VIOLATION) { game.get<Health>(entity) }
            assertRefused(ErrorCode.ACCESS_VIOLATION) { game.each<Health> { } }
            assertRefused(ErrorCode.ACCESS_VIOLATION) { game.close() }
            World().use { own -> assertRefused(ErrorCode.ACCESS_VIOLATION) { own.save(snapshot) } }
        }
        assertTrue(game.step())
    }

    @Test
    fun `parallel systems stay on the game's thread`() {
        val threads = mutableSetOf<Thread>()
        repeat(8) {
            game.system(SystemDef(parallel = true)) { synchronized(threads) { threads += Thread.currentThread() } }
        }
        repeat(50) { game.step() }
        assertEquals(setOf(Thread.currentThread()), threads)
    }

    @Test
    fun `any thread may log, even while the game is closed`() {
        val listening = CountDownLatch(100)
        var listenedOn: Thread? = null
        game.log.setListener { _, _ ->
            listenedOn = Thread.currentThread()
            listening.countDown()
        }
        var ending: Throwable? = null
        val writer = thread { ending = runCatching { while (true) game.log.info("busy") }.exceptionOrNull() }
        listening.await()
        game.close()
        writer.join()
        assertNotSame(Thread.currentThread(), listenedOn)
        assertEquals(ErrorCode.STALE_HANDLE, assertIs<KaratException>(ending).code)
    }
}
