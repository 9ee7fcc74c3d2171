// One tick of one layer of one Animator.
#pragma once

#include "animation/mixer.hpp"

namespace karat {

class LayerRun {
public:
    LayerRun(World& world, Entity entity, const Machine& machine, std::size_t layer,
             AnimatorState& state)
        : world_(&world), entity_(entity), machine_(&machine), layer_(&machine.layers[layer]),
          state_(&state.layers[layer]), parameters_(state.parameters) {}

    /// Moves its states on, and takes at most one transition, which it returns. The layer has
    /// states.
    const Machine::Transition* advance(Flicks step);
    void add_to(Mixer& mixer) const;

private:
    /// The one or two clips that a state plays now.
    struct Blend {
        std::array<std::uint32_t, 2> clips{};
        std::array<double, 2> weights{};
    };

    [[nodiscard]] Blend blend_of(const Machine::State& state) const;
    [[nodiscard]] Flicks step_of(const Machine::State& state, Flicks step) const;
    void start(const Machine::State& state);
    void play(const Machine::State& state, Flicks step);
    void fade(Flicks step);
    /// Null if its events are not to be sent.
    [[nodiscard]] const Clip* leading_clip(const Machine::State& state) const;
    [[nodiscard]] const Machine::Transition* choose(const Machine::State& state,
                                                    Flicks earlier) const;
    [[nodiscard]] bool allows(const Machine::Transition& transition, const Machine::State& state,
                              Flicks earlier) const;
    void send(const Mark& mark) const;

    World* world_;
    Entity entity_;
    const Machine* machine_;
    const Machine::Layer* layer_;
    LayerState* state_;
    std::span<const ParameterState> parameters_;
};

} // namespace karat
