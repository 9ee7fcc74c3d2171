// Moves a character through one step, using only a provider's queries.
#pragma once

#include "physics/body_motions.hpp"
#include "physics/space.hpp"

namespace karat::physics {

template <typename S>
struct CharacterStep {
    const Provider<S>& provider;
    BodyId body;
    Geometry<S> shape;  ///< Its first solid convex piece, posed in the world.
    PieceFilter filter; ///< It ignores the character itself.
    S::Vec gravity;
    float seconds;
    float metre; ///< Units in a metre.
    BodyMotions<S>& bodies;
    Entity entity{}; ///< For errors.
};

/// Checks the character, updates it, and returns how far it moved.
template <typename S>
S::Vec move_character(const CharacterStep<S>& step, CharacterOf<S>& character);

} // namespace karat::physics
