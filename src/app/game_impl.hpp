#pragma once

#include "app/added_plugin.hpp"
#include "app/animation_setup.hpp"
#include "app/dev_tools.hpp"
#include "app/error_screen.hpp"
#include "app/gpu_switch.hpp"
#include "app/hot_reload.hpp"
#include "app/life_cycle_system.hpp"
#include "app/run_controls.hpp"
#include "app/tick_clock.hpp"
#include "app/tick_hashes.hpp"
#include "assets/registry.hpp"
#include "core/frame_limiter.hpp"
#include "input/input_driver.hpp"
#include "net/game_loop.hpp"
#include "render/renderer.hpp"
#include "scenes/scene_system.hpp"
#include "scenes/world_set.hpp"

#include <karat/game.hpp>
#include <karat/time.hpp>

#include <optional>
#include <vector>

namespace karat {

namespace debug {
class Session;
}

class AudioSystem;
class DebugDrawer;
class FrameProfiler;
class Overlay;
class MaterialStore;
class ParticleSystem;
class MapSystem;
class PhysicsSystem;
struct PhysicsFactories;
class PathSystem;
class RewindCheck;
class System3D;
class TileColliderSystem;
class TouchControlSystem;
class UiSystem;
struct Storage;

struct Game::Impl {
    /// How far one frame takes the game.
    struct FramePace {
        double seconds = 0;
        std::int32_t ticks = 0;
        double interpolation = 1;
    };

    Impl(const GameConfig& wanted, Providers providers);
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    ~Impl();

    /// Whether nobody is watching, so that frames need not follow the clock.
    [[nodiscard]] bool is_headless() const {
        return controls.headless.value_or(false) || !window.capabilities().visible;
    }
    [[nodiscard]] bool is_in_page() const {
        return window.native().system == NativeWindow::System::Canvas;
    }
    /// How many ticks lie behind the world, as recordings and the debugger count them.
    [[nodiscard]] std::uint64_t ticks_done() const { return input_ticks - (repeats_tick ? 1 : 0); }
    /// Runs a frame in which `seconds` have passed by the clock.
    void run_timed_frame(double seconds);
    [[noreturn]] void run_in_page(Game& game);
    /// Without `seconds`, the frame holds a whole number of ticks and shows their result.
    void run_frame(std::optional<double> seconds);
    /// Finishes the game if its last frame has run, and returns whether it goes on.
    bool carry_on(Game& game);
    /// Whether other games count on this one to keep time.
    [[nodiscard]] bool keeps_time() const {
        return net && net->is_online() && !dev->is_controlled();
    }
    /// Makes it on first use.
    net::Driver& network();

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
    GpuSwitch gpu_switch;
    MovableGpu* gpu = &gpu_switch.gpu();
    World world;
    Jobs jobs;
    AssetRegistry asset_registry;
    Assets assets{asset_registry};
    Renderer renderer;
    Graphics graphics{renderer};
    Draw draw{renderer};
    std::unique_ptr<Sheets> sheets;
    std::unique_ptr<MaterialStore> materials;
    std::unique_ptr<ParticleSystem> particles;
    std::unique_ptr<MapSystem> maps;
    std::unique_ptr<PathSystem> paths;
    std::unique_ptr<AudioSystem> audio;
    std::unique_ptr<UiSystem> ui;
    std::unique_ptr<TouchControlSystem> touch_controls;
    Schedule schedule;
    std::shared_ptr<AnimationSystem> animation = make_animation(renderer, schedule, engine_log);
    std::unique_ptr<const PhysicsFactories> physics_factories;
    std::unique_ptr<PhysicsSystem> physics;
    std::shared_ptr<TileColliderSystem> tile_colliders = make_tile_colliders();
    /// Null in a program that leaves 3D out.
    std::shared_ptr<System3D> system_3d = make_3d();
    std::shared_ptr<Storage> storage = make_storage();
    std::unique_ptr<SceneSystem> scenes = make_scenes();
    std::unique_ptr<WorldSet> side_worlds = make_side_worlds();
    std::vector<AddedPlugin> plugins;
    HotReload hot_reload;
    Reloader reloader{hot_reload};
    ErrorScreen error_screen{renderer};
    /// Null unless the run controls ask for it.
    std::unique_ptr<RewindCheck> rewind_check;
    TickHashes tick_hashes{world, input, recording_header(), controls.hashes.value_or(true)};

