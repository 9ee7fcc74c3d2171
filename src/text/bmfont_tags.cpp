// The text and XML forms, which spell the same tags and fields in two ways. Counts, and tags and
// fields that are not needed, are ignored.
#include "core/number.hpp"
#include "text/bmfont_forms.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace karat::bmfont {

namespace {

constexpr std::string_view blanks = " \t";

/// A line of the text form, or an element of the XML form.
struct Tag {
    struct Field {
        std::string_view name;
        std::string_view value;
    };

    std::string_view file;
    std::string_view source;
    std::size_t offset = 0; ///< In `source`.
    std::string_view name;
    std::vector<Field> fields;

    [[noreturn]] void fail(std::string message) const {
        const auto line = std::ranges::count(source.substr(0, offset), '\n') + 1;
        refuse(file, std::move(message), static_cast<std::int32_t>(line));
    }

    /// Empty if it is absent.
    [[nodiscard]] std::string_view text(std::string_view field) const {
        const auto found = std::ranges::find(fields, field, &Field::name);
        return found != fields.end() ? found->value : std::string_view();
    }

    /// With no `fallback`, the field is required.
    [[nodiscard]] double number(std::string_view field, double least, double most,
                                std::optional<double> fallback = {}) const {
        const std::string_view written = text(field);
        if (written.empty()) {
            if (!fallback) {
                fail(fmt::format("'{}' has no {}", name, field));
            }
            return *fallback;
        }
        const std::optional<double> value = parse_number(written);
        if (!value || *value < least || *value > most) {
            fail(fmt::format("{} is '{}', and not a number from {} to {}", field,
                             valid_utf8(written.substr(0, 40)), least, most));
        }
        return *value;
    }

    /// Some exporters write fractions, which are rounded.
    [[nodiscard]] std::int32_t integer(std::string_view field, std::int32_t least,
                                       std::int32_t most,
                                       std::optional<double> fallback = {}) const {
        return static_cast<std::int32_t>(std::lround(number(field, least, most, fallback)));
    }

    [[nodiscard]] std::int32_t length(std::string_view field) const {
        return integer(field, 0, max_pixels);
    }

    [[nodiscard]] std::int32_t shift(std::string_view field,
                                     std::optional<double> fallback = {}) const {
        return integer(field, -max_pixels, max_pixels, fallback);
    }

    /// The id of the missing glyph is -1, with or without a sign.
    [[nodiscard]] char32_t code_point(std::string_view field) const {
        return static_cast<char32_t>(std::llround(number(field, -1, BmFont::missing_glyph)));
    }

    [[nodiscard]] bool flag(std::string_view field, bool fallback) const {
        const std::string_view written = text(field);
        return written.empty() ? fallback : written != "0" && written != "false";
    }

    [[nodiscard]] BmFont::Channel channel(std::string_view field) const {
        constexpr auto last = static_cast<std::int32_t>(BmFont::Channel::One);
        return static_cast<BmFont::Channel>(integer(field, 0, last, 0));
    }
};

void add_page(const Tag& tag, BmFont& font) {
    const auto id = static_cast<std::size_t>(tag.integer("id", 0, max_pages - 1));
    font.pages.resize(std::max(font.pages.size(), id + 1));
    font.pages[id] = tag.text("file");
}

void add_tag(const Tag& tag, BmFont& font) {
    if (tag.name == "char") {
        font.glyphs.push_back({.code_point = tag.code_point("id"),
                               .x = tag.length("x"),
                               .y = tag.length("y"),
                               .width = tag.length("width"),
                               .height = tag.length("height"),
                               .x_offset = tag.shift("xoffset", 0),
                               .y_offset = tag.shift("yoffset", 0),
                               .advance = tag.shift("xadvance"),
                               .page = tag.integer("page", 0, max_pages - 1, 0),
                               .channels = tag.integer("chnl", 0, 255, 15)});
    } else if (tag.name == "kerning") {
        font.kernings.push_back(
            {tag.code_point("first"), tag.code_point("second"), tag.shift("amount")});
    } else if (tag.name == "info") {
        font.face = tag.text("face");
        font.size = tag.shift("size", 0);
        font.outline = tag.shift("outline", 0);
        font.smooth = tag.flag("smooth", true) || parse_number(tag.text("aa")) > 1;
    } else if (tag.name == "common") {
        font.line_height = tag.length("lineHeight");
        font.base = tag.shift("base", font.line_height);
        font.packed = tag.flag("packed", false);
        font.alpha = tag.channel("alphaChnl");
        font.red = tag.channel("redChnl");
        font.green = tag.channel("greenChnl");
        font.blue = tag.channel("blueChnl");
    } else if (tag.name == "page") {
        add_page(tag, font);
    } else if (tag.name == "distanceField") {
        font.distance_range = static_cast<float>(tag.number("distanceRange", 0, max_pixels));
    }
}

/// Removes and returns what comes before any of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return taken;
}

