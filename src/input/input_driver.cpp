#include "input/input_driver.hpp"

#include "core/fail.hpp"
#include "input/checks.hpp"
#include "input/input_state.hpp"
#include "input/recorder.hpp"
#include "input/script.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace karat {

using detail::TickSource;

namespace {

constexpr std::size_t usual_events_per_frame = 256;

#ifdef __APPLE__
constexpr bool has_apple_keyboard = true;
#else
constexpr bool has_apple_keyboard = false;
#endif

void convert_to_logical(InputEvent& event, const WindowLayout& layout) {
    if (event.kind == InputEventKind::MouseMove || event.kind == InputEventKind::Touch) {
        const Vec2 units = layout.units_per_pixel();
        event.position = layout.to_logical(event.position);
        event.delta = {event.delta.x * units.x, event.delta.y * units.y};
    }
}

} // namespace

struct InputDriver::Impl {
    Impl(InputProvider& provider, GestureUnits units) : state(provider, units) {
        polled.reserve(usual_events_per_frame);
        state.from_screen.reserve(gesture_kind_count);
    }

    [[nodiscard]] bool records() const { return recorder && !recorder_is_handed_over; }

    void require_no_ticks_yet(std::string_view what) const {
        if (last_tick) {
            fail(ErrorCode::InvalidState, fmt::format("{} must start before the first tick", what));
        }
    }

    void require_outside_tick() const {
        if (state.in_tick()) {
            fail(ErrorCode::InvalidState, "a tick cannot begin inside another");
        }
    }

    /// A typed script's actions can only be checked once the game has added its own.
    void check_action(const ScriptEvent& scripted) const {
        if (scripted.event.kind != InputEventKind::Action) {
            return;
        }
        try {
            static_cast<void>(state.map.action(scripted.event.name));
        } catch (const Error& error) {
            ErrorInfo info = error.info();
            info.file = script->path;
            info.line = scripted.line;
            throw Error(std::move(info));
        }
    }

    /// Shows an event to the interface, and returns what is left of it for the game, or null.
    const InputEvent* sift(const InputEvent& event) {
        state.pasted.reset();
        const bool was_secret = secret;
        const InputGate::Outcome outcome = state.gate.sift(
            event, {.tick = state.coming_tick,
                    .apple = has_apple_keyboard && state.tick_source == TickSource::Devices &&
                             state.provider->capabilities().keyboard,
                    .mouse_captured = state.mouse_captured});
        if (records() && outcome.taken) {
            recorder->add_taken(*outcome.taken, state.pasted, was_secret || secret);
        }
        return outcome.for_game;
    }

    /// A typed script's events happen in exactly their tick, even a second press.
    void give(const InputEvent& event, bool is_typed) {
        state.frames.enqueue(event, EventOrigin::Device);
        if (is_typed) {
            state.ticks.apply_now(event, EventOrigin::Device);
        } else {
            state.ticks.enqueue(event, EventOrigin::Device);
        }
    }

    void deliver_from_screen(bool is_typed) {
        for (const InputEvent& event : state.from_screen) {
            if (const InputEvent* rest = sift(event)) {
                give(*rest, is_typed);
            }
        }
        state.from_screen.clear();
    }

    void deliver(const InputEvent& event, bool is_typed = false) {
        const InputEvent* rest = sift(event);
        if (rest != nullptr && state.passes_screen(*rest)) {
            give(*rest, is_typed);
        }
        deliver_from_screen(is_typed);
    }

    /// Once a step's touches have all been delivered.
    void settle_screen() {
        state.gestures.settle(state.coming_tick);
        deliver_from_screen(false);
    }

    void deliver_injected() {
        sifting.clear();
        std::swap(sifting, state.injected);
        for (const InputEvent& event : sifting) {
            deliver(event);
        }
    }

    [[nodiscard]] bool overlay_takes(const InputEvent& event) const {
        return overlay && is_shown_to_filter(event) && overlay(event);
    }

