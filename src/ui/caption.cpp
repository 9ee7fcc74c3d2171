#include "ui/caption.hpp"

#include "render/renderer.hpp"
#include "text/markup.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"
#include "unicode/breaks.hpp"

namespace karat::ui {

namespace {

/// Sums of padding and positions may leave text a hair less than the width that it asked for.
constexpr float width_slack = 0.05F;

} // namespace

SharedLayout Caption::lay_out(float width) const {
    const bool wraps =
        control_->kind == WidgetKind::Label || control_->kind == WidgetKind::Checkbox;
    TextStyle style = control_->text_style();
    style.align = control_->text_align();
    style.width = width;
    style.max_lines = wraps || width == 0 ? control_->def.max_lines : 1;
    style.markup = control_->def.markup;
    return control_->tree->renderer.typesetter.layout(control_->def.text, style);
}

const SharedLayout& Caption::natural() {
    if (!natural_) {
        natural_ = lay_out(0);
    }
    return natural_;
}

flex::ContentWidths Caption::widths() {
    const TextLayout& text = *natural();
    if (control_->kind == WidgetKind::Button) {
        return {text.max_content_width, text.max_content_width};
    }
    // Text that may end in an ellipsis needs no room for its longest word.
    return {control_->def.max_lines > 0 ? 0 : text.min_content_width, text.max_content_width};
}

const SharedLayout& Caption::fitted(float width) {
    if (width + width_slack >= natural()->max_content_width) {
        return natural_;
    }
    if (!wrapped_ || std::abs(wrapped_width_ - width) > width_slack) {
        wrapped_ = lay_out(std::max(width + width_slack, 1.0F));
        wrapped_width_ = width;
    }
    return wrapped_;
}

float spare_before(TextAlign align, bool right_to_left) {
    switch (align) {
    case TextAlign::Center:
        return 0.5F;
    case TextAlign::Right:
        return 1;
    case TextAlign::Start:
        return right_to_left ? 1 : 0;
    case TextAlign::End:
        return right_to_left ? 0 : 1;
    case TextAlign::Left:
        break;
    }
    return 0;
}

float Caption::left_in(Rect area, float width) {
    const float spare = std::max(area.width - width, 0.0F);
    const bool right_to_left = natural()->lines.front().right_to_left;
    return area.x + (spare * spare_before(control_->text_align(), right_to_left));
}

void find_characters(std::string_view text, bool markup, std::vector<std::size_t>& ends) {
    MarkedText marked;
    if (markup) {
        std::vector<Color> colors;
        marked.parse(text, colors);
    }
    find_graphemes(markup ? std::string_view(marked.plain) : text, ends);
}

std::uint32_t Caption::visible_end() {
    const std::int32_t count = control_->def.visible_characters;
    if (count <= 0) {
        return count == 0 ? 0 : UINT32_MAX;
    }
    if (character_ends_.empty()) {
        find_characters(control_->def.text, control_->def.markup, character_ends_);
    }
    return count < std::ssize(character_ends_)
               ? static_cast<std::uint32_t>(character_ends_[count - 1])
               : UINT32_MAX;
}

void Caption::paint(Painter& painter, const Look& look, Rect area, Color color) {
    const SharedLayout& text = fitted(area.width);
    painter.text(text, {left_in(area, text->box_width), middle_strip(area, text->size.y).y}, look,
                 color, visible_end());
}

} // namespace karat::ui
