// Tags that take an entity out of play for a while. The scene stack puts them on the entities of a
// scene that another covers.
#pragma once

#include <karat/component.hpp>

namespace karat {

/// Freezes an entity. Queries in ticks pass over it unless they name this tag, and its timers,
/// animation and physics stand still.
struct Paused {};
KARAT_TAG(Paused);

/// Keeps an entity from being drawn.
struct Hidden {};
KARAT_TAG(Hidden);

} // namespace karat