    void play_typed(const ScriptEvent& scripted, bool in_tick = true) {
        if (scripted.sets_clipboard) {
            state.own_clipboard = scripted.event.text;
            return;
        }
        if (!overlay_takes(scripted.event)) {
            deliver(scripted.event, in_tick);
        }
    }

    /// The file says who got the event, so the interface's layout cannot change a replay.
    void play_recorded(const ScriptEvent& scripted) {
        if (!scripted.taken) {
            state.gate.replay_passed(scripted.event, state.coming_tick);
            state.ticks.apply_now(scripted.event, EventOrigin::Recording);
            state.frames.enqueue(scripted.event, EventOrigin::Recording);
            return;
        }
        state.pasted.reset();
        const FilteredEvent& shown =
            state.gate.replay_taken(scripted.event, scripted.modifiers, state.coming_tick);
        if (records()) {
            recorder->add_taken(shown, state.pasted, secret);
        }
    }

    void play_events(std::uint64_t tick) {
        while (next_event < script->events.size() && script->events[next_event].tick <= tick) {
            const ScriptEvent& scripted = script->events[next_event++];
            if (script->recorded && !scripted.sets_clipboard) {
                play_recorded(scripted);
            } else {
                check_action(scripted);
                play_typed(scripted);
            }
        }
    }

    /// Returns whether there were any.
    bool play_scheduled(std::uint64_t tick, bool in_tick = true) {
        const auto end = std::ranges::upper_bound(scheduled, tick, {}, &ScriptEvent::tick);
        const std::vector due(scheduled.begin(), end);
        scheduled.erase(scheduled.begin(), end);
        for (const ScriptEvent& scripted : due) {
            play_typed(scripted, in_tick);
        }
        return !due.empty();
    }

    /// A replay's world does not depend on the interface, so it stops only for what changes menus.
    [[nodiscard]] bool works_interface(std::uint64_t tick) const {
        const auto events = std::ranges::equal_range(script->events, tick, {}, &ScriptEvent::tick);
        return std::ranges::any_of(events, [&](const ScriptEvent& scripted) {
            return script->recorded
                       ? scripted.taken && scripted.event.kind != InputEventKind::MouseMove
                       : is_shown_to_filter(scripted.event);
        });
    }

    /// A recording lets go of everything for the player who takes over. What a typed script holds
    /// stays held, so that one line can walk a character for a whole run.
    void hand_over_to_devices() {
        if (state.tick_source == TickSource::Recording) {
            const InputEvent release{.kind = InputEventKind::FocusLost};
            state.gate.replay_passed(release, state.coming_tick);
            state.ticks.enqueue(release, EventOrigin::Device);
            release_frames = true;
        }
        state.tick_source = TickSource::Devices;
    }

    void advance(InputView& view) const {
        view.take_waiting();
        if (state.tick_source != TickSource::Recording) {
            view.follow_map();
        }
    }

    detail::InputState state;
    Input input{state};
    std::vector<InputEvent> polled;
    std::vector<InputEvent> sifting; ///< Injected events, apart from those that they cause.
    std::optional<std::uint64_t> last_tick;
    bool secret = false;
    std::optional<Script> script;
    bool had_script = false;
    std::size_t next_event = 0;
    bool release_frames = false;
    std::optional<Recorder> recorder;
    bool recorder_is_handed_over = false;
    std::function<bool(const InputEvent& event)> overlay;
    std::vector<ScriptEvent> scheduled; ///< Sorted by tick.
    bool played_scheduled = false;
    /// Where ticks get their input from when they are no longer rewound.
    std::optional<TickSource> source_at_end;
};

InputDriver::InputDriver(InputProvider& provider, GestureUnits gesture_units)
    : impl_(std::make_unique<Impl>(provider, gesture_units)) {}

InputDriver::~InputDriver() {
    report_errors([this] { finish(); });
}

Input& InputDriver::input() {
    return impl_->input;
}

InputMap& InputDriver::map() {
    return impl_->state.map;
}

void InputDriver::set_filter(InputFilter* filter) {
    impl_->state.gate.set_filter(filter);
}

void InputDriver::set_screen_controls(std::function<bool(const InputEvent& event)> take) {
    impl_->state.screen_controls = std::move(take);
}

