#include "text/markup.hpp"

#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace karat {

namespace {

constexpr std::string_view color_tag = "color=";
constexpr std::size_t longest_tag = 16;

// As in CSS.
constexpr auto color_names =
    std::to_array<std::pair<std::string_view, std::uint32_t>>({{"black", 0x000000},
                                                               {"white", 0xFFFFFF},
                                                               {"gray", 0x808080},
                                                               {"red", 0xFF0000},
                                                               {"orange", 0xFFA500},
                                                               {"gold", 0xFFD700},
                                                               {"yellow", 0xFFFF00},
                                                               {"lime", 0x00FF00},
                                                               {"green", 0x008000},
                                                               {"cyan", 0x00FFFF},
                                                               {"blue", 0x0000FF},
                                                               {"purple", 0x800080},
                                                               {"magenta", 0xFF00FF},
                                                               {"pink", 0xFFC0CB}});

std::optional<Color> parse_span_color(std::string_view text) {
    if (!text.starts_with('#')) {
        for (const auto& [name, hex] : color_names) {
            if (name == text) {
                return rgb(hex);
            }
        }
        return std::nullopt;
    }
    const std::string_view digits = text.substr(1);
    std::uint32_t value = 0;
    if (const auto parsed =
            std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
        parsed.ptr != digits.data() + digits.size()) {
        return std::nullopt;
    }
    switch (digits.size()) {
    case 3:
        return rgb((((value & 0xF00U) << 8U) | ((value & 0xF0U) << 4U) | (value & 0xFU)) * 0x11U);
    case 6:
        return rgb(value);
    case 8: {
        Color color = rgb(value >> 8U);
        color.a = static_cast<std::uint8_t>(value);
        return color;
    }
    default:
        return std::nullopt;
    }
}

} // namespace

bool MarkedText::apply(std::string_view tag, std::vector<Color>& colors) {
    const std::optional<Color> color =
        tag.starts_with(color_tag) ? parse_span_color(tag.substr(color_tag.size())) : std::nullopt;
    if (color) {
        if (colors.size() < UINT16_MAX) {
            colors.push_back(*color);
        }
        open_.push_back(static_cast<std::uint16_t>(colors.size()));
    } else if (tag == "/color" && !open_.empty()) {
        open_.pop_back();
    } else {
        return false;
    }
    changes.push_back({plain.size(), open_.empty() ? std::uint16_t{0} : open_.back()});
    return true;
}

void MarkedText::parse(std::string_view marked, std::vector<Color>& colors) {
    plain.clear();
    changes.clear();
    open_.clear();
    for (std::size_t bracket = 0; (bracket = marked.find('[')) != std::string_view::npos;) {
        plain += marked.substr(0, bracket);
        marked.remove_prefix(bracket + 1);
        const std::size_t length = marked.substr(0, longest_tag).find(']');
        if (length != std::string_view::npos && apply(marked.substr(0, length), colors)) {
            marked.remove_prefix(length + 1);
        } else {
            plain += '[';
            marked.remove_prefix(marked.starts_with('[') ? 1 : 0);
        }
    }
    plain += marked;
}

} // namespace karat
