// Draws in a view's logical units, and leaves out what lies beyond it.
#pragma once

#include "render/instance.hpp"
#include "render/view.hpp"

#include <string_view>
#include <vector>

namespace karat {
class Renderer;
}

namespace karat::debug_draw {

/// It takes any place, and draws nothing at one that is not finite.
class ScreenPen {
public:
    ScreenPen(Renderer& renderer, const View& view, std::vector<Instance>& instances);

    void set_style(Color color, float width);
    /// What the view covers.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    void line(Vec2 from, Vec2 to);
    /// The two strokes at `to`.
    void arrow_head(Vec2 from, Vec2 to);
    void circle(Vec2 center, float radius);
    /// Text above a point, on a plate that stands out from the pen's colour.
    void label(std::string_view text, Vec2 point);

private:
    Renderer* renderer_;
    const View* view_;
    std::vector<Instance>* instances_;
    Bounds bounds_;
    float text_size_;
    Color color_;
    float width_ = 0;
};

} // namespace karat::debug_draw