void InputDriver::send_from_screen(const InputEvent& event) {
    impl_->state.from_screen.push_back(event);
}

void InputDriver::set_interface_cursor(std::optional<CursorShape> shape) {
    impl_->state.choose_cursor(impl_->state.cursor, shape);
}

void InputDriver::set_secret(bool secret) {
    impl_->secret = secret;
}

ScriptHeader InputDriver::play(std::string_view path) {
    impl_->require_no_ticks_yet("a script");
    const Script& script = impl_->script.emplace(read_script(path));
    impl_->had_script = true;
    const TickSource source = script.recorded ? TickSource::Recording : TickSource::Script;
    impl_->state.tick_source = script.last_tick ? source : TickSource::Devices;
    return script.header;
}

bool InputDriver::script_ended() const {
    return impl_->had_script && impl_->state.tick_source == TickSource::Devices;
}

bool InputDriver::replaying() const {
    return impl_->state.tick_source == TickSource::Recording;
}

std::optional<LifeCycleEvent> InputDriver::next_life_cycle_event(std::uint64_t tick) {
    std::optional<Script>& script = impl_->script;
    if (!script || script->life_cycle.empty() || script->life_cycle.begin()->first > tick) {
        return std::nullopt;
    }
    return script->life_cycle.extract(script->life_cycle.begin()).mapped();
}

const Script* InputDriver::script() const {
    return impl_->script ? &*impl_->script : nullptr;
}

Recorder* InputDriver::recorder() {
    return impl_->recorder ? &*impl_->recorder : nullptr;
}

bool InputDriver::hand_over_recorder() {
    return !std::exchange(impl_->recorder_is_handed_over, true) && impl_->recorder;
}

void InputDriver::record(std::string_view path, const ScriptHeader& header) {
    impl_->require_no_ticks_yet("a recording");
    impl_->recorder.emplace(path, header, impl_->state.map);
}

void InputDriver::finish() {
    if (const std::optional<Recorder> recorder = std::exchange(impl_->recorder, std::nullopt)) {
        recorder->save();
    }
}

void InputDriver::begin_frame(const WindowLayout& layout) {
    detail::InputState& state = impl_->state;
    state.running_tick = {};
    if (std::exchange(state.layout, layout) != layout && state.text_area) {
        state.place_text_area(*state.text_area);
    }
    if (std::exchange(impl_->release_frames, false)) {
        state.frames.enqueue({.kind = InputEventKind::FocusLost}, EventOrigin::Device);
    }

    impl_->deliver_injected();
    impl_->polled.clear();
    state.provider->poll(impl_->polled);
    for (InputEvent& event : impl_->polled) {
        convert_to_logical(event, layout);
        check_event(event);
        if (event.kind == InputEventKind::Action) {
            static_cast<void>(state.map.action(event.name));
        }
        if (impl_->overlay_takes(event)) {
            continue;
        }
        if (state.tick_source == TickSource::Devices) {
            impl_->deliver(event);
        } else {
            // The interface's commands reach ticks, so it ignores devices as they do.
            state.frames.enqueue(event, EventOrigin::Device);
        }
    }
    // A script's gestures are settled by its ticks alone, so that frames cannot change them.
    if (state.tick_source == TickSource::Devices) {
        impl_->settle_screen();
    }
    state.frames.begin_step();
    impl_->advance(state.frames);
}

bool InputDriver::ends_frame_before(std::uint64_t tick) const {
    const Impl& driver = *impl_;
    if (driver.script && driver.script->life_cycle.contains(tick)) {
        return true;
    }
    return driver.script && driver.state.gate.has_filter() && tick > 0 &&
           (driver.works_interface(tick) || driver.works_interface(tick - 1));
}

