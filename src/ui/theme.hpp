// A theme says how each kind of widget and each named style looks, in each state.
#pragma once

#include "assets/loader.hpp"

#include <karat/draw.hpp>
#include <karat/ui.hpp>

#include <array>
#include <map>
#include <optional>
#include <variant>

namespace karat::ui {

/// As themes and `Ui::describe` spell them, in the order of WidgetKind.
constexpr auto kind_names = std::to_array<std::string_view>(
    {"box", "panel", "label", "image", "nine_slice", "button", "checkbox", "slider", "progress_bar",
     "scroll_view", "text_field"});

/// A later state's settings win over an earlier one's.
enum class State : std::uint8_t { Hover, Focused, Pressed, Checked, DropTarget, Disabled };
constexpr auto state_names = std::to_array<std::string_view>(
    {"hover", "focused", "pressed", "checked", "drop_target", "disabled"});

/// A bit for each State.
using States = std::uint32_t;
constexpr States state_bit(State state, bool is_set = true) {
    return (is_set ? 1U : 0U) << static_cast<std::uint32_t>(state);
}

struct Padding {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

constexpr Color no_color{0, 0, 0, 0};

/// All that a theme says about one widget in one state. docs/ui.md explains each key.
struct Look {
    // These decide the layout, so no state can change them.
    Asset font;
    float font_size = 0;
    float line_spacing = 1;
    Padding padding;
    float gap = 0;
    float min_width = 0;
    float min_height = 0;
    float thickness = 0;
    float knob = 0;
    TextAlign text_align = TextAlign::Start;

    Color background = no_color;
    Color border_color = no_color;
    Color text_color;
    Color text_outline = no_color;
    Color text_shadow = no_color;
    Color accent;
    Color track = no_color;
    Color track_border = no_color;
    Color mark;
    Color selection = no_color;
    Color placeholder_color;
    Color shadow_color = no_color;
    Color focus_color;
    Color backdrop = no_color;
    float border = 0;
    float radius = 0;
    float shadow = 0;
    float focus_width = 0;
    float opacity = 1;
    float highlight = 0;
    float transition = 0;
    NineSlice skin;
    Asset click_sound;
    Asset change_sound;
    Asset focus_sound;
};

/// `from` at 0 and `to` at 1. What cannot be mixed is `to`'s.
Look mix_looks(const Look& from, const Look& to, float amount);
Color mix_colors(Color from, Color to, float amount);

/// One key of a theme's table.
struct Property {
    std::string_view key;
    std::variant<Color Look::*, float Look::*, Asset Look::*, Padding Look::*, TextAlign Look::*,
                 NineSlice Look::*>
        member;
    bool varies_by_state = true;
    /// Only for a number that is not a length.
    std::optional<std::pair<float, float>> range;
};
std::span<const Property> look_properties();

/// What one table of a theme sets.
struct Settings {
    Look values;
    std::vector<const Property*> properties;
};

/// A kind's or style's table, with the tables of its states.
struct Rule {
    Settings always;
    std::array<Settings, state_names.size()> states;
};

class Theme final : public AssetData {
public:
    static constexpr std::string_view kind = "theme";
    static constexpr std::size_t max_styles = 1024;

    [[nodiscard]] std::vector<Fact> describe() const override;

    // In each, the built-in theme's rule comes before the file's.
    std::vector<Rule> defaults;
    std::array<std::vector<Rule>, kind_names.size()> kinds;
    std::map<std::string, std::vector<Rule>, std::less<>> styles;
    std::size_t color_count = 0;
};

/// The looks of one kind with one list of styles. It outlives the theme that it came from.
class Appearance {
public:
    /// `scale` turns the theme's lengths into logical units.
    Appearance(const Theme& theme, WidgetKind kind, std::string_view styles, float scale);

    [[nodiscard]] const Look& look(States states) const { return looks_[states]; }

    /// The first style that the theme lacks. Empty if it has them all.
    std::string missing_style;
    /// Whether one of its styles sets `text_color`, which then wins over a button's.
    bool has_own_text_color = false;

private:
    std::array<Look, std::size_t{1} << state_names.size()> looks_;
};

std::unique_ptr<Theme> built_in_theme();
Loader theme_loader();

} // namespace karat::ui
