// A game's debugger: whether time passes, and what happened last. The overlay, the tools and the
// game's own code all work through it.
#pragma once

#include "debug/condition.hpp"
#include "debug/log_book.hpp"
#include "debug/time_machine.hpp"

#include <karat/debugger.hpp>
#include <karat/error.hpp>
#include <karat/profiler.hpp>

#include <optional>

namespace karat {
class Graphics;
class Scenes;
class UiSystem;
} // namespace karat

namespace karat::debug {

class Session final : public Debugger {
public:
    struct Parts {
        World& world;
        InputDriver& input;
        GameLoop& loop;
        SceneFileSystem& scene_files;
        Scenes& scenes;
        UiSystem& ui;
        Graphics& graphics;
        Profiler& profiler;
        Log& game_log;
        Log& engine_log;
        std::string title;
        /// What a recording of this run starts with.
        ScriptHeader header;
        std::size_t history_budget = 0;
    };

    explicit Session(const Parts& game);

    [[nodiscard]] bool available() const override { return true; }
    void set_overlay_shown(bool shown) override;
    [[nodiscard]] bool overlay_shown() const override { return overlay_shown_; }
    void pause() override;
    void resume() override;
    [[nodiscard]] bool paused() const override { return paused_; }
    void step(std::uint64_t ticks) override;
    void set_time_scale(double scale) override;
    [[nodiscard]] double time_scale() const override { return time_scale_; }
    void keep_history() override;
    [[nodiscard]] DebugHistory history() const override { return time.history(); }
    void rewind(std::uint64_t tick) override;
    void take_over() override;
    [[nodiscard]] std::vector<Difference> compare(std::uint64_t first,
                                                  std::uint64_t second) override;
    void save_recording(std::string_view path) override;
    [[nodiscard]] bool holds(std::string_view condition) override;
    std::string call(std::string_view tool, std::string_view arguments) override;

    [[nodiscard]] ConditionScope scope();
    [[nodiscard]] std::uint64_t steps_due() const { return steps_due_; }
    [[nodiscard]] bool holds_ticks() const { return paused_ && steps_due_ == 0; }
    /// Pauses, and forgets the latest error and difference, before the game is moved in time.
    void stop_for_travel();
    std::vector<Difference> compare(const Snapshot& first, const Snapshot& second);
    std::string edit(std::string_view tool, Node arguments);
    void require_between_frames(std::string_view action) const;

    // For the loop.

    /// Carries out a rewind that was asked for inside a frame.
    void before_ticks();
    /// Returns the input that the tick had before, or null for a new tick.
    const TickInput* before_tick();
    /// Makes the edits that a recording has before a new tick.
    void play_edits();
    void after_tick(bool is_resimulation);
    /// Spends a step without a tick. A game that ticks only for a move would never end the step,
    /// nor hear of the move.
    void pass_step();
    /// Only now does new input count again, since the frame that reaches the last tick again has
    /// sent its commands already.
    void end_frame() { tell_input(); }
    /// The error has been logged.
    void stop_at_error(const ErrorInfo& cause, bool in_tick);
    void stop_at_difference(std::uint64_t tick);
    /// Leaves the ticks that were rewound out of the run's recording.
    void finish();

    Parts parts;
    LogBook log_book;
    Inspector inspector;
    TimeMachine time;
    /// Whether another program is playing, whose keys stay held however time moves.
    bool is_controlled = false;
    /// What has paused the game, until it moves again.
    std::optional<ErrorInfo> error;
    std::uint64_t error_count = 0;
    std::optional<std::uint64_t> differing_tick;

private:
    void require_between_ticks(std::string_view action) const;
    void tell_input();
    /// A tick that has failed belongs in a recording, which is made to show that.
    [[nodiscard]] std::uint64_t recording_end() const;

    bool overlay_shown_ = false;
    bool paused_ = false;
    std::uint64_t steps_due_ = 0;
    double time_scale_ = 1;
    std::optional<std::uint64_t> wanted_tick_;
    bool wants_take_over_ = false;
    bool tick_failed_ = false;
    bool was_rewound_ = false;
    /// In the script that is playing.
    std::size_t next_edit_ = 0;
};

} // namespace karat::debug
