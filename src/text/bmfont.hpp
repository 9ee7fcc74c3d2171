// AngelCode's BMFont descriptor, in its text, XML or binary form, as plain data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// Lengths are in pixels of the page, with y down.
struct BmGlyph {
    char32_t code_point = 0;
    // Its rectangle on the page, which may be empty. It is not checked against the image.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    // From the pen, at the top of the line, to the rectangle's top left corner.
    std::int32_t x_offset = 0;
    std::int32_t y_offset = 0;
    std::int32_t advance = 0;
    /// A valid index of `BmFont::pages`.
    std::int32_t page = 0;
    /// The channels that hold it: 1 blue, 2 green, 4 red, 8 alpha.
    std::int32_t channels = 15;
};

struct BmKerning {
    char32_t first = 0;
    char32_t second = 0;
    std::int32_t amount = 0; ///< Pixels added to the advance of `first`.
};

struct BmFont {
    enum class Encoding : std::uint8_t { Text, Xml, Binary };
    /// What one channel of the pages holds.
    enum class Channel : std::uint8_t { Glyph, Outline, GlyphAndOutline, Zero, One };

    /// The code point of the glyph that stands for missing ones, whose id in the file is -1.
    static constexpr char32_t missing_glyph = 0xFFFFFFFF;

    Encoding encoding = Encoding::Text;
    std::string face;
    std::int32_t size = 0;        ///< The size that it was exported at, in pixels. Above 0.
    std::int32_t line_height = 0; ///< Above 0.
    std::int32_t base = 0;        ///< From the top of a line to its baseline.
    bool smooth = true;           ///< Whether the exporter smoothed the glyphs' edges.
    std::int32_t outline = 0;     ///< The width of the outline that the exporter drew.
    /// Whether each channel of a page holds different glyphs.
    bool packed = false;
    Channel alpha = Channel::Glyph;
    Channel red = Channel::Glyph;
    Channel green = Channel::Glyph;
    Channel blue = Channel::Glyph;
    /// Above 0 if the pages hold a distance field: the pixels between its values 0 and 1.
    float distance_range = 0;

    /// Image files, relative to the descriptor, with forward slashes. There is at least one.
    std::vector<std::string> pages;
    std::vector<BmGlyph> glyphs;     ///< Sorted by code point, each once.
    std::vector<BmKerning> kernings; ///< Sorted by pair, each once.

    /// Null if the font lacks it.
    [[nodiscard]] const BmGlyph* find(char32_t code_point) const;
    [[nodiscard]] std::int32_t kerning(char32_t first, char32_t second) const;
};

/// Whether the bytes start as a descriptor of any form does.
bool is_bmfont(std::span<const std::byte> bytes);

/// Tells the form from the content. `file` is the name for errors.
BmFont parse_bmfont(std::span<const std::byte> bytes, std::string_view file);

} // namespace karat
