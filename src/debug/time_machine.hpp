// Moves a game along its timeline, and keeps the input, the recording and named snapshots in step.
#pragma once

#include "debug/game_loop.hpp"
#include "debug/inspector.hpp"
#include "debug/timeline.hpp"
#include "input/input_driver.hpp"
#include "input/recorder.hpp"

#include <karat/debugger.hpp>
#include <karat/log.hpp>

#include <map>
#include <optional>
#include <string>

namespace karat::debug {

class TimeMachine {
public:
    struct Parts {
        World& world;
        InputDriver& input;
        GameLoop& loop;
        Inspector& inspector;
        Log& log;
    };

    TimeMachine(const Parts& parts, std::size_t budget) : parts_(parts), budget_(budget) {}

    /// Does nothing if it has started, or has no budget.
    void start();
    /// Drops the history, and starts none until this is undone.
    void set_suspended(bool suspended);
    [[nodiscard]] DebugHistory history() const;
    [[nodiscard]] bool is_rewound() const;

    /// Returns the input that the tick had before, or null for a new tick.
    const TickInput* before_tick();
    /// Once a new tick's input has been made.
    void keep_input();
    /// Whether the tick that has just run had run to its end before.
    [[nodiscard]] bool has_run_before() const { return timeline_ && tick() <= finished_ticks_; }
    /// That tick has asked for a load, so kept input that lacks one cannot go on.
    void expect_load();
    /// Returns false if the world is not what it was the last time that it was here.
    bool after_tick();
    /// Takes back what the tick that has just failed did. Its input stays, so it can fail again.
    void undo_failed_tick();

    /// Throws unless the history holds that tick.
    void require_tick(std::uint64_t tick) const;
    void go_to(std::uint64_t target);
    void take_over();
    /// Plays events in the ticks that they name.
    void schedule(std::vector<ScriptEvent> events);
    /// The world as it was at a tick. The game stays where it is.
    [[nodiscard]] Snapshot state_at(std::uint64_t target);
    /// Lets `look` restore snapshots, and then brings the present back.
    void visit(const std::function<void()>& look);

    /// To be called just before and just after the debugger changes the world.
    void before_edit();
    void after_edit(ScriptEdit edit);
    /// Something that will not run again has changed the world.
    void note_outside_change() { has_outside_change_ = true; }

    void add_mark(const std::string& name);
    void go_to_mark(std::string_view name);
    [[nodiscard]] const Snapshot& state_of_mark(std::string_view name);
    /// Each mark's name and tick.
    [[nodiscard]] std::vector<std::pair<std::string, std::uint64_t>> marks() const;

private:
    /// A named snapshot, with all that it takes to play on from it.
    struct Mark {
        std::uint64_t tick = 0;
        Snapshot snapshot;
        std::uint64_t hash = 0;
        HeldInput held;
        std::vector<ScriptEvent> on_the_way;
        std::optional<Recorder> recorder;
        /// The earliest tick at which the timeline has left the way here, if it has.
        std::optional<std::uint64_t> left_at;

        [[nodiscard]] std::size_t bytes() const;
    };

    [[nodiscard]] std::uint64_t tick() const { return parts_.loop.tick(); }
    [[nodiscard]] std::size_t bytes_beside_timeline() const;
    [[nodiscard]] std::uint64_t layout_signature() const;
    Mark& mark(std::string_view name);
    /// Takes in restores and reloads that the debugger did not make.
    void notice_changes();
    void add_keyframe(bool is_jump, std::optional<std::uint64_t> hash_before = std::nullopt);
    /// Returns whether the world is as it was here before, or had a reason not to be.
    bool arrive_at(const Keyframe& keyframe);
    /// The world is no longer what the timeline has for this tick, and it may go on otherwise.
    void diverge(bool is_jump, std::optional<std::uint64_t> hash_before = std::nullopt);
    /// Drops the input from `end` on, so that new input follows it.
    void end_input_at(std::uint64_t end, std::vector<ScriptEvent> on_the_way);
    /// Cuts the recording here, and tells the marks from `first_mark` on that the way has changed.
    void leave_path(std::uint64_t first_mark);
    void start_over(const HeldInput& held);
    void restore(const Snapshot& snapshot, std::uint64_t tick);
    void simulate_to(std::uint64_t target);
    void warn_of_difference(const Keyframe& keyframe);
    void keep_to_budget();

    Parts parts_;
    std::size_t budget_;
    std::optional<Timeline> timeline_;
    std::map<std::string, Mark, std::less<>> marks_;
    /// What a tick that runs again reads.
    HeldInput kept_;
    // As they were when the timeline last matched the world.
    std::uint64_t restores_ = 0;
    std::uint64_t reloads_ = 0;
    std::uint64_t layouts_ = 0;
    bool has_outside_change_ = false;
    std::uint64_t finished_ticks_ = 0;
    std::optional<std::uint64_t> hash_before_edit_;
    /// While this is set, the timeline is only read.
    bool is_visiting_ = false;
    bool is_suspended_ = false;
};

} // namespace karat::debug
