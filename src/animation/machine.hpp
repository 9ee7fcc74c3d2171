// A state machine that is ready to run.
#pragma once

#include "animation/animator_state.hpp"
#include "animation/channels.hpp"
#include "animation/clip.hpp"
#include "animation/condition.hpp"
#include "core/memory_size.hpp"

#include <karat/animator.hpp>

#include <optional>

namespace karat {

struct Machine {
    using Def = MachineDef;
    static constexpr std::string_view kind = "machine";

    struct Parameter {
        std::string name;
        NameKey key = 0;
        MachineParameterType type = MachineParameterType::Number;
        float value = 0;
        /// Null unless it copies a field.
        const FieldPath* source = nullptr;
    };

    /// One clip of a state.
    struct Motion {
        float at = 0;
        /// An index of `clips`.
        std::uint32_t clip = 0;
    };

    struct Transition {
        /// An index of the layer's states.
        std::uint32_t to = 0;
        std::vector<Condition> conditions;
        bool uses_trigger = false;
        /// In periods of the state that it leaves. 0 is any time.
        double exit_time = 0;
        Flicks fade = 0;
    };

    struct State {
        std::string name;
        NameKey key = 0;
        String id;
        /// None, one, or those of a blend.
        std::vector<Motion> motions;
        /// As long as its longest clip. The others are stretched to that.
        Timeline timeline;
        float speed = 1;
        // Indices of `parameters`.
        std::optional<std::uint32_t> blend;
        std::optional<std::uint32_t> speed_parameter;
        /// Indices of the layer's transitions, in the order in which they are tried.
        std::vector<std::uint32_t> exits;
    };

    struct Layer {
        /// Null if there is none, as after a reload that removed it.
        [[nodiscard]] const State* find(NameKey state) const {
            const auto found = std::ranges::find(states, state, &State::key);
            return found != states.end() ? &*found : nullptr;
        }

        std::string name;
        NameKey key = 0;
        String id;
        LayerMode mode = LayerMode::Override;
        float weight = 1;
        /// Indices of `targets`.
        std::vector<std::uint32_t> mask;
        std::vector<State> states;
        std::vector<Transition> transitions;
        /// Indices of the transitions from any state, which are tried first.
        std::vector<std::uint32_t> from_any;
    };

    Machine(AnimationContext& context, const MachineDef& def, std::string machine_name);

    // These throw for a name that is not there.
    [[nodiscard]] std::uint32_t parameter_index(std::string_view wanted) const;
    [[nodiscard]] std::uint32_t layer_index(std::string_view wanted) const;
    [[nodiscard]] std::uint32_t state_index(const Layer& layer, std::string_view wanted) const;

    [[nodiscard]] std::vector<Fact> describe() const;
    [[nodiscard]] std::size_t memory_size() const {
        std::size_t size = capacity_bytes(parameters, layers);
        for (const Layer& layer : layers) {
            size += capacity_bytes(layer.states, layer.transitions);
        }
        return size;
    }

    std::string name;
    std::vector<Parameter> parameters;
    /// The first is the base layer, which alone may have no states.
    std::vector<Layer> layers;
    /// A hash of the names of its parameters and layers, in order.
    std::uint64_t layout = 0;
    std::vector<std::shared_ptr<const Clip>> clips;
    /// Those of its clips and masks. The first is the entity itself.
    NameList targets;
    Channels channels;
};

using MachineAsset = BuiltAsset<Machine>;

/// Every asset that a definition names.
std::vector<Asset> assets_of(const MachineDef& def);

} // namespace karat
