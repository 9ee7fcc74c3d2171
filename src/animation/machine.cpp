#include "animation/machine.hpp"

#include "core/hash.hpp"

#include <fmt/ranges.h>

#include <map>
#include <ranges>

namespace karat {

namespace {

constexpr std::size_t max_states = 1024;
constexpr std::size_t max_transitions = 4096;
constexpr std::size_t max_blend_points = 64;
constexpr std::size_t max_mask = 1024;
constexpr double max_exit_time = 1000;

template <typename Item>
std::uint32_t index_of(const std::vector<Item>& items, std::string_view name, std::string_view what,
                       const Machine& machine) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found == items.end()) {
        const auto names = std::views::transform(items, &Item::name);
        fail(ErrorCode::NotFound, fmt::format("'{}' has no {} '{}'", machine.name, what, name),
             items.empty() ? "" : fmt::format("it has: '{}'", fmt::join(names, "', '")));
    }
    return static_cast<std::uint32_t>(found - items.begin());
}

template <typename Item>
NameKey unused_key(const std::vector<Item>& items, std::string_view name) {
    if (std::ranges::count(items, name_key(name), &Item::key) > 0) {
        refuse("it needs a name of its own");
    }
    return name_key(name);
}

class Builder {
public:
    Builder(AnimationContext& context, Asset sheet, Machine& machine)
        : context_(&context), sheet_(sheet), machine_(&machine) {}

    void add_parameter(const MachineParameter& def) {
        require_enum(def.type, MachineParameterType::Trigger, "parameter type");
        require_finite(def.value, "its value");
        if (!is_parameter_name(def.name)) {
            refuse("its name must be one word");
        }
        machine_->parameters.push_back(
            {def.name, unused_key(machine_->parameters, def.name), def.type, def.value,
             def.field.empty() ? nullptr : &context_->fields.add(def.field)});
    }

    void add_layer(const MachineLayer& def) {
        require_enum(def.mode, LayerMode::Additive, "layer mode");
        require_at_most(def.states.size(), max_states, "states");
        require_at_most(def.transitions.size(), max_transitions, "transitions");
        require_at_most(def.mask.size(), max_mask, "names in a mask");
        if (!(def.weight >= 0 && def.weight <= 1)) {
            refuse("its weight must be from 0 to 1");
        }
        if (def.states.empty() && !machine_->layers.empty()) {
            refuse("it has no states");
        }
        Machine::Layer layer{def.name, unused_key(machine_->layers, def.name),
                             lasting_string(context_->world, def.name), def.mode, def.weight};
        for (const std::string& name : def.mask) {
            layer.mask.push_back(machine_->targets.add(lasting_string(context_->world, name)));
        }
        for (const MachineState& state : def.states) {
            within(fmt::format("the state '{}'", state.name), [&] { add_state(layer, state); });
        }
        for (const MachineTransition& transition : def.transitions) {
            within(fmt::format("the transition to '{}'", transition.to),
                   [&] { add_transition(layer, transition); });
        }
        machine_->layers.push_back(std::move(layer));
    }

private:
    std::uint32_t add_clip(Asset asset, const std::string& tag) {
        if (static_cast<bool>(asset) != tag.empty()) {
            refuse("it needs a `clip` or a `tag`, but not both");
        }
        if (!asset && !sheet_) {
            refuse("it has a `tag`, so the machine needs a `sheet`");
        }
        const auto [known, is_new] = clips_.try_emplace({asset.id, tag}, machine_->clips.size());
        if (is_new) {
            machine_->clips.push_back(asset ? context_->assets.get<ClipAsset>(asset).built
                                            : clip_of_tag(*context_, sheet_, tag));
            const NameList& targets = machine_->clips.back()->targets;
            for (std::uint32_t index = 0; index < targets.size(); ++index) {
                machine_->targets.add(targets[index]);
            }
        }
        return known->second;
    }

    [[nodiscard]] std::optional<std::uint32_t> number_parameter(const std::string& name) const {
        if (name.empty()) {
            return std::nullopt;
        }
        const std::uint32_t index = machine_->parameter_index(name);
        if (machine_->parameters[index].type != MachineParameterType::Number) {
            refuse(fmt::format("the parameter '{}' is not a number", name));
        }
        return index;
    }

    std::vector<Machine::Motion> motions_of(const MachineState& def) {
        require_at_most(def.points.size(), max_blend_points, "points");
        const bool has_own_clip = def.clip || !def.tag.empty();
        if (def.blend.empty() != def.points.empty() || (has_own_clip && !def.points.empty())) {
            refuse("a blend has a `blend` parameter and `points`, and no clip or tag of its own");
        }
        if (has_own_clip) {
            return {{0, add_clip(def.clip, def.tag)}};
        }
        std::vector<Machine::Motion> motions;
        for (const BlendPoint& point : def.points) {
            if (!is_finite(point.at) || (!motions.empty() && point.at <= motions.back().at)) {
                refuse("its points must be in ascending order");
            }
            motions.push_back({point.at, add_clip(point.clip, point.tag)});
        }
        return motions;
    }

