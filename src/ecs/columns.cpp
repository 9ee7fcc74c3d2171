#include <karat/columns.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <cstring>

namespace karat::columns {

namespace {

template <typename Number>
struct Numbers {
    std::byte* data;
    std::size_t stride;

    [[nodiscard]] double get(std::size_t row) const {
        Number value = 0;
        std::memcpy(&value, data + (row * stride), sizeof value);
        return value;
    }
    void set(std::size_t row, double value) const {
        const auto rounded = static_cast<Number>(value);
        std::memcpy(data + (row * stride), &rounded, sizeof rounded);
    }
};

void require_data(const NumberView& view) {
    if (view.data == nullptr && view.count > 0) {
        fail(ErrorCode::InvalidArgument, "the column's data is null");
    }
}

/// Calls `function` with the view as Numbers of its type.
template <typename Function>
void visit(const NumberView& view, Function function) {
    require_data(view);
    if (view.type == FieldType::F32) {
        function(Numbers<float>{view.data, view.stride});
    } else if (view.type == FieldType::F64) {
        function(Numbers<double>{view.data, view.stride});
    } else {
        fail(ErrorCode::InvalidArgument,
             fmt::format("column operations take f32 or f64, not {}", field_type_name(view.type)));
    }
}

void require_writable(const NumberView& target) {
    if (!target.writable) {
        fail(ErrorCode::AccessViolation, "the column is read-only",
             "ask the query to write this component");
    }
}

void require_same_count(const NumberView& one, const NumberView& other) {
    if (one.count != other.count) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("one column has {} rows and the other {}", one.count, other.count));
    }
}

using Point = double __attribute__((vector_size(16)));

/// An x and a y column of any layout.
template <typename Number>
struct SeparatePoints {
    Numbers<Number> xs;
    Numbers<Number> ys;

    [[nodiscard]] Point get(std::size_t row) const { return Point{xs.get(row), ys.get(row)}; }
    void set(std::size_t row, Point point) const {
        xs.set(row, point[0]);
        ys.set(row, point[1]);
    }
};

/// The usual case, in which each f32 y follows its x, so that one instruction takes both.
struct AdjacentPoints {
    using Stored = float __attribute__((vector_size(8)));

    std::byte* data;
    std::size_t stride;

    [[nodiscard]] Point get(std::size_t row) const {
        Stored stored{};
        std::memcpy(&stored, data + (row * stride), sizeof stored);
        return __builtin_convertvector(stored, Point);
    }
    void set(std::size_t row, Point point) const {
        const auto stored = __builtin_convertvector(point, Stored);
        std::memcpy(data + (row * stride), &stored, sizeof stored);
    }
};

/// Calls `function` with the two views as points.
template <typename Function>
void visit_points(const NumberView& x, const NumberView& y, Function function) {
    require_same_count(x, y);
    if (x.type != y.type) {
        fail(ErrorCode::InvalidArgument, "a point's x and y must be of one type");
    }
    require_data(y);
    if (x.type == FieldType::F32 && x.data != nullptr && y.data == x.data + sizeof(float) &&
        y.stride == x.stride) {
        function(AdjacentPoints{x.data, x.stride});
        return;
    }
    visit(x, [&]<typename Number>(const Numbers<Number> xs) {
        function(SeparatePoints<Number>{xs, {y.data, y.stride}});
    });
}

/// Sets each number to `result(number, row)`.
template <typename Result>
void change(const NumberView& target, Result result) {
    require_writable(target);
    visit(target, [result, count = target.count](const auto numbers) {
        for (std::size_t row = 0; row < count; ++row) {
            numbers.set(row, result(numbers.get(row), row));
        }
    });
}

/// Sets each number to `result(number, the source's number)`.
template <typename Result>
void combine(const NumberView& target, const NumberView& source, Result result) {
    require_same_count(target, source);
    visit(source, [&](const auto others) {
        change(target,
               [=](double value, std::size_t row) { return result(value, others.get(row)); });
    });
}

template <typename Test>
std::vector<std::uint32_t> rows_where(const NumberView& source, Test test) {
    std::vector<std::uint32_t> rows;
    visit(source, [&rows, test, count = source.count](const auto numbers) {
        for (std::size_t row = 0; row < count; ++row) {
            if (test(numbers.get(row))) {
                rows.push_back(static_cast<std::uint32_t>(row));
            }
        }
    });
    return rows;
}

/// `test` is given a point, and the rectangle's top left and bottom right corners.
template <typename Test>
std::vector<std::uint32_t> rows_of_points(const NumberView& x, const NumberView& y, Rect rect,
                                          Test test) {
    require_finite(rect, "the rectangle");
    const Point low{rect.x, rect.y};
    const Point high = low + Point{rect.width, rect.height};
    std::vector<std::uint32_t> rows;
    visit_points(x, y, [&rows, test, low, high, count = x.count](const auto points) {
        for (std::size_t row = 0; row < count; ++row) {
            if (test(points.get(row), low, high)) {
                rows.push_back(static_cast<std::uint32_t>(row));
            }
        }
    });
    return rows;
}

} // namespace

void fill(NumberView target, double value) {
    change(target, [=](double, std::size_t) { return value; });
}

void copy(NumberView target, NumberView source) {
    combine(target, source, [](double, double other) { return other; });
}

void add(NumberView target, double amount) {
    change(target, [=](double value, std::size_t) { return value + amount; });
}

void scale(NumberView target, double factor) {
    change(target, [=](double value, std::size_t) { return value * factor; });
}

void add_scaled(NumberView target, NumberView source, double factor) {
    combine(target, source, [=](double value, double other) { return value + (other * factor); });
}

void multiply(NumberView target, NumberView source) {
    combine(target, source, [](double value, double other) { return value * other; });
}

void clamp(NumberView target, double low, double high) {
    if (!(low <= high)) {
        fail(ErrorCode::InvalidArgument, fmt::format("no number is from {} to {}", low, high));
    }
    change(target, [=](double value, std::size_t) { return std::min(std::max(value, low), high); });
}

double sum(NumberView source) {
    double total = 0;
    visit(source, [&](const auto numbers) {
        for (std::size_t row = 0; row < source.count; ++row) {
            total += numbers.get(row);
        }
    });
    return total;
}

std::vector<std::uint32_t> rows_between(NumberView source, double low, double high) {
    return rows_where(source, [=](double value) { return value >= low && value <= high; });
}

std::vector<std::uint32_t> rows_outside(NumberView source, double low, double high) {
    return rows_where(source, [=](double value) { return value < low || value > high; });
}

void add_scaled_points(NumberView x, NumberView y, NumberView source_x, NumberView source_y,
                       double factor) {
    require_writable(x);
    require_writable(y);
    require_same_count(x, source_x);
    visit_points(source_x, source_y, [&](const auto steps) {
        visit_points(x, y, [steps, factor, count = x.count](const auto points) {
            for (std::size_t row = 0; row < count; ++row) {
                points.set(row, points.get(row) + (steps.get(row) * factor));
            }
        });
    });
}

std::vector<std::uint32_t> rows_in_rect(NumberView x, NumberView y, Rect rect) {
    return rows_of_points(x, y, rect, [](Point point, Point low, Point high) {
        const auto inside = (point >= low) & (point <= high);
        return (inside[0] & inside[1]) != 0;
    });
}

std::vector<std::uint32_t> rows_outside_rect(NumberView x, NumberView y, Rect rect) {
    return rows_of_points(x, y, rect, [](Point point, Point low, Point high) {
        const auto outside = (point < low) | (point > high);
        return (outside[0] | outside[1]) != 0;
    });
}

} // namespace karat::columns
