package karat

import karat.internal.Cells
import karat.internal.refuseWrite

/** One field of every entity in a [Batch]. Any thread may use it until the batch ends; after that it throws. */
public abstract class FieldColumn internal constructor(@get:JvmSynthetic internal val cells: Cells) {
    /** False if the query only reads it. */
    public val isWritable: Boolean get() = cells.isWritable

    /** How many rows it has. */
    public val size: Int get() = cells.batch.size
}

/** A column that the functions of `karat.columns`, and those of a [FlowField], can work on. */
public abstract class NumberView internal constructor(cells: Cells) : FieldColumn(cells) {
    /** [FieldType.F32] or [FieldType.F64]. */
    public val type: FieldType get() = if (this is FloatColumn) FieldType.F32 else FieldType.F64
}

/** A `Float` field of every entity in a batch. */
public class FloatColumn internal constructor(cells: Cells) : NumberView(cells) {
    private val batch = cells.batch
    private val floats = cells.mapping.floats
    private val first = cells.offset / Float.SIZE_BYTES
    private val step = cells.stride / Float.SIZE_BYTES

    /** Zeros in memory of their own, for results that are in no component. */
    public constructor(size: Int) : this(Cells.allocate(size, Float.SIZE_BYTES))

    public operator fun get(row: Int): Float = floats.get(first + batch.checked(row) * step)

    public operator fun set(row: Int, value: Float) {
        if (!isWritable) refuseWrite()
        floats.put(first + batch.checked(row) * step, value)
    }
}

/** A `Double` field of every entity in a batch. */
public class DoubleColumn internal constructor(cells: Cells) : NumberView(cells) {
    /** Zeros in memory of their own, for results that are in no component. */
    public constructor(size: Int) : this(Cells.allocate(size, Double.SIZE_BYTES))

    public operator fun get(row: Int): Double = cells.memory.getDouble(cells.toRead(row))

    public operator fun set(row: Int, value: Double): Unit = cells.memory.putDouble(cells.toWrite(row), value)
}

/** An `Int` field of every entity in a batch. */
public class IntColumn internal constructor(cells: Cells) : FieldColumn(cells) {
    public operator fun get(row: Int): Int = cells.memory.getInt(cells.toRead(row))

    public operator fun set(row: Int, value: Int): Unit = cells.memory.putInt(cells.toWrite(row), value)
}

/** A `Long` field of every entity in a batch. */
public class LongColumn internal constructor(cells: Cells) : FieldColumn(cells) {
    public operator fun get(row: Int): Long = cells.memory.getLong(cells.toRead(row))

    public operator fun set(row: Int, value: Long): Unit = cells.memory.putLong(cells.toWrite(row), value)
}

/** A `Boolean` field of every entity in a batch. */
public class BooleanColumn internal constructor(cells: Cells) : FieldColumn(cells) {
    public operator fun get(row: Int): Boolean = cells.memory.getBoolean(cells.toRead(row))

    public operator fun set(row: Int, value: Boolean): Unit = cells.memory.putBoolean(cells.toWrite(row), value)
}
