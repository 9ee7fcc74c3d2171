#include "text/font_face.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

RasterPlan scalable_plan(float pixels, bool pixelated) {
    // Rounding small glyphs to whole pixels would space them unevenly.
    constexpr float largest_shifted = 32;
    // A size is then off by at most a sixty-fourth, which nobody sees.
    constexpr float steps_per_doubling = 32;
    const float wanted = std::clamp(pixels, 1.0F, max_raster_size);
    const float step =
        pixelated ? 1 : std::max(std::ldexp(1 / steps_per_doubling, std::ilogb(wanted)), 0.25F);
    const float size = std::round(wanted / step) * step;
    return {size, wanted == pixels, !pixelated && size <= largest_shifted};
}

RasterPlan picture_plan(float pixels, float native_size, bool pixelated) {
    constexpr float tolerance = 0.01F;
    float size = native_size;
    if (pixelated) {
        // The GPU then blurs only the edges between the art's pixels, and none at a whole multiple.
        const float most = std::max(std::floor(max_raster_size / native_size), 1.0F);
        size *= std::clamp(std::ceil((pixels / native_size) - tolerance), 1.0F, most);
    }
    while (size > 4 && size >= pixels * 2) {
        size /= 2;
    }
    return {.size = size, .fits = std::abs(size - pixels) <= size * tolerance};
}

} // namespace karat
