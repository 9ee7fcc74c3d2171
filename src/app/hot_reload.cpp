#include "app/hot_reload.hpp"

#include "render/renderer.hpp"

#include <algorithm>
#include <utility>

namespace karat {

HotReload::HotReload(const Parts& parts, bool enabled) : parts_(parts) {
    if (enabled) {
        world_reload_.emplace(parts.world);
        parts.systems.begin_top_level();
    }
}

bool HotReload::poll() {
    if (world_reload_ && !top_level_bindings_) {
        world_reload_->end_first_run();
        parts_.systems.end_top_level();
        top_level_bindings_ = parts_.bindings;
    }
    if (!active()) {
        return false;
    }
    const bool saved = watcher.poll();
    return std::exchange(requested, false) || saved;
}

void HotReload::reload() {
    if (!world_reload_ || !top_level_bindings_) {
        return;
    }
    world_reload_->begin();
    const SystemList systems = parts_.systems;
    parts_.systems.begin_top_level();
    const InputMap bindings = parts_.bindings;
    parts_.bindings.take_bindings({});
    std::vector<AddedPlugin> plugins = std::exchange(parts_.plugins, {});
    // It stays on for this frame, in which an undone tick may make its textures again.
    parts_.renderer.textures.may_redefine = true;

    reloading = true;
    try {
        // A copy, since the script may set another callback.
        const ReloadFunction run_script = callback;
        run_script();
    } catch (...) {
        reloading = false;
        world_reload_->abandon();
        parts_.systems.go_back_to(systems);
        parts_.bindings.take_bindings(bindings);
        parts_.plugins = std::move(plugins);
        throw;
    }
    reloading = false;

    if (!started) {
        world_reload_->restart();
    } else if (!world_reload_->merge()) {
        parts_.log.warning("the script's top level does not spawn what it did before, and the "
                           "world is kept, so restart the game if it looks wrong");
    }
    parts_.systems.end_top_level();
    const InputMap earlier = std::exchange(*top_level_bindings_, parts_.bindings);
    parts_.bindings.take_bindings(bindings, &earlier);
    keep_plugins(std::move(plugins));
    paused = false;
    error = {};
    ++reload_count;
    parts_.log.info("reloaded");
}

/// Each plugin shuts down once, with its newest function.
void HotReload::keep_plugins(std::vector<AddedPlugin> earlier) {
    for (AddedPlugin& plugin : std::exchange(parts_.plugins, std::move(earlier))) {
        const auto known = std::ranges::find(parts_.plugins, plugin.name, &AddedPlugin::name);
        if (known == parts_.plugins.end()) {
            parts_.plugins.push_back(std::move(plugin));
        } else {
            *known = std::move(plugin);
        }
    }
}

void HotReload::save() {
    checkpoint_.save(parts_.world);
    if (saved_systems_.version() != parts_.systems.version()) {
        saved_systems_ = parts_.systems;
    }
}

void HotReload::undo() {
    checkpoint_.restore(parts_.world);
    parts_.systems.go_back_to(saved_systems_);
}

void HotReload::pause(const ErrorInfo& cause) {
    if (!active()) {
        throw Error(cause);
    }
    paused = true;
    error = cause;
    parts_.log.error(Error(cause).what());
}

bool Reloader::enabled() const {
    return state_->enabled();
}

void Reloader::set_callback(ReloadFunction callback) {
    state_->callback = std::move(callback);
}

void Reloader::watch(std::string_view path) {
    if (enabled()) {
        state_->watcher.add(path);
    }
}

void Reloader::request_reload() {
    // A top level that always asks must not reload for ever.
    state_->requested |= !state_->reloading;
}

bool Reloader::reloading() const {
    return state_->reloading;
}

std::uint64_t Reloader::reload_count() const {
    return state_->reload_count;
}

void Reloader::pause(const ErrorInfo& cause) {
    state_->pause(cause);
}

bool Reloader::paused() const {
    return state_->paused;
}

const ErrorInfo& Reloader::error() const {
    return state_->error;
}

} // namespace karat
