@file:JvmName("Karat")
@file:JvmMultifileClass

package karat

import karat.internal.ComponentType

/** A further condition of a query, from [read], [having], [without], [changed] or [added]. */
public class Term internal constructor(
    @get:JvmSynthetic internal val type: ComponentType,
    @get:JvmSynthetic internal val kind: TermKind,
) {
    override fun toString(): String = "$kind ${type.name}"
}

/** The query only reads this one of its columns, so it is not marked as changed. */
public fun read(type: Class<out Component>): Term = ComponentType.of(type).term(TermKind.READ)

/** The entity has this component. */
public fun having(type: Class<out Component>): Term = ComponentType.of(type).term(TermKind.WITH)

/** The entity lacks this component. */
public fun without(type: Class<out Component>): Term = ComponentType.of(type).term(TermKind.WITHOUT)

/** This component may have changed since the system last ran the query. Unchanged neighbours match too. */
public fun changed(type: Class<out Component>): Term = ComponentType.of(type).term(TermKind.CHANGED)

/** The entity has gained this component since the system last ran the query. */
public fun added(type: Class<out Component>): Term = ComponentType.of(type).term(TermKind.ADDED)

/** The query only reads its column of [T], so that is not marked as changed. */
public inline fun <reified T : Component> read(): Term = read(T::class.java)

/** The entity has a [T]. */
public inline fun <reified T : Component> having(): Term = having(T::class.java)

/** The entity has no [T]. */
public inline fun <reified T : Component> without(): Term = without(T::class.java)

/** The [T] may have changed since the system last ran the query. Unchanged neighbours match too. */
public inline fun <reified T : Component> changed(): Term = changed(T::class.java)

/** The entity has gained its [T] since the system last ran the query. */
public inline fun <reified T : Component> added(): Term = added(T::class.java)

@PublishedApi
@JvmSynthetic
internal fun columnTerm(type: Class<*>, isOptional: Boolean = false): Term =
    ComponentType.of(type).term(if (isOptional) TermKind.OPTIONAL_WRITE else TermKind.WRITE)

@PublishedApi
internal inline fun <reified T : Component?> columnTerm(): Term = columnTerm(T::class.java, null is T)
