// Each operation is rounded on its own, so the results have the bits that C++ gets.
@file:JvmName("Karat")
@file:JvmMultifileClass

package karat

public operator fun Vec2.plus(other: Vec2): Vec2 = Vec2(x + other.x, y + other.y)

public operator fun Vec2.minus(other: Vec2): Vec2 = Vec2(x - other.x, y - other.y)

public operator fun Vec2.unaryMinus(): Vec2 = Vec2(-x, -y)

public operator fun Vec2.times(factor: Float): Vec2 = Vec2(x * factor, y * factor)

public operator fun Float.times(vector: Vec2): Vec2 = vector * this

public operator fun Vec2.div(divisor: Float): Vec2 = Vec2(x / divisor, y / divisor)

public operator fun Vec3.plus(other: Vec3): Vec3 = Vec3(x + other.x, y + other.y, z + other.z)

public operator fun Vec3.minus(other: Vec3): Vec3 = Vec3(x - other.x, y - other.y, z - other.z)

public operator fun Vec3.unaryMinus(): Vec3 = Vec3(-x, -y, -z)

public operator fun Vec3.times(factor: Float): Vec3 = Vec3(x * factor, y * factor, z * factor)

public operator fun Float.times(vector: Vec3): Vec3 = vector * this

public operator fun Vec3.div(divisor: Float): Vec3 = Vec3(x / divisor, y / divisor, z / divisor)

/** Its `x` and `y`. */
public var Transform2D.position: Vec2
    get() = Vec2(x, y)
    set(value) {
        x = value.x
        y = value.y
    }

/** Its `x`, `y` and `z`. */
public var Transform3D.position: Vec3
    get() = Vec3(x, y, z)
    set(value) {
        x = value.x
        y = value.y
        z = value.z
    }
