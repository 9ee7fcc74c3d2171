// Finds the strings, lists, maps and assets that a world's simulation state refers to.
#pragma once

#include "ecs/world_impl.hpp"

#include <map>
#include <set>
#include <string>

namespace karat::storage {

struct References {
    /// Throws, naming the entity and field, for a value that the world lacks.
    explicit References(const World::Impl& world);

    /// By id.
    std::map<std::uint64_t, const Value*> values;
    /// Textures too.
    std::set<std::uint64_t> assets;
};

/// The events that ticks can still read.
inline ColumnView pending_events(const Singletons& singleton) {
    return singleton.events.from(singleton.events.ticks().previous);
}

/// Such as "4v1".
std::string entity_id(Entity entity);
/// Such as "entity 4v1".
std::string entity_label(Entity entity);

} // namespace karat::storage
