// The game loop's side of input:
//
//     window.poll();
//     driver.begin_frame(window.layout());
//     while (a tick is due) { driver.begin_tick(tick++); ...; driver.end_tick(); }
//     update and render
#pragma once

#include <karat/input.hpp>
#include <karat/life_cycle.hpp>
#include <karat/providers/input.hpp>
#include <karat/window.hpp>

#include "input/gesture_reader.hpp"
#include "input/input_map.hpp"
#include "input/player_input.hpp"
#include "input/script_header.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace karat {

class InputFilter;
class Recorder;
struct HeldInput;
struct Script;
struct ScriptEvent;

class InputDriver {
public:
    /// `provider` must outlive the driver.
    explicit InputDriver(InputProvider& provider, GestureUnits gesture_units = {});
    InputDriver(const InputDriver&) = delete;
    InputDriver& operator=(const InputDriver&) = delete;
    /// Calls `finish`, so that a game that ends by an error leaves its recording. A failure to
    /// write is printed, not thrown.
    ~InputDriver();

    [[nodiscard]] Input& input();
    [[nodiscard]] InputMap& map();

    /// Shows events to `filter` before the game, or with null to nobody. It must stay alive until
    /// it is replaced. Set it only once the game has an interface, since it changes how scripts
    /// play.
    void set_filter(InputFilter* filter);
    /// Shows `take` what the filter leaves. It returns whether it keeps the event from the game and
    /// from gestures. Empty is none.
    void set_screen_controls(std::function<bool(const InputEvent& event)> take);
    /// Adds an event of those controls, which goes through the filter as a gamepad's does.
    void send_from_screen(const InputEvent& event);
    /// Shows this shape in place of the game's, or with nothing the game's again.
    void set_interface_cursor(std::optional<CursorShape> shape);
    /// While this is set, a recording keeps only stars for the text that the filter takes.
    void set_secret(bool secret);

    /// Loads a recording or a typed script, before the first tick, and returns its first line.
    ScriptHeader play(std::string_view path);
    /// Whether a script was loaded and its last tick has begun.
    [[nodiscard]] bool script_ended() const;
    /// Whether a recording, not a typed script, was loaded and has ticks left.
    [[nodiscard]] bool replaying() const;

    /// Takes the script's next life-cycle event, if it comes before `tick` or earlier.
    std::optional<LifeCycleEvent> next_life_cycle_event(std::uint64_t tick);

    /// Null if none was loaded, or the debugger has taken over from it.
    [[nodiscard]] const Script* script() const;

    /// Records every tick's input, only in memory if `path` is empty. Call it before the first
    /// tick.
    void record(std::string_view path, const ScriptHeader& header);
    /// Null if nothing is being recorded.
    [[nodiscard]] Recorder* recorder();
    /// Stops adding to the recording. Returns whether there is one that a match can go on with.
    bool hand_over_recorder();
    /// Writes the recording, if there is one, and stops recording.
    void finish();

    /// Polls the provider and makes the frame's input.
    void begin_frame(const WindowLayout& layout);
    /// Whether the frame must end before `tick`, which is not its first. A tick in which a script
    /// works the interface has a frame to itself, so that frame code runs just before and after it.
    /// One that follows a life-cycle event starts a frame.
    [[nodiscard]] bool ends_frame_before(std::uint64_t tick) const;
    /// Makes the tick's input, with which Input answers until `end_tick`. `tick` counts from 0 and
    /// only grows, even if the world is rewound, except after `take_over`.
    void begin_tick(std::uint64_t tick);
    /// Makes Input answer with `input` until `end_tick`, to simulate a tick again. Nothing is
    /// consumed or recorded. `input` has at least `max_players`, and must stay alive until then.
    void begin_substituted_tick(std::span<const PlayerInput> input);
    /// Makes Input answer with the frame's input again. Safe to call outside a tick.
    void end_tick() noexcept;

    /// The input that the latest `begin_tick` made.
    [[nodiscard]] const TickInput& tick_input() const;

    // For the debugger.

    /// Shows it what devices and typed scripts do, in logical units, before all else. It returns
    /// whether it takes the event, which nobody else then sees. Empty is none.
    void set_overlay(std::function<bool(const InputEvent& event)> take);
    /// While this is set, the provider does not capture the mouse. The game is not told.
    void lend_mouse(bool lent);
    [[nodiscard]] bool has_ticked() const;
    /// As the latest `begin_tick` left it.
    [[nodiscard]] HeldInput held() const;
    /// While this is set, ticks are substituted, so what devices and frame code do is not kept for
    /// them.
    void set_rewound(bool rewound);
    /// Has `tick` come next, with new input that starts from `held`. Any script ends.
    void take_over(std::uint64_t tick, const HeldInput& held);
    /// Lets go of everything in the next tick, for a player whose hands have moved on.
    void release_all();
    /// Plays typed events in the ticks that they name, beside whatever else ticks get.
    void schedule(std::vector<ScriptEvent> events);
    /// Gives what is scheduled for the coming tick as a device would, and brings the rest one
    /// nearer.
    void hasten_scheduled(std::uint64_t coming_tick);
    /// What has been scheduled or commanded, and no tick has had yet.
    [[nodiscard]] std::vector<ScriptEvent> on_the_way() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Ends the input of a tick that has begun, also if the tick throws.
class TickInputEnd {
public:
    explicit TickInputEnd(InputDriver& driver) : driver_(&driver) {}
    ~TickInputEnd() { driver_->end_tick(); }
    TickInputEnd(const TickInputEnd&) = delete;
    TickInputEnd& operator=(const TickInputEnd&) = delete;

private:
    InputDriver* driver_;
};

} // namespace karat
