#include "scenes/director.hpp"

#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "scenes/members.hpp"

#include <algorithm>
#include <utility>

namespace karat::scenes {

namespace {

/// How often in one tick a change's callbacks may ask for further changes.
constexpr std::int32_t max_rounds = 64;
constexpr std::size_t max_requests = 1024;

} // namespace

Director::Director(World& world, Stack& stack, Definitions& definitions, FileKeeper& files,
                   EventKeeper& events)
    : world_(&world), stack_(&stack), definitions_(&definitions), files_(&files), events_(&events) {
}

void Director::queue(std::string_view request) {
    Values& values = world_->values();
    const ListOf<String> earlier = resource_or_default<SceneRequests>(*world_).requests;
    if (values.items(earlier).size() >= max_requests) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("one tick takes at most {} changes of scene", max_requests));
    }
    world_->set_resource(SceneRequests{values.push(earlier, values.string(request))});
}

void Director::tick() {
    // Callbacks must find the entities that they carry from one scene to the next.
    world_->impl().skips_paused = false;
    unsettled_ = false;
    advance_transition();
    for (std::int32_t round = 0; world_->has_resource(world_->id<SceneRequests>()); ++round) {
        if (round == max_rounds) {
            fail(ErrorCode::LimitExceeded, "the scenes' callbacks never stop asking for changes",
                 "look for scenes that go to each other as they are entered");
        }
        take_requests();
    }
    if (unsettled_) {
        settle_all(*world_, *stack_);
    }
    world_->impl().skips_paused = true;
}

void Director::advance_transition() {
    SceneTransition transition = stack_->transition();
    if (transition.phase == TransitionPhase::None) {
        return;
    }
    const bool is_covering = transition.phase == TransitionPhase::Covering;
    if (transition.elapsed < (is_covering ? transition.cover_ticks : transition.reveal_ticks)) {
        ++transition.elapsed;
        stack_->set_transition(transition);
    } else if (is_covering) {
        reach_midpoint(transition);
    } else {
        stack_->set_transition({});
    }
}

void Director::take_requests() {
    const ListOf<String> texts = world_->read_resource<SceneRequests>().requests;
    world_->remove_resource(world_->id<SceneRequests>());
    std::vector<Request> requests = read(texts);
    if (stack_->transition().phase == TransitionPhase::Covering) {
        std::erase_if(requests, [](const Request& request) { return !request.is_quiet(); });
    }
    for (const Request& request : requests) {
        if (!request.change.transition.empty()) {
            begin_transition(request.change, texts);
            return;
        }
    }
    for (const Request& request : requests) {
        carry_out(request);
    }
}

void Director::begin_transition(const SceneChange& change, ListOf<String> requests) {
    SceneTransition transition{.name = world_->values().string(change.transition),
                               .requests = requests,
                               .elapsed = 1,
                               .cover_ticks = change.cover_ticks,
                               .reveal_ticks = change.reveal_ticks,
                               .color = change.color,
                               .phase = TransitionPhase::Covering,
                               .freeze = change.freeze};
    // It goes on from as much as the last one still covers.
    if (const SceneTransition last = stack_->transition(); last.reveal_ticks > 0) {
        const std::int64_t left = std::int64_t{last.reveal_ticks} - last.elapsed + 1;
        const std::int64_t head_start = change.cover_ticks * left / last.reveal_ticks;
        transition.elapsed = static_cast<std::int32_t>(
            std::clamp<std::int64_t>(head_start + 1, 1, std::max(change.cover_ticks, 1)));
    }
    if (change.cover_ticks == 0) {
        reach_midpoint(transition);
    } else {
        stack_->set_transition(transition);
        unsettled_ |= change.freeze;
    }
}

void Director::reach_midpoint(SceneTransition transition) {
    const std::vector<Request> requests = read(std::exchange(transition.requests, {}));
    transition.phase =
        transition.reveal_ticks > 0 ? TransitionPhase::Revealing : TransitionPhase::None;
    transition.elapsed = 1;
    stack_->set_transition(transition);
    unsettled_ = true;
    for (const Request& request : requests) {
        carry_out(request);
    }
}

std::vector<Request> Director::read(ListOf<String> requests) const {
    const Values& values = world_->values();
    std::vector<Request> result;
    for (const String text : values.items(requests)) {
        result.push_back(request_from(values.text(text)));
    }
    return result;
}

void Director::carry_out(const Request& request) {
    Values& values = world_->values();
    const String scene = values.string(request.scene);
    const String argument = values.string(request.change.argument);
    const Entry* loaded = stack_->find(scene);
    const Entry top = stack_->top() != nullptr ? *stack_->top() : Entry();
    const bool has_top = top.scene != String();
    switch (request.verb) {
    case Verb::GoTo:
        while (stack_->top() != nullptr) {
            leave_top();
        }
        enter(request, {scene, argument});
        skip_all_interpolation(*world_);
        break;
    case Verb::Replace:
        leave_top();
        enter(request, {.scene = scene,
                        .argument = argument,
                        .pauses_below = top.pauses_below,
                        .hides_below = top.hides_below});
        skip_all_interpolation(*world_);
        break;
    case Verb::Push:
        if (has_top && loaded == nullptr) {
            announce(top.scene, SceneMoment::Suspend, argument);
        }
        enter(request, {.scene = scene,
                        .argument = argument,
                        .pauses_below = request.change.pause_below,
                        .hides_below = request.change.hide_below});
        break;
    case Verb::Pop:
        leave_top();
        if (const Entry* uncovered = stack_->top()) {
            announce(uncovered->scene, SceneMoment::Resume, argument);
        }
        break;
    case Verb::Load:
        enter(request, {.scene = scene, .argument = argument, .beside = true});
        break;
    case Verb::Unload:
        if (loaded != nullptr && loaded->beside) {
            leave(*loaded);
        }
        break;
    }
}

void Director::enter(const Request& request, Entry entry) {
    if (stack_->find(entry.scene) != nullptr) {
        return;
    }
    const SceneDef def = definitions_->scene(request.scene).def;
    entry.entered = world_->tick();
    stack_->add(entry);
    unsettled_ = true;
    if (!def.file.empty()) {
        world_->set_resource(InScene{entry.scene});
        files_->spawn(def);
    }
    announce(entry.scene, SceneMoment::Enter, entry.argument);
}

void Director::leave(Entry entry) {
    announce(entry.scene, SceneMoment::Exit, entry.argument);
    stack_->remove(entry.scene);
    events_->forget(entry.scene);
    despawn_members(*world_, entry.scene);
    unsettled_ = true;
}

void Director::leave_top() {
    for (bool is_done = stack_->top() == nullptr; !is_done;) {
        const Entry last = stack_->entries().back();
        is_done = !last.beside;
        leave(last);
    }
}

void Director::announce(String scene, SceneMoment moment, String argument) {
    const Values& values = world_->values();
    world_->send(SceneEvent{moment, scene, argument});
    if (const SceneCallback callback = definitions_->callback(values.text(scene), moment)) {
        world_->set_resource(InScene{scene});
        callback(values.text(argument));
        // A script may have left a loop over a query early.
        world_->impl().close_query_runs();
    }
    stack_->settle_owner();
}

} // namespace karat::scenes
