// A control's text, kept laid out for the width that it was last given.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

/// How much of the room that a line leaves lies to its left, from 0 to 1.
float spare_before(TextAlign align, bool right_to_left);

/// Replaces `ends` with the end of each character of a text, less any tags.
void find_characters(std::string_view text, bool markup, std::vector<std::size_t>& ends);

class Caption {
public:
    /// The control owns the caption.
    explicit Caption(const Control& control) : control_(&control) {}

    void forget() {
        natural_ = wrapped_ = nullptr;
        character_ends_.clear();
    }

    flex::ContentWidths widths();
    const SharedLayout& fitted(float width);
    /// Halfway down `area`, and aligned across as the theme says.
    void paint(Painter& painter, const Look& look, Rect area, Color color);
    /// Where text of this width starts in `area`.
    [[nodiscard]] float left_in(Rect area, float width);
    /// The offset at which `visible_characters` cuts the text.
    [[nodiscard]] std::uint32_t visible_end();

private:
    [[nodiscard]] SharedLayout lay_out(float width) const;
    const SharedLayout& natural();

    const Control* control_;
    SharedLayout natural_;
    SharedLayout wrapped_;
    float wrapped_width_ = 0;
    /// Empty until it is needed.
    std::vector<std::size_t> character_ends_;
};

} // namespace karat::ui
