// Version 3 of the binary form: "BMF", 3, and then blocks, each with a type and a size.
#include "core/bytes.hpp"
#include "text/bmfont_forms.hpp"

#include <fmt/format.h>

#include <array>

namespace karat::bmfont {

namespace {

/// Takes little-endian values from the front of some bytes.
class Block {
public:
    /// `name` is for errors.
    Block(std::string_view bytes, std::string_view name, std::string_view file)
        : bytes_(bytes), name_(name), file_(file) {}

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    [[noreturn]] void fail(std::string_view problem, ErrorCode code = ErrorCode::BadFormat) const {
        refuse(file_, fmt::format("the {} {}", name_, problem), 0, code);
    }

    std::string_view take(std::size_t count) {
        if (count > bytes_.size()) {
            fail("is cut short");
        }
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return taken;
    }

    template <typename Number>
    Number number() {
        return static_cast<Number>(little_endian(take(sizeof(Number))));
    }

    /// Up to a zero, which is taken too.
    std::string_view text() {
        const std::string_view taken = take(bytes_.find('\0'));
        take(1);
        return taken;
    }

private:
    std::string_view bytes_;
    std::string_view name_;
    std::string_view file_;
};

/// The format numbers its bits, and exporters disagree on which end to count from. For the flags
/// that matter here, the bit at the other end is reserved.
bool has_outermost_bit(std::uint8_t flags) {
    return (flags & 0x81U) != 0;
}

void read_info_block(Block& block, BmFont& font) {
    font.size = block.number<std::int16_t>();
    const bool smooth = has_outermost_bit(block.number<std::uint8_t>());
    block.take(3); // Character set and stretch.
    const bool supersampled = block.number<std::uint8_t>() > 1;
    block.take(6); // Padding and spacing, which the glyphs' numbers already count.
    font.outline = block.number<std::uint8_t>();
    font.smooth = smooth || supersampled;
    font.face = block.text();
}

void read_common_block(Block& block, BmFont& font) {
    font.line_height = block.number<std::uint16_t>();
    font.base = block.number<std::int16_t>();
    block.take(6); // The pages' size and count.
    font.packed = has_outermost_bit(block.number<std::uint8_t>());
    for (BmFont::Channel* channel : {&font.alpha, &font.red, &font.green, &font.blue}) {
        *channel = block.number<BmFont::Channel>();
        if (*channel > BmFont::Channel::One) {
            block.fail("gives a channel an unknown content");
        }
    }
}

void read_pages_block(Block& block, BmFont& font) {
    while (!block.empty()) {
        if (font.pages.size() == max_pages) {
            block.fail(fmt::format("has more than {} pages", max_pages), ErrorCode::LimitExceeded);
        }
        font.pages.emplace_back(block.text());
    }
}

void read_chars_block(Block& block, BmFont& font) {
    while (!block.empty()) {
        font.glyphs.push_back({.code_point = block.number<char32_t>(),
                               .x = block.number<std::uint16_t>(),
                               .y = block.number<std::uint16_t>(),
                               .width = block.number<std::uint16_t>(),
                               .height = block.number<std::uint16_t>(),
                               .x_offset = block.number<std::int16_t>(),
                               .y_offset = block.number<std::int16_t>(),
                               .advance = block.number<std::int16_t>(),
                               .page = block.number<std::uint8_t>(),
                               .channels = block.number<std::uint8_t>()});
    }
}

void read_kernings_block(Block& block, BmFont& font) {
    while (!block.empty()) {
        font.kernings.push_back({.first = block.number<char32_t>(),
                                 .second = block.number<char32_t>(),
                                 .amount = block.number<std::int16_t>()});
    }
}

struct BlockKind {
    std::uint8_t type;
    std::string_view name;
    void (*read)(Block& block, BmFont& font);
};

constexpr auto block_kinds = std::to_array<BlockKind>({{1, "info block", read_info_block},
                                                       {2, "common block", read_common_block},
                                                       {3, "pages block", read_pages_block},
                                                       {4, "chars block", read_chars_block},
                                                       {5, "kerning block", read_kernings_block}});

} // namespace

BmFont read_binary(std::string_view bytes, std::string_view file) {
    Block whole(bytes, "file", file);
    whole.take(3);
    if (const auto version = whole.number<std::uint8_t>(); version != 3) {
        whole.fail(fmt::format("is in version {} of the binary form, and only 3 is read", version),
                   ErrorCode::Unsupported);
    }
    BmFont font{.encoding = BmFont::Encoding::Binary};
    while (!whole.empty()) {
        const auto type = whole.number<std::uint8_t>();
        const std::string_view contents = whole.take(whole.number<std::uint32_t>());
        for (const BlockKind& kind : block_kinds) {
            if (kind.type == type) {
                Block block(contents, kind.name, file);
                kind.read(block, font);
            }
        }
    }
    return font;
}

} // namespace karat::bmfont
