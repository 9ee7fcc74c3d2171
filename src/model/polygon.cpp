// Ear clipping. tinyobjloader's own drops the triangles that it cannot place, and splits a concave
// quadrilateral along the wrong diagonal.
#include "model/polygon.hpp"

namespace karat::model {

namespace {

class EarClipper {
public:
    explicit EarClipper(std::span<const Vec3> corners) {
        const Vector normal = polygon_normal(corners);
        const Vector right = perpendicular(normal);
        const Vector up = cross(normal, right);
        const auto count = static_cast<std::uint32_t>(corners.size());
        for (std::uint32_t index = 0; index < count; ++index) {
            const Vector point = wide(corners[index]) - wide(corners.front());
            ring_.push_back({.point = {dot(point, right), dot(point, up), 0},
                             .previous = (index + count - 1) % count,
                             .next = (index + 1) % count});
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            if (turn_at(index) <= 0) {
                dents_.push_back(index);
            }
        }
    }

    void clip_all(std::uint32_t first, std::vector<std::uint32_t>& indices) {
        std::uint32_t at = 1;
        for (std::size_t left = ring_.size(); left >= 3; --left) {
            at = find_ear(at, left);
            const Corner ear = ring_[at];
            indices.insert(indices.end(), {first + ear.previous, first + at, first + ear.next});
            ring_[ear.previous].next = ear.next;
            ring_[ear.next].previous = ear.previous;
            std::erase_if(dents_,
                          [&](std::uint32_t dent) { return dent == at || turn_at(dent) > 0; });
            at = ear.next;
        }
    }

private:
    struct Corner {
        Vector point;
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
    };

    /// Positive if the way from `a` through `b` to `c` bends to the left.
    static double turn(Vector a, Vector b, Vector c) { return cross(b - a, c - a).z; }

    [[nodiscard]] double turn_at(std::uint32_t at) const {
        return turn(ring_[ring_[at].previous].point, ring_[at].point, ring_[ring_[at].next].point);
    }

    bool is_ear(std::uint32_t at) {
        if (turn_at(at) <= 0) {
            return false;
        }
        const Vector a = ring_[ring_[at].previous].point;
        const Vector b = ring_[at].point;
        const Vector c = ring_[ring_[at].next].point;
        return std::ranges::none_of(dents_, [&](std::uint32_t dent) {
            --tests_left_;
            // The cut that joins a hole to the outline passes the same points twice.
            const Vector point = ring_[dent].point;
            return point != a && point != b && point != c && turn(a, b, point) >= 0 &&
                   turn(b, c, point) >= 0 && turn(c, a, point) >= 0;
        });
    }

    /// An outline that crosses itself or has no area may have no ear. Then its flattest corner
    /// goes.
    std::uint32_t find_ear(std::uint32_t at, std::size_t left) {
        std::uint32_t flattest = at;
        for (std::size_t tried = 0; tried < left && tests_left_ > 0; ++tried) {
            if (is_ear(at)) {
                return at;
            }
            if (std::abs(turn_at(at)) < std::abs(turn_at(flattest))) {
                flattest = at;
            }
            at = ring_[at].next;
        }
        return flattest;
    }

    std::vector<Corner> ring_;
    /// The corners that are not convex. Only they can lie inside an ear.
    std::vector<std::uint32_t> dents_;
    /// A tangled outline would take cubic time.
    std::int64_t tests_left_ = std::int64_t{max_polygon_corners} * max_polygon_corners;
};

} // namespace

Vector polygon_normal(std::span<const Vec3> corners) {
    const Vector origin = wide(corners.front());
    Vector sum;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        sum += cross(wide(corners[index - 1]) - origin, wide(corners[index]) - origin);
    }
    return unit(sum);
}

void triangulate(std::span<const Vec3> corners, std::uint32_t first,
                 std::vector<std::uint32_t>& indices) {
    if (corners.size() == 3) {
        indices.insert(indices.end(), {first, first + 1, first + 2});
    } else {
        EarClipper(corners).clip_all(first, indices);
    }
}

} // namespace karat::model
