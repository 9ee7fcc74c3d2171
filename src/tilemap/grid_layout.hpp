// Where the cells of each orientation lie, in pixels and before a layer's offset.
#pragma once

#include "render/view.hpp"

#include <karat/tilemap.hpp>

#include <array>

namespace karat::tilemap {

/// As Tiled writes them, in the order of MapOrientation.
constexpr std::array<std::string_view, 4> orientation_names{"orthogonal", "isometric", "staggered",
                                                            "hexagonal"};

/// Exact far from the origin, where a float is not.
struct Point {
    double x = 0;
    double y = 0;

    [[nodiscard]] Vec2 rounded() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

/// Throws unless a map can have this grid.
void check_grid(const MapGrid& grid);

class GridLayout {
public:
    explicit GridLayout(const MapGrid& grid);

    /// The bottom left corner of the box around a cell, which is where its tile stands.
    [[nodiscard]] Point foot(Cell cell) const {
        const double x = cell.x;
        const double y = cell.y;
        if (grid_.orientation == MapOrientation::Isometric) {
            return {((x - y - 1) * step_.x) + origin_x_, (x + y + 2) * step_.y};
        }
        Point point{x * step_.x, (y * step_.y) + size_.y};
        if (is_shifted(cell)) {
            point = {point.x + shift_.x, point.y + shift_.y};
        }
        return point;
    }
    [[nodiscard]] Point middle(Cell cell) const;
    [[nodiscard]] Cell cell_at(Point point) const;
    /// At least the cells whose feet lie in `area`, and none beyond the limits.
    [[nodiscard]] CellRect cells_standing_in(const Bounds& area) const;
    /// Around a block's cells.
    [[nodiscard]] Rect bounds(CellRect cells) const;
    /// Tiles that overlap are drawn in the order of this.
    [[nodiscard]] std::uint64_t depth(Cell cell, bool leftward, bool upward) const;
    /// From the coordinates that a file gives objects to pixels.
    [[nodiscard]] WorldTransform2D object_projection() const;

private:
    [[nodiscard]] bool is_shifted(Cell cell) const {
        return staggered_ && (((grid_.stagger_x ? cell.x : cell.y) & 1) == 0) == grid_.stagger_even;
    }
    /// The cell coordinates of a point on an isometric map.
    [[nodiscard]] Point unproject(Point point) const;
    /// 1 on a staggered or hexagonal cell's edge, and less inside it.
    [[nodiscard]] double remoteness(Cell cell, Point point) const;

    MapGrid grid_;
    bool staggered_;
    Point size_;
    /// From one column or row to the next.
    Point step_;
    /// Of every other row or column.
    Point shift_;
    /// The top corner of an isometric map.
    double origin_x_ = 0;
};

} // namespace karat::tilemap
