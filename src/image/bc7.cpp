#include "image/bptc.hpp"

#include <bit>
#include <utility>

namespace karat::bptc {

namespace {

/// What has a lowest bit in common for all its channels.
enum class LowBit : std::uint8_t { None, Endpoint, Subset };

struct Bc7Mode {
    std::size_t subsets = 1;
    std::uint32_t partition_bits = 0;
    std::uint32_t rotation_bits = 0;
    std::uint32_t selection_bits = 0;
    std::uint32_t color_bits = 0;
    std::uint32_t alpha_bits = 0;
    LowBit low_bit = LowBit::None;
    std::uint32_t index_bits = 0;
    std::uint32_t second_index_bits = 0;
};

constexpr auto bc7_modes = std::to_array<Bc7Mode>({
    {3, 4, 0, 0, 4, 0, LowBit::Endpoint, 3, 0},
    {2, 6, 0, 0, 6, 0, LowBit::Subset, 3, 0},
    {3, 6, 0, 0, 5, 0, LowBit::None, 2, 0},
    {2, 6, 0, 0, 7, 0, LowBit::Endpoint, 2, 0},
    {1, 0, 2, 1, 5, 6, LowBit::None, 2, 3},
    {1, 0, 2, 0, 7, 8, LowBit::None, 2, 2},
    {1, 0, 0, 0, 7, 7, LowBit::Endpoint, 4, 0},
    {2, 6, 0, 0, 5, 5, LowBit::Endpoint, 2, 0},
});

constexpr std::size_t alpha = 3;
using Rgba = std::array<std::int32_t, 4>;

/// Widens a value to 8 bits by repeating its high bits.
std::int32_t widen(std::int32_t value, std::uint32_t width) {
    return (value << (8 - width)) | (value >> ((2 * width) - 8));
}

/// Two for each subset.
std::array<Rgba, 6> read_endpoints(Bits& bits, const Bc7Mode& mode) {
    const std::size_t count = mode.subsets * 2;
    const std::array widths{mode.color_bits, mode.color_bits, mode.color_bits, mode.alpha_bits};
    std::array<Rgba, 6> endpoints{};
    for (std::size_t channel = 0; channel < widths.size(); ++channel) {
        for (std::size_t index = 0; index < count; ++index) {
            endpoints[index][channel] = bits.take(widths[channel]);
        }
    }
    const std::uint32_t extra = mode.low_bit == LowBit::None ? 0 : 1;
    std::int32_t low_bit = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (mode.low_bit == LowBit::Endpoint || index % 2 == 0) {
            low_bit = bits.take(extra);
        }
        for (std::size_t channel = 0; channel < widths.size(); ++channel) {
            std::int32_t& value = endpoints[index][channel];
            const std::uint32_t width = widths[channel];
            value = width > 0 ? widen((value << extra) | low_bit, width + extra) : 255;
        }
    }
    return endpoints;
}

} // namespace

BlockTexels decode_bc7(std::span<const std::byte> block) {
    BlockTexels texels;
    const auto number =
        static_cast<std::uint32_t>(std::countr_zero(std::to_integer<std::uint8_t>(block[0])));
    if (number >= bc7_modes.size()) {
        texels.fill({0, 0, 0, 0});
        return texels;
    }
    const Bc7Mode& mode = bc7_modes[number];
    Bits bits(block);
    bits.take(number + 1);
    const Partition partition(mode.subsets, bits.take(mode.partition_bits));
    const std::int32_t rotation = bits.take(mode.rotation_bits);
    const bool swaps_indices = bits.take(mode.selection_bits) != 0;
    const std::array<Rgba, 6> endpoints = read_endpoints(bits, mode);
    auto color_weights = partition.read_weights(bits, mode.index_bits);
    auto alpha_weights = mode.second_index_bits > 0
                             ? partition.read_weights(bits, mode.second_index_bits)
                             : color_weights;
    if (swaps_indices) {
        std::swap(color_weights, alpha_weights);
    }

    for (std::size_t texel = 0; texel < texels.size(); ++texel) {
        const Rgba& from = endpoints[2 * partition.subset(texel)];
        const Rgba& to = endpoints[(2 * partition.subset(texel)) + 1];
        std::array<std::uint8_t, 4> mixed{};
        for (std::size_t channel = 0; channel < mixed.size(); ++channel) {
            const std::int32_t weight = (channel == alpha ? alpha_weights : color_weights)[texel];
            mixed[channel] =
                static_cast<std::uint8_t>(interpolate(from[channel], to[channel], weight));
        }
        if (rotation > 0) {
            std::swap(mixed[alpha], mixed[rotation - 1]);
        }
        texels[texel] = {mixed[0], mixed[1], mixed[2], mixed[alpha]};
    }
    return texels;
}

} // namespace karat::bptc
