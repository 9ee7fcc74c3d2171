package karat.internal

/** The callbacks that the engine holds, by the numbers that it knows them by. */
internal object Closures {
    fun interface Body {
        fun run(mem: Stack, frame: Int)
    }

    private class Closure(val frameSize: Int, val body: Body)

    // 0 means no callback.
    private val closures = arrayListOf<Closure?>(null)
    private val freeNumbers = ArrayDeque<Int>()

    @Synchronized
    fun add(frameSize: Int, body: Body): Int {
        val number = freeNumbers.removeLastOrNull() ?: closures.size.also { closures.add(null) }
        closures[number] = Closure(frameSize, body)
        return number
    }

    /** Called by jni.cpp, on any thread. An exception must not unwind the engine's frames. */
    @JvmStatic
    private fun invoke(number: Int, frame: Long) {
        val closure = checkNotNull(synchronized(this) { closures[number] })
        Stack.current().scoped {
            val start = push(0)
            try {
                closure.body.run(this, pull(frame, closure.frameSize))
            } catch (exception: Throwable) {
                raise(exception, start)
            }
        }
    }

    /** Called by jni.cpp, on any thread. */
    @JvmStatic
    private fun release(number: Int) {
        synchronized(this) {
            closures[number] = null
            freeNumbers.addLast(number)
        }
    }
}
