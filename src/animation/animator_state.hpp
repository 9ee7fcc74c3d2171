// What an Animator is playing. It has room for the largest machine, so that setting a parameter
// allocates nothing and a snapshot is a copy. States, layers and parameters are known by hashes of
// their names, which stay right when a reload reorders them.
#pragma once

#include "animation/timeline.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace karat {

constexpr std::size_t max_parameters = 32;
constexpr std::size_t max_layers = 8;

/// Never 0.
using NameKey = std::uint32_t;

NameKey name_key(std::string_view name);

struct PlayingState {
    /// Since it was entered, whichever way it plays.
    Flicks played = 0;
    /// 0 for none.
    NameKey state = 0;
    /// For one that is fading out: its share of what the current state has not taken yet.
    float share = 0;
};

struct LayerState {
    NameKey name = 0;
    float weight = 1;
    Flicks fade = 0;
    Flicks faded = 0;
    /// The current state, and then those that are fading out.
    std::array<PlayingState, 3> playing;
    /// 0 until a tick has shown the current state's start.
    std::uint32_t started = 0;
    /// The state before the current one.
    NameKey previous = 0;

    /// How much one of `playing` counts.
    [[nodiscard]] double weight_of(std::size_t index) const {
        const double entered = fade > 0 ? std::clamp(fraction(faded, fade), 0.0, 1.0) : 1;
        return index == 0 ? entered : (1 - entered) * playing[index].share;
    }
    /// A fade that interrupts another starts from the mix so far, less its weakest third state.
    void enter(NameKey state, Flicks fade_length);
};

struct ParameterState {
    NameKey name = 0;
    float value = 0;
};

struct AnimatorState {
    Asset machine;
    /// The machine's, when `parameters` and `layers` were put in its order.
    std::uint64_t layout = 0;
    /// What each number held before the machine first moved it, by the key of its channel.
    Map rest;
    std::array<LayerState, max_layers> layers;
    std::array<ParameterState, max_parameters> parameters;
};

/// Each item of its arrays is a field of its own.
ComponentDef karat_describe(const AnimatorState* type);

} // namespace karat
