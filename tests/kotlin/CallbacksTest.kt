import karat.*
import java.lang.ref.WeakReference
import kotlin.io.path.writeText
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertSame
import kotlin.test.assertTrue

class CallbacksTest : GameTest() {
    private val heard = mutableListOf<String>()

    private fun weakSystem(add: (SystemFunction) -> Unit): WeakReference<SystemFunction> {
        val system = SystemFunction { heard += "tick" }
        runCatching { add(system) }
        return WeakReference(system)
    }

    @Test
    fun `systems run by stage`() {
        game.render { draw -> heard += "render ${draw === game.draw}" }
        game.update { heard += "update" }
        game.fixedUpdate { dt -> heard += "tick ${1 / dt}" }
        game.system(SystemDef(stage = Stage.STARTUP)) { heard += "startup" }
        game.step()
        assertEquals(listOf("startup", "tick 60.0", "update", "render true"), heard)
    }

    @Test
    fun `a system's exception comes out of step and run as itself`() {
        val failure = object : Error("élan") {}
        game.fixedUpdate { throw failure }
        assertSame(failure, assertFailsWith<Error> { game.step() })
        assertSame(failure, assertFailsWith<Error> { game.run() })
    }

    @Test
    fun `an exception crosses nested callbacks, and so does the engine's error`() {
        game.fixedUpdate { game.addPlugin(PluginDef("inner"), { world.despawn(Entity.NONE) }) }
        val error = assertRefused(ErrorCode.STALE_HANDLE) { game.step() }
        assertTrue(error.stackTrace.any { it.methodName == "despawn" })
    }

    @Test
    fun `a stack overflow in a system is an error like any other`() {
        fun dive(depth: Int): Int = dive(depth + 1) + 1
        game.fixedUpdate { dive(0) }
        assertFailsWith<StackOverflowError> { game.step() }
    }

    @Test
    fun `an exception that the engine has swallowed is not thrown later`() {
        folder.resolve("a.talk").writeText("")
        game.engineLog.setListener { _, message -> heard += message }
        game.assets.addLoader(LoaderDef("talk", listOf(".talk")), { _, path -> error("cannot read $path") })
        assertEquals(AssetState.FAILED, game.assets.state(game.assets.load("a.talk")))
        assertContains(heard.single(), "cannot read a.talk")
        assertRefused(ErrorCode.STALE_HANDLE) { world.despawn(Entity.NONE) }
    }

    @Test
    fun `a swallowed exception is not mistaken for an error that holds its message`() {
        folder.resolve("a.talk").writeText("")
        game.engineLog.setListener { _, _ -> }
        val loader = LoaderDef("talk", listOf(".talk"))
        game.assets.addLoader(loader, { _, _ -> throw KaratException(ErrorCode.BAD_FORMAT, "is") })
        game.assets.load("a.talk")
        assertContains(assertRefused(ErrorCode.STALE_HANDLE) { world.despawn(Entity.NONE) }.message, "is")
    }

    @Test
    fun `an exception whose text C cannot hold comes out as itself`() {
        val failure = KaratException(ErrorCode.BAD_FORMAT, "a\u0000\ud800", hint = "b\u0000")
        game.fixedUpdate { throw failure }
        assertSame(failure, assertFailsWith<KaratException> { game.step() })
    }

    @Test
    fun `a callback lives while the engine holds it, and no longer`() {
        val system = weakSystem { game.fixedUpdate("count", it) }
        System.gc()
        game.step()
        assertEquals(listOf("tick"), heard)
        game.fixedUpdate("count") { }
        game.step()
        assertCollected(system)
    }

    @Test
    fun `a callback is released after a failed call, and with its game`() {
        assertCollected(weakSystem { game.system(SystemDef(set = "absent"), it) })
        assertCollected(weakSystem { game.system(SystemDef("null\u0000"), it) })
        val system = weakSystem { game.fixedUpdate(it) }
        game.close()
        assertCollected(system)
    }

