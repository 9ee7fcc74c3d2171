@file:JvmName("Karat")
@file:JvmMultifileClass

package karat

import karat.internal.FrameQueue
import karat.internal.Origin
import karat.internal.Store
import karat.internal.await
import java.util.concurrent.CancellationException
import java.util.concurrent.CountDownLatch
import java.util.concurrent.Executor
import java.util.concurrent.TimeUnit
import kotlin.coroutines.Continuation
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.intrinsics.createCoroutineUnintercepted
import kotlin.coroutines.resume

/** Makes a game, lets [setUp] fill it, runs it until it quits, and closes it. */
@JvmSynthetic
public fun runGame(config: GameConfig = GameConfig(), setUp: Game.() -> Unit): Unit = Game(config).use { game ->
    game.setUp()
    game.run()
}

/** A window, a world and the loop that runs them. It belongs to the thread that made it. Close it at the end. */
public class Game internal constructor(origin: Origin) :
    GameApi(origin),
    VisibleSystems {
    /** Opens the window. A relative `assetFolder` starts at the working directory. */
    @JvmOverloads
    public constructor(config: GameConfig = GameConfig()) :
        // The engine would start at the folder of the program, which is `java`.
        this(createGame(config.copy(assetFolder = absolutePath(config.assetFolder.ifEmpty { "." }))))

    override val store: Store get() = world.store

    @get:JvmSynthetic
    internal val frames = FrameQueue()
    private var isStepping = false

    init {
        // Other threads may use the logs, but could not ask the engine for them.
        log
        engineLog
    }

    /** Takes tasks from any thread, and runs them on the game's before its next frame. */
    public val executor: Executor get() = frames

    /** A coroutine with this context resumes on the game's thread, before a frame. */
    public val dispatcher: CoroutineContext get() = frames

    override fun system(def: SystemDef, body: SystemFunction): Unit = schedule.addSystem(def, body)

    override fun render(name: String, painter: Painter): Unit = system(SystemDef(name, Stage.DRAW)) { painter(draw) }

    /** Defines a scene, to which `scenes.goTo` can then go. */
    public fun scene(def: SceneDef): Scene = Scene(this, def.name).also { scenes.define(def) }

    /** Defines a scene that has no file. */
    public fun scene(name: String): Scene = scene(SceneDef(name))

    /** Defines a scene, and has [code] give it callbacks and systems. [file] has the entities that it starts with. */
    @JvmSynthetic
    public fun scene(name: String, file: String = "", code: Scene.() -> Unit): Scene =
        scene(SceneDef(name, file)).apply(code)

    /**
     * Runs [block] until it first suspends, and the rest between frames. Its exception comes out of [run] or
     * [step]. If it is waiting for the game when that is closed, it is cancelled.
     */
    @JvmSynthetic
    public fun launch(block: suspend () -> Unit) {
        enter()
        val completion = Continuation<Unit>(frames) { result ->
            result.onFailure { if (it !is CancellationException) throw it }
        }
        block.createCoroutineUnintercepted(completion).resume(Unit)
    }

    /** Suspends until just before the next frame. */
    @JvmSynthetic
    public suspend fun nextFrame(): Unit = frames.poll { }.await()

    /**
     * Runs frames until the game quits, and then finishes it. A callback's exception comes out of here.
     * Ctrl-C finishes the game too, so that it writes its recording.
     */
    override fun run() {
        enter()
        val interrupted = CountDownLatch(1)
        val ended = CountDownLatch(1)
        val hook = Thread {
            interrupted.countDown()
            // Not for ever, since a system may be the one that is exiting.
            ended.await(SECONDS_TO_FINISH, TimeUnit.SECONDS)
        }
        Runtime.getRuntime().addShutdownHook(hook)
        try {
            while (step()) if (interrupted.count == 0L) quit()
        } finally {
            ended.countDown()
            // It refuses once the machine is shutting down.
            runCatching { Runtime.getRuntime().removeShutdownHook(hook) }
        }
    }

    override fun step(): Boolean = stepping { super.step() }

    override fun stepBy(seconds: Double): Boolean = stepping { super.stepBy(seconds) }

    override fun close() {
        enter()
        if (isStepping) throw KaratException(ErrorCode.INVALID_STATE, "a game cannot be closed in a frame", "call quit")
        try {
            frames.close()
        } finally {
            super.close()
        }
    }

    private inline fun stepping(frame: () -> Boolean): Boolean {
        enter()
        if (isStepping) throw KaratException(ErrorCode.INVALID_STATE, "a frame cannot start inside another")
        isStepping = true
        try {
            frames.runFrame()
            return frame()
        } finally {
            isStepping = false
        }
    }

    private companion object {
        private const val SECONDS_TO_FINISH = 3L
    }
}
