// The text field: shows a TextEdit, and gives it the pointer and the keys.
#include "input/input_driver.hpp"
#include "render/renderer.hpp"
#include "ui/caption.hpp"
#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/text_edit.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::ui {

namespace {

constexpr float caret_blink_seconds = 1.06F;
constexpr double double_click_seconds = 0.4;
/// How far apart its clicks may be, in interface units.
constexpr float double_click_reach = 6;
constexpr float double_tap_reach = 20;

/// From the left of a one-line layout to its right, with any spaces at its ends.
struct LineExtent {
    float left = 0;
    float right = 0;
};

LineExtent extent_of_line(const TextLayout& layout) {
    if (layout.cells.empty()) {
        return {};
    }
    const float start = layout.lines.front().left;
    return {start + layout.cells.front().left,
            start + layout.cells.back().left + layout.cells.back().width};
}

class TextFieldControl final : public Control {
public:
    void refresh() override {
        const bool was_composing = edit_.composing();
        edit_.set_rules({.max_length = static_cast<std::size_t>(def.max_length),
                         .password = def.password,
                         .read_only = def.read_only});
        edit_.set_text(def.text);
        def.text = edit_.text();
        line_ = placeholder_ = nullptr;
        if (has_focus_) {
            tree->input.set_secret(def.password);
            if (def.read_only || (was_composing && !edit_.composing())) {
                input().stop_text_input();
            }
        }
    }

    /// Its size does not follow its text, so typing moves nothing else.
    [[nodiscard]] bool is_measured() const override { return true; }
    float height(float /*width*/) override { return lay_out({})->size.y; }

    void paint(Painter& painter, const Look& look, Rect content) override {
        const Vec2 origin = place_line(content);
        // Accents and descenders may reach into the padding.
        const Rect clip = painter.narrow_clip(
            {content.x, content.y - content.height, content.width, 3 * content.height});
        const Color color = color_or(look.text_color);
        if (shown_.text.empty()) {
            paint_placeholder(painter, look, content);
        }
        if (has_focus_) {
            line_->selection(shown_.selection.begin, shown_.selection.end, rects_);
            for (const Rect rect : rects_) {
                painter.fill(moved(rect, origin), look.selection);
            }
        }
        painter.text(line_, origin, look, color);

        line_->selection(shown_.composition.begin, shown_.composition.end, rects_);
        for (const Rect rect : rects_) {
            const float below_baseline = line_->baseline + (line_->font_size / 8);
            painter.fill(moved({rect.x, below_baseline, rect.width, stroke_width()}, origin),
                         color);
        }
        if (has_focus_ && !def.read_only && shown_.selection.empty() &&
            blink_ < caret_blink_seconds / 2) {
            painter.fill(caret_at(origin), color);
        }
        painter.set_clip(clip);
    }

    [[nodiscard]] std::optional<CursorShape> cursor() const override { return CursorShape::Text; }

    void press(const Pointer& pointer) override {
        const float reach =
            (pointer.is_touch ? double_tap_reach : double_click_reach) * tree->scale();
        const bool follows = clicks_ > 0 &&
                             math::distance(pointer.position, last_press_.position) <= reach &&
                             static_cast<double>(pointer.tick - last_press_.tick) <=
                                 double_click_seconds * tree->tick_rate;
        clicks_ = follows ? (clicks_ % 3) + 1 : 1;
        last_press_ = pointer;

        held_ = range_at(pointer.position);
        if (edit_.composing()) {
            // This makes the input method forget it too. The next frame starts text input again.
            input().stop_text_input();
        }
        if (pointer.modifiers.shift && clicks_ == 1) {
            held_ = {edit_.anchor(), edit_.anchor()};
        }
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        const TextRange reached = range_at(pointer.position);
        if (reached.begin < held_.begin) {
            edit_.select(held_.end, reached.begin);
        } else {
            edit_.select(held_.begin, std::max(held_.end, reached.end));
        }
        show_change();
    }

    void focus_changed(bool focused) override {
        has_focus_ = focused;
        tree->input.set_secret(focused && def.password);
        if (focused) {
            edit_.select_all();
        } else {
            edit_.drop_composition();
            input().stop_text_input();
            clicks_ = 0;
        }
        show_change();
    }

    bool take_input(const FilteredEvent& filtered) override {
        edit_.set_right_to_left(line().lines.front().right_to_left);
        const TextEditResult result = edit_.handle(filtered, input());
        if (result.redraw) {
            clicks_ = 0;
            show_change();
        }
        if (result.edited) {
            def.text = edit_.text();
            tree->events.emit(*this, UiEventKind::Change);
        }
        if (result.submitted) {
            tree->events.emit(*this, UiEventKind::Submit);
            tree->events.send_command(*this, def.text);
        }
        return result.taken;
    }

