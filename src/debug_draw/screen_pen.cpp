#include "debug_draw/screen_pen.hpp"

#include "core/fail.hpp"
#include "render/box_instance.hpp"
#include "render/renderer.hpp"
#include "render/text_instances.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat::debug_draw {

namespace {

constexpr float widest_line = 4096;

/// It follows the surface's pixels, since a game's logical units may be of any size.
float text_size_on(const View& view) {
    constexpr std::int32_t rows = 45;
    constexpr std::int32_t fewest_pixels = 12;
    return static_cast<float>(std::max(view.surface.pixels.height / rows, fewest_pixels)) /
           view.to_pixels.y_axis.y;
}

/// Cuts a line where it crosses one edge. `side` is 1 to keep what is above `edge`, or -1.
bool cut_line(Vec2& from, Vec2& to, float Vec2::* axis, float edge, float side) {
    const bool keeps_from = (from.*axis - edge) * side >= 0;
    const bool keeps_to = (to.*axis - edge) * side >= 0;
    if (keeps_from != keeps_to) {
        // In doubles, since an end may be millions of pixels away.
        const double part = (double{edge} - from.*axis) / (double{to.*axis} - from.*axis);
        const auto between = [&](double a, double b) {
            return static_cast<float>(a + ((b - a) * part));
        };
        Vec2 crossing{between(from.x, to.x), between(from.y, to.y)};
        crossing.*axis = edge;
        (keeps_from ? to : from) = crossing;
    }
    return keeps_from || keeps_to;
}

bool clip_line(Vec2& from, Vec2& to, const Bounds& bounds) {
    return is_finite(from) && is_finite(to) && cut_line(from, to, &Vec2::x, bounds.low.x, 1) &&
           cut_line(from, to, &Vec2::x, bounds.high.x, -1) &&
           cut_line(from, to, &Vec2::y, bounds.low.y, 1) &&
           cut_line(from, to, &Vec2::y, bounds.high.y, -1);
}

Color plate_under(Color ink) {
    const bool is_dark = (3 * ink.r) + (6 * ink.g) + ink.b < 700;
    const std::uint8_t level = is_dark ? 255 : 0;
    return {level, level, level, static_cast<std::uint8_t>(ink.a * 4 / 5)};
}

} // namespace

ScreenPen::ScreenPen(Renderer& renderer, const View& view, std::vector<Instance>& instances)
    : renderer_(&renderer), view_(&view), instances_(&instances), bounds_(view.bounds()),
      text_size_(text_size_on(view)) {}

void ScreenPen::set_style(Color color, float width) {
    color_ = color;
    width_ = std::min(width, widest_line);
}

void ScreenPen::line(Vec2 from, Vec2 to) {
    if (width_ > 0 && clip_line(from, to, bounds_.grown(width_ + 1))) {
        const float length = math::distance(from, to);
        instances_->push_back(
            box_instance((from + to) / 2, length > 0 ? (to - from) / length : Vec2{1, 0},
                         {length + width_, width_}, {.color = color_, .corner_radius = width_}));
    }
}

void ScreenPen::arrow_head(Vec2 from, Vec2 to) {
    const float length = math::distance(from, to);
    const float head = std::min((text_size_ / 4) + (3 * width_), length / 2);
    const Vec2 back = (from - to) * (head / length);
    const Vec2 aside = Vec2{-back.y, back.x} / 2;
    line(to, to + back + aside);
    line(to, to + back - aside);
}

void ScreenPen::circle(Vec2 center, float radius) {
    const Vec2 middle = (bounds_.low + bounds_.high) / 2;
    const float reach = math::distance(middle, bounds_.high) + width_;
    const float distance = math::distance(center, middle);
    if (!(width_ > 0 && std::abs(distance - radius) <= reach)) {
        return;
    }
    // Beyond this, a shader's floats are too coarse, and what is in sight is all but straight.
    constexpr float most_reaches = 500;
    if (radius > most_reaches * reach) {
        const Vec2 outward = (middle - center) / distance;
        const Vec2 nearest = middle + (outward * (radius - distance));
        const Vec2 along = Vec2{-outward.y, outward.x} * reach;
        line(nearest - along, nearest + along);
        return;
    }
    const float side = (2 * radius) + width_;
    instances_->push_back(box_instance(
        center, {1, 0}, {side, side}, {.color = color_, .outline = width_, .corner_radius = side}));
}

void ScreenPen::label(std::string_view text, Vec2 point) {
    // Text that cannot reach the view is not laid out.
    const float reach = 2 * text_size_ * static_cast<float>(text.size() + 1);
    if (text.empty() || !bounds_.grown(reach).contains({point, point})) {
        return;
    }
    const SharedLayout layout =
        renderer_->typesetter.layout(text, {.size = text_size_, .align = TextAlign::Center});
    const float margin = text_size_ / 4;
    const Vec2 size = layout->size + Vec2{2 * margin, 0};
    const Vec2 center = point - Vec2{0, margin + (size.y / 2)};
    if (size.y > 0 && bounds_.overlaps({center - (size / 2), center + (size / 2)})) {
        instances_->push_back(box_instance(
            center, {1, 0}, size, {.color = plate_under(color_), .corner_radius = margin}));
        append_text({*view_, bounds_, renderer_->glyphs, *instances_}, *layout, {.color = color_},
                    {.position = center - (layout->size / 2)});
    }
}

} // namespace karat::debug_draw
