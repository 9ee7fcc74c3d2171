// Hot reload: running a game's script again while its world is kept. An SDK does this for you.
//
//     karat::Reloader& reloader = game.reloader();
//     reloader.watch("main.lua");
//     reloader.set_callback([&] { run_script("main.lua"); });
//
// The top level is all that happens between making the game and its first frame, and the callback
// repeats it. It runs on an empty world, as it did the first time, so its spawns give the same
// entities. Then the real world comes back, and gains only the entities, components and resources
// that the top level did not make before. Systems are replaced by name. If the top level's spawns
// have moved, the callback runs a second time, in which each gets the entity that it had.
#pragma once

#include <karat/api.hpp>
#include <karat/error.hpp>

#include <cstdint>
#include <functional>
#include <string_view>

namespace karat {

class HotReload;

/// Runs the game's script again from the top, on the same game. Inside it, `Game::run` and
/// `Game::finish` do nothing, and `Game::step` returns false.
using ReloadFunction = std::function<void()>;

/// Watches a game's scripts and reloads them. While it is enabled and has a callback, an error from
/// a system or the callback undoes the running tick and pauses the game, until a reload succeeds.
/// An error that follows `Game::quit` ends the game instead.
class Reloader {
public:
    KARAT_CPP_ONLY explicit Reloader(HotReload& state) : state_(&state) {}

    /// Whether reloading is on: `KARAT_HOT_RELOAD` if that is set, and otherwise the config's
    /// `hot_reload`, unless the game is headless or has `KARAT_FRAMES`.
    [[nodiscard]] bool enabled() const;
    /// Sets the function that reloads. It runs at the start of a frame.
    void set_callback(ReloadFunction callback);
    /// Reloads whenever this file is saved. It need not exist yet, and may be named again.
    void watch(std::string_view path);
    /// Reloads at the start of the next frame, if reloading is on.
    void request_reload();
    /// Whether the callback is running.
    [[nodiscard]] bool reloading() const;
    /// How many reloads have succeeded.
    [[nodiscard]] std::uint64_t reload_count() const;

    /// Pauses for an error from outside any system, such as the script's first run. If reloading is
    /// off or has no callback, it fails with that error instead.
    void pause(const ErrorInfo& cause);
    /// Whether an error has paused the game. Its frames then run no system, and are not counted.
    [[nodiscard]] bool paused() const;
    /// The error that paused the game. Its message is empty while the game runs.
    [[nodiscard]] const ErrorInfo& error() const;

private:
    HotReload* state_;
};

} // namespace karat
