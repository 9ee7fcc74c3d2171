// Arithmetic on one field of many entities at once, for languages whose own loops are slow.
//
// Each result is worked out in double precision and rounded once as it is stored, exactly as a loop
// in a script would do it.
#pragma once

#include <karat/component.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace karat {

/// Evenly spaced numbers, such as the `x` of each Transform2D in a batch.
struct NumberView {
    std::byte* data = nullptr;       ///< The first number.
    std::size_t count = 0;           ///< How many there are.
    std::uint32_t stride = 0;        ///< Bytes from one to the next.
    FieldType type = FieldType::F32; ///< `F32` or `F64`.
    bool writable = false;           ///< Whether they may be changed.
};

namespace columns {

/// Sets each number to `value`.
void fill(NumberView target, double value);
/// Sets each number to the source's. Both have the same count.
void copy(NumberView target, NumberView source);
/// Adds `amount` to each number.
void add(NumberView target, double amount);
/// Multiplies each number by `factor`.
void scale(NumberView target, double factor);
/// Adds the source's number, times `factor`, to each. Both have the same count.
void add_scaled(NumberView target, NumberView source, double factor = 1);
/// Multiplies each number by the source's. Both have the same count.
void multiply(NumberView target, NumberView source);
/// Brings each number into the range from `low` to `high`.
void clamp(NumberView target, double low, double high);
/// The total of the numbers, added in order.
double sum(NumberView source);
/// The rows whose number is from `low` to `high`, in order.
std::vector<std::uint32_t> rows_between(NumberView source, double low, double high);
/// The rows whose number is below `low` or above `high`, in order.
std::vector<std::uint32_t> rows_outside(NumberView source, double low, double high);

// Points are two columns of one type and count. Taking both in one pass halves the memory read.

/// As `add_scaled` on `x` and on `y`, such as to move positions by their velocities.
void add_scaled_points(NumberView x, NumberView y, NumberView source_x, NumberView source_y,
                       double factor = 1);
/// The rows whose point is in a rectangle or on its edge, in order.
std::vector<std::uint32_t> rows_in_rect(NumberView x, NumberView y, Rect rect);
/// The rows whose point is past an edge of a rectangle, in order.
std::vector<std::uint32_t> rows_outside_rect(NumberView x, NumberView y, Rect rect);

} // namespace columns

} // namespace karat
