#include "providers/physics/box2d/outline.hpp"

#include "core/sincos.hpp"

#include <karat/error.hpp>

#include <algorithm>

namespace karat::box2d {

Frame frame_of(const physics::Pose<Space>& pose) {
    const SinCos turn = sin_cos(pose.rotation);
    return {widen(pose.position), {turn.cos, turn.sin}};
}

Point Outline::middle() const {
    Point sum;
    for (std::size_t i = 0; i < count; ++i) {
        sum = sum + points[i];
    }
    return sum * (1.0 / static_cast<double>(count));
}

double Outline::reach(Point direction) const {
    double farthest = dot(points[0], direction);
    for (std::size_t i = 1; i < count; ++i) {
        farthest = std::max(farthest, dot(points[i], direction));
    }
    return farthest + radius;
}

Outline Outline::placed(const Frame& frame) const {
    Outline result = *this;
    for (std::size_t i = 0; i < count; ++i) {
        result.points[i] = frame.place(points[i]);
    }
    return result;
}

Outline outline_of(const physics::Geometry<Space>& geometry) {
    const auto sized = [](double size) { return std::max(size, least_length); };
    Outline outline{.count = 1};
    if (geometry.form == physics::Form::Box) {
        const double x = sized(geometry.half_size.x);
        const double y = sized(geometry.half_size.y);
        outline = {{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}}, 4};
    } else if (geometry.form == physics::Form::Ball) {
        outline.radius = sized(geometry.radius);
    } else if (geometry.form == physics::Form::Capsule) {
        const double y = sized(geometry.half_length);
        outline = {{{{0, -y}, {0, y}}}, 2, sized(geometry.radius)};
    } else if (geometry.form == physics::Form::Hull) {
        KARAT_ASSERT(geometry.points.size() <= Outline::most_points, "a hull has too many points");
        outline.points[0] = widen(geometry.points[0]);
        for (const Vec2 given : geometry.points.subspan(1)) {
            const Point point = widen(given);
            if (length(point - outline.points[outline.count - 1]) >= least_length &&
                length(point - outline.points[0]) >= least_length) {
                outline.points[outline.count++] = point;
            }
        }
    }
    return outline.placed(frame_of(geometry.pose));
}

} // namespace karat::box2d
