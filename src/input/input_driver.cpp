#include "input/input_driver.hpp"

#include "core/fail.hpp"
#include "input/checks.hpp"
#include "input/input_state.hpp"
#include "input/recorder.hpp"
#include "input/script.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace karat {

using detail::TickSource;

namespace {

constexpr std::size_t usual_events_per_frame = 256;

void convert_to_logical(InputEvent& event, const WindowLayout& layout) {
    if (event.kind == InputEventKind::MouseMove || event.kind == InputEventKind::Touch) {
        const Vec2 units = layout.units_per_pixel();
        event.position = layout.to_logical(event.position);
        event.delta = {event.delta.x * units.x, event.delta.y * units.y};
    }
}

} // namespace

struct InputDriver::Impl {
    explicit Impl(InputProvider& provider) : state(provider) {
        polled.reserve(usual_events_per_frame);
    }

    void require_no_ticks_yet(std::string_view what) const {
        if (last_tick) {
            fail(ErrorCode::InvalidState, fmt::format("{} must start before the first tick", what));
        }
    }

    void require_outside_tick() const {
        if (state.running_tick) {
            fail(ErrorCode::InvalidState, "a tick cannot begin inside another");
        }
    }

    /// A typed script's actions can only be checked once the game has added its own.
    void check_action(const ScriptEvent& scripted) const {
        try {
            static_cast<void>(state.map.action(scripted.event.name));
        } catch (const Error& error) {
            ErrorInfo info = error.info();
            info.file = script->path;
            info.line = scripted.line;
            throw Error(std::move(info));
        }
    }

    void play_events(std::uint64_t tick) {
        const EventOrigin origin = script->recorded ? EventOrigin::Recording : EventOrigin::Device;
        while (next_event < script->events.size() && script->events[next_event].tick <= tick) {
            const ScriptEvent& scripted = script->events[next_event++];
            if (scripted.event.kind == InputEventKind::Action && !script->recorded) {
                check_action(scripted);
            }
            state.ticks.apply_now(scripted.event, origin);
            state.frames.enqueue(scripted.event, origin);
        }
    }

    /// A recording lets go of everything for the player who takes over. What a typed script holds
    /// stays held, so that one line can walk a character for a whole run.
    void hand_over_to_devices() {
        if (state.tick_source == TickSource::Recording) {
            const InputEvent release{.kind = InputEventKind::FocusLost};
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
    std::optional<std::uint64_t> last_tick;
    std::optional<Script> script;
    std::size_t next_event = 0;
    bool release_frames = false;
    std::optional<Recorder> recorder;
};

InputDriver::InputDriver(InputProvider& provider) : impl_(std::make_unique<Impl>(provider)) {}

InputDriver::~InputDriver() {
    report_errors([this] { finish(); });
}

Input& InputDriver::input() {
    return impl_->input;
}

InputMap& InputDriver::map() {
    return impl_->state.map;
}

ScriptHeader InputDriver::play(std::string_view path) {
    impl_->require_no_ticks_yet("a script");
    const Script& script = impl_->script.emplace(read_script(path));
    const TickSource source = script.recorded ? TickSource::Recording : TickSource::Script;
    impl_->state.tick_source = script.last_tick ? source : TickSource::Devices;
    return script.header;
}

bool InputDriver::script_ended() const {
    return impl_->script && impl_->state.tick_source == TickSource::Devices;
}

bool InputDriver::replaying() const {
    return impl_->state.tick_source == TickSource::Recording;
}

void InputDriver::record(std::string_view path, const ScriptHeader& header) {
    impl_->require_no_ticks_yet("a recording");
    impl_->recorder.emplace(path, header, impl_->state.map);
}

void InputDriver::finish() {
    if (std::optional<Recorder> recorder = std::exchange(impl_->recorder, std::nullopt)) {
        std::move(*recorder).save();
    }
}

void InputDriver::begin_frame(const WindowLayout& layout) {
    detail::InputState& state = impl_->state;
    state.running_tick = nullptr;
    if (std::exchange(state.layout, layout) != layout && state.text_area) {
        state.place_text_area(*state.text_area);
    }
    if (std::exchange(impl_->release_frames, false)) {
        state.frames.enqueue({.kind = InputEventKind::FocusLost}, EventOrigin::Device);
    }

    impl_->polled.clear();
    state.provider->poll(impl_->polled);
    for (InputEvent& event : impl_->polled) {
        convert_to_logical(event, layout);
        check_event(event);
        if (event.kind == InputEventKind::Action) {
            static_cast<void>(state.map.action(event.name));
        }
        state.frames.enqueue(event, EventOrigin::Device);
        if (state.tick_source == TickSource::Devices) {
            state.ticks.enqueue(event, EventOrigin::Device);
        }
    }
    state.frames.begin_step();
    impl_->advance(state.frames);
}

void InputDriver::begin_tick(std::uint64_t tick) {
    detail::InputState& state = impl_->state;
    impl_->require_outside_tick();
    if (impl_->last_tick && tick <= *impl_->last_tick) {
        fail(ErrorCode::InvalidState,
             fmt::format("tick {} cannot follow tick {}", tick, *impl_->last_tick));
    }
    impl_->last_tick = tick;

    const bool scripted = state.tick_source != TickSource::Devices;
    state.ticks.begin_step();
    if (scripted) {
        impl_->play_events(tick);
    }
    impl_->advance(state.ticks);
    if (scripted && tick >= *impl_->script->last_tick) {
        impl_->hand_over_to_devices();
    }
    if (impl_->recorder) {
        impl_->recorder->add_tick(tick, state.ticks.players());
    }
    state.running_tick = &state.ticks.players();
}

void InputDriver::begin_substituted_tick(const TickInput& input) {
    impl_->require_outside_tick();
    impl_->state.running_tick = &input;
}

void InputDriver::end_tick() noexcept {
    // The frame that holds a scripted tick sees its events, as it would a device's.
    if (std::exchange(impl_->state.running_tick, nullptr) != nullptr && impl_->script) {
        impl_->state.frames.take_waiting();
    }
}

const TickInput& InputDriver::tick_input() const {
    return impl_->state.ticks.players();
}

} // namespace karat
