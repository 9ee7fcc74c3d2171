#include "animation/animators.hpp"

#include "animation/layer_run.hpp"

#include <numeric>

namespace karat {

namespace {

/// Puts a state in its machine's order. A reload keeps whatever still has its name.
void adapt(AnimatorState& state, Asset asset, const Machine& machine) {
    if (state.machine == asset && state.layout == machine.layout) [[likely]] {
        return;
    }
    const AnimatorState earlier = state.machine == asset ? state : AnimatorState();
    const std::span parameters(earlier.parameters);
    const std::span layers(earlier.layers);
    state = {.machine = asset, .layout = machine.layout, .rest = state.rest};
    std::ranges::transform(
        machine.parameters, state.parameters.begin(), [&](const Machine::Parameter& parameter) {
            const auto kept = std::ranges::find(parameters, parameter.key, &ParameterState::name);
            return kept != parameters.end() ? *kept
                                            : ParameterState{parameter.key, parameter.value};
        });
    std::ranges::transform(machine.layers, state.layers.begin(), [&](const Machine::Layer& layer) {
        const auto kept = std::ranges::find(layers, layer.key, &LayerState::name);
        return kept != layers.end() ? *kept : LayerState{layer.key, layer.weight};
    });
}

float parameter_value(const AnimatedField& field, FieldCell cell) {
    const Sample value = field.read(cell);
    if (field.width == 1) {
        return static_cast<float>(value[0]);
    }
    return static_cast<float>(
        std::sqrt(std::inner_product(value.begin(), value.end(), value.begin(), 0.0)));
}

} // namespace

Animators::Animators(AnimationContext& context)
    : context_(&context), mixer_(context), running_(context.world.query<Animator, AnimatorState>()),
      lacking_state_(context.world.query<With<Animator>, Without<AnimatorState>>()),
      lacking_animator_(context.world.query<With<AnimatorState>, Without<Animator>>()) {
    context.world.id<StateEntered>();
    context.world.id<StateFinished>();
}

Machine* Animators::machine_of(Entity entity) {
    const Asset asset = context_->world.read<Animator>(entity).machine;
    Machine* machine = context_->assets.get<MachineAsset>(asset).built.get();
    return context_->assets.is_ready(asset) ? machine : nullptr;
}

void Animators::forget_settled() {
    const World::Impl& world = context_->world.impl();
    const bool was_restored =
        std::exchange(unsettled_restores_, world.restore_count) != world.restore_count;
    if (!unsettled_.empty() && (was_restored || !world.defers())) {
        unsettled_.clear();
    }
}

AnimatorState Animators::read(Entity entity, const Machine& machine) {
    World& world = context_->world;
    forget_settled();
    AnimatorState state;
    if (world.has<AnimatorState>(entity)) {
        state = world.read<AnimatorState>(entity);
    } else if (const auto found = unsettled_.find(entity.id); found != unsettled_.end()) {
        state = found->second;
    }
    adapt(state, world.read<Animator>(entity).machine, machine);
    return state;
}

AnimatorState& Animators::editable(Entity entity, const Machine& machine) {
    World& world = context_->world;
    forget_settled();
    AnimatorState& state =
        world.has<AnimatorState>(entity) ? world.get<AnimatorState>(entity) : unsettled_[entity.id];
    adapt(state, world.read<Animator>(entity).machine, machine);
    return state;
}

void Animators::pair_states() {
    World& world = context_->world;
    lacking_state_.each([&](Entity entity) { world.add(entity, AnimatorState()); });
    lacking_animator_.each([&](Entity entity) { world.remove<AnimatorState>(entity); });
}

void Animators::tick(Flicks step) {
    forget_settled();
    pair_states();
    // Neighbours often run the same machine.
    Asset latest_asset;
    const MachineAsset* latest = nullptr;
    running_.each([&](Entity entity, Animator& animator, AnimatorState& state) {
        if (animator.machine != latest_asset) {
            latest_asset = animator.machine;
            latest = context_->asset<MachineAsset>(latest_asset);
        }
        if (latest != nullptr && !animator.paused) {
            advance(entity, animator, *latest->built, state, step);
        }
    });
}

void Animators::copy_fields(Entity entity, const Machine& machine, AnimatorState& state) {
    for (std::size_t index = 0; index < machine.parameters.size(); ++index) {
        const FieldPath* source = machine.parameters[index].source;
        if (source == nullptr) {
            continue;
        }
        if (source->field.type == nullptr) {
            context_->assets.problems.report(state.machine.id ^ source->id.id, [&] {
                ErrorInfo info = source->problem;
                info.file = machine.name;
                return Error(std::move(info));
            });
        } else if (const FieldCell cell =
                       context_->cell(entity, *source->field.type, {}, machine.name)) {
            state.parameters[index].value = parameter_value(source->field, cell);
        }
    }
}

void Animators::advance(Entity entity, Animator& animator, Machine& machine, AnimatorState& state,
                        Flicks step) {
    adapt(state, animator.machine, machine);
    copy_fields(entity, machine, state);
    mixer_.begin(entity, machine, state.rest);
    const Flicks own_step =
        std::max<Flicks>(round_flicks(static_cast<double>(step) * animator.speed), 0);

    std::array<const Machine::Transition*, max_layers> taken{};
    for (std::size_t layer = 0; layer < machine.layers.size(); ++layer) {
        if (!machine.layers[layer].states.empty()) {
            LayerRun run(context_->world, entity, machine, layer, state);
            taken[layer] = run.advance(own_step);
            run.add_to(mixer_);
        }
    }
    // Only now, so that one trigger can move several layers.
    for (const Machine::Transition* transition : std::span(taken).first(machine.layers.size())) {
        if (transition == nullptr) {
            continue;
        }
        for (const Condition& condition : transition->conditions) {
            if (machine.parameters[condition.parameter].type == MachineParameterType::Trigger) {
                state.parameters[condition.parameter].value = 0;
            }
        }
    }
    if (const ClipFrame* frame = mixer_.write()) {
        animator.frame = frame->index;
    }
}

} // namespace karat
