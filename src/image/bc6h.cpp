#include "image/bptc.hpp"

#include <algorithm>
#include <cstdlib>

namespace karat::bptc {

namespace {

struct Mode {
    std::int32_t number;
    std::size_t subsets;
    std::int32_t endpoint_bits;
    /// By channel, for endpoints that are stored as differences from the first. Otherwise 0.
    std::array<std::int32_t, 3> delta_bits;
    /// Where the bits after the mode's number go. "g2:04" sends one to bit 0 of endpoint 2's green
    /// and the next to its bit 4. Bits are numbered in hexadecimal.
    std::string_view layout;
};

constexpr auto modes = std::to_array<Mode>({
    {0,
     2,
     10,
     {5, 5, 5},
     "g2:4 b2:4 b3:4 r0:0123456789 g0:0123456789 b0:0123456789 r1:01234 g3:4 g2:0123 g1:01234 b3:0 "
     "g3:0123 b1:01234 b3:1 b2:0123 r2:01234 b3:2 r3:01234 b3:3"},
    {1,
     2,
     7,
     {6, 6, 6},
     "g2:5 g3:45 r0:0123456 b3:01 b2:4 g0:0123456 b2:5 b3:2 g2:4 b0:0123456 b3:354 r1:012345 "
     "g2:0123 g1:012345 g3:0123 b1:012345 b2:0123 r2:012345 r3:012345"},
    {2,
     2,
     11,
     {5, 4, 4},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:01234 r0:a g2:0123 g1:0123 g0:a b3:0 g3:0123 "
     "b1:0123 b0:a b3:1 b2:0123 r2:01234 b3:2 r3:01234 b3:3"},
    {6,
     2,
     11,
     {4, 5, 4},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:0123 r0:a g3:4 g2:0123 g1:01234 g0:a g3:0123 "
     "b1:0123 b0:a b3:1 b2:0123 r2:0123 b3:02 r3:0123 g2:4 b3:3"},
    {10,
     2,
     11,
     {4, 4, 5},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:0123 r0:a b2:4 g2:0123 g1:0123 g0:a b3:0 "
     "g3:0123 b1:01234 b0:a b2:0123 r2:0123 b3:12 r3:0123 b3:43"},
    {14,
     2,
     9,
     {5, 5, 5},
     "r0:012345678 b2:4 g0:012345678 g2:4 b0:012345678 b3:4 r1:01234 g3:4 g2:0123 g1:01234 b3:0 "
     "g3:0123 b1:01234 b3:1 b2:0123 r2:01234 b3:2 r3:01234 b3:3"},
    {18,
     2,
     8,
     {6, 5, 5},
     "r0:01234567 g3:4 b2:4 g0:01234567 b3:2 g2:4 b0:01234567 b3:34 r1:012345 g2:0123 g1:01234 "
     "b3:0 g3:0123 b1:01234 b3:1 b2:0123 r2:012345 r3:012345"},
    {22,
     2,
     8,
     {5, 6, 5},
     "r0:01234567 b3:0 b2:4 g0:01234567 g2:54 b0:01234567 g3:5 b3:4 r1:01234 g3:4 g2:0123 "
     "g1:012345 g3:0123 b1:01234 b3:1 b2:0123 r2:01234 b3:2 r3:01234 b3:3"},
    {26,
     2,
     8,
     {5, 5, 6},
     "r0:01234567 b3:1 b2:4 g0:01234567 b2:5 g2:4 b0:01234567 b3:54 r1:01234 g3:4 g2:0123 g1:01234 "
     "b3:0 g3:0123 b1:012345 b2:0123 r2:01234 b3:2 r3:01234 b3:3"},
    {30,
     2,
     6,
     {0, 0, 0},
     "r0:012345 g3:4 b3:01 b2:4 g0:012345 g2:5 b2:5 b3:2 g2:4 b0:012345 g3:5 b3:354 r1:012345 "
     "g2:0123 g1:012345 g3:0123 b1:012345 b2:0123 r2:012345 r3:012345"},
    {3,
     1,
     10,
     {0, 0, 0},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:0123456789 g1:0123456789 b1:0123456789"},
    {7,
     1,
     11,
     {9, 9, 9},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:012345678 r0:a g1:012345678 g0:a b1:012345678 "
     "b0:a"},
    {11,
     1,
     12,
     {8, 8, 8},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:01234567 r0:ba g1:01234567 g0:ba b1:01234567 "
     "b0:ba"},
    {15,
     1,
     16,
     {4, 4, 4},
     "r0:0123456789 g0:0123456789 b0:0123456789 r1:0123 r0:fedcba g1:0123 g0:fedcba b1:0123 "
     "b0:fedcba"},
});

/// Null for a number that is reserved.
const Mode* find_mode(std::int32_t number) {
    for (const Mode& mode : modes) {
        if (mode.number == number) {
            return &mode;
        }
    }
    return nullptr;
}

using Channels = std::array<std::int32_t, 3>;
/// Two for each subset.
using Endpoints = std::array<Channels, 4>;

Endpoints gather_bits(Bits& bits, std::string_view layout) {
    Endpoints endpoints{};
    for (std::size_t at = 0; at < layout.size(); ++at) {
        const std::size_t channel = std::string_view("rgb").find(layout[at]);
        std::int32_t& value = endpoints[layout[at + 1] - '0'][channel];
        for (at += 3; at < layout.size() && layout[at] != ' '; ++at) {
            const char digit = layout[at];
            value |= bits.take(1) << (digit <= '9' ? digit - '0' : digit - 'a' + 10);
        }
    }
    return endpoints;
}

std::int32_t extend_sign(std::int32_t value, std::int32_t width) {
    return value >= 1 << (width - 1) ? value - (1 << width) : value;
}

/// Stretches a value of `width` bits over the range of 16.
std::int32_t stretch(std::int32_t value, std::int32_t width, bool is_signed) {
    value = is_signed ? extend_sign(value, width) : value;
    if (width == 16 || value == 0) {
        return value;
    }
    const std::int32_t sign_bits = is_signed ? 1 : 0;
    const std::int32_t magnitude = std::abs(value) >= (1 << (width - sign_bits)) - 1
                                       ? 0xFFFF >> sign_bits
                                       : ((std::abs(value) << 15) + 0x4000) >> (width - 1);
    return value < 0 ? -magnitude : magnitude;
}

Endpoints read_endpoints(Bits& bits, const Mode& mode, bool is_signed) {
    const Endpoints stored = gather_bits(bits, mode.layout);
    Endpoints endpoints{};
    for (std::size_t index = 0; index < 2 * mode.subsets; ++index) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::int32_t value = stored[index][channel];
            if (index > 0 && mode.delta_bits[channel] > 0) {
                value = stored[0][channel] + extend_sign(value, mode.delta_bits[channel]);
                value &= (1 << mode.endpoint_bits) - 1;
            }
            endpoints[index][channel] = stretch(value, mode.endpoint_bits, is_signed);
        }
    }
    return endpoints;
}

} // namespace

