package karat

/**
 * Marks a class as a component, a resource or an event.
 *
 * ```
 * data class Velocity(var x: Float = 0f, var y: Float = 0f) : Component
 * data object Frozen : Component
 * ```
 *
 * The engine sees the class's simple name, and its fields in snake case. A field is a number, a
 * `Boolean`, an enum, a `String`, one of [Vec2], [Vec3], [Vec4], [Quat], [Rect], [Color], [Entity],
 * [Texture] and [Asset], or a `List` or `Map` of those. `@Transient` fields are left out.
 */
public interface Component

/** A resource or event that is outside snapshots and the hash, and that frame code may change. */
public interface Presentation : Component

/** Has the engine treat an integer field as unsigned. Kotlin can write `UInt` and the like instead. */
@Target(AnnotationTarget.FIELD)
@MustBeDocumented
public annotation class Unsigned