    /// Takes over when the next frame starts. `Automatic` stands for one of the game's own.
    std::unique_ptr<AudioProvider> wanted_audio;
    AudioKind wanted_audio_kind = AudioKind::Automatic;

    TickClock tick_clock;
    FrameLimiter limiter;
    Stopwatch since_last_frame;
    /// Kept only for a report.
    std::vector<float> frame_ms;
    std::uint64_t frames = 0;
    /// Unlike the world's tick, only the debugger turns it back.
    std::uint64_t input_ticks = 0;
    /// Ticks that were due in earlier frames.
    std::int64_t postponed_ticks = 0;
    /// How long the current pause has lasted.
    std::uint64_t paused_frames = 0;
    /// Whether the latest tick was undone, so that the next one takes its input.
    bool repeats_tick = false;
    double interpolation = 1;
    bool in_frame = false;
    bool tick_quit = false;
    bool frame_quit = false;
    bool finished = false;
    /// Whether the running frame has failed inside a tick.
    bool tick_failed = false;
    /// The one that the debugger has stopped at, until a frame is drawn again.
    ErrorInfo held_error;
    LifeCycleSystem life_cycle{world, in_frame,
                               [this](LifeCycleEvent event) { answer_life_cycle(event); }};
    /// Null until the game asks for it.
    std::unique_ptr<net::Driver> net;
    /// Last, since it refers to all the rest.
    std::unique_ptr<DevTools> dev;

private:
    class FullTools;
    class MatchLoop;

    std::unique_ptr<DevTools> make_dev_tools();
    std::unique_ptr<FrameProfiler> make_profiler(std::function<std::uint64_t()> history_bytes);
    std::unique_ptr<DebugDrawer> make_debug_drawer();
    std::unique_ptr<Overlay> make_overlay(debug::Session& session, DebugDraw& debug_draw);

    [[nodiscard]] ScriptHeader recording_header() const {
        return {config.seed, config.tick_rate, simulation_version};
    }
    [[nodiscard]] bool wants_hot_reload() const {
        return controls.hot_reload.value_or(config.hot_reload && !is_headless() &&
                                            !controls.frames);
    }
    std::shared_ptr<TileColliderSystem> make_tile_colliders() const;
    std::shared_ptr<System3D> make_3d();
    std::unique_ptr<SceneSystem> make_scenes();
    std::unique_ptr<WorldSet> make_side_worlds();
    std::shared_ptr<Storage> make_storage();
    /// Starts the replay and the recording, and returns the seed that follows from them.
    std::uint64_t start_input();
    void warn_of_differences(const ScriptHeader& header);
    /// Makes the changes of provider that the game asked for, and replaces a lost one.
    void swap_providers();
    void swap_audio();
    void listen_to_system();
    void answer_life_cycle(LifeCycleEvent event);
    /// Starts a frame: acts on the events that are due, and in the background waits for more.
    void follow_life_cycle();
    FramePace next_pace(std::optional<double> seconds);
    /// Whether the game has quit or its script is over, so that no further tick may run.
    [[nodiscard]] bool out_of_ticks() const;
    /// Returns whether the frame counts: it does unless an error paused it before its ticks ended.
    bool run_or_pause(std::optional<double> seconds);
    /// Returns false if an error has paused the game.
    template <typename Action>
    bool pause_on_error(Action action);
    /// The ticks that are due, less those that must wait because a script works the interface.
    std::int32_t ticks_to_run(const FramePace& pace);
    /// Returns false if ticks are the game's own.
    bool run_match_ticks(std::int32_t due);
    void run_ticks(const FramePace& pace);
    /// Returns whether the input is a recording's, which has not been played before.
    bool begin_tick_input();
    void run_tick(bool is_resimulation = false);
    /// In the game's own world, and then in its side worlds.
    void run_stage(Stage stage, double seconds);
    void update_and_draw(double seconds);
    void show_frame(double seconds);
    [[nodiscard]] bool should_stop() const;
    /// Whether a run with a frame count ends paused: at its last frame, or after pausing that long.
    [[nodiscard]] bool gives_up() const;
};

} // namespace karat
