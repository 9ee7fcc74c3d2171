package karat.internal

import java.nio.ByteBuffer
import java.nio.ByteOrder

/** Bytes that hold C's numbers. The generated code adds an accessor for each struct. */
internal open class Memory(buffer: ByteBuffer) {
    @JvmField
    val bytes: ByteBuffer = buffer.order(ByteOrder.nativeOrder())

    constructor(array: ByteArray) : this(ByteBuffer.wrap(array))

    fun getBoolean(at: Int): Boolean = getU8(at) != 0

    fun getByte(at: Int): Byte = bytes.get(at)

    fun getShort(at: Int): Short = bytes.getShort(at)

    fun getInt(at: Int): Int = bytes.getInt(at)

    fun getLong(at: Int): Long = bytes.getLong(at)

    fun getFloat(at: Int): Float = bytes.getFloat(at)

    fun getDouble(at: Int): Double = bytes.getDouble(at)

    fun getU8(at: Int): Int = getByte(at).toInt() and 0xFF

    fun getU16(at: Int): Int = getShort(at).toInt() and 0xFFFF

    fun getCount(at: Int): Int = Math.toIntExact(getLong(at))

    fun putBoolean(at: Int, value: Boolean) = putByte(at, if (value) 1 else 0)

    fun putByte(at: Int, value: Byte) {
        bytes.put(at, value)
    }

    fun putShort(at: Int, value: Short) {
        bytes.putShort(at, value)
    }

    fun putInt(at: Int, value: Int) {
        bytes.putInt(at, value)
    }

    fun putLong(at: Int, value: Long) {
        bytes.putLong(at, value)
    }

    fun putFloat(at: Int, value: Float) {
        bytes.putFloat(at, value)
    }

    fun putDouble(at: Int, value: Double) {
        bytes.putDouble(at, value)
    }

    fun putU8(at: Int, value: Int) = putByte(at, atMost(0xFF, value).toByte())

    fun putU16(at: Int, value: Int) = putShort(at, atMost(0xFFFF, value).toShort())

    fun putCount(at: Int, value: Int) = putLong(at, atMost(Int.MAX_VALUE, value).toLong())

    fun copyOut(at: Int, size: Int): ByteArray = ByteArray(size).also { bytes.get(at, it) }

    fun slice(at: Int, size: Int): ByteBuffer = bytes.slice(at, size).order(ByteOrder.nativeOrder())

    private fun atMost(limit: Int, value: Int): Int {
        require(value in 0..limit) { "$value is not between 0 and $limit" }
        return value
    }
}
