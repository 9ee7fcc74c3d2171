package karat

import karat.internal.Mapping
import karat.internal.getEntity

/** The entity that `each` has come to. */
public interface Row {
    /** The entity whose components the function was given. */
    public val entity: Entity
}

/** Entities that have the same components. It and its columns can be used until the query's function returns. */
public class Batch internal constructor(
    /** How many entities it has. */
    public val size: Int,
    private val ids: Mapping?,
) {
    /** 0 once it has ended, so that one comparison checks both a row and that. */
    private var usableRows = size
    private var isOpen = true

    /** A copy of its entities. */
    public val entities: List<Entity> get() = List(size, ::entity)

    /** The entity in a row. */
    public fun entity(row: Int): Entity = checkNotNull(ids).memory.getEntity(checked(row) * Long.SIZE_BYTES)

    @JvmSynthetic
    internal fun checked(row: Int): Int {
        if (row < 0 || row >= usableRows) refuse(row)
        return row
    }

    @JvmSynthetic
    internal fun requireOpen() {
        if (!isOpen) {
            throw KaratException(ErrorCode.STALE_HANDLE, "this column's batch has ended", "query again in each tick")
        }
    }

    @JvmSynthetic
    internal fun close() {
        usableRows = 0
        isOpen = false
    }

    private fun refuse(row: Int): Nothing {
        requireOpen()
        throw IndexOutOfBoundsException("row $row is not among the batch's $size")
    }
}
