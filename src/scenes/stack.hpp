// The loaded scenes and the running transition. They are resources, so snapshots, the hash and
// saved games cover them, and a world that has never had a scene has none of them.
#pragma once

#include "ecs/scene_rules.hpp"

#include <karat/scenes.hpp>
#include <karat/world.hpp>

#include <span>
#include <vector>

namespace karat::scenes {

/// The entries, as a list for each of their fields.
struct SceneStack {
    ListOf<String> scenes;
    ListOf<String> arguments;
    ListOf<std::uint64_t> entered;
    ListOf<std::uint8_t> flags;

    friend bool operator==(const SceneStack&, const SceneStack&) = default;
};
KARAT_COMPONENT(SceneStack, scenes, arguments, entered, flags);

/// What the next tick will do.
struct SceneRequests {
    ListOf<String> requests;
};
KARAT_COMPONENT(SceneRequests, requests);

struct SceneTransition {
    String name;
    /// What happens once the screen is covered.
    ListOf<String> requests;
    /// Ticks of this phase, the latest included.
    std::int32_t elapsed = 0;
    std::int32_t cover_ticks = 0;
    std::int32_t reveal_ticks = 0;
    Color color;
    TransitionPhase phase = TransitionPhase::None;
    bool freeze = false;
};
KARAT_COMPONENT(SceneTransition, name, requests, elapsed, cover_ticks, reveal_ticks, color, phase,
                freeze);

struct Entry {
    String scene;
    String argument;
    std::uint64_t entered = 0;
    /// Whether `load` entered it. Such entries follow the one that they are beside.
    bool beside = false;
    bool pauses_below = false;
    bool hides_below = false;

    friend bool operator==(const Entry&, const Entry&) = default;
};

class Stack {
public:
    explicit Stack(World& world);

    /// From the bottom up. Valid until the next change, including a restore.
    [[nodiscard]] std::span<const Entry> entries() const;
    [[nodiscard]] const Entry* find(String scene) const;
    /// The last that is not beside another, or null.
    [[nodiscard]] const Entry* top() const;
    /// A scene that is not loaded is paused and hidden as if it were none.
    [[nodiscard]] SceneStatus status(String scene) const;

    void add(const Entry& entry);
    void remove(String scene);
    /// Gives what is spawned to the top of the stack.
    void settle_owner();

    /// Its phase is `None` if there is none.
    [[nodiscard]] SceneTransition transition() const;
    void set_transition(const SceneTransition& transition);

private:
    void store(std::span<const Entry> entries);

    World* world_;
    // A decoded copy, which is good while the resource is the same.
    mutable SceneStack decoded_from_;
    mutable std::vector<Entry> decoded_;
};

/// The resource, or its defaults if the world lacks it.
template <Component T>
T resource_or_default(World& world) {
    return world.has_resource(world.id<T>()) ? world.read_resource<T>() : T();
}

} // namespace karat::scenes
