// From a body's pieces to the boxes that stand for them.
#pragma once

#include "core/memory_size.hpp"
#include "providers/physics/simple/box_tree.hpp"

#include <karat/math.hpp>
#include <karat/providers/physics.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace karat::physics::simple {

inline Vec2 turned(Vec2 vector, float rotation) {
    return rotation == 0 ? vector : math::rotate(vector, rotation);
}

inline Vec3 turned(Vec3 vector, Quat rotation) {
    return rotation == Quat{} ? vector : math::rotate3(vector, rotation);
}

template <typename S>
S::Vec placed(typename S::Vec point, const Pose<S>& pose) {
    return pose.position + turned(point, pose.rotation);
}

/// Calls `visit` with each corner of a convex shape. A round one lies within its radius of those.
template <typename S, typename Visit>
void for_each_corner(const Geometry<S>& shape, const Visit& visit) {
    using Vec = S::Vec;
    const auto corner = [&](Vec point) { visit(placed(point, shape.pose)); };
    if (shape.form == Form::Box) {
        for (unsigned signs = 0; signs < 1U << unsigned{axis_count<Vec>}; ++signs) {
            corner(by_axis<Vec>([&](int axis) {
                const float half = at(shape.half_size, axis);
                return (signs >> static_cast<unsigned>(axis) & 1U) != 0 ? half : -half;
            }));
        }
    } else if (shape.form == Form::Capsule) {
        corner(along<Vec>(1, shape.half_length));
        corner(along<Vec>(1, -shape.half_length));
    } else if (shape.form == Form::Hull) {
        std::ranges::for_each(shape.points, corner);
    } else {
        corner({});
    }
}

template <typename S>
float radius_of(const Geometry<S>& shape) {
    return shape.form == Form::Ball || shape.form == Form::Capsule ? shape.radius : 0;
}

template <typename S>
Box<typename S::Vec> box_around(const Geometry<S>& shape) {
    Box<typename S::Vec> box;
    for_each_corner(shape, [&](S::Vec corner) { box = box.joined({corner, corner}); });
    return box.grown(radius_of(shape));
}

/// A convex piece, or one segment or triangle.
template <typename Vec>
struct Block {
    Box<Vec> box; ///< From the body's position, in the world's axes.
    Vec front;    ///< Where a segment or triangle faces, and otherwise zero.
    Vec top;      ///< Where a one-way piece's top faces, and otherwise zero.
    Surface surface;

    [[nodiscard]] bool exists_from(Vec side) const {
        return front == Vec{} || dot(front, side) > 0.01F;
    }
    [[nodiscard]] bool stops_from(Vec side) const {
        return exists_from(side) && (!surface.one_way || dot(top, side) > 0.7F);
    }
};

/// A body's pieces, kept so that it can be given new boxes when it is turned.
template <typename S>
class Outline {
public:
    using Vec = S::Vec;

    explicit Outline(std::span<const Piece<S>> pieces) {
        for (const Piece<S>& piece : pieces) {
            if (piece.geometry.form == Form::Chain || piece.geometry.form == Form::Mesh) {
                add_facets(piece);
            } else {
                for_each_corner(piece.geometry, [&](Vec corner) { corners_.push_back(corner); });
                end_part(piece, {});
            }
        }
    }

    [[nodiscard]] std::size_t memory_size() const { return capacity_bytes(parts_, corners_); }

    [[nodiscard]] std::vector<Block<Vec>> blocks(S::Rotation rotation) const {
        std::vector<Block<Vec>> result;
        result.reserve(parts_.size());
        std::size_t next = 0;
        for (const Part& part : parts_) {
            Box<Vec> box;
            for (; next < part.end; ++next) {
                const Vec corner = turned(corners_[next], rotation);
                box = box.joined({corner, corner});
            }
            result.push_back({box.grown(part.radius), turned(part.front, rotation),
                              turned(part.top, rotation), part.surface});
        }
        return result;
    }

private:
    struct Part {
        std::size_t end = 0; ///< Of its corners, which follow the previous part's.
        float radius = 0;
        Vec front;
        Vec top;
        Surface surface;
    };

    void end_part(const Piece<S>& piece, Vec front) {
        const Vec up = along<Vec>(1, axis_count<Vec> == 2 ? -1 : 1);
        const Vec top = piece.surface.one_way ? turned(up, piece.geometry.pose.rotation) : Vec{};
        parts_.push_back({corners_.size(), radius_of(piece.geometry), front, top, piece.surface});
    }

    void add_facet(const Piece<S>& piece, std::array<Vec, axis_count<Vec>> corners, Vec front) {
        if (const float length = length_of(front); length > 0) {
            for (const Vec corner : corners) {
                corners_.push_back(placed(corner, piece.geometry.pose));
            }
            end_part(piece, turned(front / length, piece.geometry.pose.rotation));
        }
    }

    void add_facets(const Piece<S>& piece) {
        const std::span points = piece.geometry.points;
        if constexpr (axis_count<Vec> == 2) {
            for (std::size_t first = 1; first + 2 < points.size(); ++first) {
                const Vec run = points[first + 1] - points[first];
                add_facet(piece, {points[first], points[first + 1]}, {run.y, -run.x});
            }
        } else {
            const std::span indices = piece.geometry.indices;
            for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
                const Vec a = points[indices[first]];
                const Vec b = points[indices[first + 1]];
                const Vec c = points[indices[first + 2]];
                add_facet(piece, {a, b, c}, math::cross3(b - a, c - a));
            }
        }
    }

    std::vector<Part> parts_;
    std::vector<Vec> corners_;
};

/// An outline's boxes at one rotation. It never changes, so snapshots share it.
template <typename S>
struct Shape {
    using Vec = S::Vec;

    std::shared_ptr<const Outline<S>> outline;
    std::vector<Block<Vec>> blocks;
    BoxTree<Vec> tree;

    Shape(std::shared_ptr<const Outline<S>> source, S::Rotation rotation)
        : outline(std::move(source)), blocks(outline->blocks(rotation)) {
        std::vector<typename BoxTree<Vec>::Item> items;
        items.reserve(blocks.size());
        for (const Block<Vec>& block : blocks) {
            items.push_back({block.box, static_cast<std::uint32_t>(items.size())});
        }
        tree = BoxTree<Vec>(items);
    }
};

} // namespace karat::physics::simple
