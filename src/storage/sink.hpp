// Takes a tree of values as JSON has them, so that one writer serves both forms of a scene file.
#pragma once

#include <cstdint>
#include <string_view>

namespace karat {
class Node;
}

namespace karat::storage {

/// As text, those "of lines" give each value a line of its own. Binary files store these numbers.
enum class Shape : std::uint8_t { List, Table, ListOfLines, TableOfLines };

constexpr bool is_table(Shape shape) {
    return shape == Shape::Table || shape == Shape::TableOfLines;
}

class Sink {
public:
    Sink() = default;
    Sink(const Sink&) = delete;
    Sink& operator=(const Sink&) = delete;
    virtual ~Sink() = default;

    virtual void open(Shape shape) = 0;
    virtual void close() = 0;
    /// Comes before each value of a table.
    virtual void key(std::string_view name) = 0;

    virtual void null() = 0;
    virtual void boolean(bool value) = 0;
    virtual void integer(std::int64_t value) = 0;
    /// These two are finite.
    virtual void real(float value) = 0;
    virtual void number(double value) = 0;
    /// It is UTF-8.
    virtual void text(std::string_view value) = 0;
};

/// Passes on a value and all that it holds.
void copy_node(Node node, Sink& sink, bool as_one_line = false);

} // namespace karat::storage
