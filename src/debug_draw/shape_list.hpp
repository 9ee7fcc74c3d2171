// Debug shapes as they were asked for, before any camera has seen them.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace karat::debug_draw {

enum class Form : std::uint16_t { Line, Arrow, Box, Ball, Text };

/// What a shape looks like. It has no padding, so it can be hashed as bytes.
struct Figure {
    Form form = Form::Line;
    std::uint16_t dimensions = 2;
    /// The start of a line, the centre of a ball or a 3D box, or the corner of a 2D box.
    Vec3 point;
    /// The end of a line, or the size of a box. A ball's radius is in x.
    Vec3 extent;
    Quat rotation;
    Color color;
    float width = 0;
};
static_assert(sizeof(Figure) == 52);

struct Shape {
    Figure figure;
    std::uint32_t text_size = 0;
    /// It shows from when this many ticks have run, and for `ticks` of them.
    std::uint64_t first_tick = 0;
    std::uint64_t ticks = 0;

    [[nodiscard]] bool shows_at(std::uint64_t tick) const {
        return tick >= first_tick && tick - first_tick < ticks;
    }
};

/// What a shape counts for against the limit, which is about the lines or glyphs that it takes.
std::size_t weight_of(const Figure& figure, std::size_t text_size);

/// It keeps its memory when shapes go.
class ShapeList {
public:
    void add(Shape shape, std::string_view text);
    void append(const ShapeList& other);
    void clear();

    /// Calls `function` with each shape and its text, in the order in which they were added.
    template <typename Function>
    void each(Function function) const {
        const char* text = texts_.data();
        for (const Shape& shape : shapes_) {
            function(shape, std::string_view(text, shape.text_size));
            text += shape.text_size;
        }
    }
    /// Keeps those that show at `tick`, less any that have shown since before `oldest`.
    void keep_shown(std::uint64_t tick, std::uint64_t oldest = 0);

    [[nodiscard]] bool empty() const { return shapes_.empty(); }
    [[nodiscard]] std::size_t weight() const { return weight_; }

    /// For snapshots. An empty list takes no bytes.
    void save(std::vector<std::byte>& bytes) const;
    void restore(std::span<const std::byte> bytes);

private:
    std::vector<Shape> shapes_;
    /// Each shape's in turn.
    std::vector<char> texts_;
    std::size_t weight_ = 0;
};

} // namespace karat::debug_draw
