#include "ui/control.hpp"

#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <algorithm>
#include <cmath>

namespace karat::ui {

namespace {

constexpr float largest_font_size = 2048;

bool is_control_kind(WidgetKind kind) {
    return kind == WidgetKind::Button || kind == WidgetKind::Checkbox ||
           kind == WidgetKind::Slider || kind == WidgetKind::TextField;
}

/// Any other kind reacts only for a click callback, since the rest may be meant for its children.
bool listens_for_itself(WidgetKind kind) {
    return kind == WidgetKind::Label || kind == WidgetKind::Image;
}

} // namespace

void Control::paint_under(Painter& painter, const Look& look, Rect area) {
    const bool is_plain = kind == WidgetKind::Box || kind == WidgetKind::Panel;
    painter.shadow(moved(area, {0, look.shadow / 3}), look.shadow_color, look.radius, look.shadow);
    if (look.skin.texture != Texture()) {
        NineSlice skin = look.skin;
        skin.tint = highlighted(is_plain ? color_or(skin.tint) : skin.tint, look.highlight);
        painter.nine_slice(skin, area);
        return;
    }
    const Color background = is_plain ? color_or(look.background) : look.background;
    painter.fill(area, highlighted(background, look.highlight), look.radius);
    painter.outline(area, look.border_color, look.radius, look.border);
}

std::optional<CursorShape> Control::cursor() const {
    if (is_clickable()) {
        return CursorShape::Hand;
    }
    return def.draggable ? CursorShape::Move : CursorShape::Arrow;
}

void Control::activate() {
    if (is_clickable()) {
        tree->events.emit(*this, UiEventKind::Click);
        tree->events.send_command(*this);
    }
}

TextStyle Control::text_style() const {
    const float size = def.font_size > 0 ? def.font_size * tree->scale() : metrics().font_size;
    return {.size = std::clamp(size, 1.0F, largest_font_size),
            .font = def.font ? def.font : metrics().font,
            .line_spacing = metrics().line_spacing};
}

TextAlign Control::text_align() const {
    const std::array choices{metrics().text_align, TextAlign::Left,  TextAlign::Center,
                             TextAlign::Right,     TextAlign::Start, TextAlign::End};
    return choices[static_cast<std::size_t>(def.text_align)];
}

Entry Control::entry() const {
    return {kind == WidgetKind::TextField ? def.text : "", def.value, def.checked};
}

Color Control::color_or(Color themed) const {
    return def.color == no_color ? themed : def.color;
}

bool Control::is_clickable() const {
    if (kind == WidgetKind::Slider || kind == WidgetKind::TextField) {
        return false;
    }
    return is_control_kind(kind) || !def.command.empty() ||
           (this != &tree->screen && listener(UiEventKind::Click) != nullptr);
}

bool Control::reacts() const {
    return is_control_kind(kind) || is_clickable() || def.draggable || takes_drops() ||
           def.focusable == UiChoice::Yes || (listens_for_itself(kind) && !listeners.empty());
}

bool Control::blocks_pointer() const {
    if (def.blocks_pointer != UiChoice::Automatic) {
        return def.blocks_pointer == UiChoice::Yes;
    }
    return kind == WidgetKind::Panel || kind == WidgetKind::NineSlice || scrolls() || reacts();
}

const Listener* Control::listener(UiEventKind event) const {
    const auto found = std::ranges::find(listeners, event, &Listener::kind);
    return found != listeners.end() ? &*found : nullptr;
}

bool Control::is_shown() const {
    return is_visible() && (parent != nullptr ? parent->is_shown() : this == &tree->screen);
}

bool Control::is_enabled() const {
    return def.enabled && (parent == nullptr || parent->is_enabled());
}

std::int32_t Control::owner() const {
    return def.player >= 0 || parent == nullptr ? def.player : parent->owner();
}

bool Control::is_inside(const Control& ancestor) const {
    return this == &ancestor || (parent != nullptr && parent->is_inside(ancestor));
}

std::unique_ptr<Control> make_control(WidgetKind kind) {
    switch (kind) {
    case WidgetKind::Label:
    case WidgetKind::Button:
        return make_label();
    case WidgetKind::Image:
        return make_image();
    case WidgetKind::NineSlice:
        return make_nine_slice();
    case WidgetKind::Checkbox:
        return make_checkbox();
    case WidgetKind::Slider:
        return make_slider();
    case WidgetKind::ProgressBar:
        return make_progress_bar();
    case WidgetKind::ScrollView:
        return make_scroll_view();
    case WidgetKind::TextField:
        return make_text_field();
    case WidgetKind::Box:
    case WidgetKind::Panel:
        break;
    }
    return std::make_unique<Control>();
}

float fitted_value(const WidgetDef& def, float value) {
    double fitted = value;
    if (def.step > 0) {
        fitted = def.min + (std::round((fitted - def.min) / def.step) * def.step);
    }
    return static_cast<float>(std::clamp<double>(fitted, def.min, def.max));
}

} // namespace karat::ui
