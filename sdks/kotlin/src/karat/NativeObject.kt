package karat

import karat.internal.Origin
import karat.internal.Stack
import java.util.concurrent.locks.ReentrantReadWriteLock
import kotlin.concurrent.write

/**
 * An object of the engine. It belongs to the thread that made it, and ends with the object that it
 * came from. Using it on another thread, or after it has ended, throws a [KaratException].
 */
public abstract class NativeObject internal constructor(private val origin: Origin) {
    @get:JvmSynthetic
    internal val handle: Long = origin.handle

    // Held so that the source is not collected first.
    private val source: NativeObject? = origin.takeSource()
    private val home: Stack = origin.home

    @get:JvmSynthetic
    internal val root: NativeObject = source?.root ?: this

    /** Keeps the root from being destroyed while another thread writes to its log. */
    private val lifetime: ReentrantReadWriteLock = source?.lifetime ?: ReentrantReadWriteLock()
    private var lentObjects: HashMap<Long, NativeObject>? = null

    init {
        @Suppress("LeakingThis") // Only its reachability is watched.
        origin.cleanUpAfter(this)
    }

    /** The stack for a call, if this is the object's thread. */
    @JvmSynthetic
    internal fun enter(): Stack {
        if (Thread.currentThread() !== home.thread) {
            throw KaratException(
                ErrorCode.ACCESS_VIOLATION,
                "this ${javaClass.simpleName} belongs to the thread '${home.thread.name}'",
                "hand the work to the game's executor",
            )
        }
        return home
    }

    /** For passing it to a call on [stack]. */
    @JvmSynthetic
    internal fun handleOn(stack: Stack): Long = handle.also { if (stack !== home) enter() }

    /** Makes a call that any thread may make. */
    @JvmSynthetic
    internal fun whileOpen(call: () -> Unit) {
        if (Thread.currentThread() === home.thread) return call()
        if (!lifetime.readLock().tryLock()) throw KaratException(ErrorCode.STALE_HANDLE, "the game is being closed")
        try {
            call()
        } finally {
            lifetime.readLock().unlock()
        }
    }

    /** Calls a getter that lends an object. */
    @JvmSynthetic
    internal fun part(function: Int, selfOffset: Int): Origin = enter().scoped {
        val frame = push(selfOffset + Long.SIZE_BYTES)
        putLong(frame + selfOffset, handle)
        call(function, frame)
        Origin(getLong(frame), this@NativeObject)
    }

    /** Gives the same Kotlin object each time that the engine lends the same one. */
    @JvmSynthetic
    internal fun <T : NativeObject> lent(handle: Long, wrap: (Origin) -> T): T {
        val objects = lentObjects ?: HashMap<Long, NativeObject>().also { lentObjects = it }
        @Suppress("UNCHECKED_CAST") // A handle is of one class.
        return objects.getOrPut(handle) { wrap(Origin(handle, this)) } as T
    }

    @JvmSynthetic
    internal fun destroy(function: Int) {
        enter()
        if (source == null) lifetime.write { origin.destroy(function) } else origin.destroy(function)
    }
}