void InputDriver::begin_tick(std::uint64_t tick) {
    detail::InputState& state = impl_->state;
    impl_->require_outside_tick();
    if (impl_->last_tick && tick <= *impl_->last_tick) {
        fail(ErrorCode::InvalidState,
             fmt::format("tick {} cannot follow tick {}", tick, *impl_->last_tick));
    }
    impl_->last_tick = tick;
    impl_->state.coming_tick = tick;
    impl_->deliver_injected();

    const bool scripted = state.tick_source != TickSource::Devices;
    state.ticks.begin_step();
    if (scripted) {
        impl_->play_events(tick);
    }
    impl_->played_scheduled = impl_->play_scheduled(tick);
    impl_->settle_screen();
    impl_->advance(state.ticks);
    if (scripted && tick >= *impl_->script->last_tick) {
        impl_->hand_over_to_devices();
    }
    if (impl_->records()) {
        impl_->recorder->add_tick(tick, state.ticks.players());
    }
    impl_->state.coming_tick = tick + 1;
    state.running_tick = state.ticks.players();
}

void InputDriver::begin_substituted_tick(std::span<const PlayerInput> input) {
    impl_->require_outside_tick();
    impl_->state.running_tick = input;
    impl_->state.most_players = std::max(impl_->state.most_players, input.size());
}

void InputDriver::end_tick() noexcept {
    // The frame that holds a scripted tick sees its events, as it would a device's.
    if (!std::exchange(impl_->state.running_tick, {}).empty() &&
        (impl_->script || impl_->played_scheduled)) {
        impl_->state.frames.take_waiting();
    }
}

const TickInput& InputDriver::tick_input() const {
    return impl_->state.ticks.players();
}

void InputDriver::set_overlay(std::function<bool(const InputEvent& event)> take) {
    impl_->overlay = std::move(take);
}

void InputDriver::lend_mouse(bool lent) {
    detail::InputState& state = impl_->state;
    if (std::exchange(state.mouse_is_lent, lent) != lent && state.mouse_captured) {
        state.provider->set_mouse_captured(!lent);
    }
}

bool InputDriver::has_ticked() const {
    return impl_->last_tick.has_value();
}

HeldInput InputDriver::held() const {
    return impl_->state.ticks.held();
}

void InputDriver::set_rewound(bool rewound) {
    TickSource& source = impl_->state.tick_source;
    if (rewound && !impl_->source_at_end) {
        impl_->source_at_end = std::exchange(source, TickSource::Recording);
    } else if (!rewound && impl_->source_at_end) {
        source = *impl_->source_at_end;
        impl_->source_at_end.reset();
    }
}

void InputDriver::take_over(std::uint64_t tick, const HeldInput& held) {
    Impl& driver = *impl_;
    driver.script.reset();
    driver.source_at_end.reset();
    driver.scheduled.clear();
    driver.last_tick = tick > 0 ? std::optional(tick - 1) : std::nullopt;
    driver.state.coming_tick = tick;
    driver.state.tick_source = TickSource::Devices;
    driver.state.injected.clear();
    driver.state.passes_screen({.kind = InputEventKind::FocusLost});
    driver.state.from_screen.clear();
    driver.state.ticks.go_back(held);
    // Where it has no devices to follow, frame code sees what ticks do.
    if (!driver.state.provider->capabilities().keyboard) {
        driver.state.frames.go_back(held);
    }
}

void InputDriver::release_all() {
    if (impl_->state.tick_source == TickSource::Devices) {
        impl_->deliver({.kind = InputEventKind::FocusLost});
    }
}

std::vector<ScriptEvent> InputDriver::on_the_way() const {
    std::vector<ScriptEvent> events = impl_->scheduled;
    for (InputEvent& command : impl_->state.ticks.waiting_commands()) {
        events.push_back({.tick = impl_->state.coming_tick, .event = std::move(command)});
    }
    return events;
}

void InputDriver::schedule(std::vector<ScriptEvent> events) {
    std::ranges::move(events, std::back_inserter(impl_->scheduled));
    std::ranges::stable_sort(impl_->scheduled, {}, &ScriptEvent::tick);
}

void InputDriver::hasten_scheduled(std::uint64_t coming_tick) {
    impl_->play_scheduled(coming_tick, false);
    for (ScriptEvent& later : impl_->scheduled) {
        --later.tick;
    }
}

} // namespace karat
