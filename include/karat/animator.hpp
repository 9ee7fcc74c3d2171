// A state machine chooses and blends clips by parameters. Load one from NAME.machine.json or
// NAME.machine.toml, or make one with `Animation::create_machine`.
//
//     auto hero = game.spawn(Transform2D{}, Sprite{}, Animator{assets.load("hero.machine.toml")});
//     animation.set_number(hero, "speed", 120);
//     animation.trigger(hero, "attack");
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/clip.hpp>
#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/values.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace karat {

/// What a machine's parameter holds.
enum class MachineParameterType : std::uint8_t {
    Number,  ///< A 32-bit float.
    Flag,    ///< True or false.
    Trigger, ///< True from when it is set until a transition uses it.
};

/// Something that the game tells a machine.
struct MachineParameter {
    std::string name;                                         ///< One word, unique in its machine.
    MachineParameterType type = MachineParameterType::Number; ///< What it holds.
    float value = 0;                                          ///< Its first value. 1 is true.
    /// A field of the entity that it copies in each tick, such as "Body.grounded". Several numbers,
    /// as in "Velocity.x,y", give their length.
    std::string field;
};

/// One clip of a blend.
struct BlendPoint {
    float at = 0;    ///< The parameter's value at which it plays alone.
    Asset clip;      ///< A clip.
    std::string tag; ///< In place of `clip`: a tag of the machine's sheet.
};

/// A state plays a clip, a tag or a blend, or nothing.
struct MachineState {
    std::string name;                    ///< Unique in its layer.
    Asset clip;                          ///< A clip.
    std::string tag;                     ///< A tag of the machine's sheet.
    std::string blend;                   ///< The number parameter that chooses among `points`.
    std::vector<BlendPoint> points;      ///< In ascending order. They play in step.
    LoopMode loop = LoopMode::Automatic; ///< What it does at its end.
    float speed = 1;                     ///< A factor. A negative one plays from the end.
    std::string speed_parameter;         ///< A number parameter whose size multiplies the speed.
};

/// A way from one state to another.
struct MachineTransition {
    std::vector<std::string> from; ///< The states that it leaves. None is any state.
    std::string to;                ///< The state that it enters.
    /// Conditions that must all hold, such as "speed > 10", "grounded" or "not grounded".
    std::vector<std::string> when;
    /// How much of the state must have played: 1 is all of it. 0 is any time, or with no
    /// conditions the end.
    double exit_time = 0;
    double fade = 0; ///< Seconds of cross-fade.
};

/// How a layer combines with those before it.
enum class LayerMode : std::uint8_t {
    Override, ///< Its values replace theirs.
    Additive, ///< Its values are offsets, which are added to theirs.
};

/// States that play at the same time as the machine's own.
struct MachineLayer {
    std::string name;                           ///< Unique in its machine.
    std::vector<MachineState> states;           ///< It starts in the first.
    std::vector<MachineTransition> transitions; ///< The first that applies is taken.
    LayerMode mode = LayerMode::Override;       ///< How it combines with those before it.
    float weight = 1;                           ///< Its first weight, from 0 to 1.
    /// The Names of the entities that it may move, each with its descendants. None is all.
    std::vector<std::string> mask;
};

/// Describes a state machine. Its own states are its base layer, whose name is empty.
struct KARAT_EXTENSIBLE MachineDef {
    Asset sheet;                                ///< The sprite sheet whose tags its states name.
    std::vector<MachineParameter> parameters;   ///< At most 32.
    std::vector<MachineState> states;           ///< It starts in the first.
    std::vector<MachineTransition> transitions; ///< The first that applies is taken.
    std::vector<MachineLayer> layers;           ///< At most 7 more, each over the one before.
};

/// Runs a state machine on its entity, which gains an AnimatorState for what it is playing.
struct Animator {
    Asset machine;           ///< Another machine starts afresh.
    float speed = 1;         ///< A factor of 0 or more, for its clips and fades.
    std::int32_t frame = -1; ///< The sheet's frame that it last showed on the entity, or -1.
    bool paused = false;     ///< Whether it stands still, and leaves its fields alone.
};
KARAT_COMPONENT(Animator, machine, speed, frame, paused);

/// Sent when a layer of an Animator enters a state, including its first.
struct StateEntered {
    Entity entity;   ///< The entity with the Animator.
    String state;    ///< The state's name.
    String previous; ///< The state that it left, or empty.
    String layer;    ///< The layer's name.
};
KARAT_COMPONENT(StateEntered, entity, state, previous, layer);

/// Sent when a state that does not loop reaches its end.
struct StateFinished {
    Entity entity; ///< The entity with the Animator.
    String state;  ///< The state's name.
    String layer;  ///< The layer's name.
};
KARAT_COMPONENT(StateFinished, entity, state, layer);

} // namespace karat
