// From colliders and probes to the pieces that providers take.
#pragma once

#include "core/memory_size.hpp"
#include "physics/checks.hpp"
#include "physics/space.hpp"

#include <karat/values.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace karat::physics {

/// Pieces, and the points that they refer to.
template <typename S>
class PieceList {
public:
    PieceList() = default;
    PieceList(PieceList&&) noexcept = default;
    PieceList& operator=(PieceList&&) noexcept = default;
    ~PieceList() = default;

    /// Points the piece's spans at its own `points` and `indices`.
    void add(Piece<S> piece, std::vector<typename S::Vec> points = {},
             std::vector<std::uint32_t> indices = {}) {
        piece.geometry.points = points;
        piece.geometry.indices = indices;
        pieces_.push_back(piece);
        if (!points.empty()) {
            arrays_.push_back({std::move(points), std::move(indices)});
        }
    }

    [[nodiscard]] std::span<const Piece<S>> all() const { return pieces_; }
    [[nodiscard]] bool same_as(const PieceList& other) const;
    [[nodiscard]] std::size_t memory_size() const {
        std::size_t size = capacity_bytes(pieces_, arrays_);
        for (const Arrays& arrays : arrays_) {
            size += capacity_bytes(arrays.points, arrays.indices);
        }
        return size;
    }

private:
    struct Arrays {
        std::vector<typename S::Vec> points;
        std::vector<std::uint32_t> indices;
    };

    std::vector<Piece<S>> pieces_;
    std::vector<Arrays> arrays_;
};

/// Whether a form has an inside, and so can be dynamic, a sensor or a query.
constexpr bool is_convex(Form form) {
    return form != Form::Chain && form != Form::Mesh;
}

/// A collider, with its lists looked up.
template <typename S>
struct Outline {
    ColliderOf<S> collider;
    std::span<const typename S::Vec> points;
    std::span<const std::uint32_t> indices;
};

template <typename S>
Outline<S> outline_of(const ColliderOf<S>& collider, const Values& values);
template <typename S>
Outline<S> outline_of(const ProbeOf<S>& probe);

/// Checks a collider of `subject`'s entity, and adds its pieces as `frame` places them in their
/// body. One that `frame` shrinks to nothing has none. `metre` is the units in a metre.
template <typename S>
void add_pieces(PieceList<S>& pieces, const Outline<S>& outline, const Frame<S>& frame,
                const Subject& subject, float metre);

} // namespace karat::physics
