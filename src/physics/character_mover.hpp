// Moves a character through one step, using only a provider's queries.
#pragma once

#include "physics/body_motions.hpp"
#include "physics/space.hpp"

#include <optional>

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

/// A character on a dynamic body, whose motion is not known until the step has been made.
template <typename S>
struct Ride {
    Found<S> floor;
    Pose<S> floor_pose; ///< Before the step.
    S::Vec foot;        ///< Before it was carried.
    S::Vec carried;     ///< How far it was taken along beforehand.
};

/// Checks the character and updates it. Its `moved` is how far it goes in the step.
template <typename S>
std::optional<Ride<S>> move_character(const CharacterStep<S>& step, CharacterOf<S>& character);

/// After the step, returns the rest of the way that a dynamic floor took the character.
template <typename S>
S::Vec finish_ride(const CharacterStep<S>& step, CharacterOf<S>& character, const Ride<S>& ride);

} // namespace karat::physics
