#include "image/dds.hpp"

#include "image/blocks.hpp"
#include "image/container.hpp"
#include "image/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace karat {

namespace {

using enum gpu::TextureFormat;

/// Where the header's 32-bit fields are in the file.
enum class Field : std::uint8_t {
    Height = 12,
    Width = 16,
    Depth = 24,
    LevelCount = 28,
    PixelFlags = 80,
    FourCc = 84,
    BitCount = 88,
    RedMask = 92,
    GreenMask = 96,
    BlueMask = 100,
    AlphaMask = 104,
    Caps2 = 112,
    // The rest are in the DX10 header.
    DxgiFormat = 128,
    Dimension = 132,
    MiscFlags = 136,
    ArraySize = 140,
    AlphaMode = 144,
};
constexpr std::size_t legacy_header_size = 128;
constexpr std::size_t dx10_header_size = 148;

constexpr std::uint32_t four_cc(std::string_view letters) {
    std::uint32_t code = 0;
    for (std::size_t index = 0; index < 4; ++index) {
        code |= static_cast<std::uint32_t>(letters[index]) << (8 * index);
    }
    return code;
}

struct KnownLayout {
    /// Its typeless and sRGB forms too, since Karat blends sRGB values as they are.
    std::array<std::uint32_t, 3> dxgi_formats;
    /// Letters, or the number of a Direct3D 9 format.
    std::array<std::uint32_t, 2> four_ccs;
    DdsLayout layout;
};

constexpr auto known_layouts = std::to_array<KnownLayout>({
    {{70, 71, 72}, {four_cc("DXT1")}, {"BC1", Bc1}},
    {{73, 74, 75}, {four_cc("DXT2"), four_cc("DXT3")}, {"BC2", Bc2}},
    {{76, 77, 78}, {four_cc("DXT4"), four_cc("DXT5")}, {"BC3", Bc3}},
    {{79, 80}, {four_cc("ATI1"), four_cc("BC4U")}, {"BC4", Bc4}},
    {{81}, {four_cc("BC4S")}, {"BC4 signed", Bc4Signed}},
    {{82, 83}, {four_cc("ATI2"), four_cc("BC5U")}, {"BC5", Bc5}},
    {{84}, {four_cc("BC5S")}, {"BC5 signed", Bc5Signed}},
    {{94, 95}, {}, {"BC6H", Bc6h}},
    {{96}, {}, {"BC6H signed", Bc6hSigned}},
    {{97, 98, 99}, {}, {"BC7", Bc7}},
    {{27, 28, 29}, {}, {"RGBA8", Rgba8, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}},
    {{87, 90, 91}, {}, {"BGRA8", Rgba8, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {{88, 92, 93}, {}, {"BGRX8", Rgba8, 4, {0xFF0000, 0xFF00, 0xFF, 0}}},
    {{85}, {}, {"B5G6R5", Rgba8, 2, {0xF800, 0x7E0, 0x1F, 0}}},
    {{86}, {}, {"B5G5R5A1", Rgba8, 2, {0x7C00, 0x3E0, 0x1F, 0x8000}}},
    {{115}, {}, {"BGRA4", Rgba8, 2, {0xF00, 0xF0, 0xF, 0xF000}}},
    {{24}, {}, {"RGB10A2", Rgba8, 4, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000}}},
    {{61}, {}, {"R8", Rgba8, 1, {0xFF, 0xFF, 0xFF, 0}}},
    {{56}, {}, {"R16", Rgba8, 2, {0xFFFF, 0xFFFF, 0xFFFF, 0}}},
    {{65}, {}, {"A8", Rgba8, 1, {0, 0, 0, 0xFF}}},
    {{49}, {}, {"RG8", Rgba8, 2, {0xFF, 0xFF00, 0, 0}}},
    {{11}, {36}, {"RGBA16", Rgba8, 8, {0xFFFF, 0xFFFFULL << 16, 0xFFFFULL << 32, 0xFFFFULL << 48}}},
    {{10}, {113}, {"RGBA16 float", Rgba8, 8}},
    {{2}, {116}, {"RGBA32 float", Rgba8, 16}},
});

class Header {
public:
    Header(std::span<const std::byte> bytes, std::string_view name) : bytes_(bytes), name_(name) {}

    std::uint32_t operator[](Field field) const {
        const auto offset = static_cast<std::size_t>(field);
        if (bytes_.size() < offset + 4) {
            fail_truncated_image(name_);
        }
        return static_cast<std::uint32_t>(little_endian(bytes_.subspan(offset, 4)));
    }

    /// 0 if the layout is given by masks.
    [[nodiscard]] std::uint32_t code() const {
        constexpr std::uint32_t has_four_cc = 0x4;
        return ((*this)[Field::PixelFlags] & has_four_cc) != 0 ? (*this)[Field::FourCc] : 0;
    }
    [[nodiscard]] bool is_dx10() const { return code() == four_cc("DX10"); }

    [[noreturn]] void refuse(std::string_view what) const {
        fail_image(ErrorCode::Unsupported, name_, fmt::format("DDS {} not supported", what),
                   "export one 2D picture as BC1 to BC7 or as 8-bit RGBA");
    }

private:
    std::span<const std::byte> bytes_;
    std::string_view name_;
};

void require_one_picture(const Header& header) {
    constexpr std::uint32_t legacy_cube = 0x200;
    constexpr std::uint32_t legacy_volume = 0x200000;
    constexpr std::uint32_t dx10_cube = 0x4;
    constexpr std::uint32_t dx10_volume = 4;
    const bool dx10 = header.is_dx10();
    if ((header[Field::Caps2] & legacy_cube) != 0 ||
        (dx10 && (header[Field::MiscFlags] & dx10_cube) != 0)) {
        header.refuse("cube maps are");
    }
    if (header[Field::Depth] > 1 && ((header[Field::Caps2] & legacy_volume) != 0 ||
                                     (dx10 && header[Field::Dimension] == dx10_volume))) {
        header.refuse("volume textures are");
    }
    if (dx10 && header[Field::ArraySize] > 1) {
        header.refuse("texture arrays are");
    }
}

DdsLayout masked_layout(const Header& header) {
    constexpr std::uint32_t has_alpha = 0x1;
    constexpr std::uint32_t only_alpha = 0x2;
    constexpr std::uint32_t has_color = 0x40;
    constexpr std::uint32_t has_grey = 0x20000;
    const std::uint32_t flags = header[Field::PixelFlags];
    const std::uint32_t bits = header[Field::BitCount];
    DdsLayout layout{.name = "uncompressed", .texel_size = bits / 8};
    if ((flags & has_grey) != 0) {
        std::fill_n(layout.masks.begin(), 3, header[Field::RedMask]);
    } else if ((flags & has_color) != 0) {
        layout.masks = {header[Field::RedMask], header[Field::GreenMask], header[Field::BlueMask]};
    }
    if ((flags & (has_alpha | only_alpha)) != 0) {
        layout.masks[3] = header[Field::AlphaMask];
    }
    if ((flags & (only_alpha | has_color | has_grey)) == 0 || bits == 0 || bits > 32 ||
        bits % 8 != 0 || layout.masks == DdsLayout().masks) {
        header.refuse(fmt::format("pixels of {} bits with the flags {:#x} are", bits, flags));
    }
    return layout;
}

DdsLayout layout_of(const Header& header) {
    if (header.code() == 0) {
        return masked_layout(header);
    }
    const bool dx10 = header.is_dx10();
    const std::uint32_t code = dx10 ? header[Field::DxgiFormat] : header.code();
    for (const KnownLayout& known : known_layouts) {
        if (code != 0 && (dx10 ? std::ranges::count(known.dxgi_formats, code)
                               : std::ranges::count(known.four_ccs, code)) > 0) {
            return known.layout;
        }
    }
    const auto letters = std::bit_cast<std::array<char, 4>>(code);
    if (std::ranges::all_of(letters, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
        header.refuse(fmt::format("format '{}' is", std::string_view(letters.data(), 4)));
    }
    header.refuse(fmt::format("format {}{} is", dx10 ? "DXGI " : "", code));
}

DdsAlpha alpha_of(const Header& header) {
    constexpr std::uint32_t premultiplied = 2;
    constexpr std::uint32_t opaque = 3;
    const std::uint32_t mode = header.is_dx10() ? header[Field::AlphaMode] & 7U : 0;
    if (mode == premultiplied || header.code() == four_cc("DXT2") ||
        header.code() == four_cc("DXT4")) {
        return DdsAlpha::Premultiplied;
    }
    return mode == opaque ? DdsAlpha::Opaque : DdsAlpha::Straight;
}

Color decode_floats(std::span<const std::byte> texel) {
    const std::size_t size = texel.size() / 4;
    const auto channel = [&](std::size_t index) {
        const auto bits =
            static_cast<std::uint32_t>(little_endian(texel.subspan(index * size, size)));
        return size == 2 ? half_to_byte(bits) : unit_to_byte(std::bit_cast<float>(bits));
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

Color decode_masked(std::span<const std::byte> texel, const std::array<std::uint64_t, 4>& masks) {
    const std::uint64_t bits = little_endian(texel);
    const auto channel = [&](std::uint64_t mask, std::uint8_t if_absent) {
        if (mask == 0) {
            return if_absent;
        }
        const std::uint64_t most = mask >> std::countr_zero(mask);
        const std::uint64_t value = (bits & mask) >> std::countr_zero(mask);
        return static_cast<std::uint8_t>(most == 255 ? value : ((value * 255) + (most / 2)) / most);
    };
    // A picture that is only alpha is white, so that a tint can colour it.
    const std::uint8_t absent = (masks[0] | masks[1] | masks[2]) == 0 ? 255 : 0;
    return {channel(masks[0], absent), channel(masks[1], absent), channel(masks[2], absent),
            channel(masks[3], 255)};
}

Image decode_texels(const DdsLayout& layout, Size size, std::span<const std::byte> bytes) {
    Image image{size.width, size.height, std::vector<Color>(bytes.size() / layout.texel_size)};
    const bool has_floats = layout.masks == DdsLayout().masks;
    for (Color& pixel : image.pixels) {
        const std::span<const std::byte> texel = bytes.first(layout.texel_size);
        pixel = has_floats ? decode_floats(texel) : decode_masked(texel, layout.masks);
        bytes = bytes.subspan(layout.texel_size);
    }
    return image;
}

} // namespace

Size Dds::level_size(std::size_t level) const {
    return {std::max(size.width >> level, 1), std::max(size.height >> level, 1)};
}

Image Dds::decode(std::size_t level) const {
    Image image = layout.format == Rgba8
                      ? decode_texels(layout, level_size(level), levels[level])
                      : decode_blocks(layout.format, level_size(level), levels[level]);
    if (alpha == DdsAlpha::Opaque) {
        std::ranges::for_each(image.pixels, [](Color& pixel) { pixel.a = 255; });
    }
    return image;
}

bool is_dds(std::span<const std::byte> bytes) {
    return bytes.size() >= 4 && little_endian(bytes.first(4)) == four_cc("DDS ");
}

Dds parse_dds(std::span<const std::byte> bytes, std::string_view name) {
    const Header header(bytes, name);
    require_one_picture(header);
    Dds dds{.size = checked_image_size(header[Field::Width], header[Field::Height], name),
            .layout = layout_of(header),
            .alpha = alpha_of(header)};
    // Some exporters leave out the flag that says that the count is there.
    const std::uint32_t level_count =
        std::clamp<std::uint32_t>(header[Field::LevelCount], 1, mip_count(dds.size));
    std::uint64_t offset = header.is_dx10() ? dx10_header_size : legacy_header_size;
    for (std::size_t level = 0; level < level_count; ++level) {
        const Size size = dds.level_size(level);
        const std::uint64_t length =
            dds.layout.format == Rgba8
                ? std::uint64_t{dds.layout.texel_size} * size.width * size.height
                : compressed_size(dds.layout.format, size);
        if (offset + length > bytes.size()) {
            fail_truncated_image(name);
        }
        dds.levels.push_back(
            bytes.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(length)));
        offset += length;
    }
    return dds;
}

} // namespace karat