    [[nodiscard]] bool is_composing() const override { return edit_.composing(); }

    void advance(float seconds) override {
        blink_ = std::exchange(restarts_blink_, false)
                     ? 0
                     : std::fmod(blink_ + seconds, caret_blink_seconds);
        if (!def.read_only) {
            input().start_text_input(caret_at(place_line(tree->content_of(*this))));
        }
    }

private:
    [[nodiscard]] Input& input() const { return tree->input.input(); }

    [[nodiscard]] SharedLayout lay_out(std::string_view text) const {
        return tree->renderer.typesetter.layout(text, text_style());
    }

    /// It also brings `shown_` up to date.
    const TextLayout& line() {
        if (!line_) {
            edit_.show(shown_);
            line_ = lay_out(shown_.text);
        }
        return *line_;
    }

    void show_change() {
        line_ = nullptr;
        restarts_blink_ = true;
    }

    /// Of the caret and the composition's underline: a whole number of pixels.
    [[nodiscard]] float stroke_width() const {
        const float density = tree->pixels_per_unit().x;
        return std::max(std::round(text_style().size / 14 * density), 1.0F) / density;
    }

    /// How far from the left a line stands in `spare` room. If that is negative, its start shows.
    [[nodiscard]] float aligned(const TextLayout& text, float spare) const {
        const TextAlign align = spare < 0 ? TextAlign::Start : text_align();
        return spare * spare_before(align, text.lines.front().right_to_left);
    }

    /// Returns where the line's box starts, having scrolled as little as shows the caret.
    Vec2 place_line(Rect content) {
        const TextLayout& text = line();
        const auto [left, right] = extent_of_line(text);
        const float room = std::max(content.width - stroke_width(), 0.0F);
        const float spare = room - (right - left);
        if (spare >= 0 || !has_focus_) {
            shift_ = aligned(shown_.text.empty() ? placeholder() : text, spare);
        } else {
            const float caret = text.caret(shown_.caret).x - left;
            shift_ = std::clamp(std::clamp(shift_, -caret, room - caret), spare, 0.0F);
        }
        return {content.x + shift_ - left, middle_strip(content, text.size.y).y};
    }

    [[nodiscard]] Rect caret_at(Vec2 origin) const {
        const Rect caret = moved(line_->caret(shown_.caret), origin);
        const Vec2 top = tree->snapped(corner_of(caret));
        return {top.x, top.y, stroke_width(), caret.height};
    }

    /// The place, word or whole text that the first, second or third click selects there.
    TextRange range_at(Vec2 position) {
        const float x = position.x - place_line(tree->content_of(*this)).x;
        if (clicks_ == 1) {
            const std::size_t offset = edit_.offset_from_shown(line_->offset_at({x, 0}));
            return {offset, offset};
        }
        if (clicks_ == 3 || line_->cells.empty()) {
            return {0, edit_.text().size()};
        }
        // The nearest caret may be past the letter under the pointer, and so in the next word.
        const float start = line_->lines.front().left;
        const auto cell = std::ranges::partition_point(
            line_->cells.begin(), line_->cells.end() - 1,
            [&](const TextCell& each) { return start + each.left + each.width <= x; });
        return edit_.word_at(edit_.offset_from_shown(cell->begin));
    }

    const TextLayout& placeholder() {
        if (!placeholder_) {
            placeholder_ = lay_out(def.placeholder);
        }
        return *placeholder_;
    }

    void paint_placeholder(Painter& painter, const Look& look, Rect content) {
        const TextLayout& text = placeholder();
        const float left = content.x + aligned(text, content.width - stroke_width() - text.size.x);
        painter.text(placeholder_, {left, middle_strip(content, text.line_height).y}, look,
                     look.placeholder_color);
    }

    TextEdit edit_;
    ShownText shown_;
    SharedLayout line_;
    SharedLayout placeholder_;
    std::vector<Rect> rects_;
    /// From the left of the content to the left of the line. Negative once it has scrolled.
    float shift_ = 0;
    float blink_ = 0;
    bool restarts_blink_ = false;
    bool has_focus_ = false;

    Pointer last_press_;
    int clicks_ = 0;
    /// What the press selected, which a drag extends.
    TextRange held_;
};

} // namespace

std::unique_ptr<Control> make_text_field() {
    return std::make_unique<TextFieldControl>();
}

} // namespace karat::ui
