// Where a grid's cells are in the world.
#pragma once

#include "core/fail.hpp"
#include "ecs/affine.hpp"
#include "tilemap/grid_layout.hpp"

namespace karat::paths {

class GridPose {
public:
    /// `offset` is in the grid's own pixels.
    GridPose(const MapGrid& grid, const WorldTransform2D& pose, Vec2 offset)
        : layout_(grid), pose_(pose), inverse_(inverse(pose)), offset_(offset) {
        if (!is_finite(apply_to_point(inverse_, {1, 1}))) {
            fail(ErrorCode::InvalidState,
                 "the grid's scale is zero, or its transform is not finite");
        }
    }

    [[nodiscard]] Cell cell_at(Vec2 position) const {
        const Vec2 point = apply_to_direction(inverse_, position - pose_.position) - offset_;
        return layout_.cell_at({point.x, point.y});
    }
    [[nodiscard]] Vec2 middle(Cell cell) const {
        return apply_to_point(pose_, layout_.middle(cell).rounded() + offset_);
    }

private:
    tilemap::GridLayout layout_;
    WorldTransform2D pose_;
    WorldTransform2D inverse_;
    Vec2 offset_;
};

} // namespace karat::paths