    @Test
    fun `scenes have moments, systems and transitions`() {
        var cover = 0f
        game.scenes.defineTransition("iris") { frame -> cover = maxOf(cover, frame.cover) }
        game.scene("cave") {
            onEnter { heard += "enter $it" }
            onShow { heard += "show" }
            onSuspend { heard += "suspend" }
            onResume { heard += "resume" }
            onExit { heard += "exit" }
            onHide { heard += "hide" }
            fixedUpdate("move") { game.spawn(Frozen) }
        }
        game.scene("pause") { fixedUpdate("move") { game.scenes.pop() } }
        game.scenes.goTo("cave", SceneChange("nörth", "iris", coverTicks = 2, revealTicks = 2))
        repeat(6) { game.step() }
        game.scenes.push("pause")
        repeat(3) { game.step() }
        assertTrue(cover > 0 && game.count(having<Frozen>()) > 0)
        game.scenes.pop()
        repeat(2) { game.step() }
        assertEquals(listOf("enter nörth", "show", "suspend", "resume", "exit", "hide"), heard)
        assertEquals(0, game.count(having<Frozen>()))
    }

    @Test
    fun `a built widget hears its events`() {
        val menu = game.ui.build {
            panel(WidgetDef(menu = true)) { button("Play") { onClick { heard += game.ui.text(it.widget) } } }
        }
        assertEquals(WidgetKind.BUTTON, game.ui.kind(game.ui.children(menu).single()))
        for (down in listOf(false, true, false, false)) {
            game.input.inject(InputEvent(InputEventKind.KEY, key = Key.ENTER, down = down))
            game.step()
        }
        assertEquals(listOf("Play"), heard)
    }

    @Test
    fun `a plugin is installed at once, and shut down on closing`() {
        game.addPlugin(PluginDef("extra"), install = {
            heard += "install"
        }, shutdown = { heard += "end ${game.frame}" })
        game.close()
        assertEquals(listOf("install", "end 0"), heard)
    }

    @Test
    fun `a listener can be removed`() {
        game.log.setListener { level, message -> heard += "$level $message" }
        game.log.warning("déjà vu")
        game.log.setListener(null)
        game.log.info("to standard error")
        assertEquals(listOf("WARNING déjà vu"), heard)
    }

    @Test
    fun `a scene keeps each unnamed system, and its last callback for a moment`() {
        val ran = mutableSetOf<String>()
        game.scene("cave") {
            for (number in 1..2) {
                fixedUpdate { ran += "system $number" }
                onEnter { ran += "enter $number" }
            }
        }
        game.scenes.goTo("cave")
        repeat(3) { game.step() }
        assertEquals(setOf("system 1", "system 2", "enter 2"), ran)
    }

    @Test
    fun `a scene draws only while it is shown`() {
        game.scene("cave").render { draw -> heard += "render ${draw === game.draw}" }
        game.step()
        assertEquals(emptyList(), heard)
        game.scenes.goTo("cave")
        repeat(3) { game.step() }
        assertEquals(setOf("render true"), heard.toSet())
    }

    @Test
    fun `stepBy runs the ticks that fit, after the executor's tasks`() {
        game.executor.execute { heard += "task" }
        game.fixedUpdate { heard += "tick" }
        game.update("frame") { dt -> heard += "update $dt" }
        assertTrue(game.stepBy(0.04))
        assertEquals(listOf("task", "tick", "tick", "update 0.04"), heard)
    }

    @Test
    fun `runGame closes its game, also when setting it up fails`() {
        val games = mutableListOf<Game>()
        runGame(config()) {
            games += this
            fixedUpdate { quit() }
            update { heard += "update" }
        }
        assertFailsWith<IllegalStateException> {
            runGame(config()) {
                games += this
                error("stop")
            }
        }
        assertEquals(listOf("update"), heard)
        for (each in games) assertRefused(ErrorCode.STALE_HANDLE) { each.step() }
    }
}
