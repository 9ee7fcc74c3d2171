#include <karat/columns.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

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

/// Calls `function` with the view as Numbers of its type.
template <typename Function>
void visit(const NumberView& view, Function function) {
    if (view.data == nullptr && view.count > 0) {
        fail(ErrorCode::InvalidArgument, "the column's data is null");
    }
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

/// Calls `function` with both views as Numbers of their type.
template <typename Function>
void visit_points(const NumberView& x, const NumberView& y, Function function) {
    require_same_count(x, y);
    visit(x, [&]<typename Number>(const Numbers<Number> xs) {
        visit(y, [&]<typename Other>(const Numbers<Other> ys) {
            if constexpr (std::is_same_v<Number, Other>) {
                function(xs, ys);
            } else {
                fail(ErrorCode::InvalidArgument, "a point's x and y must be of one type");
            }
        });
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

struct Edges {
    double left;
    double right;
    double top;
    double bottom;
};

template <typename Test>
std::vector<std::uint32_t> rows_of_points(const NumberView& x, const NumberView& y, Rect rect,
                                          Test test) {
    require_finite(rect, "the rectangle");
    const Edges edges{rect.x, double{rect.x} + rect.width, rect.y, double{rect.y} + rect.height};
    std::vector<std::uint32_t> rows;
    visit_points(x, y, [&rows, test, edges, count = x.count](const auto xs, const auto ys) {
        for (std::size_t row = 0; row < count; ++row) {
            if (test(xs.get(row), ys.get(row), edges)) {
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
    visit_points(source_x, source_y, [&](const auto steps_x, const auto steps_y) {
        visit_points(x, y, [=, count = x.count](const auto xs, const auto ys) {
            for (std::size_t row = 0; row < count; ++row) {
                const double new_x = xs.get(row) + (steps_x.get(row) * factor);
                const double new_y = ys.get(row) + (steps_y.get(row) * factor);
                xs.set(row, new_x);
                ys.set(row, new_y);
            }
        });
    });
}

std::vector<std::uint32_t> rows_in_rect(NumberView x, NumberView y, Rect rect) {
    return rows_of_points(x, y, rect, [](double across, double down, const Edges& edges) {
        return across >= edges.left && across <= edges.right && down >= edges.top &&
               down <= edges.bottom;
    });
}

std::vector<std::uint32_t> rows_outside_rect(NumberView x, NumberView y, Rect rect) {
    return rows_of_points(x, y, rect, [](double across, double down, const Edges& edges) {
        return across < edges.left || across > edges.right || down < edges.top ||
               down > edges.bottom;
    });
}

} // namespace karat::columns
