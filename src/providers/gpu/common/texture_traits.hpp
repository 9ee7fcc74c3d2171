// What follows from a texture's definition, in terms that every graphics API has.
#pragma once

#include <karat/providers/gpu.hpp>

#include <compare>

namespace karat::gpu {

constexpr bool is_float(TextureFormat format) {
    return format == TextureFormat::Rgba16Float || format == TextureFormat::Rgba32Float;
}

/// The bytes of an area in tightly packed rows of texels or blocks.
constexpr std::uint64_t packed_size(TextureFormat format, Size area) {
    if (is_compressed(format)) {
        return std::uint64_t{block_size(format)} * blocks_across(area.width) *
               blocks_across(area.height);
    }
    const std::uint64_t texels = static_cast<std::uint64_t>(area.width) * area.height;
    switch (format) {
    case TextureFormat::Rgba16Float:
        return texels * 8;
    case TextureFormat::Rgba32Float:
        return texels * 16;
    default:
        return texels * 4;
    }
}

constexpr bool has_color(const TextureDef& def) {
    return def.format != TextureFormat::Depth16;
}

/// In a depth buffer, or as its own texels.
constexpr bool has_depth(const TextureDef& def) {
    return def.depth || def.format == TextureFormat::Depth16;
}

/// The most texels that an anisotropic sampler reads along a slant.
constexpr std::int32_t max_anisotropy = 16;

struct Sampling {
    bool linear = true;
    Wrap wrap_u = Wrap::Clamp;
    Wrap wrap_v = Wrap::Clamp;
    bool anisotropic = false;
    bool compares = false;

    friend auto operator<=>(const Sampling&, const Sampling&) = default;
};

constexpr Sampling sampling_of(const TextureDef& def) {
    // Not every GPU can filter 32-bit floats, and OpenGL then refuses even to fetch them.
    const bool linear = def.filter == Filter::Linear && def.format != TextureFormat::Rgba32Float;
    return {.linear = linear,
            .wrap_u = def.wrap,
            .wrap_v = def.wrap_v.value_or(def.wrap),
            .anisotropic = def.anisotropic && linear && def.mip_levels > 1,
            .compares = def.format == TextureFormat::Depth16};
}

/// What `GpuProvider::set_sampling` does to a definition.
constexpr void change_sampling(TextureDef& def, Filter filter, Wrap wrap) {
    def.filter = filter;
    def.wrap = wrap;
    def.wrap_v = std::nullopt;
}

} // namespace karat::gpu
