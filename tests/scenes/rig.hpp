// A game with a few scenes that write down what happens to them.
#pragma once

#include "app/reload_rig.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace karat::test {

using testing::ElementsAre;
using testing::IsEmpty;

class SceneRig : public ReloadRig {
public:
    explicit SceneRig(const GameConfig& config = quiet_config()) : ReloadRig(config) {
        for (const char* name : {"title", "level", "pause", "hud"}) {
            define(name);
        }
    }

    /// A scene that spawns one Counter, which its system counts up.
    void define(const std::string& name) {
        static constexpr std::array moments{"enter", "exit", "suspend", "resume", "show", "hide"};
        scenes.define({.name = name});
        for (std::size_t index = 0; index < moments.size(); ++index) {
            const auto moment = static_cast<SceneMoment>(index);
            scenes.on(name, moment, [=, this](std::string_view argument) {
                heard_.push_back(fmt::format("{} {}{}{}", moments[index], name,
                                             argument.empty() ? "" : " ", argument));
                if (moment == SceneMoment::Enter) {
                    newest = world.spawn(Counter());
                }
            });
        }
    }
    /// What has happened since the last call.
    std::vector<std::string> heard() { return std::exchange(heard_, {}); }
    /// Runs a tick, and forgets what has happened.
    void settle() {
        tick();
        heard_.clear();
    }
    void count_in_ticks() {
        add({.name = "count"},
            [this] { world.query<Counter>().each([](Counter& counter) { ++counter.value; }); });
    }
    std::int32_t count_of(Entity entity) { return world.read<Counter>(entity).value; }

    Scenes& scenes = game.scenes();
    Entity newest;

private:
    std::vector<std::string> heard_;
};

class SceneTest : public testing::Test, public SceneRig {};

} // namespace karat::test
