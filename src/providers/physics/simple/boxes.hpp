// Boxes that follow the axes, in 2D and 3D: how far apart two are, and when they meet.
#pragma once

#include <karat/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace karat::physics::simple {

constexpr float endless = std::numeric_limits<float>::infinity();

template <typename Vec>
constexpr int axis_count = sizeof(Vec) / sizeof(float);

/// One coordinate of a vector.
template <typename Vec>
constexpr auto& at(Vec& vector, int axis) {
    if constexpr (axis_count<Vec> == 3) {
        if (axis == 2) {
            return vector.z;
        }
    }
    return axis == 0 ? vector.x : vector.y;
}

/// The vector whose coordinates are `coordinate(axis)`.
template <typename Vec, typename Function>
Vec by_axis(Function coordinate) {
    if constexpr (axis_count<Vec> == 3) {
        return {coordinate(0), coordinate(1), coordinate(2)};
    } else {
        return {coordinate(0), coordinate(1)};
    }
}

template <typename Vec>
Vec along(int axis, float length) {
    return by_axis<Vec>([&](int each) { return each == axis ? length : 0.0F; });
}

template <typename Vec>
Vec uniform(float length) {
    return by_axis<Vec>([&](int) { return length; });
}

template <typename Vec>
float dot(Vec a, Vec b) {
    float sum = 0;
    for (int axis = 0; axis < axis_count<Vec>; ++axis) {
        sum += at(a, axis) * at(b, axis);
    }
    return sum;
}

template <typename Vec>
float length_of(Vec vector) {
    return std::sqrt(dot(vector, vector));
}

/// The default is empty: it overlaps nothing, and adds nothing to a box that it joins.
template <typename Vec>
struct Box {
    Vec low = uniform<Vec>(endless);
    Vec high = uniform<Vec>(-endless);

    [[nodiscard]] Vec size() const { return high - low; }
    [[nodiscard]] Vec centre() const { return (low + high) * 0.5F; }
    [[nodiscard]] Box moved(Vec by) const { return {low + by, high + by}; }
    [[nodiscard]] Box grown(Vec by) const { return {low - by, high + by}; }
    [[nodiscard]] Box grown(float by) const { return grown(uniform<Vec>(by)); }
    [[nodiscard]] Box swept(Vec motion) const { return joined(moved(motion)); }

    [[nodiscard]] Box joined(const Box& other) const {
        return {by_axis<Vec>([&](int i) { return std::min(at(low, i), at(other.low, i)); }),
                by_axis<Vec>([&](int i) { return std::max(at(high, i), at(other.high, i)); })};
    }

    [[nodiscard]] bool overlaps(const Box& other) const {
        return nowhere_above(low, other.high) && nowhere_above(other.low, high);
    }

    [[nodiscard]] bool holds(const Box& other) const {
        return nowhere_above(low, other.low) && nowhere_above(other.high, high);
    }

private:
    static bool nowhere_above(Vec a, Vec b) {
        bool result = true;
        for (int axis = 0; axis < axis_count<Vec>; ++axis) {
            result &= at(a, axis) <= at(b, axis);
        }
        return result;
    }
};

/// The face of an obstacle that another box is in front of.
struct Face {
    int axis = 0;
    float sign = 1; ///< Of the normal, which points out of the obstacle.
    float gap = 0;  ///< From the face to the other box. Negative is how deep that is.

    template <typename Vec>
    [[nodiscard]] Vec normal() const {
        return along<Vec>(axis, sign);
    }
};

template <typename Vec>
Face face_on(int axis, const Box<Vec>& box, const Box<Vec>& obstacle) {
    const float before = at(obstacle.low, axis) - at(box.high, axis);
    const float after = at(box.low, axis) - at(obstacle.high, axis);
    return before > after ? Face{axis, -1, before} : Face{axis, 1, after};
}

struct Separation {
    Face face;             ///< The one with the widest gap, or the quickest way out.
    float side = -endless; ///< The widest gap on any other axis.
};

template <typename Vec>
Separation separation(const Box<Vec>& box, const Box<Vec>& obstacle) {
    Separation result{face_on(0, box, obstacle)};
    for (int axis = 1; axis < axis_count<Vec>; ++axis) {
        const Face face = face_on(axis, box, obstacle);
        result.side = std::max(result.side, std::min(face.gap, result.face.gap));
        result.face = face.gap > result.face.gap ? face : result.face;
    }
    return result;
}

/// The point of the obstacle's face that is in the middle of where the box meets it.
template <typename Vec>
Vec meeting_point(const Box<Vec>& box, const Box<Vec>& obstacle, const Face& face) {
    return by_axis<Vec>([&](int axis) {
        const float low = at(obstacle.low, axis);
        const float high = at(obstacle.high, axis);
        if (axis == face.axis) {
            return face.sign < 0 ? low : high;
        }
        const float sum = std::max(low, at(box.low, axis)) + std::min(high, at(box.high, axis));
        return std::clamp(sum * 0.5F, low, high);
    });
}

/// Times are fractions of the motion, and may be above 1.
struct Crossing {
    Face face;                ///< The one that it goes in by. Its gap is that at the start.
    float touches = -endless; ///< When it reaches the surface.
    float enters = -endless;  ///< When it is deeper than a graze. Negative if it starts so.
};

/// Where a moving box gets more than `graze` deep into an obstacle, if it ever does. Passing over
/// grazes is what lets a box slide across the joins between tiles.
template <typename Vec>
std::optional<Crossing> crossing(const Box<Vec>& box, Vec motion, const Box<Vec>& obstacle,
                                 float graze) {
    Crossing result;
    float leaves = endless;
    const Vec widths = box.size() + obstacle.size();
    for (int axis = 0; axis < axis_count<Vec>; ++axis) {
        // What is thinner than a graze must still be hit.
        const float depth = std::min(graze, at(widths, axis) * 0.25F);
        const float speed = std::abs(at(motion, axis));
        if (speed == 0) {
            if (face_on(axis, box, obstacle).gap > -depth) {
                return std::nullopt;
            }
            continue;
        }
        const bool forward = at(motion, axis) > 0;
        const float gap = forward ? at(obstacle.low, axis) - at(box.high, axis)
                                  : at(box.low, axis) - at(obstacle.high, axis);
        if (const float enters = (gap + depth) / speed; enters > result.enters) {
            result.enters = enters;
            result.face = {axis, forward ? -1.0F : 1.0F, gap};
        }
        result.touches = std::max(result.touches, gap / speed);
        leaves = std::min(leaves, (gap + at(widths, axis) - depth) / speed);
    }
    return result.enters <= leaves && leaves >= 0 ? std::optional(result) : std::nullopt;
}

} // namespace karat::physics::simple
