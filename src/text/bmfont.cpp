#include "text/bmfont.hpp"

#include "core/as_text.hpp"
#include "core/text_file.hpp"
#include "text/bmfont_forms.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace karat::bmfont {

namespace {

std::optional<BmFont::Encoding> encoding_of(std::span<const std::byte> bytes) {
    std::string_view start = as_text(bytes).substr(0, 4096);
    if (start.starts_with("BMF")) {
        return BmFont::Encoding::Binary;
    }
    constexpr std::string_view spaces_and_byte_order_mark = " \t\r\n\xEF\xBB\xBF";
    start.remove_prefix(
        std::min(start.find_first_not_of(spaces_and_byte_order_mark), start.size()));
    const auto holds = [&](std::string_view word) {
        return start.find(word) != std::string_view::npos;
    };
    if (start.starts_with('<')) {
        const bool is_font = holds("<font") && (holds("<info") || holds("<common"));
        return is_font ? std::optional(BmFont::Encoding::Xml) : std::nullopt;
    }
    const bool is_font =
        (start.starts_with("info") && holds("face=")) || holds("common lineHeight=");
    return is_font ? std::optional(BmFont::Encoding::Text) : std::nullopt;
}

BmFont read_any_form(std::span<const std::byte> bytes, std::string_view file) {
    const std::optional<BmFont::Encoding> encoding = encoding_of(bytes);
    if (encoding == BmFont::Encoding::Binary) {
        return read_binary(as_text(bytes), file);
    }
    const std::string_view text = text_of_file(bytes, file);
    if (!encoding) {
        refuse(file, text.empty() ? "the file is empty"
                                  : "it is not a BMFont in text, XML or binary form");
    }
    return encoding == BmFont::Encoding::Xml ? read_xml(text, file) : read_text(text, file);
}

void settle_metrics(BmFont& font, std::string_view file) {
    // A negative size says that the exporter matched the characters' height, and not the cell's.
    font.size = font.size != 0 ? std::abs(font.size) : font.line_height;
    font.line_height = font.line_height != 0 ? font.line_height : font.size;
    if (font.size == 0) {
        refuse(file, "its size and its lineHeight are both 0");
    }
}

void settle_pages(BmFont& font, std::string_view file) {
    if (font.pages.empty()) {
        refuse(file, "it names no page image, so it may be cut short");
    }
    for (std::size_t id = 0; std::string& page : font.pages) {
        if (page.empty()) {
            refuse(file, fmt::format("page {} has no file", id));
        }
        page = valid_utf8(page);
        std::ranges::replace(page, '\\', '/');
        ++id;
    }
}

void settle_glyphs(BmFont& font, std::string_view file) {
    if (font.glyphs.empty()) {
        refuse(file, "it has no characters, so it may be cut short");
    }
    for (BmGlyph& glyph : font.glyphs) {
        const auto id = static_cast<std::uint32_t>(glyph.code_point);
        if (id > 0x10FFFF && glyph.code_point != BmFont::missing_glyph) {
            refuse(file, fmt::format("the character id {} is outside Unicode", id));
        }
        if (std::cmp_greater_equal(glyph.page, font.pages.size())) {
            refuse(file, fmt::format("character {} is on page {}, but the last page is {}", id,
                                     glyph.page, font.pages.size() - 1));
        }
        // Hiero writes 0 for all of them.
        glyph.channels = glyph.channels % 16 != 0 ? glyph.channels % 16 : 15;
    }
}

/// Of items with equal keys, the last in the file stays.
template <typename Item, typename Key>
void sort_distinct(std::vector<Item>& items, Key key) {
    std::ranges::reverse(items);
    std::ranges::stable_sort(items, {}, key);
    items.erase(std::ranges::unique(items, {}, key).begin(), items.end());
}

std::pair<char32_t, char32_t> pair_of(const BmKerning& kerning) {
    return {kerning.first, kerning.second};
}

} // namespace

void refuse(std::string_view file, std::string message, std::int32_t line, ErrorCode code) {
    throw Error(
        {.code = code, .message = std::move(message), .file = std::string(file), .line = line});
}

} // namespace karat::bmfont

namespace karat {

const BmGlyph* BmFont::find(char32_t code_point) const {
    const auto found = std::ranges::lower_bound(glyphs, code_point, {}, &BmGlyph::code_point);
    return found != glyphs.end() && found->code_point == code_point ? &*found : nullptr;
}

std::int32_t BmFont::kerning(char32_t first, char32_t second) const {
    const std::pair wanted(first, second);
    const auto found = std::ranges::lower_bound(kernings, wanted, {}, bmfont::pair_of);
    return found != kernings.end() && bmfont::pair_of(*found) == wanted ? found->amount : 0;
}

bool is_bmfont(std::span<const std::byte> bytes) {
    return bmfont::encoding_of(bytes).has_value();
}

BmFont parse_bmfont(std::span<const std::byte> bytes, std::string_view file) {
    if (bytes.size() > bmfont::max_file_bytes) {
        bmfont::refuse(file,
                       fmt::format("a BMFont is at most {} MiB", bmfont::max_file_bytes >> 20U), 0,
                       ErrorCode::LimitExceeded);
    }
    BmFont font = bmfont::read_any_form(bytes, file);
    // Exporters on Windows may write names in the system's code page.
    font.face = valid_utf8(font.face);
    bmfont::settle_metrics(font, file);
    bmfont::settle_pages(font, file);
    bmfont::settle_glyphs(font, file);
    bmfont::sort_distinct(font.glyphs, &BmGlyph::code_point);
    bmfont::sort_distinct(font.kernings, bmfont::pair_of);
    return font;
}

} // namespace karat
