// How transitions look.
#pragma once

#include "scenes/definitions.hpp"
#include "scenes/stack.hpp"

namespace karat {
class Renderer;
} // namespace karat

namespace karat::scenes {

void define_built_in_transitions(Definitions& definitions, Renderer& renderer);

/// Queues the running transition over everything else, `alpha` of the way through the latest tick.
void draw_transition(const Stack& stack, const Definitions& definitions, Renderer& renderer,
                     float alpha);

} // namespace karat::scenes
