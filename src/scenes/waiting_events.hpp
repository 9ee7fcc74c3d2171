// Keeps the events that a pause would otherwise take from a scene's systems.
//
// An event can be read in the tick that sent it and in the next. If a scene is paused in that next
// tick, it gets a copy, which its systems find in the tick in which it runs again.
#pragma once

#include "ecs/shared_bytes.hpp"
#include "ecs/types.hpp"
#include "scenes/stack.hpp"

#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace karat::scenes {

/// By field name, a list of that field's type. So the values live on, and outlast a new layout.
using EventColumns = MapOf<String, ListOf<std::uint8_t>>;
/// By the name of their type.
using EventsByType = MapOf<String, EventColumns>;

/// A resource while any scene is paused. It has each of those, even one for which nothing waits.
struct WaitingEvents {
    MapOf<String, EventsByType> scenes;
};
KARAT_COMPONENT(WaitingEvents, scenes);

class EventKeeper {
public:
    /// Joins the world's snapshots, so it must not move. The references outlive it.
    EventKeeper(World& world, const Stack& stack);

    /// Before the previous tick's events expire.
    void end_tick();
    void forget(String scene);
    /// What waited for this reader, followed by `fresh`. Any thread may call it.
    ColumnView read(String scene, const ComponentType& type, std::uint64_t reader,
                    ColumnView fresh);

private:
    [[nodiscard]] WaitingEvents waiting() const;
    void keep_for(const Entry& entry);
    void write_progress(std::vector<std::byte>& bytes) const;
    void read_progress(std::span<const std::byte> bytes);

    World* world_;
    const Stack* stack_;
    ComponentId resource_;
    std::mutex mutex_;
    /// By scene and reader: how many of the copies it has seen. Readers go by the names of systems,
    /// on which the hash must not depend, so this is no part of the resource.
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> progress_;
    /// What `read` has returned in this tick.
    std::vector<SharedBytes> views_;
};

} // namespace karat::scenes
