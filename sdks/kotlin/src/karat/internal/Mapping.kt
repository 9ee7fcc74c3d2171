package karat.internal

import karat.Batch
import karat.ColumnView
import karat.ErrorCode
import karat.KaratException
import karat.NumberView
import java.nio.ByteBuffer
import java.nio.FloatBuffer

/**
 * A direct buffer over a column. The engine keeps the memory until the buffer and all of its views
 * have been collected, so even a thread that races with the game cannot touch freed memory.
 */
internal class Mapping private constructor(val address: Long, buffer: ByteBuffer) {
    val memory = Memory(buffer)
    val floats: FloatBuffer = memory.bytes.asFloatBuffer()

    companion object {
        /**
         * The buffer has no end, so that it still serves once the table has grown in place. Whoever
         * uses it must stay within the rows of a batch that starts at [address].
         */
        fun of(address: Long, keptMemory: Long): Mapping {
            val buffer = Native.wrap(address, Int.MAX_VALUE)
            cleaner.register(buffer) { Stack.current().scoped { Raw.keptMemoryDestroy(this, keptMemory) } }
            return Mapping(address, buffer)
        }

        fun allocate(size: Int): Mapping = ByteBuffer.allocateDirect(size).let { Mapping(Native.addressOf(it), it) }
    }
}

/** Where one field of a batch's entities is. */
internal class Cells(
    val batch: Batch,
    val mapping: Mapping,
    val offset: Int,
    val stride: Int,
    val isWritable: Boolean,
) {
    val memory = mapping.memory

    fun toRead(row: Int): Int = offset + batch.checked(row) * stride

    fun toWrite(row: Int): Int = if (isWritable) toRead(row) else refuseWrite()

    companion object {
        fun allocate(count: Int, stride: Int) =
            Cells(Batch(count, null), Mapping.allocate(Math.multiplyExact(count, stride)), 0, stride, isWritable = true)
    }
}

internal fun refuseWrite(): Nothing =
    throw KaratException(ErrorCode.ACCESS_VIOLATION, "the query only reads this column")

/** A copy, since nothing keeps the memory of a view that an arbitrary function returns. */
internal fun Stack.getColumnView(at: Int): ColumnView {
    val count = getCount(at + ColumnViewLayout.COUNT)
    val stride = getInt(at + ColumnViewLayout.STRIDE)
    val copy = copyOut(follow(at + ColumnViewLayout.DATA, count, stride), count * stride)
    return ColumnView(ByteBuffer.wrap(copy), count, stride, writable = false)
}

/** The caller keeps [view] alive until the engine has returned. */
internal fun Memory.putNumberView(at: Int, view: NumberView) {
    val cells = view.cells
    cells.batch.requireOpen()
    putLong(at + NumberViewLayout.DATA, cells.mapping.address + cells.offset)
    putCount(at + NumberViewLayout.COUNT, view.size)
    putInt(at + NumberViewLayout.STRIDE, cells.stride)
    putU8(at + NumberViewLayout.TYPE, view.type.ordinal)
    putBoolean(at + NumberViewLayout.WRITABLE, view.isWritable)
}
