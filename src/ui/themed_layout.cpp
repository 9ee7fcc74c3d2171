#include "ui/themed_layout.hpp"

#include <algorithm>

namespace karat::ui {

namespace {

constexpr std::array all_sides{&Edges::top, &Edges::right, &Edges::bottom, &Edges::left};
constexpr std::array all_insets{&Layout::left, &Layout::top, &Layout::right, &Layout::bottom};

bool is_auto(Length length) {
    return length.unit == LengthUnit::Auto;
}

void scale_layout(Layout& layout, float scale) {
    const auto scale_length = [&](Length& length) {
        if (length.unit == LengthUnit::Pixels) {
            length.value = std::clamp(length.value * scale, -flex::max_length, flex::max_length);
        }
    };
    for (const auto member :
         {&Layout::width, &Layout::height, &Layout::min_width, &Layout::min_height,
          &Layout::max_width, &Layout::max_height, &Layout::gap, &Layout::row_gap,
          &Layout::column_gap, &Layout::basis, &Layout::x, &Layout::y}) {
        scale_length(layout.*member);
    }
    for (const auto inset : all_insets) {
        scale_length(layout.*inset);
    }
    for (const auto side : all_sides) {
        scale_length(layout.padding.*side);
        scale_length(layout.margin.*side);
    }
}

void add_theme(Layout& layout, const Look& look) {
    const auto fill = [](Length& length, float themed) {
        length = is_auto(length) ? Length(themed) : length;
    };
    fill(layout.padding.top, look.padding.top);
    fill(layout.padding.right, look.padding.right);
    fill(layout.padding.bottom, look.padding.bottom);
    fill(layout.padding.left, look.padding.left);
    fill(layout.gap, look.gap);
    // A size that the game chose wins over the theme's least.
    if (look.min_width > 0 && is_auto(layout.width)) {
        fill(layout.min_width, look.min_width);
    }
    if (look.min_height > 0 && is_auto(layout.height)) {
        fill(layout.min_height, look.min_height);
    }
}

bool is_in_flow(const Layout& layout) {
    return layout.position == Positioning::Flow && layout.anchor == Anchor::None;
}

} // namespace

Layout themed_layout(const Control& control, float scale) {
    Layout layout = control.def.layout;
    scale_layout(layout, scale);
    add_theme(layout, control.metrics());
    if (!control.def.visible) {
        layout.display = Display::None;
    }
    if (control.scrolls()) {
        layout.overflow = Overflow::Scroll;
    }
    // What does not fit in a scroll view is to be scrolled to, not squeezed.
    if (control.parent != nullptr && control.parent->kind == WidgetKind::ScrollView) {
        layout.shrink = 0;
    }
    if (control.frame != flex::BoxId::None && control.kind == WidgetKind::Box &&
        is_in_flow(layout)) {
        layout.width = is_auto(layout.width) ? percent(100) : layout.width;
        layout.height = is_auto(layout.height) ? percent(100) : layout.height;
    }
    return layout;
}

bool may_overlap_siblings(const Layout& layout) {
    return !is_in_flow(layout) ||
           std::ranges::any_of(all_insets, [&](auto inset) { return !is_auto(layout.*inset); }) ||
           std::ranges::any_of(all_sides,
                               [&](auto side) { return (layout.margin.*side).value < 0; });
}

} // namespace karat::ui
