package karat.internal

import java.util.concurrent.CompletableFuture
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor
import java.util.concurrent.RejectedExecutionException
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.Continuation
import kotlin.coroutines.ContinuationInterceptor
import kotlin.coroutines.resumeWithException
import kotlin.coroutines.suspendCoroutine

/** Work from any thread, which the game's thread does before its next frame. */
internal class FrameQueue :
    AbstractCoroutineContextElement(ContinuationInterceptor),
    ContinuationInterceptor,
    Executor {
    private class Poll<T : Any>(val check: () -> T?) : CompletableFuture<T>() {
        fun attempt() {
            if (!isDone) runCatching(check).fold({ it?.let(::complete) }, ::completeExceptionally)
        }
    }

    private val polls = ConcurrentLinkedQueue<Poll<*>>()
    private val tasks = ConcurrentLinkedQueue<Runnable>()
    private var isClosed = false

    override fun execute(task: Runnable) {
        if (!offer(tasks, task)) throw RejectedExecutionException("the game has been closed")
    }

    override fun <T> interceptContinuation(continuation: Continuation<T>): Continuation<T> =
        Continuation(continuation.context) { result -> offer(tasks, Runnable { continuation.resumeWith(result) }) }

    /** Runs [check] before each frame, until it gives a result or throws. */
    fun <T : Any> poll(check: () -> T?): CompletableFuture<T> =
        Poll(check).also { if (!offer(polls, it)) it.cancel(false) }

    /** What this adds to the queues waits for the next frame, except the coroutines that a poll resumes. */
    fun runFrame() {
        repeat(polls.size) {
            val poll = polls.poll() ?: return
            poll.attempt()
            if (!poll.isDone) polls.add(poll)
        }
        repeat(tasks.size) { tasks.poll()?.run() }
    }

    /** Cancels what is waiting, and lets it clean up. */
    fun close() {
        try {
            while (true) polls.poll()?.cancel(false) ?: break
            repeat(tasks.size) { tasks.poll()?.run() }
        } finally {
            synchronized(this) { isClosed = true }
            while (true) polls.poll()?.cancel(false) ?: break
            tasks.clear()
        }
    }

    @Synchronized
    private fun <T> offer(queue: MutableCollection<T>, item: T): Boolean = !isClosed && queue.add(item)
}

internal suspend fun <T> CompletableFuture<T>.await(): T = suspendCoroutine { waiter ->
    whenComplete { value, failure ->
        if (failure == null) waiter.resumeWith(Result.success(value)) else waiter.resumeWithException(failure)
    }
}
