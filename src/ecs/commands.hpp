// Structural changes that wait until no query is running.
#pragma once

#include "ecs/hierarchy.hpp"
#include "ecs/interpolation.hpp"
#include "ecs/store.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace karat {

enum class Operation : std::uint8_t {
    Spawn,
    Clone,
    Despawn,
    Add,
    Remove,
    SetParent,
    SkipInterpolation,
};

/// One structural change, with checked arguments.
struct Change {
    Operation operation;
    Entity entity;
    Entity other; ///< The new parent, or the entity to copy.
    std::span<const ValueSource> values;
};

/// What a change acts on.
struct Structure {
    Store& store;
    Hierarchy& hierarchy;
    Interpolation& interpolation;

    /// Drops a change that earlier ones have made impossible.
    void apply(const Change& change) const;
};

class CommandQueue {
public:
    /// Copies the values. From an array it takes the one at `index`.
    void push(const Change& change, std::size_t index = 0);
    /// Applies the changes in order and empties the queue.
    void flush(const Structure& structure);

private:
    struct Command {
        Operation operation;
        Entity entity;
        Entity other;
        std::size_t value_count;
    };

    void clear();

    std::vector<Command> commands_;
    std::vector<ValueSource> values_;
    std::vector<std::byte> bytes_;
};

} // namespace karat