BlockTexels decode_bc6h(std::span<const std::byte> block, bool is_signed) {
    BlockTexels texels;
    Bits bits(block);
    std::int32_t number = bits.take(2);
    number |= number < 2 ? 0 : bits.take(3) << 2;
    const Mode* mode = find_mode(number);
    if (mode == nullptr) {
        texels.fill({0, 0, 0, 255});
        return texels;
    }
    const Endpoints endpoints = read_endpoints(bits, *mode, is_signed);
    const bool is_split = mode->subsets == 2;
    const Partition partition(mode->subsets, bits.take(is_split ? 5 : 0));
    const auto weights = partition.read_weights(bits, is_split ? 3 : 4);

    for (std::size_t texel = 0; texel < texels.size(); ++texel) {
        const Channels& from = endpoints[2 * partition.subset(texel)];
        const Channels& to = endpoints[(2 * partition.subset(texel)) + 1];
        const auto mix = [&](std::size_t channel) {
            const std::int32_t value = interpolate(from[channel], to[channel], weights[texel]);
            // Scaled so, a value is the bits of a finite 16-bit float.
            return half_to_byte(std::max(value, 0) * 31 / (is_signed ? 32 : 64));
        };
        texels[texel] = {mix(0), mix(1), mix(2), 255};
    }
    return texels;
}

} // namespace karat::bptc
