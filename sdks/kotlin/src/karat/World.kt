package karat

import karat.internal.Origin
import karat.internal.Store

/** Entities, components, resources and events. A game has one, and others can stand alone. */
public class World internal constructor(origin: Origin) : WorldApi(origin) {
    /** An empty world whose random numbers start from [seed]. Close it when you have finished with it. */
    @JvmOverloads
    public constructor(seed: Long = 0) : this(createWorld(seed))

    override val store: Store = Store(this)
}

/** A world with its own systems and physics, which ticks with its game. */
public class SideWorld internal constructor(origin: Origin) :
    SideWorldApi(origin),
    Systems {
    override val store: Store get() = world.store

    override fun system(def: SystemDef, body: SystemFunction): Unit = schedule.addSystem(def, body)
}
