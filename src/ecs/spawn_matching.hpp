// Tells which entities of one run of a script's top level are those of an earlier run.
#pragma once

#include "ecs/store.hpp"

#include <optional>
#include <span>
#include <vector>

namespace karat {

/// What a run left in one slot of the entity index.
struct Spawned {
    Spawned(const Store& store, std::uint32_t slot);

    std::uint32_t index;
    /// Both are null if the run despawned it again.
    Entity entity;
    const Table* table = nullptr;
    /// A hash of which components it has, and one of their values too.
    std::uint64_t kind = 0;
    std::uint64_t contents = 0;
    /// Whether the script has stopped spawning it.
    bool dropped = false;
};

/// Whether `table`, which may be null, lacks a column that a script could give it.
bool lacks(const Table* table, const Column& column);

/// For each of `later`, which are in `store`, its place in `earlier`, or nothing if it is new.
/// Equal entities are paired first, then those with the same components, and then those with the
/// most in common.
std::vector<std::optional<std::size_t>>
match_spawns(const Store& store, std::span<const Spawned> earlier, std::span<const Spawned> later);

} // namespace karat
