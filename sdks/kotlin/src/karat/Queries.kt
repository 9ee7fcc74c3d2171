package karat

import karat.internal.Origin
import karat.internal.Pass
import karat.internal.PlanKey
import karat.internal.Rows
import karat.internal.Store

/**
 * The queries of a [World], which its [Game] or [SideWorld] has too.
 *
 * `query` gives whole columns, once for each table. `each` gives one entity at a time, as objects whose
 * changes are stored when the function returns. The next entity gets the same objects, so `copy` what you keep.
 *
 * A nullable type is optional. Spawns, despawns and added or removed components wait until the query ends.
 */
public abstract class Queries internal constructor(origin: Origin) : NativeObject(origin) {
    @get:JvmSynthetic
    internal abstract val store: Store

    /** Calls [body] for each table of entities that have an [A]. */
    public inline fun <reified A : Component?> query(
        vararg terms: Term,
        noinline body: Batch.(Column<A>) -> Unit,
    ): Unit = batches(terms, columnTerm<A>()).visit(body)

    /** Calls [body] for each table of entities that have an [A] and a [B]. */
    public inline fun <reified A : Component?, reified B : Component?> query(
        vararg terms: Term,
        noinline body: Batch.(Column<A>, Column<B>) -> Unit,
    ): Unit = batches(terms, columnTerm<A>(), columnTerm<B>()).visit(body)

    /** Calls [body] for each table of entities that have these three components. */
    public inline fun <reified A : Component?, reified B : Component?, reified C : Component?> query(
        vararg terms: Term,
        noinline body: Batch.(Column<A>, Column<B>, Column<C>) -> Unit,
    ): Unit = batches(terms, columnTerm<A>(), columnTerm<B>(), columnTerm<C>()).visit(body)

    /** Calls [body] for each table of entities that have these four components. */
    public inline fun <
        reified A : Component?,
        reified B : Component?,
        reified C : Component?,
        reified D : Component?,
        > query(
        vararg terms: Term,
        noinline body: Batch.(Column<A>, Column<B>, Column<C>, Column<D>) -> Unit,
    ): Unit = batches(terms, columnTerm<A>(), columnTerm<B>(), columnTerm<C>(), columnTerm<D>()).visit(body)

    /** Calls [body] for each entity that has an [A]. */
    public inline fun <reified A : Component?> each(vararg terms: Term, body: Row.(A) -> Unit): Unit =
        rows(terms, columnTerm<A>()).use { while (it.next()) it.body(it.value(0)) }

    /** Calls [body] for each entity that has an [A] and a [B]. */
    public inline fun <reified A : Component?, reified B : Component?> each(
        vararg terms: Term,
        body: Row.(A, B) -> Unit,
    ): Unit = rows(terms, columnTerm<A>(), columnTerm<B>()).use {
        while (it.next()) it.body(it.value(0), it.value(1))
    }

    /** Calls [body] for each entity that has these three components. */
    public inline fun <reified A : Component?, reified B : Component?, reified C : Component?> each(
        vararg terms: Term,
        body: Row.(A, B, C) -> Unit,
    ): Unit = rows(terms, columnTerm<A>(), columnTerm<B>(), columnTerm<C>()).use {
        while (it.next()) it.body(it.value(0), it.value(1), it.value(2))
    }

    /** Calls [body] for each entity that has these four components. */
    public inline fun <
        reified A : Component?,
        reified B : Component?,
        reified C : Component?,
        reified D : Component?,
        > each(
        vararg terms: Term,
        body: Row.(A, B, C, D) -> Unit,
    ): Unit = rows(terms, columnTerm<A>(), columnTerm<B>(), columnTerm<C>(), columnTerm<D>()).use {
        while (it.next()) it.body(it.value(0), it.value(1), it.value(2), it.value(3))
    }

    /** For Java: calls [body] for each table of entities that have the component. */
    public fun <A : Component> query(a: Class<A>, body: Visitor1<Batch, Column<A>>, vararg terms: Term): Unit =
        batches(terms, columnTerm(a)).visit<A>(body::visit)

    /** For Java: calls [body] for each table of entities that have both components. */
    public fun <A : Component, B : Component> query(
        a: Class<A>,
        b: Class<B>,
        body: Visitor2<Batch, Column<A>, Column<B>>,
        vararg terms: Term,
    ): Unit = batches(terms, columnTerm(a), columnTerm(b)).visit<A, B>(body::visit)

    /** For Java: calls [body] for each table of entities that have the three components. */
    public fun <A : Component, B : Component, C : Component> query(
        a: Class<A>,
        b: Class<B>,
        c: Class<C>,
        body: Visitor3<Batch, Column<A>, Column<B>, Column<C>>,
        vararg terms: Term,
    ): Unit = batches(terms, columnTerm(a), columnTerm(b), columnTerm(c)).visit<A, B, C>(body::visit)

    /** For Java: calls [body] for each entity that has the component. */
    public fun <A : Component> each(a: Class<A>, body: Visitor1<Entity, A>, vararg terms: Term): Unit =
        rows(terms, columnTerm(a)).use { while (it.next()) body.visit(it.entity, it.value(0)) }

    /** For Java: calls [body] for each entity that has both components. */
    public fun <A : Component, B : Component> each(
        a: Class<A>,
        b: Class<B>,
        body: Visitor2<Entity, A, B>,
        vararg terms: Term,
    ): Unit = rows(terms, columnTerm(a), columnTerm(b)).use {
        while (it.next()) body.visit(it.entity, it.value(0), it.value(1))
    }

    /** For Java: calls [body] for each entity that has the three components. */
    public fun <A : Component, B : Component, C : Component> each(
        a: Class<A>,
        b: Class<B>,
        c: Class<C>,
        body: Visitor3<Entity, A, B, C>,
        vararg terms: Term,
    ): Unit = rows(terms, columnTerm(a), columnTerm(b), columnTerm(c)).use {
        while (it.next()) body.visit(it.entity, it.value(0), it.value(1), it.value(2))
    }

    /** The entities that match, as in `entities(having<Enemy>())`. */
    public fun entities(vararg terms: Term): List<Entity> =
        buildList { batches(terms).use { while (it.next()) addAll(it.batch.entities) } }

    /** How many entities match, leaving [changed] and [added] aside. */
    public fun count(vararg terms: Term): Int =
        store.world.count(store.plan(PlanKey(emptyList(), terms.toList(), isByRow = false)).query)

    @PublishedApi
    @JvmSynthetic
    internal fun batches(terms: Array<out Term>, vararg columns: Term): Pass =
        store.pass(columns, terms, isByRow = false)

    @PublishedApi
    @JvmSynthetic
    internal fun rows(terms: Array<out Term>, vararg columns: Term): Rows =
        Rows(store.pass(columns, terms, isByRow = true))
}

/** A query's function in Java. It is given a batch and its column, or an entity and its component. */
public fun interface Visitor1<Subject, A> {
    public fun visit(subject: Subject, a: A)
}

/** As [Visitor1], with two components. */
public fun interface Visitor2<Subject, A, B> {
    public fun visit(subject: Subject, a: A, b: B)
}

/** As [Visitor1], with three components. */
public fun interface Visitor3<Subject, A, B, C> {
    public fun visit(subject: Subject, a: A, b: B, c: C)
}
