package karat.internal

import karat.ErrorCode
import karat.KaratException
import karat.NativeObject

/** An object's handle, and where it came from. A borrowed object has no [destructor]. */
internal class Origin(val handle: Long, source: NativeObject?, val destructor: Int? = null) {
    val home: Stack = Stack.current()

    /** Its object takes this over, because a cleaner must not keep other objects alive. */
    private var source: NativeObject? = source

    @Volatile
    private var isDestroyed = false

    fun takeSource(): NativeObject? = source.also { source = null }

    /** Has the engine's object destroyed some time after [owner] has been collected. */
    fun cleanUpAfter(owner: NativeObject) {
        if (destructor == null) return
        while (true) home.orphans.poll()?.destroyQuietly() ?: break
        cleaner.register(owner) {
            if (!isDestroyed) {
                if (home.thread.isAlive) home.orphans.add(this) else destroyQuietly()
            }
        }
    }

    fun destroy(function: Int) {
        try {
            Stack.current().scoped { call(function, push(Long.SIZE_BYTES).also { putLong(it, handle) }) }
        } catch (error: KaratException) {
            // It has been destroyed before, or with its source. A callback's error names another function.
            if (error.code != ErrorCode.STALE_HANDLE || !error.context.endsWith("_destroy")) throw error
        }
        isDestroyed = true
    }

    private fun destroyQuietly() {
        try {
            destroy(checkNotNull(destructor))
        } catch (error: Exception) {
            // The call that is running has nothing to do with it.
            System.getLogger("karat").log(System.Logger.Level.WARNING, "an unclosed object failed to close", error)
        }
    }
}
