#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace karat::ui {

namespace {

constexpr bool fixed = false;

constexpr auto all_properties = std::to_array<Property>({
    {"font", &Look::font, fixed},
    {"font_size", &Look::font_size, fixed},
    {"line_spacing", &Look::line_spacing, fixed, {{0.1F, 10.0F}}},
    {"padding", &Look::padding, fixed},
    {"gap", &Look::gap, fixed},
    {"min_width", &Look::min_width, fixed},
    {"min_height", &Look::min_height, fixed},
    {"thickness", &Look::thickness, fixed},
    {"knob", &Look::knob, fixed},
    {"text_align", &Look::text_align, fixed},
    {"background", &Look::background},
    {"border_color", &Look::border_color},
    {"text_color", &Look::text_color},
    {"text_outline", &Look::text_outline},
    {"text_shadow", &Look::text_shadow},
    {"accent", &Look::accent},
    {"track", &Look::track},
    {"track_border", &Look::track_border},
    {"mark", &Look::mark},
    {"selection", &Look::selection},
    {"placeholder_color", &Look::placeholder_color},
    {"shadow_color", &Look::shadow_color},
    {"focus_color", &Look::focus_color},
    {"backdrop", &Look::backdrop},
    {"border", &Look::border},
    {"radius", &Look::radius},
    {"shadow", &Look::shadow},
    {"focus_width", &Look::focus_width},
    {"opacity", &Look::opacity, true, {{0.0F, 1.0F}}},
    {"highlight", &Look::highlight, true, {{-1.0F, 1.0F}}},
    {"transition", &Look::transition, true, {{0.0F, 10.0F}}},
    {"skin", &Look::skin},
    {"click_sound", &Look::click_sound, fixed},
    {"change_sound", &Look::change_sound, fixed},
    {"focus_sound", &Look::focus_sound, fixed},
});

void apply_settings(const Settings& settings, Look& look) {
    for (const Property* property : settings.properties) {
        std::visit([&](auto member) { look.*member = settings.values.*member; }, property->member);
    }
}

bool sets_text_color(const Rule& rule) {
    return std::ranges::count(rule.always.properties, "text_color", &Property::key) > 0;
}

void scale_lengths(Look& look, float scale) {
    for (const Property& property : all_properties) {
        if (const auto* number = std::get_if<float Look::*>(&property.member)) {
            look.** number *= property.range ? 1 : scale;
        }
    }
    const auto [left, top, right, bottom] = look.padding;
    look.padding = {left * scale, top * scale, right * scale, bottom * scale};
    look.skin.scale *= scale;
}

} // namespace

std::span<const Property> look_properties() {
    return all_properties;
}

Color mix_colors(Color from, Color to, float amount) {
    // The hue of a transparent colour means nothing, and must not show on the way.
    const Color start = from.a == 0 ? to : from;
    const Color end = to.a == 0 ? from : to;
    const auto mix = [&](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, amount)));
    };
    return {mix(start.r, end.r), mix(start.g, end.g), mix(start.b, end.b), mix(from.a, to.a)};
}

Look mix_looks(const Look& from, const Look& to, float amount) {
    Look mixed = to;
    for (const Property& property : all_properties) {
        if (const auto* color = std::get_if<Color Look::*>(&property.member)) {
            mixed.** color = mix_colors(from.**color, to.**color, amount);
        } else if (const auto* number = std::get_if<float Look::*>(&property.member)) {
            mixed.** number = std::lerp(from.**number, to.**number, amount);
        }
    }
    return mixed;
}

std::vector<Fact> Theme::describe() const {
    return {{"colors", static_cast<std::int64_t>(color_count)},
            {"styles", static_cast<std::int64_t>(styles.size())}};
}

Appearance::Appearance(const Theme& theme, WidgetKind kind, std::string_view styles, float scale) {
    const auto apply_rules = [&](const std::vector<Rule>& rules) {
        for (States states = 0; states < looks_.size(); ++states) {
            for (const Rule& rule : rules) {
                apply_settings(rule.always, looks_[states]);
            }
            for (std::size_t state = 0; state < state_names.size(); ++state) {
                if ((states & state_bit(static_cast<State>(state))) == 0) {
                    continue;
                }
                for (const Rule& rule : rules) {
                    apply_settings(rule.states[state], looks_[states]);
                }
            }
        }
    };
    apply_rules(theme.defaults);
    apply_rules(theme.kinds[static_cast<std::size_t>(kind)]);
    while (!styles.empty()) {
        const std::string_view name = styles.substr(0, styles.find(' '));
        styles.remove_prefix(std::min(name.size() + 1, styles.size()));
        if (const auto style = theme.styles.find(name); style != theme.styles.end()) {
            apply_rules(style->second);
            has_own_text_color |= std::ranges::any_of(style->second, sets_text_color);
        } else if (missing_style.empty()) {
            missing_style = name;
        }
    }
    for (Look& look : looks_) {
        scale_lengths(look, scale);
    }
}

} // namespace karat::ui
