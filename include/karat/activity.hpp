// Components that take an entity out of play for a while. The scene stack puts them on the entities
// of a scene that another covers.
#pragma once

#include <karat/component.hpp>

namespace karat {

/// Freezes an entity. Queries in ticks pass over it unless they name this component, and its
/// timers, animation and physics stand still.
struct Paused {
    bool by_scene = false; ///< Whether the scene stack added it, and so will take it away.
};
KARAT_COMPONENT(Paused, by_scene);

/// Keeps an entity from being drawn.
struct Hidden {
    bool by_scene = false; ///< Whether the scene stack added it, and so will take it away.
};
KARAT_COMPONENT(Hidden, by_scene);

} // namespace karat
