// Goes through the shown widgets, works out each one's look, and has it paint itself.
#pragma once

#include "ui/painter.hpp"

namespace karat::ui {

class Control;
struct Interaction;

class TreePainter {
public:
    TreePainter(WidgetTree& tree, Interaction& interaction)
        : tree_(&tree), interaction_(&interaction), painter_(tree) {}

    /// Returns how many widgets it drew.
    std::int32_t paint(float seconds);

private:
    /// Each leaves the painter on the highest level that it used.
    void paint_control(Control& control, Rect rect, bool enabled);
    void paint_children(Control& parent, Vec2 origin, bool enabled);
    void paint_ring(const Control& control, Rect rect);
    [[nodiscard]] States states_of(const Control& control, bool enabled) const;
    /// Moves its fade on. `mixed` holds the look while that is between two states.
    const Look& look_now(Control& control, bool enabled, std::optional<Look>& mixed) const;
    /// A label or checkbox takes that of the button that it is in.
    [[nodiscard]] std::optional<Color> inherited_text_color(const Control& control) const;
    void report_missing_style(const Control& control) const;

    WidgetTree* tree_;
    Interaction* interaction_;
    Painter painter_;
    /// Of the button whose children are being drawn.
    std::optional<Color> button_text_;
    float seconds_ = 0;
    std::uint64_t frame_ = 1;
    std::int32_t drawn_ = 0;
    /// Null while the copy that goes with the pointer is drawn.
    const Control* dimmed_ = nullptr;
};

} // namespace karat::ui
