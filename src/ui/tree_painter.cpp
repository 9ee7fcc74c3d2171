#include "ui/tree_painter.hpp"

#include "assets/registry.hpp"
#include "render/renderer.hpp"
#include "ui/interaction.hpp"
#include "ui/rects.hpp"
#include "ui/themed_layout.hpp"
#include "ui/widget_tree.hpp"

#include <fmt/format.h>

#include <utility>

namespace karat::ui {

namespace {

constexpr float left_behind_opacity = 0.3F;
constexpr float carried_opacity = 0.9F;
/// Interface units between a widget and its focus ring.
constexpr float ring_gap = 2;

} // namespace

std::int32_t TreePainter::paint(float seconds) {
    seconds_ = seconds;
    ++frame_;
    drawn_ = 0;
    dimmed_ = interaction_->carry.carried();
    button_text_.reset();
    painter_.begin();
    paint_children(tree_->screen, {}, true);
    for (Control* modal : interaction_->focus.modals()) {
        painter_.fill(painter_.clip(), modal->metrics().backdrop);
        paint_control(*modal, tree_->rect_of(*modal), modal->parent->is_enabled());
    }
    if (Control* carried = interaction_->carry.carried()) {
        const Rect rect = tree_->rect_of(*carried);
        dimmed_ = nullptr;
        painter_.opacity = carried_opacity;
        paint_control(*carried, moved(rect, interaction_->carry.corner() - corner_of(rect)), true);
    }
    return drawn_;
}

void TreePainter::paint_children(Control& parent, Vec2 origin, bool enabled) {
    // Children that lie side by side share levels. One that may cover others goes above them.
    std::size_t floor = painter_.level;
    std::size_t highest = floor;
    const Control* ringed = nullptr;
    for (Control* child : parent.children) {
        if (!child->is_visible() || child->def.modal) {
            continue;
        }
        const Rect rect = tree_->rect_from(*child, origin);
        const Rect reach = tree_->reach_of(*child, rect);
        if (!has_area(
                shared_part(grown(reach, 2 * child->metrics().shadow + 1), painter_.clip()))) {
            continue;
        }
        const bool overlaps =
            &parent == &tree_->screen || reach != rect || may_overlap_siblings(child->def.layout);
        painter_.level = overlaps ? highest : floor;
        paint_control(*child, rect, enabled);
        highest = std::max(highest, painter_.level);
        floor = overlaps ? highest : floor;
        ringed = child == tree_->focused ? child : ringed;
    }
    painter_.level = highest;
    if (ringed != nullptr && interaction_->focus.ring_visible) {
        paint_ring(*ringed, tree_->rect_from(*ringed, origin));
    }
}

void TreePainter::paint_control(Control& control, Rect rect, bool enabled) {
    ++drawn_;
    if (!control.appearance->missing_style.empty()) [[unlikely]] {
        report_missing_style(control);
    }
    enabled = enabled && control.def.enabled;
    std::optional<Look> mixed;
    const Look& own_look = look_now(control, enabled, mixed);
    if (const std::optional<Color> inherited = inherited_text_color(control)) {
        Look changed = own_look;
        changed.text_color = *inherited;
        mixed = changed;
    }
    const Look& look = mixed ? *mixed : own_look;
    const float outer_opacity = painter_.opacity;
    painter_.opacity *= control.def.opacity * (&control == dimmed_ ? left_behind_opacity : 1);
    // A disabled parent has dimmed it already.
    painter_.opacity *= enabled || !control.def.enabled ? look.opacity : control.metrics().opacity;

    control.paint_under(painter_, look, rect);
    const Rect outer_clip = control.clips() ? painter_.narrow_clip(rect) : painter_.clip();
    control.paint(painter_, look, tree_->content_of(control, rect));
    if (!control.children.empty()) {
        const std::optional<Color> outer_text = button_text_;
        if (control.kind == WidgetKind::Button) {
            button_text_ = control.color_or(look.text_color);
        } else if (control.kind == WidgetKind::Panel || control.kind == WidgetKind::NineSlice) {
            button_text_.reset();
        }
        paint_children(control, tree_->origin_of_children(control, rect), enabled);
        button_text_ = outer_text;
    }
    painter_.set_clip(outer_clip);
    control.paint_over(painter_, look, rect);
    painter_.opacity = outer_opacity;
}

void TreePainter::paint_ring(const Control& control, Rect rect) {
    const Look& look = control.appearance->look(control.fade.states);
    const float distance =
        tree_->snapped(Vec2{0, (ring_gap * tree_->scale()) + look.focus_width}).y;
    painter_.outline(grown(tree_->snapped(rect), distance), look.focus_color,
                     look.radius + distance, look.focus_width);
}

States TreePainter::states_of(const Control& control, bool enabled) const {
    const States lasting =
        state_bit(State::Checked, control.def.checked) | state_bit(State::Disabled, !enabled);
    if (!enabled || !control.blocks_pointer()) {
        return lasting;
    }
    const Widget widget = control.handle;
    const bool shows_focus =
        interaction_->focus.ring_visible || control.kind == WidgetKind::TextField;
    return lasting | state_bit(State::Hover, interaction_->pointers.hovered() == widget) |
           state_bit(State::Focused, tree_->focused == &control && shows_focus) |
           state_bit(State::Pressed, interaction_->holds(widget)) |
           state_bit(State::DropTarget, interaction_->carry.target() == widget);
}

const Look& TreePainter::look_now(Control& control, bool enabled,
                                  std::optional<Look>& mixed) const {
    Control::Fade& fade = control.fade;
    const States states = states_of(control, enabled);
    const Look& look = control.appearance->look(states);
    const std::uint64_t last_frame = std::exchange(fade.frame, frame_);
    if (last_frame + 1 < frame_) {
        // What has just appeared has nothing to fade from.
        fade = {.states = states, .frame = frame_};
    } else if (states != fade.states) {
        const float progress = states == fade.earlier_states ? 1 - fade.progress : 0;
        fade = {states, fade.states, progress, frame_};
    }
    if (fade.progress < 1 && last_frame != frame_) {
        fade.progress = look.transition > 0 ? fade.progress + (seconds_ / look.transition) : 1;
    }
    if (fade.progress >= 1) {
        fade.progress = 1;
        return look;
    }
    return mixed.emplace(
        mix_looks(control.appearance->look(fade.earlier_states), look, fade.progress));
}

std::optional<Color> TreePainter::inherited_text_color(const Control& control) const {
    const bool inherits = control.kind == WidgetKind::Label || control.kind == WidgetKind::Checkbox;
    return inherits && !control.appearance->has_own_text_color ? button_text_ : std::nullopt;
}

void TreePainter::report_missing_style(const Control& control) const {
    const std::string& style = control.appearance->missing_style;
    const Asset theme = tree_->theme();
    tree_->renderer.problems.report(std::hash<std::string>()(style) ^ theme.id, [&] {
        return Error({.code = ErrorCode::NotFound,
                      .message = fmt::format("the theme has no style '{}'", style),
                      .hint = fmt::format("give it a [styles.{}] table", style),
                      .file = std::string(tree_->renderer.assets.path_of(theme))});
    });
}

} // namespace karat::ui
