#include "tilemap/grid_layout.hpp"

#include "core/fail.hpp"
#include "tilemap/limits.hpp"

#include <cmath>

namespace karat::tilemap {

namespace {

/// A little past the limits stays there, so that it is outside every map.
std::int32_t cell_index(double coordinate) {
    constexpr double limit = max_coordinate + 2;
    return static_cast<std::int32_t>(std::floor(std::fmax(-limit, std::fmin(coordinate, limit))));
}

CellRect cells_between(Point low, Point high) {
    const Cell first{cell_index(low.x), cell_index(low.y)};
    return {first.x, first.y, cell_index(high.x) + 1 - first.x, cell_index(high.y) + 1 - first.y};
}

bool is_staggered(const MapGrid& grid) {
    return grid.orientation == MapOrientation::Staggered ||
           grid.orientation == MapOrientation::Hexagonal;
}

void require_range(std::int32_t value, std::int32_t least, std::int32_t most,
                   std::string_view what) {
    if (value < least || value > most) {
        fail(value > most ? ErrorCode::LimitExceeded : ErrorCode::InvalidArgument,
             fmt::format("the map's {} is {}, but it must be from {} to {}", what, value, least,
                         most));
    }
}

} // namespace

void check_grid(const MapGrid& grid) {
    require_enum(grid.orientation, MapOrientation::Hexagonal, "orientation");
    require_range(grid.width, grid.infinite ? 0 : 1, max_coordinate, "width");
    require_range(grid.height, grid.infinite ? 0 : 1, max_coordinate, "height");
    const std::int32_t least = is_staggered(grid) ? 2 : 1;
    require_range(grid.tile_width, least, max_tile_side, "tile width");
    require_range(grid.tile_height, least, max_tile_side, "tile height");
    require_range(grid.hex_side, 0, max_tile_side, "hexagon side");
}

GridLayout::GridLayout(const MapGrid& grid)
    : grid_(grid), staggered_(is_staggered(grid)),
      size_{static_cast<double>(grid.tile_width), static_cast<double>(grid.tile_height)},
      step_(size_) {
    if (grid.orientation == MapOrientation::Isometric) {
        step_ = {size_.x / 2, size_.y / 2};
        origin_x_ = std::floor(grid.height * step_.x);
    } else if (staggered_) {
        // Tiled keeps these cells on whole pixels, by rounding odd sizes down.
        size_ = {static_cast<double>(grid.tile_width & ~1),
                 static_cast<double>(grid.tile_height & ~1)};
        const double side = grid.orientation == MapOrientation::Hexagonal ? grid.hex_side : 0;
        const auto nested = [&](double length) { return std::trunc((length - side) / 2) + side; };
        step_ = grid.stagger_x ? Point{nested(size_.x), size_.y} : Point{size_.x, nested(size_.y)};
        shift_ = grid.stagger_x ? Point{0, size_.y / 2} : Point{size_.x / 2, 0};
    }
}

Point GridLayout::middle(Cell cell) const {
    const Point corner = foot(cell);
    return {corner.x + (size_.x / 2), corner.y - (size_.y / 2)};
}

Point GridLayout::unproject(Point point) const {
    const double across = (point.x - origin_x_) / size_.x;
    const double down = point.y / size_.y;
    return {down + across, down - across};
}

double GridLayout::remoteness(Cell cell, Point point) const {
    const Point centre = middle(cell);
    // Along the rows or columns that are shifted, and across them, where the cell is pointed.
    const auto [along, across] =
        grid_.stagger_x ? std::pair(&Point::y, &Point::x) : std::pair(&Point::x, &Point::y);
    const double sideways = std::abs(point.*along - centre.*along) / (size_.*along / 2);
    const double slope = size_.*across - step_.*across;
    const double to_tip = std::abs(point.*across - centre.*across) + (sideways * slope);
    return std::max(sideways, to_tip / (size_.*across / 2));
}

Cell GridLayout::cell_at(Point point) const {
    const Point rough = grid_.orientation == MapOrientation::Isometric
                            ? unproject(point)
                            : Point{point.x / step_.x, point.y / step_.y};
    const Cell guess{cell_index(rough.x), cell_index(rough.y)};
    Cell best = guess;
    if (staggered_) {
        for (const Cell other : {Cell{guess.x - 1, guess.y}, Cell{guess.x, guess.y - 1},
                                 Cell{guess.x - 1, guess.y - 1}}) {
            best = remoteness(other, point) < remoteness(best, point) ? other : best;
        }
    }
    return best;
}

CellRect GridLayout::cells_standing_in(const Bounds& area) const {
    const auto [low, high] = area;
    if (grid_.orientation == MapOrientation::Isometric) {
        const auto top_of = [&](double x, double y) {
            return unproject({x + step_.x, y - size_.y});
        };
        return cells_between({top_of(low.x, low.y).x, top_of(high.x, low.y).y},
                             {top_of(high.x, high.y).x, top_of(low.x, high.y).y});
    }
    return cells_between({(low.x - shift_.x) / step_.x, (low.y - size_.y - shift_.y) / step_.y},
                         {high.x / step_.x, (high.y - size_.y) / step_.y});
}

Rect GridLayout::bounds(CellRect cells) const {
    const auto [x, y, width, height] = cells;
    Point corner{x * step_.x, y * step_.y};
    Point size{((width - 1) * step_.x) + size_.x, ((height - 1) * step_.y) + size_.y};
    if (grid_.orientation == MapOrientation::Isometric) {
        corner = {std::trunc((x - y - height) * step_.x) + origin_x_,
                  std::trunc((x + y) * step_.y)};
        size = {std::floor((width + height) * step_.x), std::floor((width + height) * step_.y)};
    } else if ((grid_.stagger_x ? width : height) > 1) {
        size = {size.x + shift_.x, size.y + shift_.y};
    }
    return {corner.rounded().x, corner.rounded().y, size.rounded().x, size.rounded().y};
}

std::uint64_t GridLayout::depth(Cell cell, bool leftward, bool upward) const {
    Cell order = cell;
    if (grid_.orientation == MapOrientation::Orthogonal) {
        order = {leftward ? -cell.x : cell.x, upward ? -cell.y : cell.y};
    } else if (grid_.orientation == MapOrientation::Isometric) {
        order.y = cell.x + cell.y;
    } else if (grid_.stagger_x) {
        order.y = (2 * cell.y) + (is_shifted(cell) ? 1 : 0);
    }
    constexpr std::int32_t bias = 4 * max_coordinate;
    return (static_cast<std::uint64_t>(order.y + bias) << 32U) |
           static_cast<std::uint64_t>(order.x + bias);
}

WorldTransform2D GridLayout::object_projection() const {
    if (grid_.orientation != MapOrientation::Isometric) {
        return {};
    }
    const auto across = static_cast<float>(step_.x / size_.y);
    return {{across, 0.5F}, {-across, 0.5F}, {static_cast<float>(origin_x_), 0}};
}

} // namespace karat::tilemap
