#include "paths/path_system.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

/// How many rows are copied to doubles at a time, so that any column can be read in one way.
constexpr std::size_t block_rows = 256;
using Block = std::array<double, block_rows>;

NumberView view_of(Block& block, std::size_t count) {
    return {reinterpret_cast<std::byte*>(block.data()), count, sizeof(double), FieldType::F64,
            true};
}

NumberView rows_of(NumberView column, std::size_t first, std::size_t count) {
    column.data += first * column.stride;
    column.count = count;
    return column;
}

/// Sets each row of the targets to the numbers that `compute` gives for its point.
template <std::size_t Count, typename Compute>
void for_points(NumberView x, NumberView y, const std::array<NumberView, Count>& targets,
                Compute compute) {
    for (const NumberView& target : targets) {
        if (target.count != x.count || y.count != x.count) {
            fail(ErrorCode::InvalidArgument, "the columns differ in their numbers of rows");
        }
        columns::fill(rows_of(target, 0, 0), 0); // Refuses a bad one before any is written.
    }
    Block xs;
    Block ys;
    std::array<Block, Count> results;
    for (std::size_t first = 0; first < x.count; first += block_rows) {
        const std::size_t count = std::min(block_rows, x.count - first);
        columns::copy(view_of(xs, count), rows_of(x, first, count));
        columns::copy(view_of(ys, count), rows_of(y, first, count));
        for (std::size_t row = 0; row < count; ++row) {
            const std::array<double, Count> numbers =
                compute(Vec2{static_cast<float>(xs[row]), static_cast<float>(ys[row])});
            for (std::size_t target = 0; target < Count; ++target) {
                results[target][row] = numbers[target];
            }
        }
        for (std::size_t target = 0; target < Count; ++target) {
            columns::copy(rows_of(targets[target], first, count), view_of(results[target], count));
        }
    }
}

} // namespace

double FlowField::distance(Cell cell) const {
    const std::uint32_t distance = impl_->flow->at(cell).distance;
    return distance != paths::Flow::no_way ? static_cast<double>(distance) / paths::straight_step
                                           : -1;
}

double FlowField::distance_at(Vec2 position) const {
    require_finite(position, "the position");
    return distance(impl_->pose.cell_at(position));
}

Cell FlowField::next(Cell cell) const {
    const paths::Flow::Entry entry = impl_->flow->at(cell);
    return {cell.x + entry.columns, cell.y + entry.rows};
}

Vec2 FlowField::direction_at(Vec2 position) const {
    require_finite(position, "the position");
    const Cell cell = impl_->pose.cell_at(position);
    const Cell target = next(cell);
    if (target == cell) {
        return {};
    }
    const Vec2 middle = impl_->pose.middle(target);
    const double x = double{middle.x} - position.x;
    const double y = double{middle.y} - position.y;
    const double length = std::sqrt((x * x) + (y * y));
    return length > 0 ? Vec2{static_cast<float>(x / length), static_cast<float>(y / length)}
                      : Vec2();
}

void FlowField::steer(NumberView x, NumberView y, NumberView velocity_x, NumberView velocity_y,
                      double speed) const {
    require_finite(speed, "the speed");
    for_points(x, y, std::array{velocity_x, velocity_y}, [&](Vec2 position) {
        const Vec2 direction = is_finite(position) ? direction_at(position) : Vec2();
        return std::array{direction.x * speed, direction.y * speed};
    });
}

void FlowField::distances(NumberView x, NumberView y, NumberView target) const {
    for_points(x, y, std::array{target}, [&](Vec2 position) {
        return std::array{is_finite(position) ? distance_at(position) : -1};
    });
}

} // namespace karat
