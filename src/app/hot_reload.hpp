// Reloads a game's script, and pauses the game when it fails. Reloader is its public face.
#pragma once

#include "app/added_plugin.hpp"
#include "assets/file_watcher.hpp"
#include "ecs/reload_group.hpp"
#include "input/input_map.hpp"

#include <karat/reload.hpp>

#include <optional>
#include <vector>

namespace karat {

class AudioSystem;
class Renderer;
class SceneSystem;
class UiSystem;
class WorldSet;

class HotReload {
public:
    /// All that a script's top level changes.
    struct Parts {
        World& world;
        SystemList& systems;
        InputMap& bindings;
        Renderer& renderer;
        UiSystem& ui;
        AudioSystem& audio;
        SceneSystem& scenes;
        WorldSet& side_worlds;
        std::vector<AddedPlugin>& plugins;
        Log& log;
    };

    explicit HotReload(const Parts& parts) : parts_(parts) {}

    /// The top level's first run starts here, so the engine has added all that it keeps in a world.
    void enable();
    [[nodiscard]] bool enabled() const { return worlds_.has_value(); }
    /// Whether errors pause the game.
    [[nodiscard]] bool active() const { return enabled() && callback; }

    /// Whether a reload is due. The first call ends the top level's first run.
    bool poll();
    /// Runs the callback. If that throws, the world and the systems are as they were.
    void reload();

    /// Runs a tick or the Startup stage, and takes back all that it did if it throws.
    template <typename Action>
    void run_or_undo(Action action) {
        if (!active()) {
            action();
            return;
        }
        save();
        try {
            action();
        } catch (...) {
            undo();
            throw;
        }
    }
    void pause(const ErrorInfo& cause);

    ReloadFunction callback;
    FileWatcher watcher;
    bool requested = false;
    bool reloading = false;
    /// Whether the game has got past its first Startup stage, and so has a world to keep.
    bool started = false;
    std::uint64_t reload_count = 0;
    bool paused = false;
    ErrorInfo error;

private:
    void run_top_level();
    void save();
    void undo();
    void keep_plugins(std::vector<AddedPlugin> earlier);

    Parts parts_;
    std::optional<ReloadGroup> worlds_;
    /// As the top level's last run left them. Empty during its first.
    std::optional<InputMap> top_level_bindings_;
    Checkpoint checkpoint_;
    std::size_t saved_plugin_count_ = 0;
    /// What the running callback passed to `pause`, which fails the reload as throwing it would.
    std::optional<ErrorInfo> reported_failure_;
};

} // namespace karat
