#include "render3d/sky_light.hpp"

#include "render/pose_3d.hpp"
#include "render3d/colors.hpp"
#include "render3d/space.hpp"

#include <numbers>

namespace karat::render3d {

namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr std::int32_t max_reflection_width = 512;
constexpr std::int32_t roughest_width = 16;
constexpr std::uint32_t lobe_samples = 48;

Vec3 direction_at(Size size, std::int32_t x, std::int32_t y) {
    const float around =
        (((static_cast<float>(x) + 0.5F) / static_cast<float>(size.width)) - 0.5F) * 2 * pi;
    const float down = (static_cast<float>(y) + 0.5F) / static_cast<float>(size.height) * pi;
    return {std::sin(down) * std::sin(around), std::cos(down), -std::sin(down) * std::cos(around)};
}

template <typename Light>
Panorama paint(Size size, bool is_banded, Light light_toward) {
    Panorama panorama{size, {}, is_banded};
    panorama.texels.reserve(static_cast<std::size_t>(size.width) * size.height);
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            const bool repeats = is_banded && x > 0;
            panorama.texels.push_back(repeats ? panorama.texels.back()
                                              : light_toward(direction_at(size, x, y)));
        }
    }
    return panorama;
}

Vec3 texel_at(const Panorama& panorama, std::int32_t x, std::int32_t y) {
    const auto [width, height] = panorama.size;
    const std::size_t row = std::clamp(y, 0, height - 1);
    return panorama.texels[(row * width) + ((x + width) % width)];
}

Vec3 light_from(const Panorama& panorama, Vec3 direction) {
    const float u = (std::atan2(direction.x, -direction.z) / (2 * pi)) + 0.5F;
    const float v = std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / pi;
    const Vec2 place{(u * static_cast<float>(panorama.size.width)) - 0.5F,
                     (v * static_cast<float>(panorama.size.height)) - 0.5F};
    const Vec2 corner{std::floor(place.x), std::floor(place.y)};
    const auto row = [&](float y) {
        const auto x = static_cast<std::int32_t>(corner.x);
        return mix(texel_at(panorama, x, static_cast<std::int32_t>(y)),
                   texel_at(panorama, x + 1, static_cast<std::int32_t>(y)), place.x - corner.x);
    };
    return mix(row(corner.y), row(corner.y + 1), place.y - corner.y);
}

/// One direction of a lobe around z, and the level of the sky whose texels are as wide as the gap
/// to the next. That keeps a small, bright sun from showing as dots.
struct LobeSample {
    Vec3 direction;
    const Panorama* level;
};

std::vector<LobeSample> ggx_lobe(float roughness, const std::vector<Panorama>& levels) {
    const float spread = std::pow(roughness, 4.0F);
    const float texel_angle = 4 * pi / static_cast<float>(levels.front().texels.size());
    std::vector<LobeSample> lobe;
    for (std::uint32_t index = 0; index < lobe_samples; ++index) {
        const float share = (static_cast<float>(index) + 0.5F) / lobe_samples;
        const float around = static_cast<float>(index) * 2 * pi / std::numbers::phi_v<float>;
        const float aligned_squared = (1 - share) / (1 + ((spread - 1) * share));
        const float z = (2 * aligned_squared) - 1;
        if (z <= 0) {
            continue;
        }
        const float slope = (aligned_squared * (spread - 1)) + 1;
        const float sample_angle = 4 * pi * slope * slope / (spread * lobe_samples);
        const float level = std::clamp((std::log2(sample_angle / texel_angle) / 2) + 1, 0.0F,
                                       static_cast<float>(levels.size() - 1));
        const float aside = std::sqrt(1 - (z * z));
        lobe.push_back({{aside * std::cos(around), aside * std::sin(around), z},
                        &levels[static_cast<std::size_t>(level)]});
    }
    return lobe;
}

Vec3 gather(const std::vector<LobeSample>& lobe, Vec3 axis) {
    // No texel's centre is straight up.
    const Vec3 right = math::normalize3(cross({0, 1, 0}, axis));
    const Vec3 up = cross(axis, right);
    Vec3 sum;
    float total = 0;
    for (const auto& [direction, level] : lobe) {
        const Vec3 turned = (right * direction.x) + (up * direction.y) + (axis * direction.z);
        sum += light_from(*level, turned) * direction.z;
        total += direction.z;
    }
    return sum / total;
}

std::array<Vec4, 9> irradiance_of(const Panorama& sky) {
    // Each is its harmonic's constant squared, times its band's share of a cosine lobe over pi.
    constexpr std::array<float, 9> scales{1.0F / 4,   1.0F / 2,   1.0F / 2,  1.0F / 2,  15.0F / 16,
                                          15.0F / 16, 15.0F / 16, 5.0F / 64, 15.0F / 64};
    std::array<Vec3, 9> sums{};
    float total = 0;
    for (std::int32_t row = 0; row < sky.size.height; ++row) {
        for (std::int32_t column = 0; column < sky.size.width; ++column) {
            const auto [x, y, z] = direction_at(sky.size, column, row);
            const std::array<float, 9> terms{
                1, x, y, z, x * y, y * z, z * x, (3 * y * y) - 1, (x * x) - (z * z)};
            const float area = std::sqrt(1 - (y * y));
            for (std::size_t term = 0; term < terms.size(); ++term) {
                sums[term] += texel_at(sky, column, row) * (terms[term] * area);
            }
            total += area;
        }
    }
    std::array<Vec4, 9> irradiance;
    for (std::size_t term = 0; term < sums.size(); ++term) {
        irradiance[term] = with_w(sums[term] * (4 * scales[term] / total), 0);
    }
    return irradiance;
}

} // namespace

Panorama Panorama::halved() const {
    Panorama half{{std::max(size.width / 2, 1), std::max(size.height / 2, 1)}};
    for (std::int32_t y = 0; y < 2 * half.size.height; y += 2) {
        for (std::int32_t x = 0; x < 2 * half.size.width; x += 2) {
            half.texels.push_back((texel_at(*this, x, y) + texel_at(*this, x + 1, y) +
                                   texel_at(*this, x, y + 1) + texel_at(*this, x + 1, y + 1)) /
                                  4);
        }
    }
    return half;
}

Panorama gradient_panorama(const SkyDef& def) {
    return paint({256, 128}, true, [&](Vec3 direction) {
        const bool is_above = direction.y > 0;
        const float haze = std::exp(-std::abs(direction.y) * (is_above ? 4.5F : 25.0F));
        return mix(xyz(to_linear(is_above ? def.zenith : def.ground)), xyz(to_linear(def.horizon)),
                   haze);
    });
}

SkyLight light_of(const Panorama& sky) {
    const Panorama* source = &sky;
    Panorama smaller;
    while (source->size.width >= 2 * max_reflection_width) {
        smaller = source->halved();
        source = &smaller;
    }
    const std::int32_t width = max_reflection_width / (source->size.width > 256 ? 1 : 2);
    std::vector<Panorama> levels{paint({width, width / 2}, sky.is_banded, [&](Vec3 direction) {
        return light_from(*source, direction);
    })};
    while (levels.back().size.width > roughest_width) {
        levels.push_back(levels.back().halved());
    }
    SkyLight light{{levels.front()}, irradiance_of(levels[levels.size() - 3])};
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const std::vector<LobeSample> lobe =
            ggx_lobe(static_cast<float>(level) / static_cast<float>(levels.size() - 1), levels);
        light.reflections.push_back(paint(levels[level].size, sky.is_banded,
                                          [&](Vec3 axis) { return gather(lobe, axis); }));
    }
    return light;
}

} // namespace karat::render3d
