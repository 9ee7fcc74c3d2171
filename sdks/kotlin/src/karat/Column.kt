package karat

import karat.internal.Cells
import karat.internal.ComponentType
import karat.internal.Mapping
import karat.internal.refuseWrite
import java.nio.ByteBuffer
import kotlin.reflect.KProperty1

/**
 * One component of every entity in a [Batch], in the engine's own memory.
 *
 * `column[Transform2D::x]` is one field of them all, and is the fast way to them. Take it before the loop.
 */
public class Column<T : Component?> internal constructor(
    private val batch: Batch,
    @get:JvmSynthetic internal val type: ComponentType,
    private val values: Values,
    @get:JvmSynthetic internal val mapping: Mapping?,
    /** False if the query only reads it. */
    public val isWritable: Boolean,
) {
    /** False if the component is optional, and these entities lack it. */
    public val isPresent: Boolean get() = mapping != null

    /** Bytes from one row to the next in [buffer]. */
    public val stride: Int get() = type.size

    /**
     * All of its bytes as a direct buffer, laid out as C structs. One that you keep never touches freed
     * memory, but after the batch it may show other entities, or have been left behind by the world.
     */
    public val buffer: ByteBuffer
        get() = ColumnView(present().memory.slice(0, batch.size * stride), batch.size, stride, isWritable).data

    /** A copy of the component in a row. Null if it is not present. */
    @Suppress("UNCHECKED_CAST")
    public operator fun get(row: Int): T {
        val at = batch.checked(row) * stride
        return mapping?.let { type.codec.read(it.memory, at, values) } as T
    }

    /** Replaces the component in a row. */
    public operator fun set(row: Int, component: T & Any) {
        val memory = present().memory
        if (!isWritable) refuseWrite()
        type.codec.write(memory, batch.checked(row) * stride, component, values)
    }

    /** A `float` field, or a part of a vector such as "velocity.x". */
    public fun floats(field: String): FloatColumn = FloatColumn(cells(field, FieldType.F32))

    /** A `double` field. */
    public fun doubles(field: String): DoubleColumn = DoubleColumn(cells(field, FieldType.F64))

    /** A field of 32-bit integers. */
    public fun ints(field: String): IntColumn = IntColumn(cells(field, FieldType.I32, FieldType.U32))

    /** A field of 64-bit integers. */
    public fun longs(field: String): LongColumn = LongColumn(cells(field, FieldType.I64, FieldType.U64))

    /** A `boolean` field. */
    public fun booleans(field: String): BooleanColumn = BooleanColumn(cells(field, FieldType.BOOL))

    /** A `Float` field. */
    @JvmSynthetic
    public operator fun get(field: KProperty1<T & Any, Float>): FloatColumn = floats(field.name)

    /** A part of a vector, as in `bodies[Body2D::velocity, Vec2::x]`. */
    @JvmSynthetic
    public operator fun <V> get(field: KProperty1<T & Any, V>, part: KProperty1<V, Float>): FloatColumn =
        floats("${field.name}.${part.name}")

    /** A `Double` field. */
    @JvmSynthetic
    public operator fun get(field: KProperty1<T & Any, Double>): DoubleColumn = doubles(field.name)

    /** An `Int` field. */
    @JvmSynthetic
    public operator fun get(field: KProperty1<T & Any, Int>): IntColumn = ints(field.name)

    /** A `Long` field. */
    @JvmSynthetic
    public operator fun get(field: KProperty1<T & Any, Long>): LongColumn = longs(field.name)

    /** A `Boolean` field. */
    @JvmSynthetic
    public operator fun get(field: KProperty1<T & Any, Boolean>): BooleanColumn = booleans(field.name)

    private fun present(): Mapping {
        batch.requireOpen()
        return mapping
            ?: throw KaratException(ErrorCode.NOT_FOUND, "these entities have no ${type.name}", "check isPresent")
    }

    private fun cells(field: String, wanted: FieldType, alike: FieldType = wanted): Cells {
        val place = type.placeOf(field)
        require(place.type == wanted || place.type == alike) { "${type.name}.$field holds ${place.type}, not $wanted" }
        return Cells(batch, present(), place.offset, stride, isWritable)
    }
}
