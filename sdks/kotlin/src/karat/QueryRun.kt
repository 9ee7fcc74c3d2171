package karat

import karat.internal.ColumnViewLayout
import karat.internal.Mapping
import karat.internal.Origin
import karat.internal.Raw
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** One pass over a query that was made from ids. With component classes, use `query` or `each`. */
public class QueryRun internal constructor(origin: Origin) : QueryRunApi(origin) {
    /** Starts a pass. Structural changes wait until it ends. */
    public constructor(world: World, query: Query) : this(createQueryRun(world, query))

    override fun column(index: Int): ColumnView = enter().scoped {
        val view = Raw.queryRunColumn(this, handle, index)
        val address = getLong(view + ColumnViewLayout.DATA)
        if (address == 0L) return ColumnView(ByteBuffer.allocate(0), 0, 0, writable = false)
        val count = getCount(view + ColumnViewLayout.COUNT)
        val stride = getInt(view + ColumnViewLayout.STRIDE)
        val mapping = Mapping.of(address, getLong(Raw.queryRunKeepColumn(this, handle, index)))
        val data = mapping.memory.slice(0, Math.multiplyExact(count, stride))
        ColumnView(data, count, stride, getBoolean(view + ColumnViewLayout.WRITABLE))
    }
}

/** Values of one component, side by side. */
public class ColumnView internal constructor(
    bytes: ByteBuffer,
    /** How many values there are. */
    public val count: Int,
    /** Bytes from one value to the next. */
    public val stride: Int,
    /** Whether the values may be changed. */
    public val writable: Boolean,
) {
    /**
     * The values, as C structs. It never touches freed memory, but after a structural change it may
     * show other entities, or have been left behind by the world.
     */
    public val data: ByteBuffer = (if (writable) bytes else bytes.asReadOnlyBuffer()).order(ByteOrder.nativeOrder())
}
