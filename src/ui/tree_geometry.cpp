// Where widgets are on the screen, what is under a point, and scrolling.
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace karat::ui {

namespace {

/// Interface units around a widget that is scrolled to, so that its focus ring shows.
constexpr float room_in_view = 8;

/// How far to scroll so that a stretch lies in a view. One that is too long shows its start.
float distance_into_view(float start, float length, float view_start, float view_length) {
    const float to_show_end = std::max(start + length - view_start - view_length, 0.0F);
    return std::min(to_show_end, start - view_start);
}

} // namespace

Rect WidgetTree::rect_from(const Control& control, Vec2 origin) const {
    const bool is_top_level = control.frame != flex::BoxId::None;
    return moved(boxes_.rect(control.box), is_top_level ? corner_of(area_for(control)) : origin);
}

Vec2 WidgetTree::origin_of_children(const Control& control, Rect rect) const {
    // Scrolling by whole pixels keeps the children from shimmering against each other.
    return corner_of(rect) - (control.scrolls() ? snapped(scroll_of(control)) : Vec2());
}

Rect WidgetTree::rect_of(const Control& control) const {
    const Control& parent = *control.parent;
    return rect_from(control,
                     &parent == &screen ? Vec2() : origin_of_children(parent, rect_of(parent)));
}

Rect WidgetTree::content_of(const Control& control, Rect rect) const {
    return moved(boxes_.inner_rect(control.box), corner_of(rect));
}

Rect WidgetTree::reach_of(const Control& control, Rect rect) const {
    return control.clips() ? rect : moved(boxes_.content_rect(control.box), corner_of(rect));
}

Control* WidgetTree::hit(Control& within, Vec2 position) const {
    if (&within != &screen) {
        const Vec2 origin = corner_of(rect_of(within)) - corner_of(boxes_.rect(within.box));
        return hit_from(within, origin, position);
    }
    for (Control* top_level : std::views::reverse(screen.children)) {
        if (Control* found = hit_from(*top_level, {}, position)) {
            return found;
        }
    }
    return nullptr;
}

Control* WidgetTree::hit_from(Control& control, Vec2 origin, Vec2 position) const {
    if (!control.is_visible()) {
        return nullptr;
    }
    const Rect rect = rect_from(control, origin);
    if (!math::contains(snapped(reach_of(control, rect)), position)) {
        return nullptr;
    }
    if (control.claims(position)) {
        return &control;
    }
    const Vec2 inner_origin = origin_of_children(control, rect);
    for (Control* child : std::views::reverse(control.children)) {
        if (Control* found = hit_from(*child, inner_origin, position)) {
            return found;
        }
    }
    return control.blocks_pointer() && math::contains(snapped(rect), position) ? &control : nullptr;
}

bool WidgetTree::is_covered(const Control& control) const {
    const Control* top_level = &control;
    while (top_level->parent != &screen) {
        top_level = top_level->parent;
    }
    const std::ranges::subrange later(std::ranges::find(screen.children, top_level) + 1,
                                      screen.children.end());
    if (later.empty()) {
        return false;
    }
    // What is scrolled away counts as being where scrolling would bring it.
    Rect rect = rect_of(control);
    for (const Control* view = control.parent; view != &screen; view = view->parent) {
        if (view->clips()) {
            const Rect shown = rect_of(*view);
            rect = shared_part(moved_into(rect, shown), shown);
        }
    }
    const auto [x, y, width, height] = grown(rect, -1);
    const std::array points{math::center(rect), Vec2{x, y}, Vec2{x + width, y}, Vec2{x, y + height},
                            Vec2{x + width, y + height}};
    return std::ranges::all_of(points, [&](Vec2 point) {
        return std::ranges::any_of(
            later, [&](Control* cover) { return hit_from(*cover, {}, point) != nullptr; });
    });
}

Rect WidgetTree::scroll_range(const Control& control) const {
    const Rect view = boxes_.rect(control.box);
    const Rect content = boxes_.content_rect(control.box);
    return {content.x, content.y, std::max(content.width - view.width, 0.0F),
            std::max(content.height - view.height, 0.0F)};
}

Vec2 WidgetTree::scroll_of(const Control& control) const {
    const Rect range = scroll_range(control);
    return {std::clamp(control.scroll.x, range.x, range.x + range.width),
            std::clamp(control.scroll.y, range.y, range.y + range.height)};
}

bool WidgetTree::scroll_by(Control& control, Vec2 distance) const {
    const Vec2 before = scroll_of(control);
    control.scroll = before + distance;
    control.scroll = scroll_of(control);
    return control.scroll != before;
}

void WidgetTree::scroll_into_view(Control& control) const {
    for (Control* view = control.parent; view != &screen; view = view->parent) {
        if (view->scrolls()) {
            const Rect wanted = grown(rect_of(control), room_in_view * scale_);
            const Rect shown = rect_of(*view);
            scroll_by(*view, {distance_into_view(wanted.x, wanted.width, shown.x, shown.width),
                              distance_into_view(wanted.y, wanted.height, shown.y, shown.height)});
        }
    }
}

Vec2 WidgetTree::snapped(Vec2 point) const {
    // Halves always go up, so that a box keeps its size on either side of 0.
    return {std::floor((point.x * pixels_per_unit_.x) + 0.5F) / pixels_per_unit_.x,
            std::floor((point.y * pixels_per_unit_.y) + 0.5F) / pixels_per_unit_.y};
}

Rect WidgetTree::snapped(Rect rect) const {
    const Vec2 low = snapped(corner_of(rect));
    const Vec2 high = snapped(Vec2{rect.x + rect.width, rect.y + rect.height});
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace karat::ui
