#pragma once

#include "app/run_controls.hpp"
#include "app/tick_clock.hpp"
#include "core/frame_limiter.hpp"
#include "input/input_driver.hpp"
#include "render/renderer.hpp"

#include <karat/game.hpp>
#include <karat/time.hpp>

#include <optional>
#include <vector>

namespace karat {

struct Game::Impl {
    struct Plugin {
        std::string name;
        PluginFunction shutdown;
    };

    /// How far one frame takes the game.
    struct FramePace {
        double seconds = 0;
        std::int32_t ticks = 0;
        double interpolation = 1;
    };

    Impl(const GameConfig& wanted, Providers providers);

    /// Whether nobody is watching, so that frames need not follow the clock.
    [[nodiscard]] bool is_headless() const {
        return controls.headless.value_or(false) || !window.capabilities().visible;
    }
    /// Without `seconds`, the frame holds a whole number of ticks and shows their result.
    void run_frame(std::optional<double> seconds);
    [[nodiscard]] bool should_stop() const;

    // In order of construction: each may use those above it.
    RunControls controls;
    GameConfig config;
    Log engine_log;
    Log game_log{"game"};
    bool window_is_injected;
    std::unique_ptr<WindowProvider> window_provider;
    Window window;
    std::unique_ptr<InputProvider> input_provider;
    InputDriver input;
    std::unique_ptr<GpuProvider> gpu;
    World world;
    Jobs jobs;
    Renderer renderer;
    Graphics graphics{renderer};
    Draw draw{renderer};
    Schedule schedule;
    std::vector<Plugin> plugins;

    TickClock tick_clock;
    FrameLimiter limiter;
    Stopwatch since_last_frame;
    /// Kept only for a report.
    std::vector<float> frame_ms;
    std::uint64_t frames = 0;
    /// Unlike the world's tick, restoring a snapshot does not turn it back.
    std::uint64_t input_ticks = 0;
    double interpolation = 1;
    bool in_frame = false;
    bool tick_quit = false;
    bool frame_quit = false;
    bool finished = false;

private:
    /// Starts the replay and the recording, and returns the seed that follows from them.
    std::uint64_t start_input();
    void warn_of_differences(const ScriptHeader& header);
    FramePace next_pace(std::optional<double> seconds);
    /// Whether the game has quit or its script is over, so that no further tick may run.
    [[nodiscard]] bool out_of_ticks() const;
    void run_stages(const FramePace& pace);
    void run_tick();
};

} // namespace karat
