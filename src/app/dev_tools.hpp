// Where the loop meets the debugger, the profiler and the overlay. This class is what a shipped
// game has, and does nothing. The real one is in app/dev.
#pragma once

#include "input/player_input.hpp"

#include <karat/debug_draw.hpp>
#include <karat/debugger.hpp>
#include <karat/error.hpp>
#include <karat/profiler.hpp>

namespace karat {

class DevTools {
public:
    virtual ~DevTools() = default;

    virtual Debugger& debugger() { return debugger_; }
    virtual DebugDraw& debug_draw() { return debug_draw_; }
    virtual Profiler& profiler() { return profiler_; }

    /// Whether another program decides when the game ends.
    [[nodiscard]] virtual bool is_controlled() const { return false; }
    /// Whether somebody is there to be shown an error, so that it need not end the game.
    [[nodiscard]] virtual bool shows_errors() const { return false; }
    /// Whether the game is paused, with no step due.
    [[nodiscard]] virtual bool holds_ticks() const { return false; }
    /// Whether frames should ignore the frame limit.
    [[nodiscard]] virtual bool hurries() const { return false; }

    // In the order of a frame.

    /// Returns false if no frame should run yet.
    virtual bool await_frame() { return true; }
    virtual void begin_frame() {}
    virtual void before_ticks() {}
    virtual void after_startup() {}
    /// Returns the input that the tick had before, or null for a new tick.
    virtual const TickInput* before_tick() { return nullptr; }
    /// These two are around the making of a new tick's input.
    virtual void before_new_input() {}
    virtual void after_new_input() {}
    /// When a tick has run, and before the saves and loads that it asked for.
    virtual void before_saves() {}
    virtual void after_tick(bool /*is_resimulation*/) {}
    /// A game's own network strategy has run no tick, though one was due.
    virtual void after_declined_tick() {}
    /// After the game has drawn.
    virtual void draw(float /*alpha*/) {}
    virtual bool wants_picture() { return true; }
    virtual void end_frame() {}

    /// Other players cannot be rewound, so there is no history during a match.
    virtual void set_in_match(bool /*in_match*/) {}
    virtual void stop_at_error(const ErrorInfo& /*cause*/, bool /*in_tick*/) {}
    /// The tick ended otherwise than its recording says.
    virtual void stop_at_difference(std::uint64_t /*tick*/) {}
    /// Before the run's recording is written.
    virtual void finish() {}

private:
    Debugger debugger_;
    DebugDraw debug_draw_;
    Profiler profiler_;
};

} // namespace karat
