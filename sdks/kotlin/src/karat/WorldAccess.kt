package karat

import karat.internal.ComponentType
import karat.internal.Edit
import karat.internal.Origin
import java.util.function.Consumer
import java.util.function.IntFunction

/**
 * A [World]'s entities, resources and events, as [Component] classes. Its [Game] or [SideWorld] has these too.
 *
 * The world holds bytes, not objects. So what you pass is copied in, what you get is a copy, and [edit]
 * changes a component where it is.
 */
public abstract class WorldAccess internal constructor(origin: Origin) : Queries(origin) {
    /** Declares a type now, as one must be before a scene file names it. Its first use does so too. */
    public fun declare(type: Class<out Component>): ComponentId = store.idOf(ComponentType.of(type))

    /** Declares [T] now, as it must be before a scene file names it. Its first use does so too. */
    public inline fun <reified T : Component> declare(): ComponentId = declare(T::class.java)

    /** Makes an entity with these components. */
    public fun spawn(vararg components: Component): Entity = store.spawn(components)

    /** Makes [count] entities that all have these components. */
    public fun spawnBatch(count: Int, vararg components: Component): List<Entity> =
        store.spawnBatch(count, 1) { components.asList() }

    /** Makes [count] entities. Given each one's index, [components] returns the same classes in the same order. */
    public fun spawnBatch(count: Int, components: IntFunction<List<Component>>): List<Entity> =
        store.spawnBatch(count, count, components)

    /** Gives an entity a component, or replaces the one that it has. During a query it waits. */
    public fun add(entity: Entity, component: Component): Unit = store.add(entity, component)

    /** Replaces a component that the entity has, at once. */
    public fun set(entity: Entity, component: Component): Unit = store.set(entity, component)

    /** Takes a component away, if the entity has it. */
    public fun remove(entity: Entity, type: Class<out Component>): Unit =
        store.world.removeComponent(entity, declare(type))

    /** Takes the [T] away, if the entity has one. */
    public inline fun <reified T : Component> remove(entity: Entity): Unit = remove(entity, T::class.java)

    /** Whether the entity has the component. */
    public fun has(entity: Entity, type: Class<out Component>): Boolean =
        store.world.hasComponent(entity, declare(type))

    /** Whether the entity has a [T]. */
    public inline fun <reified T : Component> has(entity: Entity): Boolean = has(entity, T::class.java)

    /** A copy of an entity's component. */
    public fun <T : Component> get(entity: Entity, type: Class<T>): T =
        type.cast(store.get(entity, ComponentType.of(type)))

    /** A copy of an entity's [T]. */
    public inline fun <reified T : Component> get(entity: Entity): T = get(entity, T::class.java)

    /** A copy of an entity's [T], or null if it has none. */
    public inline fun <reified T : Component> getOrNull(entity: Entity): T? = if (has<T>(entity)) get(entity) else null

    /** Changes an entity's component. The fields that [change] has changed are stored when it returns. */
    public fun <T : Component> edit(entity: Entity, type: Class<T>, change: Consumer<T>): Unit =
        startEdit(entity, type).use { change.accept(it.value) }

    /** Changes an entity's [T]. The fields that [change] has changed are stored when it returns. */
    public inline fun <reified T : Component> edit(entity: Entity, change: T.() -> Unit): Unit =
        startEdit(entity, T::class.java).use { it.value.change() }

    /** Gives the world its one value of a type, or replaces it. */
    public fun setResource(resource: Component): Unit = store.setResource(resource)

    /** A copy of a resource. */
    public fun <T : Component> resource(type: Class<T>): T = type.cast(store.get(null, ComponentType.of(type)))

    /** A copy of the world's [T]. */
    public inline fun <reified T : Component> resource(): T = resource(T::class.java)

    /** Changes a resource. The fields that [change] has changed are stored when it returns. */
    public fun <T : Component> editResource(type: Class<T>, change: Consumer<T>): Unit =
        startEdit(null, type).use { change.accept(it.value) }

    /** Changes the world's [T]. The fields that [change] has changed are stored when it returns. */
    public inline fun <reified T : Component> editResource(change: T.() -> Unit): Unit =
        startEdit(null, T::class.java).use { it.value.change() }

    /** Whether the world has the resource. */
    public fun hasResource(type: Class<out Component>): Boolean = store.world.hasResource(declare(type))

    /** Whether the world has a [T]. */
    public inline fun <reified T : Component> hasResource(): Boolean = hasResource(T::class.java)

    /** Takes a resource away, if the world has it. */
    public fun removeResource(type: Class<out Component>): Unit = store.world.removeResource(declare(type))

    /** Takes the world's [T] away, if it has one. */
    public inline fun <reified T : Component> removeResource(): Unit = removeResource(T::class.java)

    /** Sends an event. Tick systems can read it in this tick and the next, and frame systems likewise. */
    public fun send(event: Component): Unit = store.send(event)

    /** The events that this system has not seen. [reader] names further readers within it. */
    @JvmOverloads
    @Suppress("UNCHECKED_CAST")
    public fun <T : Component> events(type: Class<T>, reader: String = ""): List<T> =
        store.events(ComponentType.of(type), reader) as List<T>

    /** The [T] events that this system has not seen. [reader] names further readers within it. */
    public inline fun <reified T : Component> events(reader: String = ""): List<T> = events(T::class.java, reader)

    @PublishedApi
    @JvmSynthetic
    internal fun <T : Component> startEdit(entity: Entity?, type: Class<T>): Edit<T> = Edit(store, entity, type)
}
