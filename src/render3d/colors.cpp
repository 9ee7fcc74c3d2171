#include "render3d/colors.hpp"

#include "image/pixels.hpp"
#include "render3d/space.hpp"

namespace karat::render3d {

namespace {

const std::array<float, 256>& linear_table() {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double code = static_cast<double>(index) / 255;
            values[index] = static_cast<float>(
                code <= 0.04045 ? code / 12.92 : math::pow((code + 0.055) / 1.055, 2.4));
        }
        return values;
    }();
    return table;
}

/// By the square root of the light, in which sRGB's steps are nearly even.
const std::array<std::uint8_t, 4096>& srgb_table() {
    static const auto table = [] {
        std::array<std::uint8_t, 4096> codes{};
        for (std::size_t index = 0; index < codes.size(); ++index) {
            const double root = static_cast<double>(index) / (codes.size() - 1);
            const double light = root * root;
            const double code =
                light <= 0.0031308 ? light * 12.92 : (1.055 * math::pow(light, 1 / 2.4)) - 0.055;
            codes[index] = static_cast<std::uint8_t>(std::lround(code * 255));
        }
        return codes;
    }();
    return table;
}

Image half_as_light(const Image& image) {
    Image half{.width = std::max(image.width / 2, 1), .height = std::max(image.height / 2, 1)};
    half.pixels.reserve(static_cast<std::size_t>(half.width) * half.height);
    for (std::int32_t y = 0; y < half.height; ++y) {
        for (std::int32_t x = 0; x < half.width; ++x) {
            Vec3 sum;
            float total = 0;
            std::int32_t opacity = 0;
            for (std::int32_t corner = 0; corner < 4; ++corner) {
                const std::size_t row = std::min((2 * y) + (corner / 2), image.height - 1);
                const std::size_t column = std::min((2 * x) + (corner % 2), image.width - 1);
                const Color texel = image.pixels[(row * image.width) + column];
                // Never 0, since an opaque material shows a clear texel's colour too.
                const auto weight = static_cast<float>(texel.a + 1);
                sum += xyz(to_linear(texel)) * weight;
                total += weight;
                opacity += texel.a;
            }
            Color& mean = half.pixels.emplace_back(to_srgb(sum / total));
            mean.a = static_cast<std::uint8_t>((opacity + 2) / 4);
        }
    }
    return half;
}

} // namespace

Vec4 to_linear(Color color) {
    const auto& table = linear_table();
    return {table[color.r], table[color.g], table[color.b], static_cast<float>(color.a) / 255};
}

Color to_srgb(Vec3 light) {
    const auto& table = srgb_table();
    const auto encode = [&](float value) {
        const float root = std::sqrt(std::clamp(value, 0.0F, 1.0F));
        return table[static_cast<std::size_t>(root * (2 * (table.size() - 1)) + 1) / 2];
    };
    return {encode(light.x), encode(light.y), encode(light.z)};
}

std::vector<Image> mip_levels(Image image, bool is_color) {
    std::vector<Image> levels;
    levels.push_back(std::move(image));
    while (levels.back().width > 1 || levels.back().height > 1) {
        levels.push_back(is_color ? half_as_light(levels.back()) : half_size(levels.back()));
    }
    return levels;
}

} // namespace karat::render3d
