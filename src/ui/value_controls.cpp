// Sliders and progress bars.
#include "ui/caption.hpp"
#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <fmt/format.h>

#include <utility>

namespace karat::ui {

namespace {

/// How many key presses cross a slider that has no steps of its own.
constexpr float presses_across = 20;

float fraction_of(const WidgetDef& def) {
    const double range = double{def.max} - def.min;
    return range > 0 ? static_cast<float>((double{def.value} - def.min) / range) : 0;
}

class SliderControl final : public Control {
public:
    [[nodiscard]] bool is_measured() const override { return true; }
    flex::ContentWidths widths() override { return {metrics().knob, metrics().knob}; }
    float height(float /*width*/) override { return std::max(metrics().knob, metrics().thickness); }

    void paint(Painter& painter, const Look& look, Rect content) override {
        const Rect track = middle_strip(content, look.thickness);
        const Rect knob = knob_in(content);
        Rect filled = track;
        filled.width = knob.x + (knob.width / 2) - track.x;
        painter.fill(track, look.track, look.radius);
        painter.outline(track, look.track_border, look.radius, tree->scale());
        painter.fill(filled, highlighted(color_or(look.accent), look.highlight), look.radius);
        painter.shadow(moved(knob, {0, tree->scale()}), look.shadow_color, look.radius,
                       3 * tree->scale());
        painter.fill(knob, look.mark, look.radius);
    }

    [[nodiscard]] std::optional<CursorShape> cursor() const override { return CursorShape::Hand; }
    void press(const Pointer& pointer) override {
        // Taking hold of the knob off its middle must not move it.
        const Rect knob = knob_in(tree->content_of(*this));
        grip_ = pointer.position.x - knob.x;
        if (grip_ < 0 || grip_ > knob.width) {
            grip_ = knob.width / 2;
            drag(pointer);
        }
    }
    void drag(const Pointer& pointer) override {
        const Rect content = tree->content_of(*this);
        const float travel = std::max(content.width - metrics().knob, 1.0F);
        const float fraction = (pointer.position.x - grip_ - content.x) / travel;
        choose(std::lerp(def.min, def.max, std::clamp(fraction, 0.0F, 1.0F)));
    }
    void release(const Pointer& /*pointer*/) override {
        tree->events.emit(*this, UiEventKind::Submit);
    }
    bool step(Direction direction) override {
        if (direction == Direction::Up || direction == Direction::Down) {
            return false;
        }
        const float distance = def.step > 0 ? def.step : (def.max - def.min) / presses_across;
        if (choose(def.value + (direction == Direction::Left ? -distance : distance))) {
            tree->events.emit(*this, UiEventKind::Submit);
        }
        return true;
    }

private:
    [[nodiscard]] Rect knob_in(Rect content) const {
        const float side = metrics().knob;
        const Vec2 corner =
            tree->snapped(Vec2{content.x + ((content.width - side) * fraction_of(def)),
                               middle_strip(content, side).y});
        return {corner.x, corner.y, side, side};
    }

    /// Returns whether the value changed.
    bool choose(float wanted) {
        const float value = fitted_value(def, wanted);
        if (std::exchange(def.value, value) == value) {
            return false;
        }
        tree->events.emit(*this, UiEventKind::Change);
        if (!def.command.empty()) {
            tree->events.send_command(*this, fmt::format("{:.7g}", value));
        }
        return true;
    }

    float grip_ = 0;
};

class ProgressControl final : public Control {
public:
    void refresh() override { caption_.forget(); }
    [[nodiscard]] bool is_measured() const override { return true; }
    flex::ContentWidths widths() override { return {0, caption_.widths().max}; }
    float height(float width) override {
        return std::max(metrics().thickness, def.text.empty() ? 0 : caption_.fitted(width)->size.y);
    }

    void paint(Painter& painter, const Look& look, Rect content) override {
        painter.fill(content, look.track, look.radius);
        painter.outline(content, look.track_border, look.radius, tree->scale());
        Rect filled = content;
        filled.width *= fraction_of(def);
        // A short bar is cut from a longer one, since its own corners would leave the track's.
        const float round_end = std::min({2 * look.radius, content.height, content.width});
        const Rect clip = filled.width < round_end ? painter.narrow_clip(filled) : painter.clip();
        filled.width = std::max(filled.width, round_end);
        painter.fill(filled, color_or(look.accent), look.radius);
        painter.set_clip(clip);
        caption_.paint(painter, look, content, look.text_color);
    }

private:
    Caption caption_{*this};
};

} // namespace

std::unique_ptr<Control> make_slider() {
    return std::make_unique<SliderControl>();
}

std::unique_ptr<Control> make_progress_bar() {
    return std::make_unique<ProgressControl>();
}

} // namespace karat::ui
