// Runs the Animator components, and lets the game steer them.
#pragma once

#include "animation/mixer.hpp"

#include <unordered_map>
#include <vector>

namespace karat {

class Animators {
public:
    explicit Animators(AnimationContext& context);

    /// An entity's machine, which it waits for. Null if that has failed to load.
    Machine* machine_of(Entity entity);
    /// What an entity's machine is playing, without changing the world.
    [[nodiscard]] AnimatorState read(Entity entity, const Machine& machine);
    /// Has `change` alter that.
    template <typename Change>
    void edit(Entity entity, const Machine& machine, Change change) {
        AnimatorState& state = editable(entity, machine);
        change(state);
        if (!context_->world.has<AnimatorState>(entity)) {
            context_->world.add(entity, state);
        }
    }

    void tick(Flicks step);

private:
    AnimatorState& editable(Entity entity, const Machine& machine);
    void forget_settled();
    void pair_states();
    void copy_fields(Entity entity, const Machine& machine, AnimatorState& state);
    void advance(Entity entity, Animator& animator, Machine& machine, AnimatorState& state,
                 Flicks step);

    AnimationContext* context_;
    Mixer mixer_;
    QueryOf<Animator, AnimatorState> running_;
    QueryOf<With<Animator>, Without<AnimatorState>> lacking_state_;
    QueryOf<With<AnimatorState>, Without<Animator>> lacking_animator_;
    /// States that were added during a query. The world cannot show them until that ends, and
    /// several calls may change one before then.
    std::unordered_map<std::uint64_t, AnimatorState> unsettled_;
    std::uint64_t unsettled_restores_ = 0;
};

} // namespace karat
