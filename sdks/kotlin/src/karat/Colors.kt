@file:JvmName("Karat")
@file:JvmMultifileClass

package karat

import karat.internal.Memory
import karat.internal.PackedList
import karat.internal.getColor
import karat.internal.putColor

private const val PIXEL_BYTES = 4

/** The colour "#RGB", "#RGBA", "#RRGGBB" or "#RRGGBBAA". */
@JvmName("color")
public fun Color(hex: String): Color {
    val digits = hex.drop(1).map { it.digitToIntOrNull(16) }.filterNotNull()
    require(hex.startsWith('#') && digits.size == hex.length - 1 && digits.size in setOf(3, 4, 6, 8)) {
        "\"$hex\" is not a colour such as \"#FFC93C\""
    }
    val channels = digits.chunked(if (digits.size > 4) 2 else 1) { it.first() * 16 + it.last() }
    return Color(channels[0], channels[1], channels[2], channels.getOrElse(3) { 255 })
}

/** An image from four bytes for each pixel, a row at a time from the top. */
@JvmName("image")
public fun Image(width: Int, height: Int, rgba: ByteArray): Image {
    require(rgba.size.toLong() == width.toLong() * height * PIXEL_BYTES) {
        "${rgba.size} bytes are not $width by $height pixels"
    }
    return Image(width, height, PackedList(rgba.copyOf(), PIXEL_BYTES) { getColor(it) })
}

/** Four bytes for each pixel, a row at a time from the top. */
public fun Image.toRgba(): ByteArray = (pixels as? PackedList)?.packed?.copyOf()
    ?: ByteArray(pixels.size * PIXEL_BYTES).also {
        val memory = Memory(it)
        pixels.forEachIndexed { index, pixel -> memory.putColor(index * PIXEL_BYTES, pixel) }
    }
