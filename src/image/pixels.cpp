#include "image/pixels.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace karat {

namespace {

/// The source texels that one halved texel covers along one axis, and by how much.
struct Footprint {
    std::size_t first = 0;
    std::size_t count = 1;
    std::array<std::uint64_t, 3> weights{1};
    std::uint64_t total = 1;
};

Footprint footprint(std::size_t index, std::size_t source_length) {
    if (source_length == 1) {
        return {};
    }
    if (source_length % 2 == 0) {
        return {.first = 2 * index, .count = 2, .weights = {1, 1}, .total = 2};
    }
    const std::size_t half = source_length / 2;
    return {.first = 2 * index,
            .count = 3,
            .weights = {half - index, half, index + 1},
            .total = source_length};
}

Color average(const Image& image, const Footprint& columns, const Footprint& rows) {
    std::array<std::uint64_t, 4> sum{};
    for (std::size_t y = 0; y < rows.count; ++y) {
        const std::size_t start = ((rows.first + y) * image.width) + columns.first;
        for (std::size_t x = 0; x < columns.count; ++x) {
            const Color texel = image.pixels[start + x];
            const std::uint64_t weight = rows.weights[y] * columns.weights[x];
            sum[0] += weight * texel.r;
            sum[1] += weight * texel.g;
            sum[2] += weight * texel.b;
            sum[3] += weight * texel.a;
        }
    }
    const std::uint64_t total = columns.total * rows.total;
    const auto mean = [total](std::uint64_t channel) {
        return static_cast<std::uint8_t>((channel + (total / 2)) / total);
    };
    return {mean(sum[0]), mean(sum[1]), mean(sum[2]), mean(sum[3])};
}

} // namespace

void premultiply(std::span<Color> pixels) {
    for (Color& pixel : pixels) {
        const auto scale = [alpha = pixel.a](int channel) {
            return static_cast<std::uint8_t>(((channel * alpha) + 127) / 255);
        };
        pixel = {scale(pixel.r), scale(pixel.g), scale(pixel.b), pixel.a};
    }
}

void unpremultiply(std::span<Color> pixels) {
    for (Color& pixel : pixels) {
        const auto scale = [alpha = pixel.a](int channel) {
            return static_cast<std::uint8_t>(
                std::min(((channel * 255) + (alpha / 2)) / alpha, 255));
        };
        if (pixel.a == 0) {
            pixel = {0, 0, 0, 0};
        } else if (pixel.a != 255) {
            pixel = {scale(pixel.r), scale(pixel.g), scale(pixel.b), pixel.a};
        }
    }
}

Image half_size(const Image& image) {
    Image half{.width = std::max(image.width / 2, 1), .height = std::max(image.height / 2, 1)};
    half.pixels.reserve(static_cast<std::size_t>(half.width) * half.height);
    for (std::int32_t y = 0; y < half.height; ++y) {
        const Footprint rows = footprint(y, image.height);
        for (std::int32_t x = 0; x < half.width; ++x) {
            half.pixels.push_back(average(image, footprint(x, image.width), rows));
        }
    }
    return half;
}

std::int32_t mip_count(Size size) {
    const auto longest = static_cast<std::uint32_t>(std::max({size.width, size.height, 1}));
    return static_cast<std::int32_t>(std::bit_width(longest));
}

} // namespace karat
