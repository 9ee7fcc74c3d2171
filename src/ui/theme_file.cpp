// Reads NAME.theme.toml and NAME.theme.json, on top of the built-in theme.
#include "core/as_text.hpp"
#include "render/texture_loader.hpp"
#include "text/font_asset.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace karat::embedded {
std::span<const std::byte> default_theme();
}

namespace karat::ui {

namespace {

constexpr float longest_theme_length = 2048;

float number_between(Node node, float least, float most) {
    const float number = node.real();
    if (number < least || number > most) {
        node.fail(fmt::format("is {}, but it must be from {} to {}", number, least, most));
    }
    return number;
}

/// As CSS has it: one number, `[vertical, horizontal]`, or `[top, right, bottom, left]`.
Padding read_sides(Node node) {
    const std::size_t count = node.is_number() ? 1 : node.require(ConfigType::List).size();
    if (count != 1 && count != 2 && count != 4) {
        node.fail("must be a number, [vertical, horizontal] or [top, right, bottom, left]");
    }
    const auto side = [&](std::size_t index) {
        return number_between(node.is_number() ? node : node[index % count], 0,
                              longest_theme_length);
    };
    return {.left = side(3), .top = side(0), .right = side(1), .bottom = side(2)};
}

/// With no area if the key is missing.
Rect read_texel_rect(Node node) {
    if (!node) {
        return {};
    }
    if (node.require(ConfigType::List).size() != 4) {
        node.fail("must be [x, y, width, height]");
    }
    const auto texels = [&](std::size_t index) { return number_between(node[index], 0, 65536); };
    return {texels(0), texels(1), texels(2), texels(3)};
}

std::optional<std::size_t> index_among(std::span<const std::string_view> names,
                                       std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional<std::size_t>(found - names.begin()) : std::nullopt;
}

auto members_of(Node table) {
    return (table ? table.require(ConfigType::Table) : table).children();
}

class ThemeReader {
public:
    /// The built-in theme names no files, and so needs no context.
    explicit ThemeReader(LoadContext* context) : context_(context) {}

    std::unique_ptr<Theme> read(Node file) {
        const std::span<const std::byte> bytes = embedded::default_theme();
        const Document built_in = Document::from_toml(as_text(bytes), "the built-in theme");
        // The file's colours come first, since the built-in rules use them too.
        for (const Node root : {built_in.root(), file}) {
            for (const Node color : members_of(root["colors"])) {
                palette_.insert_or_assign(std::string(color.key()), color.color());
            }
        }
        auto theme = std::make_unique<Theme>();
        theme->color_count = palette_.size();
        read_rules(built_in.root(), *theme);
        read_rules(file, *theme);
        return theme;
    }

private:
    void read_rules(Node root, Theme& theme) {
        for (const Node table : members_of(root)) {
            if (const auto kind = index_among(kind_names, table.key())) {
                theme.kinds[*kind].push_back(read_rule(table));
            } else if (table.key() == "default") {
                theme.defaults.push_back(read_rule(table));
            } else if (table.key() == "styles") {
                read_styles(table, theme);
            } else if (table.key() != "version" && table.key() != "colors") {
                table.fail("is not a known key",
                           fmt::format("use one of: version, colors, default, styles, {}",
                                       fmt::join(kind_names, ", ")));
            }
        }
    }

    void read_styles(Node styles, Theme& theme) {
        if (styles.size() > Theme::max_styles) {
            styles.fail(fmt::format("has more than {} styles", Theme::max_styles));
        }
        for (const Node style : members_of(styles)) {
            if (style.key().empty() || style.key().find(' ') != std::string_view::npos) {
                style.fail("needs a name without spaces");
            }
            theme.styles[std::string(style.key())].push_back(read_rule(style));
        }
    }

    Rule read_rule(Node table) {
        Rule rule;
        for (const Node member : members_of(table)) {
            const auto state = index_among(state_names, member.key());
            if (!state) {
                read_setting(member, false, rule.always);
                continue;
            }
            for (const Node setting : members_of(member)) {
                read_setting(setting, true, rule.states[*state]);
            }
        }
        return rule;
    }

    void read_setting(Node node, bool in_state, Settings& settings) {
        const std::span<const Property> known = look_properties();
        const auto property = std::ranges::find(known, node.key(), &Property::key);
        if (property == known.end()) {
            node.fail("is not a known key",
                      fmt::format("use one of: {}; or a state: {}",
                                  fmt::join(known | std::views::transform(&Property::key), ", "),
                                  fmt::join(state_names, ", ")));
        }
        if (in_state && !property->varies_by_state) {
            node.fail("cannot differ between states", "set it in the table above this one");
        }
        std::visit([&](auto member) { this->read_value(node, *property, settings.values.*member); },
                   property->member);
        settings.properties.push_back(&*property);
    }

    [[nodiscard]] Color read_color(Node node) const {
        if (node.text().starts_with('#')) {
            return node.color();
        }
        const auto named = palette_.find(node.text());
        if (named == palette_.end()) {
            node.fail(fmt::format(R"(is "{}", which is not in `colors`)", node.text()),
                      fmt::format(R"(write a colour such as "#ff8000", or one of: {})",
                                  fmt::join(std::views::keys(palette_), ", ")));
        }
        return named->second;
    }

    void read_value(Node node, const Property& /*property*/, Color& color) const {
        color = read_color(node);
    }
    static void read_value(Node node, const Property& property, float& number) {
        const auto [least, most] = property.range.value_or(std::pair(0.0F, longest_theme_length));
        number = number_between(node, least, most);
    }
    static void read_value(Node node, const Property& /*property*/, Padding& padding) {
        padding = read_sides(node);
    }
    static void read_value(Node node, const Property& /*property*/, TextAlign& align) {
        align = static_cast<TextAlign>(node.choice(
            std::to_array<std::string_view>({"left", "center", "right", "start", "end"})));
    }
    /// An empty name takes back what an earlier rule set.
    void read_value(Node node, const Property& property, Asset& asset) {
        if (!node.text().empty()) {
            asset = context_->depend(node.text(), property.key == "font" ? font_kind : "sound");
        }
    }
    void read_value(Node node, const Property& /*property*/, NineSlice& skin) {
        node.require(ConfigType::Table)
            .allow_only({"texture", "source", "center", "scale", "tint"});
        if (node.size() == 0) {
            return;
        }
        skin.texture = depend_on_texture(*context_, node["texture"].text());
        skin.source = read_texel_rect(node["source"]);
        skin.center = read_texel_rect(node["center"]);
        skin.scale = node["scale"] ? number_between(node["scale"], 0.01F, 100) : 1;
        skin.tint = node["tint"] ? read_color(node["tint"]) : Color();
    }

    LoadContext* context_;
    std::map<std::string, Color, std::less<>> palette_;
};

std::unique_ptr<Theme> parse_theme(LoadContext& context) {
    const Node root = context.document().root().require(ConfigType::Table);
    if (const std::int32_t version = root["version"].int32_or(1); version != 1) {
        context.fail(
            fmt::format("it is a theme of version {}, and this engine reads version 1", version), 0,
            ErrorCode::Unsupported);
    }
    return ThemeReader(&context).read(root);
}

} // namespace

std::unique_ptr<Theme> built_in_theme() {
    return ThemeReader(nullptr).read(Document().root());
}

Loader theme_loader() {
    return {.kind = std::string(Theme::kind),
            .suffixes = {".theme.json", ".theme.toml"},
            .parse = parse_theme,
            .fallback = built_in_theme};
}

} // namespace karat::ui