void skip_any(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Nothing is escaped, as in `letter="""`, so only a quote at the end of a word closes a value.
std::string_view take_value(std::string_view& line) {
    if (!line.starts_with('"')) {
        return take_until(line, blanks);
    }
    std::size_t close = line.find('"', 1);
    while (close < line.size() - 1 && blanks.find(line[close + 1]) == std::string_view::npos) {
        close = line.find('"', close + 1);
    }
    close = std::min(close, line.size());
    const std::string_view value = line.substr(1, close - 1);
    line.remove_prefix(std::min(close + 1, line.size()));
    return value;
}

void read_line(std::string_view line, Tag& tag) {
    skip_any(line, blanks);
    tag.name = take_until(line, blanks);
    tag.fields.clear();
    while (!line.empty()) {
        skip_any(line, blanks);
        const std::string_view name = take_until(line, "= \t");
        if (line.starts_with('=')) {
            line.remove_prefix(1);
            tag.fields.push_back({name, take_value(line)});
        }
    }
}

void read_element(pugi::xml_node element, Tag& tag) {
    tag.offset = static_cast<std::size_t>(element.offset_debug());
    tag.name = element.name();
    tag.fields.clear();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        tag.fields.push_back({attribute.name(), attribute.value()});
    }
}

/// Some exporters write `letter="""` in XML too. The repair keeps every offset.
std::string with_quotes_repaired(std::string_view xml) {
    constexpr std::string_view broken = R"(=""")";
    std::string repaired(xml);
    for (std::size_t at = xml.find(broken); at != std::string_view::npos;
         at = xml.find(broken, at + 1)) {
        repaired.replace(at, broken.size(), R"(='"')");
    }
    return repaired;
}

} // namespace

BmFont read_text(std::string_view text, std::string_view file) {
    BmFont font{.encoding = BmFont::Encoding::Text};
    Tag tag{.file = file, .source = text};
    for (std::string_view rest = text; !rest.empty(); skip_any(rest, "\r\n")) {
        tag.offset = text.size() - rest.size();
        read_line(take_until(rest, "\r\n"), tag);
        add_tag(tag, font);
    }
    return font;
}

BmFont read_xml(std::string_view text, std::string_view file) {
    BmFont font{.encoding = BmFont::Encoding::Xml};
    Tag tag{.file = file, .source = text};
    std::string buffer = with_quotes_repaired(text);
    pugi::xml_document xml;
    const pugi::xml_parse_result result = xml.load_buffer_inplace(
        buffer.data(), buffer.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        tag.offset = static_cast<std::size_t>(result.offset);
        tag.fail(fmt::format("the XML is damaged or cut short: {}", result.description()));
    }
    for (const pugi::xml_node section : xml.child("font").children()) {
        read_element(section, tag);
        add_tag(tag, font);
        for (const pugi::xml_node item : section.children()) {
            read_element(item, tag);
            add_tag(tag, font);
        }
    }
    return font;
}

} // namespace karat::bmfont
