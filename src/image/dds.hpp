// DirectDraw Surface files that hold one picture, with or without mip levels.
#pragma once

#include <karat/image.hpp>
#include <karat/providers/gpu.hpp>

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace karat {

/// How a file stores its texels.
struct DdsLayout {
    std::string_view name;
    /// `Rgba8` stands for every uncompressed layout, which the other fields then describe.
    gpu::TextureFormat format = gpu::TextureFormat::Rgba8;
    std::size_t texel_size = 0;
    /// The bits of red, green, blue and alpha. With none, a texel is four floats.
    std::array<std::uint64_t, 4> masks{};
};

enum class DdsAlpha : std::uint8_t { Straight, Premultiplied, Opaque };

struct Dds {
    [[nodiscard]] Size level_size(std::size_t level) const;
    /// With its alpha premultiplied only if the file's is.
    [[nodiscard]] Image decode(std::size_t level) const;

    Size size;
    DdsLayout layout;
    DdsAlpha alpha = DdsAlpha::Straight;
    /// Views of the file, from the largest on.
    std::vector<std::span<const std::byte>> levels;
};

bool is_dds(std::span<const std::byte> bytes);

/// Throws unless the file is whole, within the size limit and in a known layout.
Dds parse_dds(std::span<const std::byte> bytes, std::string_view name);

} // namespace karat
