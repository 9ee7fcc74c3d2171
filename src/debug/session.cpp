#include "debug/session.hpp"

#include "core/fail.hpp"
#include "debug/differences.hpp"
#include "debug/edits.hpp"
#include "debug/tools.hpp"
#include "remote/json_object.hpp"

#include <karat/files.hpp>
#include <karat/scenes.hpp>

namespace karat::debug {

Session::Session(const Parts& game)
    : parts(game), log_book(game.game_log, game.engine_log),
      inspector(game.world, game.scene_files),
      time({game.world, game.input, game.loop, inspector, game.engine_log}, game.history_budget) {}

void Session::require_between_ticks(std::string_view action) const {
    const World::Impl& world = parts.world.impl();
    if (world.in_tick || world.defers()) {
        fail(ErrorCode::InvalidState,
             fmt::format("the debugger cannot {} inside a tick, query or parallel system", action),
             "do it in an update system, or between frames");
    }
}

void Session::require_between_frames(std::string_view action) const {
    require_between_ticks(action);
    if (parts.loop.in_frame()) {
        fail(ErrorCode::InvalidState, fmt::format("the debugger cannot {} inside a frame", action),
             "do it between two calls of step");
    }
}

void Session::set_overlay_shown(bool shown) {
    overlay_shown_ = shown;
    if (shown) {
        keep_history();
    }
}

void Session::keep_history() {
    parts.world.impl().require_not_parallel("use the debugger");
    if (time.history().kept || time.history().budget == 0) {
        return;
    }
    if (parts.input.recorder() == nullptr && !parts.input.has_ticked()) {
        parts.input.record("", parts.header);
    }
    time.start();
}

void Session::pause() {
    // A breakpoint has been hit already in a tick that is only being passed through.
    if (!parts.world.resimulating()) {
        keep_history();
        paused_ = true;
        steps_due_ = 0;
    }
}

void Session::resume() {
    step(0);
    paused_ = false;
}

void Session::step(std::uint64_t ticks) {
    require_between_ticks("run ticks");
    pause();
    steps_due_ = ticks;
    error.reset();
    tick_failed_ = false;
}

void Session::set_time_scale(double scale) {
    require_between(scale, 0.01, 100, "the time scale");
    time_scale_ = scale;
}

void Session::stop_for_travel() {
    step(0);
    differing_tick.reset();
}

void Session::rewind(std::uint64_t tick) {
    require_between_ticks("rewind");
    time.require_tick(tick);
    stop_for_travel();
    wanted_tick_ = tick;
    if (!parts.loop.in_frame()) {
        before_ticks();
    }
}

void Session::before_ticks() {
    if (const std::optional<std::uint64_t> tick = std::exchange(wanted_tick_, std::nullopt)) {
        time.go_to(*tick);
        tell_input();
    }
    if (std::exchange(wants_take_over_, false)) {
        take_over();
    }
    log_book.tick = parts.loop.tick();
    // A reload has mended it.
    if (!paused_ && !parts.loop.awaits_reload()) {
        error.reset();
        tick_failed_ = false;
    }
}

void Session::take_over() {
    require_between_ticks("take over");
    if (wanted_tick_) {
        wants_take_over_ = true;
        return;
    }
    time.take_over();
    tick_failed_ = false;
    tell_input();
}

void Session::tell_input() {
    parts.input.set_rewound(time.is_rewound());
    // A player is no longer holding what they were before the rewind.
    if (std::exchange(was_rewound_, time.is_rewound()) && !was_rewound_ && !is_controlled &&
        parts.input.input().capabilities().keyboard) {
        parts.input.release_all();
    }
}

std::vector<Difference> Session::compare(std::uint64_t first, std::uint64_t second) {
    require_between_frames("compare ticks");
    const Snapshot first_state = time.state_at(first);
    return compare(first_state, time.state_at(second));
}

std::vector<Difference> Session::compare(const Snapshot& first, const Snapshot& second) {
    std::vector<Difference> differences;
    time.visit([&] { differences = compare_snapshots(inspector, first, second); });
    return differences;
}

std::uint64_t Session::recording_end() const {
    return parts.loop.tick() + (tick_failed_ && time.is_rewound() ? 1 : 0);
}

void Session::save_recording(std::string_view path) {
    require_between_ticks("save a recording");
    const Recorder* recorder = parts.input.recorder();
    if (recorder == nullptr) {
        fail(ErrorCode::InvalidState,
             "a recording starts at the first tick, which the history does not have",
             "start the game with karat run --history 128, or with --record");
    }
    write_text_file(path, recorder->text(recording_end()));
}

ConditionScope Session::scope() {
    return {inspector, parts.loop.tick(), parts.scenes.current()};
}

bool Session::holds(std::string_view condition) {
    parts.world.impl().require_not_parallel("use the debugger");
    return debug::holds(scope(), condition);
}

std::string Session::call(std::string_view tool, std::string_view arguments) {
    require_between_ticks("use a tool");
    return use_tool(*this, tool, read_arguments(tool, arguments).root());
}

std::string Session::edit(std::string_view tool, Node arguments) {
    time.before_edit();
    std::string answer = apply_edit(scope(), tool, arguments);
    time.after_edit({parts.loop.tick(), std::string(tool), remote::to_json(arguments)});
    return answer;
}

void Session::play_edits() {
    const Script* script = parts.input.script();
    if (script == nullptr) {
        return;
    }
    while (next_edit_ < script->edits.size() &&
           script->edits[next_edit_].tick <= parts.loop.tick()) {
        const ScriptEdit& recorded = script->edits[next_edit_++];
        try {
            if (!is_edit(recorded.tool)) {
                fail(ErrorCode::BadFormat, R"("tool" must be "edit", "spawn" or "despawn")");
            }
            edit(recorded.tool, read_arguments(recorded.tool, recorded.arguments).root());
        } catch (const Error& failure) {
            ErrorInfo info = failure.info();
            info.file = script->path;
            info.line = recorded.line;
            throw Error(std::move(info));
        }
    }
}

const TickInput* Session::before_tick() {
    log_book.tick = parts.loop.tick();
    tell_input();
    return time.before_tick();
}

void Session::after_tick(bool is_resimulation) {
    if (!time.after_tick()) {
        stop_at_difference(parts.loop.tick() - 1);
    }
    log_book.tick = parts.loop.tick();
    // Those that follow the last tick, which no further one may come to ask for.
    if (!is_resimulation && !was_rewound_ && parts.input.script_ended()) {
        play_edits();
    }
    if (!is_resimulation && steps_due_ > 0) {
        --steps_due_;
    }
}

void Session::pass_step() {
    steps_due_ -= steps_due_ > 0 ? 1 : 0;
    parts.input.hasten_scheduled(parts.loop.tick());
}

void Session::stop_at_difference(std::uint64_t tick) {
    differing_tick = differing_tick.value_or(tick);
    steps_due_ = 0;
}

void Session::stop_at_error(const ErrorInfo& cause, bool in_tick) {
    error = cause;
    ++error_count;
    steps_due_ = 0;
    // A reload ends its own pause.
    paused_ |= !parts.loop.awaits_reload();
    if (in_tick) {
        tick_failed_ = true;
        time.undo_failed_tick();
    }
}

void Session::finish() {
    if (time.is_rewound() && !tick_failed_) {
        time.take_over();
    }
}

} // namespace karat::debug
