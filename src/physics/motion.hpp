// What moves bodies: forces, velocities and characters before a step, and its results after it.
#pragma once

#include "physics/bodies.hpp"
#include "physics/character_mover.hpp"

#include <span>
#include <utility>
#include <vector>

namespace karat::physics {

template <typename S>
class Mover {
public:
    Mover(const Entities<S>& entities, Bodies<S>& bodies, float metre)
        : entities_(&entities), bodies_(&bodies), metre_(metre) {}

    /// Applies and clears the forces of the bodies that have been written since then.
    void apply_forces(Stamp since, float seconds);
    /// Changes a dynamic body's motion at once, in the provider and in its component.
    void apply_impulse(BodyId id, const Motion<S>& impulse);
    /// Tells the provider where kinematic bodies and characters go in this step.
    void aim(const StepSettings<S>& settings);
    /// Writes a step's results to the components.
    void write_back(std::span<const MovedBody<S>> moved);

private:
    void aim_kinematic(float seconds);
    void aim_characters();
    void finish_rides();
    /// Nothing if the character is scaled to nothing.
    std::optional<CharacterStep<S>> step_of_character(BodyId id, BodyMotions<S>& motions) const;
    [[nodiscard]] CharacterOf<S>& character_of(BodyId id) const;
    void arrive(std::span<const BodyId> ids);
    void place_nested();

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    float metre_;
    /// By body id. It counts only during a step.
    std::vector<Pose<S>> targets_;
    /// These count only during a step too.
    StepSettings<S> settings_;
    std::vector<std::pair<BodyId, Ride<S>>> rides_;
    /// Depths in the hierarchy. Kept between calls for its memory.
    std::vector<std::pair<std::size_t, BodyId>> by_depth_;
};

} // namespace karat::physics
