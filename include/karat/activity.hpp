// Components that say which scene an entity is in, and take it out of play for a while. The scene
// stack pauses and hides the entities of a scene that another covers.
#pragma once

#include <karat/component.hpp>
#include <karat/values.hpp>

namespace karat {

/// The scene that an entity is unloaded with. Each spawn that does not name one gets the current
/// scene's, which is also the world's resource of this type. A child follows its root.
struct InScene {
    String scene; ///< Empty is none, so the entity stays through every change.
};
KARAT_COMPONENT(InScene, scene);

/// Freezes an entity, but not its children. Queries in ticks pass over it unless they name this
/// component or have an `Added` term, and its timers, animation, particles and physics stand still.
struct Paused {
    bool by_scene = false; ///< Whether the scene stack added it, and so will take it away.
};
KARAT_COMPONENT(Paused, by_scene);

/// Keeps an entity from being drawn, but not its children. A hidden camera shows nothing.
struct Hidden {
    bool by_scene = false; ///< Whether the scene stack added it, and so will take it away.
};
KARAT_COMPONENT(Hidden, by_scene);

} // namespace karat