    void add_state(Machine::Layer& layer, const MachineState& def) {
        require_enum(def.loop, LoopMode::PingPong, "loop mode");
        require_finite(def.speed, "its speed");
        if (def.name.empty()) {
            refuse("it needs a name");
        }
        Machine::State state{.name = def.name,
                             .key = unused_key(layer.states, def.name),
                             .id = lasting_string(context_->world, def.name),
                             .motions = motions_of(def),
                             .speed = def.speed,
                             .blend = number_parameter(def.blend),
                             .speed_parameter = number_parameter(def.speed_parameter)};
        for (const Machine::Motion& motion : state.motions) {
            if (const Clip& clip = *machine_->clips[motion.clip];
                clip.length > state.timeline.length()) {
                state.timeline = clip.timeline(def.loop);
            }
        }
        layer.states.push_back(std::move(state));
    }

    void add_transition(Machine::Layer& layer, const MachineTransition& def) {
        require_at_most(def.from.size(), max_states, "states");
        require_at_most(def.when.size(), 2 * max_parameters, "conditions");
        if (!(def.exit_time >= 0 && def.exit_time <= max_exit_time)) {
            refuse(fmt::format("its `exit_time` must be from 0 to {}", max_exit_time));
        }
        Machine::Transition transition{
            .to = machine_->state_index(layer, def.to),
            .exit_time = def.when.empty() && def.exit_time == 0 ? 1 : def.exit_time,
            .fade = checked_flicks(def.fade, "its `fade`")};
        for (const std::string& text : def.when) {
            const Condition condition = parse_condition(text, *machine_);
            const bool is_trigger =
                machine_->parameters[condition.parameter].type == MachineParameterType::Trigger;
            transition.uses_trigger |= is_trigger && condition.holds(1);
            transition.conditions.push_back(condition);
        }
        const auto index = static_cast<std::uint32_t>(layer.transitions.size());
        for (const std::string& from : def.from) {
            layer.states[machine_->state_index(layer, from)].exits.push_back(index);
        }
        if (def.from.empty()) {
            layer.from_any.push_back(index);
        }
        layer.transitions.push_back(std::move(transition));
    }

    AnimationContext* context_;
    Asset sheet_;
    Machine* machine_;
    std::map<std::pair<std::uint64_t, std::string>, std::uint32_t> clips_;
};

void append_assets(const std::vector<MachineState>& states, std::vector<Asset>& assets) {
    for (const MachineState& state : states) {
        assets.push_back(state.clip);
        for (const BlendPoint& point : state.points) {
            assets.push_back(point.clip);
        }
    }
}

} // namespace

Machine::Machine(AnimationContext& context, const MachineDef& def, std::string machine_name)
    : name(std::move(machine_name)) {
    require_at_most(def.parameters.size(), max_parameters, "parameters");
    require_at_most(def.layers.size(), max_layers - 1, "layers");
    targets.add(String());
    Builder builder(context, def.sheet, *this);
    std::string names;
    for (const MachineParameter& parameter : def.parameters) {
        within(fmt::format("the parameter '{}'", parameter.name),
               [&] { builder.add_parameter(parameter); });
        names += parameter.name + ' ';
    }
    builder.add_layer({.states = def.states, .transitions = def.transitions});
    for (const MachineLayer& layer : def.layers) {
        within(fmt::format("the layer '{}'", layer.name), [&] { builder.add_layer(layer); });
        names += '\n' + layer.name;
    }
    layout = hash_text(names) | 1U;
}

std::uint32_t Machine::parameter_index(std::string_view wanted) const {
    return index_of(parameters, wanted, "parameter", *this);
}

std::uint32_t Machine::layer_index(std::string_view wanted) const {
    return index_of(layers, wanted, "layer", *this);
}

std::uint32_t Machine::state_index(const Layer& layer, std::string_view wanted) const {
    return index_of(layer.states, wanted, "state", *this);
}

std::vector<Fact> Machine::describe() const {
    std::int64_t states = 0;
    std::int64_t transitions = 0;
    for (const Layer& layer : layers) {
        states += std::ssize(layer.states);
        transitions += std::ssize(layer.transitions);
    }
    return {{"parameters", std::ssize(parameters)},
            {"layers", std::ssize(layers)},
            {"states", states},
            {"transitions", transitions}};
}

std::vector<Asset> assets_of(const MachineDef& def) {
    std::vector<Asset> assets{def.sheet};
    append_assets(def.states, assets);
    for (const MachineLayer& layer : def.layers) {
        append_assets(layer.states, assets);
    }
    return assets;
}

} // namespace karat
