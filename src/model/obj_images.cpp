#include "model/obj_images.hpp"

#include "model/vectors.hpp"

namespace karat::model {

namespace {

Color pixel_at(const Image& image, std::int32_t x, std::int32_t y) {
    return image.pixels[static_cast<std::size_t>(y) * image.width + x];
}

} // namespace

bool has_transparency(const Image& image) {
    return std::ranges::any_of(image.pixels, [](Color pixel) { return pixel.a < UINT8_MAX; });
}

bool is_grey(const Image& image) {
    // Lossy compression tints grey a little.
    constexpr int tint = 8;
    return std::ranges::all_of(image.pixels, [](Color pixel) {
        return std::abs(pixel.r - pixel.g) <= tint && std::abs(pixel.b - pixel.g) <= tint;
    });
}

Image with_channel(const Image& base, Channel to, const Image& source, Channel from) {
    const Image& larger = base.pixels.size() > source.pixels.size() ? base : source;
    Image result{larger.width, larger.height};
    result.pixels.reserve(larger.pixels.size());
    for (std::int32_t y = 0; y < result.height; ++y) {
        for (std::int32_t x = 0; x < result.width; ++x) {
            const auto sample = [&](const Image& image) {
                return pixel_at(image, x * image.width / result.width,
                                y * image.height / result.height);
            };
            Color pixel = base.pixels.empty() ? Color{} : sample(base);
            pixel.*to = sample(source).*from;
            result.pixels.push_back(pixel);
        }
    }
    return result;
}

Image normals_of_heights(const Image& heights) {
    // White stands this many pixels above black.
    constexpr double relief = 4;
    const auto height_at = [&](std::int32_t x, std::int32_t y) {
        const Color pixel = pixel_at(heights, (x + heights.width) % heights.width,
                                     (y + heights.height) % heights.height);
        return relief * pixel.g / UINT8_MAX;
    };
    const auto encode = [](double part) {
        return static_cast<std::uint8_t>(std::lround((part + 1) / 2 * UINT8_MAX));
    };
    Image normals{heights.width, heights.height};
    normals.pixels.reserve(heights.pixels.size());
    for (std::int32_t y = 0; y < heights.height; ++y) {
        for (std::int32_t x = 0; x < heights.width; ++x) {
            const Vector normal = unit({height_at(x - 1, y) - height_at(x + 1, y),
                                        height_at(x, y + 1) - height_at(x, y - 1), 2});
            normals.pixels.push_back({encode(normal.x), encode(normal.y), encode(normal.z)});
        }
    }
    return normals;
}

} // namespace karat::model
