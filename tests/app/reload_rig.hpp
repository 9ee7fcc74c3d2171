// A game whose "script" is a C++ function, for the tests of hot reload.
#pragma once

#include "app/rig.hpp"
#include "support/errors.hpp"

#include <karat/karat.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <functional>

namespace karat::test {

struct Counter {
    std::int32_t value = 0;
};
KARAT_COMPONENT(Counter, value);

struct Marker {};
KARAT_TAG(Marker);

inline GameConfig reloading_config() {
    GameConfig config = quiet_config();
    config.hot_reload = true;
    return config;
}

[[noreturn]] inline void fail_at_line(std::int32_t line) {
    throw Error({.code = ErrorCode::Callback,
                 .message = "out of cheese",
                 .file = "main.lua",
                 .line = line});
}

class ReloadRig : public Desk {
public:
    using Script = std::function<void()>;

    explicit ReloadRig(const GameConfig& config = reloading_config()) : Desk(config) {
        game.engine_log().set_listener([this](LogLevel level, std::string_view message) {
            if (level >= LogLevel::Warning) {
                complaints.emplace_back(message);
            }
        });
        reloader.set_callback([this] { script(); });
    }
    ReloadRig(const ReloadRig&) = delete;
    ReloadRig& operator=(const ReloadRig&) = delete;
    ~ReloadRig() { game.engine_log().set_listener({}); }

    /// Runs the script for the first time as an SDK does, and then a frame with no tick.
    void start(Script first) {
        script = std::move(first);
        try {
            script();
        } catch (const Error& error) {
            reloader.pause(error.info());
        }
        game.step_by(0);
    }
    /// Reloads in a frame with no tick, and returns whether the game is running.
    bool reload(Script edited = {}) {
        if (edited) {
            script = std::move(edited);
        }
        reloader.request_reload();
        game.step_by(0);
        return !reloader.paused();
    }
    void tick(std::int32_t count = 1) {
        for (std::int32_t i = 0; i < count; ++i) {
            game.step_by(1 / game.config().tick_rate);
        }
    }
    void add(const SystemDef& def, std::function<void()> body = [] {}) {
        game.schedule().add_system(def, [body = std::move(body)](double) { body(); });
    }

    World& world = game.world();
    Reloader& reloader = game.reloader();
    Script script;
    std::vector<std::string> complaints;
};

class ReloadTest : public testing::Test, public ReloadRig {};

} // namespace karat::test
