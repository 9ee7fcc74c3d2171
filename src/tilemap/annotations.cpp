#include "tilemap/annotations.hpp"

#include "render/renderer.hpp"
#include "render/text_instances.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat::tilemap {

namespace {

// In the view's pixels.
constexpr float line_width = 2;
constexpr float pin_radius = 10;
constexpr float shadow_shift = 1;
constexpr float marker_side = 20;
constexpr Color fill_tint{255, 255, 255, 50};

/// With round ends.
void draw_line(Painter& painter, Vec2 from, Vec2 to, float width, Color color) {
    const float length = math::distance(from, to);
    const Vec2 direction = length > 0 ? (to - from) / length : Vec2{1, 0};
    const Vec2 along = direction * (length + width);
    const Vec2 across = Vec2{-direction.y, direction.x} * width;
    if (painter.take_room(1)) {
        painter.add_instance({.top_edge = along,
                              .left_edge = across,
                              .source = {(length + width) / 2, width / 2, width / 2, 0},
                              .corner = (from + to - along - across) / 2,
                              .color = color,
                              .kind = InstanceKind::Box});
    }
}

} // namespace

void Annotations::draw_text(Painter& painter, const PlacedObject& object) {
    const TextBlock& block = object.text;
    const Vec2 box = object.info.size;
    const SharedLayout layout = renderer_->typesetter.layout(block.text, block.style(box.x));
    const Vec2 spare = box - Vec2{layout->box_width, layout->size.y};
    const Vec2 start{spare.x * block.alignment.x, spare.y * block.alignment.y};
    const WorldTransform2D frame = painter.pose_of(frame_of(object.info));
    if (!painter.take_room(static_cast<double>(layout->glyphs.size()))) {
        return;
    }
    glyphs_.clear();
    append_text({painter.view(), painter.view().bounds(), renderer_->glyphs, glyphs_}, *layout,
                {tinted(block.color, painter.brush.tint, object.opacity)},
                compose(frame, {.position = start}));
    const WorldTransform2D to_box = inverse(frame);
    for (const Instance& glyph : glyphs_) {
        // Lines are clipped to the box. Their ends are not, since this font may be the wider one.
        const float middle = apply_to_point(to_box, glyph.corner + (glyph.left_edge / 2)).y;
        if (box.y <= 0 || (middle >= 0 && middle <= box.y)) {
            painter.add_instance(glyph, Textures::glyphs);
        }
    }
}

void Annotations::trace(const Painter& painter, const MapObject& object) {
    const float pixel = 1 / painter.view().scale();
    const Vec2 position = painter.to_world({object.position.x, object.position.y});
    const bool is_box = object.shape != MapShape::Polygon && object.shape != MapShape::Polyline;
    outline_.clear();
    if (object.shape == MapShape::Point) {
        constexpr std::int32_t steps = 16;
        constexpr double sweep = 235;
        const Vec2 head = position - Vec2{0, 2 * pin_radius * pixel};
        for (std::int32_t step = 0; step <= steps; ++step) {
            const double angle = math::radians((sweep * step / steps) - (sweep / 2));
            outline_.push_back(head +
                               math::rotate({0, -pin_radius * pixel}, static_cast<float>(angle)));
        }
        outline_.push_back(position);
    } else if (is_box && object.size == Vec2()) {
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            outline_.push_back(position + (corner * (marker_side / 2 * pixel)));
        }
    } else {
        for (const Vec2 point : object.points) {
            outline_.push_back(painter.to_world({point.x, point.y}));
        }
    }
}

/// Row by row, which also suits an outline that is concave or crosses itself.
void Annotations::fill(Painter& painter, Color color) {
    const float pixel = 1 / painter.view().scale();
    const Bounds seen = painter.view().bounds();
    const auto [top, bottom] = std::ranges::minmax(outline_, {}, &Vec2::y);
    const float first = std::floor(std::max(top.y - seen.low.y, 0.0F) / pixel);
    const float rows = std::ceil((std::min(bottom.y, seen.high.y) - seen.low.y) / pixel) - first;
    if (!(rows > 0) ||
        !painter.take_room(double{rows} * static_cast<double>(outline_.size()) / 4)) {
        return;
    }
    for (std::int32_t row = 0; row < static_cast<std::int32_t>(rows); ++row) {
        const float y = seen.low.y + ((first + static_cast<float>(row) + 0.5F) * pixel);
        crossings_.clear();
        Vec2 from = outline_.back();
        for (const Vec2 to : outline_) {
            if ((from.y <= y) != (to.y <= y)) {
                crossings_.push_back(from.x + ((to.x - from.x) * (y - from.y) / (to.y - from.y)));
            }
            from = to;
        }
        std::ranges::sort(crossings_);
        for (std::size_t index = 1; index < crossings_.size(); index += 2) {
            const float left = crossings_[index - 1];
            painter.add_instance({.top_edge = {crossings_[index] - left, 0},
                                  .left_edge = {0, pixel},
                                  .source = {0, 0, 1, 1},
                                  .corner = {left, y - (pixel / 2)},
                                  .color = color});
        }
    }
}

void Annotations::stroke(Painter& painter, bool is_closed, Vec2 shift, Color color) const {
    for (std::size_t index = is_closed ? 0 : 1; index < outline_.size(); ++index) {
        const Vec2 from = index > 0 ? outline_[index - 1] : outline_.back();
        draw_line(painter, from + shift, outline_[index] + shift,
                  line_width / painter.view().scale(), color);
    }
}

void Annotations::draw_shape(Painter& painter, const MapObject& object, Color color) {
    trace(painter, object);
    const bool is_sound =
        std::ranges::all_of(outline_, [](Vec2 point) { return std::isfinite(point.x + point.y); });
    if (outline_.empty() || !is_sound) {
        return;
    }
    const float pixel = 1 / painter.view().scale();
    const bool is_closed = object.shape != MapShape::Polyline;
    const auto draw_lines = [&](Vec2 shift, Color ink) {
        stroke(painter, is_closed, shift, ink);
        if (object.shape == MapShape::Point) {
            const Vec2 head = outline_.back() + shift - Vec2{0, 2 * pin_radius * pixel};
            draw_line(painter, head, head, pin_radius * pixel, ink);
        } else if (object.shape == MapShape::Polygon || object.shape == MapShape::Polyline) {
            const Vec2 start = outline_.front() + shift;
            draw_line(painter, start, start, 4 * line_width * pixel, ink);
        }
    };
    color.a = painter.brush.tint.a;
    draw_lines(Vec2{shadow_shift, shadow_shift} * pixel, {0, 0, 0, color.a});
    if (is_closed) {
        fill(painter, tinted(color, fill_tint));
    }
    draw_lines({}, color);
}

} // namespace karat::tilemap
