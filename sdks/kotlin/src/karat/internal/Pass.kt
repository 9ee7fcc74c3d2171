package karat.internal

import karat.Batch
import karat.Column
import karat.Component
import karat.Entity
import karat.ErrorCode
import karat.KaratException
import karat.Query
import karat.QueryTerm
import karat.Row
import karat.Term
import karat.TermKind

/** The terms of [columns] all ask to write. [terms] are the caller's filters, and make some of them read-only. */
internal data class PlanKey(val columns: List<Term>, val terms: List<Term>, val isByRow: Boolean)

/** What a world remembers of a query. */
internal class Plan(store: Store, key: PlanKey) {
    val types: List<ComponentType> = key.columns.map { it.type }
    val query: Query

    /** For each batch of the last pass: its columns, and then its entities. A steady frame maps nothing anew. */
    private val mappings = ArrayList<Array<Mapping?>>()

    init {
        val (reads, filters) = key.terms.partition { it.kind == TermKind.READ }
        for (read in reads) require(read.type in types) { "${read.type.name} is not one of the query's columns" }
        val columns = key.columns.map { column ->
            val type = column.type
            require(type.size > 0) { "${type.name} has no fields; ask for having<${type.name}>()" }
            when {
                reads.none { it.type == type } && (type.codec.isMutable || !key.isByRow) -> column
                column.kind == TermKind.WRITE -> type.term(TermKind.READ)
                else -> type.term(TermKind.OPTIONAL_READ)
            }
        }
        query = store.world.makeQuery((columns + filters).map { QueryTerm(store.idOf(it.type), it.kind) })
    }

    /** A mapping keeps its memory, so an equal address is still the same memory. */
    inline fun mapping(batch: Int, index: Int, address: Long, keep: () -> Long): Mapping {
        val slots = slotsOf(batch)
        return slots[index]?.takeIf { it.address == address } ?: Mapping.of(address, keep()).also { slots[index] = it }
    }

    fun slotsOf(batch: Int): Array<Mapping?> {
        if (batch == mappings.size) mappings.add(arrayOfNulls(types.size + 1))
        return mappings[batch]
    }
}

/** One pass over a query, a batch at a time. */
@PublishedApi
internal class Pass(val store: Store, private val plan: Plan) : AutoCloseable {
    private val mem = store.world.enter()
    private val run = mem.scoped { getLong(Raw.queryRunCreate(this, store.world.handle, plan.query.id)) }
    private var batchNumber = -1
    private var current: Batch? = null

    val batch: Batch get() = checkNotNull(current)
    val columnCount: Int get() = plan.types.size

    fun next(): Boolean = store.world.enter().scoped {
        current?.close()
        if (!getBoolean(Raw.queryRunNext(this, run))) return false
        val span = Raw.queryRunEntities(this, run)
        val entities = plan.mapping(++batchNumber, columnCount, getLong(span)) {
            getLong(Raw.queryRunKeepEntities(this, run))
        }
        current = Batch(spanCount(span), entities)
        true
    }

    fun <T : Component?> column(index: Int): Column<T> = mem.scoped {
        val type = plan.types[index]
        val view = Raw.queryRunColumn(this, run, index)
        val address = getLong(view + ColumnViewLayout.DATA)
        if (address == 0L) return Column(batch, type, store.values, mapping = null, isWritable = false)
        if (batch.size.toLong() * store.sizeOf(type, getInt(view + ColumnViewLayout.STRIDE)) > Int.MAX_VALUE) {
            throw KaratException(ErrorCode.LIMIT_EXCEEDED, "a column of ${type.name} must fit in 2 GiB")
        }
        val mapping = plan.mapping(batchNumber, index, address) { getLong(Raw.queryRunKeepColumn(this, run, index)) }
        Column(batch, type, store.values, mapping, getBoolean(view + ColumnViewLayout.WRITABLE))
    }

    // These are not inline: while the JIT compiler warms up, a loop is twice as fast in a method of its own.

    fun <A : Component?> visit(body: Batch.(Column<A>) -> Unit) = use { while (next()) batch.body(column(0)) }

    fun <A : Component?, B : Component?> visit(body: Batch.(Column<A>, Column<B>) -> Unit) =
        use { while (next()) batch.body(column(0), column(1)) }

    fun <A : Component?, B : Component?, C : Component?> visit(body: Batch.(Column<A>, Column<B>, Column<C>) -> Unit) =
        use { while (next()) batch.body(column(0), column(1), column(2)) }

    fun <A : Component?, B : Component?, C : Component?, D : Component?> visit(
        body: Batch.(Column<A>, Column<B>, Column<C>, Column<D>) -> Unit,
    ) = use { while (next()) batch.body(column(0), column(1), column(2), column(3)) }

    override fun close() {
        current?.close()
        try {
            store.world.enter().scoped { Raw.queryRunDestroy(this, run) }
        } catch (error: KaratException) {
            // The run has ended with its world.
            if (error.code != ErrorCode.STALE_HANDLE) throw error
        }
    }
}

/** One pass over a query, an entity at a time. Each column has one object, which is filled in and stored back. */
@PublishedApi
internal class Rows(private val pass: Pass) :
    Row,
    AutoCloseable {
    private inner class Cursor(column: Column<Component?>) {
        val type = column.type
        val memory = column.mapping?.memory
        val original = if (column.isWritable) ByteArray(type.size) else null
        var value: Any? = null

        fun load() {
            if (memory == null) return
            value = type.codec.read(memory, row * type.size, values, value)
            if (original != null) memory.bytes.get(row * type.size, original)
        }

        fun store(mayHaveChanged: Boolean) {
            if (memory == null || original == null) return
            if (!mayHaveChanged) return type.codec.write(memory, row * type.size, checkNotNull(value), values)
            mem.scoped {
                val changed = pushZeros(1, type.size)
                type.codec.write(this, changed, checkNotNull(value), values)
                type.merge(original, this, changed, memory, row * type.size)
            }
        }
    }

    private val mem = pass.store.world.enter()
    private val values = pass.store.values
    private var cursors = emptyArray<Cursor>()
    private var row = 0
    private var rowCount = 0
    private var isLoaded = false
    private var callsWhenLoaded = 0

    override val entity: Entity get() = pass.batch.entity(row)

    @Suppress("UNCHECKED_CAST")
    fun <T> value(index: Int): T = cursors[index].value as T

    fun next(): Boolean {
        storeRow()
        if (++row >= rowCount) {
            if (!pass.next()) return false
            cursors = Array(pass.columnCount) { Cursor(pass.column(it)) }
            row = 0
            rowCount = pass.batch.size
        }
        for (cursor in cursors) cursor.load()
        isLoaded = true
        callsWhenLoaded = mem.callCount
        return true
    }

    private fun storeRow() {
        if (!isLoaded) return
        isLoaded = false
        // A coroutine may have moved to another thread.
        pass.store.world.enter()
        val mayHaveChanged = mem.callCount != callsWhenLoaded
        for (cursor in cursors) cursor.store(mayHaveChanged)
    }

    override fun close() = pass.use { storeRow() }
}
