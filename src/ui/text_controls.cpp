// Labels, buttons and checkboxes: text, with an icon or a mark before it.
#include "ui/caption.hpp"
#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

namespace karat::ui {

namespace {

class CaptionedControl : public Control {
public:
    void refresh() override { caption_.forget(); }
    /// With no text or icon, a button is as large as its children.
    [[nodiscard]] bool is_measured() const override {
        return kind != WidgetKind::Button || !def.text.empty() || def.texture != Texture();
    }
    flex::ContentWidths widths() override {
        const flex::ContentWidths text = caption_.widths();
        return {text.min + indent(), text.max + indent()};
    }
    float height(float width) override {
        return std::max(caption_.fitted(width - indent())->size.y, badge_size().y);
    }

    void paint(Painter& painter, const Look& look, Rect content) override {
        const Vec2 badge = badge_size();
        if (badge.x == 0) {
            caption_.paint(painter, look, content, color_or(look.text_color));
            return;
        }
        const SharedLayout& text = caption_.fitted(content.width - indent());
        const float left = caption_.left_in(content, indent() + text->box_width);
        const Vec2 corner = tree->snapped(Vec2{left, middle_strip(content, badge.y).y});
        paint_badge(painter, look, {corner.x, corner.y, badge.x, badge.y});
        painter.text(text, {left + indent(), middle_strip(content, text->size.y).y}, look,
                     color_or(look.text_color), caption_.visible_end());
    }

protected:
    /// Of what stands before the text. An icon is a little taller than the letters.
    [[nodiscard]] virtual Vec2 badge_size() const {
        const Vec2 texels = def.texture != Texture() ? picture_size(*this) : Vec2();
        return texels.y > 0 ? texels * (text_style().size * 1.2F / texels.y) : Vec2();
    }
    virtual void paint_badge(Painter& painter, const Look& /*look*/, Rect area) {
        painter.picture(def.texture, def.source, area, {});
    }

private:
    [[nodiscard]] float indent() const {
        const float badge = badge_size().x;
        return badge + (badge > 0 && !def.text.empty() ? metrics().gap : 0);
    }

    Caption caption_{*this};
};

class CheckboxControl final : public CaptionedControl {
public:
    void activate() override {
        def.checked = !def.checked;
        tree->events.emit(*this, UiEventKind::Click);
        tree->events.emit(*this, UiEventKind::Change);
        tree->events.send_command(*this, def.checked ? "true" : "false");
    }

protected:
    [[nodiscard]] Vec2 badge_size() const override { return {metrics().knob, metrics().knob}; }

    void paint_badge(Painter& painter, const Look& look, Rect area) override {
        painter.fill(area, highlighted(def.checked ? look.accent : look.track, look.highlight),
                     look.radius);
        if (!def.checked) {
            painter.outline(area, look.track_border, look.radius, area.width / 16);
            return;
        }
        const auto at = [&](float x, float y) {
            return Vec2{area.x + (area.width * x), area.y + (area.height * y)};
        };
        painter.stroke(std::array{at(0.26F, 0.53F), at(0.43F, 0.70F), at(0.74F, 0.32F)},
                       area.width / 8, look.mark);
    }
};

} // namespace

std::unique_ptr<Control> make_label() {
    return std::make_unique<CaptionedControl>();
}

std::unique_ptr<Control> make_checkbox() {
    return std::make_unique<CheckboxControl>();
}

} // namespace karat::ui
