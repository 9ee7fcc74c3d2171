#include "image/blocks.hpp"

#include "image/bptc.hpp"

#include <algorithm>
#include <bit>

namespace karat {

namespace {

using Block = std::span<const std::byte>;
using BlockChannel = std::array<std::uint8_t, 16>;

/// `value` out of `most`, as 0 to 255.
std::uint8_t to_byte(std::int32_t value, std::int32_t most) {
    return static_cast<std::uint8_t>(((value * 255) + (most / 2)) / most);
}

/// A weighted mean of two colours of 5, 6 and 5 bits.
Color mix_565(std::int32_t a, std::int32_t b, std::int32_t a_weight, std::int32_t b_weight) {
    const auto mix = [&](std::int32_t shift, std::int32_t most) {
        return to_byte((((a >> shift) & most) * a_weight) + (((b >> shift) & most) * b_weight),
                       most * (a_weight + b_weight));
    };
    return {mix(11, 31), mix(5, 63), mix(0, 31), 255};
}

/// BC1, and the colours of BC2 and BC3, which have no transparent one.
BlockTexels decode_colors(Block block, bool may_be_transparent) {
    const auto a = static_cast<std::int32_t>(little_endian(block.first(2)));
    const auto b = static_cast<std::int32_t>(little_endian(block.subspan(2, 2)));
    const bool has_three = may_be_transparent && a <= b;
    const std::array palette{mix_565(a, b, 1, 0), mix_565(a, b, 0, 1),
                             mix_565(a, b, has_three ? 1 : 2, 1),
                             has_three ? Color{0, 0, 0, 0} : mix_565(a, b, 1, 2)};
    std::uint64_t indices = little_endian(block.subspan(4, 4));
    BlockTexels texels;
    for (Color& texel : texels) {
        texel = palette[indices & 3U];
        indices >>= 2U;
    }
    return texels;
}

/// BC4, each half of BC5, and the alpha of BC3.
BlockChannel decode_channel(Block block, bool is_signed) {
    const auto stored = [&](std::size_t index) {
        const auto value = std::to_integer<std::int32_t>(block[index]);
        return is_signed && value > 127 ? value - 256 : value;
    };
    // Both -128 and -127 stand for -1.
    const auto endpoint = [&](std::size_t index) {
        return is_signed ? std::max(stored(index), -127) + 127 : stored(index);
    };
    const std::int32_t most = is_signed ? 254 : 255;
    const std::int32_t steps = stored(0) > stored(1) ? 7 : 5;
    std::array<std::uint8_t, 8> palette{to_byte(endpoint(0), most), to_byte(endpoint(1), most)};
    palette[7] = 255;
    for (std::int32_t step = 1; step < steps; ++step) {
        palette[step + 1] =
            to_byte((endpoint(0) * (steps - step)) + (endpoint(1) * step), most * steps);
    }
    std::uint64_t indices = little_endian(block.subspan(2, 6));
    BlockChannel values{};
    for (std::uint8_t& value : values) {
        value = palette[indices & 7U];
        indices >>= 3U;
    }
    return values;
}

BlockChannel decode_four_bit_channel(Block block) {
    std::uint64_t nibbles = little_endian(block.first(8));
    BlockChannel values{};
    for (std::uint8_t& value : values) {
        value = to_byte(static_cast<std::int32_t>(nibbles & 15U), 15);
        nibbles >>= 4U;
    }
    return values;
}

BlockTexels with_alpha(BlockTexels texels, const BlockChannel& alpha) {
    for (std::size_t index = 0; index < texels.size(); ++index) {
        texels[index].a = alpha[index];
    }
    return texels;
}

BlockTexels decode_grey(Block block, bool is_signed) {
    BlockTexels texels;
    std::ranges::transform(decode_channel(block, is_signed), texels.begin(),
                           [](std::uint8_t grey) { return Color{grey, grey, grey, 255}; });
    return texels;
}

BlockTexels decode_red_green(Block block, bool is_signed) {
    const std::uint8_t zero = is_signed ? 128 : 0;
    BlockTexels texels;
    std::ranges::transform(
        decode_channel(block, is_signed), decode_channel(block.subspan(8), is_signed),
        texels.begin(),
        [&](std::uint8_t red, std::uint8_t green) { return Color{red, green, zero, 255}; });
    return texels;
}

BlockTexels decode_block(gpu::TextureFormat format, Block block) {
    using enum gpu::TextureFormat;
    switch (format) {
    case Bc1:
        return decode_colors(block, true);
    case Bc2:
        return with_alpha(decode_colors(block.subspan(8), false), decode_four_bit_channel(block));
    case Bc3:
        return with_alpha(decode_colors(block.subspan(8), false), decode_channel(block, false));
    case Bc4:
    case Bc4Signed:
        return decode_grey(block, format == Bc4Signed);
    case Bc5:
    case Bc5Signed:
        return decode_red_green(block, format == Bc5Signed);
    case Bc6h:
    case Bc6hSigned:
        return bptc::decode_bc6h(block, format == Bc6hSigned);
    default:
        return bptc::decode_bc7(block);
    }
}

} // namespace

Image decode_blocks(gpu::TextureFormat format, Size size, std::span<const std::byte> blocks) {
    constexpr std::size_t side = gpu::block_side;
    const auto width = static_cast<std::size_t>(size.width);
    const auto height = static_cast<std::size_t>(size.height);
    Image image{size.width, size.height, std::vector<Color>(width * height)};
    for (std::size_t top = 0; top < height; top += side) {
        for (std::size_t left = 0; left < width; left += side) {
            const BlockTexels texels = decode_block(format, blocks.first(gpu::block_size(format)));
            blocks = blocks.subspan(gpu::block_size(format));
            for (std::size_t row = 0; row < std::min(side, height - top); ++row) {
                std::copy_n(&texels[row * side], std::min(side, width - left),
                            &image.pixels[((top + row) * width) + left]);
            }
        }
    }
    return image;
}

std::uint8_t unit_to_byte(float value) {
    const auto halves = value > 0 ? static_cast<std::int32_t>(std::min(value, 1.0F) * 510) : 0;
    return static_cast<std::uint8_t>((halves + 1) / 2);
}

std::uint8_t half_to_byte(std::uint32_t half) {
    constexpr std::uint32_t infinity = 0x7C00;
    // Between the two floats' exponent biases. It misreads subnormals, but they round to 0 anyway.
    constexpr std::uint32_t rebias = std::uint32_t{127 - 15} << 23U;
    // Past infinity are NaN and the negative numbers.
    return half > infinity ? 0 : unit_to_byte(std::bit_cast<float>((half << 13U) + rebias));
}

} // namespace karat
