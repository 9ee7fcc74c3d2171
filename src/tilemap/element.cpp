#include "tilemap/element.hpp"

#include "tilemap/limits.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace karat::tilemap {

namespace {

constexpr std::string_view spaces = " \t\r\n";

std::int32_t line_at(std::string_view text, std::ptrdiff_t offset) {
    const std::string_view before = text.substr(0, static_cast<std::size_t>(offset));
    return static_cast<std::int32_t>(std::ranges::count(before, '\n')) + 1;
}

Element parse_root(LoadContext& context, pugi::xml_document& xml) {
    const std::string_view text = context.text();
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        context.fail("the file is empty");
    }
    if (text[first] != '<') {
        return {context, context.document().root().require(ConfigType::Table)};
    }
    const pugi::xml_parse_result result =
        xml.load_buffer(text.data(), text.size(),
                        pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!result) {
        context.fail(fmt::format("the XML is damaged or cut short: {}", result.description()),
                     line_at(text, result.offset));
    }
    return {context, xml.document_element()};
}

} // namespace

std::optional<Color> parse_color(std::string_view digits) {
    const char* last = std::to_address(digits.end());
    std::uint32_t value = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(std::to_address(digits.begin()), last, value, 16).ptr != last) {
        return std::nullopt;
    }
    Color color = rgb(value & 0xFFFFFFU);
    color.a = digits.size() == 8 ? static_cast<std::uint8_t>(value >> 24U) : color.a;
    return color;
}

std::string_view excerpt(std::string_view text) {
    std::size_t length = 40;
    // Not within a character.
    while (length < text.size() && is_utf8_continuation(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

Node Element::json() const {
    return json_.value(); // NOLINT(bugprone-unchecked-optional-access): it throws if misused.
}

Element Element::child(const char* name) const {
    return is_xml() ? Element(*context_, xml_.child(name)) : Element(*context_, json()[name]);
}

std::vector<Element> Element::list(const char* xml_tag, const char* json_key) const {
    std::vector<Element> elements;
    if (is_xml()) {
        for (const pugi::xml_node node : xml_.children(xml_tag)) {
            elements.emplace_back(*context_, node);
        }
    } else {
        for (const Node node : json()[json_key].children()) {
            elements.emplace_back(*context_, node);
        }
    }
    return elements;
}

std::optional<std::string> Element::text(const char* name) const {
    if (is_xml()) {
        const pugi::xml_attribute attribute = xml_.attribute(name);
        return attribute.empty() ? std::nullopt : std::optional<std::string>(attribute.value());
    }
    const Node node = json()[name];
    return node ? std::optional<std::string>(node.text()) : std::nullopt;
}

std::optional<double> Element::number(const char* name) const {
    if (!is_xml() && json()[name].type() != ConfigType::Text) {
        const Node node = json()[name];
        return node ? std::optional(node.number()) : std::nullopt;
    }
    const std::string digits = text(name).value_or("");
    const std::optional<double> value = parse_number(digits);
    if (!value && !digits.empty()) {
        fail(fmt::format(R"(has `{}` "{}", which is not a number)", name, excerpt(digits)));
    }
    return value;
}

std::optional<float> Element::real(const char* name) const {
    const std::optional<double> value = number(name);
    if (value && std::abs(*value) > max_real) {
        fail(fmt::format("has `{}` {}, and the limit is {}", name, *value, max_real),
             ErrorCode::LimitExceeded);
    }
    return value;
}

Vec2 Element::vec2(const char* x, const char* y, float fallback) const {
    return {real(x).value_or(fallback), real(y).value_or(fallback)};
}

std::optional<std::int64_t> Element::whole(const char* name, std::int64_t least,
                                           std::int64_t most) const {
    const std::optional<double> value = number(name);
    if (!value) {
        return std::nullopt;
    }
    const bool is_too_large = *value > static_cast<double>(most);
    if (is_too_large || *value < static_cast<double>(least) || *value != std::floor(*value)) {
        fail(fmt::format("has `{}` {}, but it must be a whole number from {} to {}", name, *value,
                         least, most),
             is_too_large ? ErrorCode::LimitExceeded : ErrorCode::BadFormat);
    }
    return static_cast<std::int64_t>(*value);
}

std::optional<std::int32_t> Element::integer(const char* name, std::int32_t least,
                                             std::int32_t most) const {
    return whole(name, least, most);
}

std::int32_t Element::required_integer(const char* name, std::int32_t least,
                                       std::int32_t most) const {
    const std::optional<std::int32_t> value = integer(name, least, most);
    if (!value) {
        fail(fmt::format("has no `{}`", name));
    }
    return *value;
}

std::optional<std::uint32_t> Element::tile(const char* name) const {
    // Some programs write a flipped tile as a negative number.
    return whole(name, INT32_MIN, UINT32_MAX);
}

std::optional<bool> Element::boolean(const char* name) const {
    if (!is_xml() && json()[name].type() == ConfigType::Boolean) {
        return json()[name].boolean();
    }
    if (!is_xml() && json()[name].is_number()) {
        return json()[name].number() != 0;
    }
    constexpr std::array<std::string_view, 4> names{"false", "true", "0", "1"};
    const std::optional<std::size_t> index = choice(name, names);
    return index ? std::optional(*index % 2 == 1) : std::nullopt;
}

std::optional<Color> Element::color(const char* name) const {
    const std::string written = text(name).value_or("");
    return written.starts_with('#') ? parse_color(written.substr(1)) : std::nullopt;
}

std::optional<std::size_t> Element::choice(const char* name,
                                           std::span<const std::string_view> names) const {
    const std::string written = text(name).value_or("");
    if (written.empty()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, written);
    if (found == names.end()) {
        fail(fmt::format(R"(has `{}` "{}", but it must be one of: {})", name, excerpt(written),
                         fmt::join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

void Element::fail(std::string_view complaint, ErrorCode code) const {
    if (is_xml()) {
        context_->fail(fmt::format("<{}> {}", excerpt(xml_.name()), complaint),
                       line_at(context_->text(), xml_.offset_debug()), code);
    }
    try {
        json().fail(complaint);
    } catch (const Error& error) {
        context_->fail(error.info().message, 0, code);
    }
}

TiledFile::TiledFile(LoadContext& context, std::string_view kind)
    : root_(parse_root(context, xml_)) {
    const std::string found =
        root_.is_xml() ? root_.xml().name() : root_.text("type").value_or(std::string(kind));
    if (found != kind) {
        context.fail(fmt::format("it holds a '{}', and not a Tiled {}", excerpt(found), kind));
    }
}

} // namespace karat::tilemap
