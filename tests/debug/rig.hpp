// What the debugger's tests share.
#pragma once

#include "app/rig.hpp"
#include "debug/rules.hpp"
#include "support/errors.hpp"
#include "support/x_server.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace karat::test {

using Json = nlohmann::json;

class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder); }

    [[nodiscard]] std::string operator/(std::string_view name) const {
        return join_path(folder, name);
    }

    const std::string folder = fmt::format("{}karat débogage {}", testing::TempDir(), getpid());
};

inline GameConfig runner_config() {
    GameConfig config = quiet_config();
    config.tick_rate = 60;
    return config;
}

/// The runner's game, with no window, so that a frame is a tick.
class RunnerRig {
public:
    explicit RunnerRig(const GameConfig& config = runner_config()) : game(config) {
        game.engine_log().set_listener(
            [this](LogLevel, std::string_view message) { complaints.emplace_back(message); });
        debugger.keep_history();
    }

    /// Runs ticks, paused or not, and returns the hash.
    std::uint64_t play(std::uint64_t ticks) {
        debugger.step(ticks);
        for (std::uint64_t frame = 0; frame < ticks; ++frame) {
            game.step();
        }
        return world.hash();
    }
    Json call(std::string_view tool, std::string_view arguments = "{}") {
        return Json::parse(debugger.call(tool, arguments));
    }
    [[nodiscard]] std::uint64_t tick() const { return debugger.history().tick; }
    [[nodiscard]] float x() const { return world.read<Transform2D>(runner).x; }

    std::vector<std::string> complaints;
    Game game;
    World& world = game.world();
    Debugger& debugger = game.debugger();
    Entity runner = add_runner_rules(game);
};

/// The hash with which a new game ends a recording. It throws if a tick differs.
inline std::uint64_t replayed_hash(const std::string& path) {
    const ScopedVariable input("KARAT_INPUT", path);
    Game game(runner_config());
    add_runner_rules(game);
    game.run();
    return game.world().hash();
}

} // namespace karat::test
