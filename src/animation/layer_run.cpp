#include "animation/layer_run.hpp"

namespace karat {

namespace {

/// A century, and far from overflow.
constexpr Flicks most_played = Flicks{1} << 61U;

Flicks bounded(Flicks played) {
    return std::clamp<Flicks>(played, 0, most_played);
}

/// Where one of a state's clips is, along its own timeline.
Flicks position_of(const Machine::State& state, Flicks played, const Clip& clip) {
    const Timeline& timeline = state.timeline;
    const Flicks position = state.speed < 0 ? timeline.length() - played : played;
    return timeline.resized_position(position, clip.length);
}

} // namespace

LayerRun::Blend LayerRun::blend_of(const Machine::State& state) const {
    const std::vector<Machine::Motion>& motions = state.motions;
    if (motions.empty()) {
        return {};
    }
    const float value = state.blend ? parameters_[*state.blend].value : 0;
    const auto above = std::ranges::upper_bound(motions, value, {}, &Machine::Motion::at);
    if (above == motions.begin() || above == motions.end()) {
        return {{(above == motions.begin() ? motions.front() : motions.back()).clip}, {1}};
    }
    const Machine::Motion& below = *(above - 1);
    const double along = (double{value} - below.at) / (double{above->at} - below.at);
    return {{below.clip, above->clip}, {1 - along, along}};
}

Flicks LayerRun::step_of(const Machine::State& state, Flicks step) const {
    double speed = state.speed;
    if (state.speed_parameter) {
        speed *= parameters_[*state.speed_parameter].value;
    }
    if (state.blend) {
        // Its clips keep in step, and together take the mean of their lengths. A still pose has no
        // say.
        const Blend blend = blend_of(state);
        double length = 0;
        double weight = 0;
        for (std::size_t index = 0; index < blend.clips.size(); ++index) {
            const auto own = static_cast<double>(machine_->clips[blend.clips[index]]->length);
            length += own * blend.weights[index];
            weight += own > 0 ? blend.weights[index] : 0;
        }
        speed *= length > 0 ? static_cast<double>(state.timeline.length()) * weight / length : 1;
    }
    return round_flicks(static_cast<double>(step) * std::abs(speed));
}

const Clip* LayerRun::leading_clip(const Machine::State& state) const {
    if (state.motions.empty() || !(state_->weight > 0)) {
        return nullptr;
    }
    const Blend blend = blend_of(state);
    return machine_->clips[blend.clips[blend.weights[1] > blend.weights[0] ? 1 : 0]].get();
}

void LayerRun::send(const Mark& mark) const {
    world_->send(ClipEvent{entity_, mark.name, mark.value});
}

void LayerRun::start(const Machine::State& state) {
    const Machine::State* previous = layer_->find(state_->previous);
    world_->send(
        StateEntered{entity_, state.id, previous != nullptr ? previous->id : String(), layer_->id});
    state_->started = 1;
    if (const Clip* clip = leading_clip(state)) {
        state.timeline.resized(clip->length)
            .start_on(clip->marks, position_of(state, 0, *clip),
                      [&](const Mark& mark) { send(mark); });
    }
    if (state.timeline.length() == 0) {
        world_->send(StateFinished{entity_, state.id, layer_->id});
    }
}

void LayerRun::play(const Machine::State& state, Flicks step) {
    Flicks& played = state_->playing[0].played;
    const Flicks earlier = std::exchange(played, bounded(played + step_of(state, step)));
    if (const Clip* clip = leading_clip(state); clip != nullptr && !clip->marks.empty()) {
        state.timeline.resized(clip->length)
            .cross(clip->marks, position_of(state, earlier, *clip),
                   position_of(state, played, *clip), [&](const Mark& mark) { send(mark); });
    }
    const Flicks length = state.timeline.length();
    if (!state.timeline.loops() && earlier < length && played >= length) {
        world_->send(StateFinished{entity_, state.id, layer_->id});
    }
}

void LayerRun::fade(Flicks step) {
    state_->faded = bounded(state_->faded) + step;
    const bool is_over = state_->faded >= state_->fade;
    for (PlayingState& leaving : std::span(state_->playing).subspan(1)) {
        const Machine::State* state = layer_->find(leaving.state);
        if (is_over || state == nullptr) {
            leaving = {};
        } else {
            leaving.played = bounded(bounded(leaving.played) + step_of(*state, step));
        }
    }
    if (is_over) {
        state_->fade = 0;
        state_->faded = 0;
    }
}

bool LayerRun::allows(const Machine::Transition& transition, const Machine::State& state,
                      Flicks earlier) const {
    const auto holds = [&](const Condition& condition) {
        return condition.holds(parameters_[condition.parameter].value);
    };
    if (!std::ranges::all_of(transition.conditions, holds)) {
        return false;
    }
    const Flicks period = state.timeline.period();
    const Flicks exit = round_flicks(transition.exit_time * static_cast<double>(period));
    const Flicks played = state_->playing[0].played;
    if (exit == 0 || !state.timeline.loops()) {
        return played >= exit;
    }
    // A loop may be left each time that it comes round to that point.
    return played >= exit &&
           whole_lengths(played - exit, period) > whole_lengths(earlier - exit, period);
}

const Machine::Transition* LayerRun::choose(const Machine::State& state, Flicks earlier) const {
    for (const std::uint32_t index : layer_->from_any) {
        const Machine::Transition& transition = layer_->transitions[index];
        // Without a trigger to use up, it would restart its own state in every tick.
        const bool would_stick =
            &layer_->states[transition.to] == &state && !transition.uses_trigger;
        if (!would_stick && allows(transition, state, earlier)) {
            return &transition;
        }
    }
    for (const std::uint32_t index : state.exits) {
        if (allows(layer_->transitions[index], state, earlier)) {
            return &layer_->transitions[index];
        }
    }
    return nullptr;
}

const Machine::Transition* LayerRun::advance(Flicks step) {
    const Machine::State* current = layer_->find(state_->playing[0].state);
    if (current == nullptr) {
        current = &layer_->states.front();
        state_->enter(current->key, 0);
    }
    const Flicks earlier = state_->playing[0].played = bounded(state_->playing[0].played);
    if (state_->started == 0) {
        start(*current);
    } else {
        play(*current, step);
        if (state_->fade > 0) {
            fade(step);
        }
    }
    const Machine::Transition* transition = choose(*current, earlier);
    if (transition != nullptr) {
        const Machine::State& next = layer_->states[transition->to];
        state_->enter(next.key, transition->fade);
        start(next);
    }
    return transition;
}

void LayerRun::add_to(Mixer& mixer) const {
    if (!(state_->weight > 0)) {
        return;
    }
    for (std::size_t slot = 0; slot < state_->playing.size(); ++slot) {
        const double weight = state_->weight_of(slot);
        const Machine::State* state =
            weight > 0 ? layer_->find(state_->playing[slot].state) : nullptr;
        const Blend blend = state != nullptr ? blend_of(*state) : Blend();
        for (std::size_t index = 0; index < blend.clips.size(); ++index) {
            if (blend.weights[index] > 0) {
                const Clip& clip = *machine_->clips[blend.clips[index]];
                const Timeline timeline = state->timeline.resized(clip.length);
                const Flicks position =
                    position_of(*state, bounded(state_->playing[slot].played), clip);
                mixer.add(blend.clips[index], timeline.time_at(position),
                          timeline.frame_time(position, state->speed < 0),
                          weight * blend.weights[index]);
            }
        }
    }
    mixer.end_layer(*layer_, std::min(state_->weight, 1.0F));
}

} // namespace karat
