// A scroll view's bars. The tree keeps its offset, and the wheel and fingers are in pointers.cpp.
#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

namespace karat::ui {

namespace {

// In interface units.
constexpr float bar_inset = 3;
constexpr float shortest_thumb = 28;

struct ScrollAxis {
    float Vec2::* coordinate;
    float Rect::* start;
    float Rect::* length;
    float Rect::* cross_start;
    float Rect::* cross_length;
};
constexpr std::array<ScrollAxis, 2> scroll_axes{
    {{&Vec2::y, &Rect::y, &Rect::height, &Rect::x, &Rect::width},
     {&Vec2::x, &Rect::x, &Rect::width, &Rect::y, &Rect::height}}};

struct ScrollBar {
    Rect track;
    Rect thumb;
    /// How far the content moves for each unit that the thumb does.
    float gearing = 0;
};

class ScrollControl final : public Control {
public:
    void paint_over(Painter& painter, const Look& look, Rect area) override {
        for (const ScrollAxis& axis : scroll_axes) {
            if (const std::optional<ScrollBar> bar = bar_along(axis, area)) {
                painter.fill(bar->track, look.track, look.thickness / 2);
                painter.fill(bar->thumb, look.mark, look.thickness / 2);
            }
        }
    }

    [[nodiscard]] bool claims(Vec2 position) const override { return axis_at(position) != nullptr; }

    void press(const Pointer& pointer) override {
        held_ = axis_at(pointer.position);
        if (held_ != nullptr) {
            const Rect thumb = bar_along(*held_, tree->rect_of(*this))->thumb;
            grip_ = pointer.position.*held_->coordinate - thumb.*held_->start;
            if (grip_ < 0 || grip_ > thumb.*held_->length) {
                grip_ = thumb.*held_->length / 2;
                drag(pointer);
            }
        }
    }
    void drag(const Pointer& pointer) override {
        if (const auto bar =
                held_ != nullptr ? bar_along(*held_, tree->rect_of(*this)) : std::nullopt) {
            Vec2 distance;
            distance.*held_->coordinate =
                pointer.position.*held_->coordinate - grip_ - bar->thumb.*held_->start;
            tree->scroll_by(*this, distance * bar->gearing);
        }
    }

    bool step(Direction direction) override {
        return tree->scroll_by(*this, unit_toward(direction) * key_scroll_distance * tree->scale());
    }

private:
    [[nodiscard]] std::optional<ScrollBar> bar_along(const ScrollAxis& axis, Rect area) const {
        const Rect range = tree->scroll_range(*this);
        const float hidden = range.*axis.length;
        ScrollBar bar{.track = grown(area, -bar_inset * tree->scale())};
        bar.track.*axis.cross_start += bar.track.*axis.cross_length - metrics().thickness;
        bar.track.*axis.cross_length = metrics().thickness;
        if (hidden < 1 || !has_area(bar.track)) {
            return std::nullopt;
        }
        const float track = bar.track.*axis.length;
        const float in_proportion = track * area.*axis.length / (area.*axis.length + hidden);
        const float thumb =
            std::max(in_proportion, std::min(shortest_thumb * tree->scale(), track / 2));
        bar.gearing = hidden / std::max(track - thumb, 0.01F);
        bar.thumb = bar.track;
        bar.thumb.*axis.length = thumb;
        bar.thumb.*axis.start +=
            (tree->scroll_of(*this).*axis.coordinate - range.*axis.start) / bar.gearing;
        return bar;
    }

    [[nodiscard]] const ScrollAxis* axis_at(Vec2 position) const {
        const Rect area = tree->rect_of(*this);
        for (const ScrollAxis& axis : scroll_axes) {
            const std::optional<ScrollBar> bar = bar_along(axis, area);
            if (bar && math::contains(grown(bar->track, bar_inset * tree->scale()), position)) {
                return &axis;
            }
        }
        return nullptr;
    }

    const ScrollAxis* held_ = nullptr;
    float grip_ = 0;
};

} // namespace

std::unique_ptr<Control> make_scroll_view() {
    return std::make_unique<ScrollControl>();
}

} // namespace karat::ui
