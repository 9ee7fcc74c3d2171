package karat

import karat.internal.Origin

/** Adds systems. One with the name of an earlier one replaces it; without a name, it is given a number. */
public interface Systems {
    /** Adds a system to any stage. */
    public fun system(def: SystemDef, body: SystemFunction)

    /** Adds a system for each tick: the game's rules. It is given the tick's length in seconds. */
    public fun fixedUpdate(body: SystemFunction): Unit = fixedUpdate("", body)

    /** Adds a system for each tick, with the name that the profiler and errors show. */
    public fun fixedUpdate(name: String, body: SystemFunction): Unit = system(SystemDef(name, Stage.TICK), body)

    /** Adds a system for each frame, after its ticks. It is given the frame's length in seconds. */
    public fun update(body: SystemFunction): Unit = update("", body)

    /** Adds a system for each frame, with the name that the profiler and errors show. */
    public fun update(name: String, body: SystemFunction): Unit = system(SystemDef(name, Stage.UPDATE), body)
}

/** The systems of what can be seen: a game and its scenes. */
public interface VisibleSystems : Systems {
    /** Adds a system for each frame, just before rendering. */
    public fun render(painter: Painter): Unit = render("", painter)

    /** Adds a system for each frame, just before rendering, with the name that the profiler and errors show. */
    public fun render(name: String, painter: Painter)
}

/** Draws a frame. */
public fun interface Painter {
    public operator fun invoke(draw: Draw)
}

/** Runs a world's systems. Kotlin's run on the game's thread, even if they are `parallel`. */
public class Schedule internal constructor(origin: Origin) : ScheduleApi(origin) {
    override fun addSystem(def: SystemDef, function: SystemFunction): Unit =
        super.addSystem(def.copy(mainThread = true), function)
}
