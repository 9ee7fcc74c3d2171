#include "scenes/scene_system.hpp"

#include "core/as_text.hpp"
#include "ecs/world_impl.hpp"
#include "input/engine_commands.hpp"
#include "render/renderer.hpp"
#include "scenes/transitions.hpp"

#include <karat/input.hpp>

#include <ranges>

namespace karat {

SceneSystem::SceneSystem(Parts parts)
    : world(parts.renderer.world), presenter(world, stack, definitions, parts.ui),
      parts_(std::move(parts)) {
    scenes::define_built_in_transitions(definitions, parts_.renderer);
    const std::string name(scenes_command);
    parts_.schedule.add_set({.name = name, .stage = Stage::PreTick, .before = "main"});
    parts_.schedule.add_system({.name = name, .stage = Stage::PreTick, .set = name},
                               [this](double) { tick(); });
    world.impl().scene_rules = this;
}

SceneSystem::~SceneSystem() {
    world.impl().scene_rules = nullptr;
}

void SceneSystem::check(const scenes::Request& request) const {
    if (request.verb != scenes::Verb::Pop) {
        definitions.require_scene(request.scene);
    }
    if (!request.change.transition.empty()) {
        definitions.require_transition(request.change.transition);
    }
    scenes::check_change(request.change);
}

void SceneSystem::ask(const scenes::Request& request) {
    const World::Impl& state = world.impl();
    state.require_not_parallel("change scenes");
    check(request);

    const std::string text = scenes::to_text(request);
    const System* system = state.current_system();
    const bool is_starting = system != nullptr && system->def.stage == Stage::Startup;
    if (state.in_tick || is_starting || parts_.in_set_up()) {
        director_.queue(text);
    } else {
        parts_.input.send_command(scenes_command, std::as_bytes(std::span(text)));
    }
}

void SceneSystem::tick() {
    for (const InputCommand& command : parts_.input.commands()) {
        if (command.name == scenes_command) {
            const std::string_view text = as_text(command.data);
            // A recording may be of an earlier version of the game.
            check(scenes::request_from(text));
            director_.queue(text);
        }
    }
    director_.tick();
}

void SceneSystem::draw(float alpha) {
    scenes::draw_transition(stack, definitions, parts_.renderer, alpha);
}

const scenes::Entry* SceneSystem::find(std::string_view name) const {
    for (const scenes::Entry& entry : stack.entries()) {
        if (world.values().text(entry.scene) == name) {
            return &entry;
        }
    }
    return nullptr;
}

String SceneSystem::scene_to_run(const SystemDef& system) const {
    const scenes::Entry* topmost = nullptr;
    for (const auto word : std::views::split(system.scene, ' ')) {
        const std::string_view name(word.begin(), word.end());
        if (name.empty()) {
            continue;
        }
        definitions.require_scene(name);
        const scenes::Entry* entry = find(name);
        if (entry == nullptr || (topmost != nullptr && topmost > entry)) {
            continue;
        }
        // A frame's systems wait for `Show`, whose widgets they may use.
        const SceneStatus now = stack.status(entry->scene);
        const bool runs =
            is_tick_stage(system.stage) ? !now.paused : !now.hidden && presenter.is_shown(*entry);
        topmost = runs ? entry : topmost;
    }
    return topmost != nullptr ? topmost->scene : String();
}

} // namespace karat
