// The frame: poll input, run the ticks that are due, update, draw.
#include "app/game_impl.hpp"
#include "app/report.hpp"
#include "core/fail.hpp"

#include <utility>

namespace karat {

namespace {

/// With nothing to wait for, the loop would spin.
constexpr double unseen_fps = 60;

} // namespace

void Game::Impl::run_tick() {
    input.begin_tick(input_ticks++);
    try {
        schedule.run_tick(1 / config.tick_rate);
    } catch (...) {
        input.end_tick();
        throw;
    }
    input.end_tick();
}

Game::Impl::FramePace Game::Impl::next_pace(std::optional<double> seconds) {
    if (seconds) {
        const std::int32_t ticks =
            tick_clock.advance(*seconds * config.tick_rate, config.max_ticks_per_frame);
        return {*seconds, ticks, tick_clock.remainder()};
    }
    const std::vector<std::int32_t>& pattern = controls.frame_ticks;
    const std::int32_t ticks = pattern.empty() ? 1 : pattern[frames % pattern.size()];
    return {ticks / config.tick_rate, ticks, 1};
}

bool Game::Impl::out_of_ticks() const {
    // The recorded frame that saw Escape may have run more ticks after it, so a replay that has
    // no player to obey goes on to the recording's end.
    const bool quit = tick_quit || (frame_quit && !(is_headless() && input.replaying()));
    return quit || (is_headless() && !controls.frames && input.script_ended());
}

void Game::Impl::run_stages(const FramePace& pace) {
    const double dt = pace.seconds;
    window.poll();
    input.begin_frame(window.layout());
    schedule.run_stage(Stage::Startup, 0);
    schedule.run_stage(Stage::Input, dt);

    for (std::int32_t i = 0; i < pace.ticks && !out_of_ticks(); ++i) {
        world.impl().interpolation.wanted = pace.interpolation < 1 && i == pace.ticks - 1;
        run_tick();
    }
    interpolation = pace.interpolation;

    schedule.run_stage(Stage::Update, dt);
    schedule.run_stage(Stage::Draw, dt);
    renderer.render(static_cast<float>(interpolation));
    world.impl().end_frame();
}

void Game::Impl::run_frame(std::optional<double> seconds) {
    if (in_frame || finished) {
        fail(ErrorCode::InvalidState,
             finished ? "the game has finished" : "a frame cannot start inside another");
    }
    const Stopwatch stopwatch;
    const auto abandon_frame = [&] {
        in_frame = false;
        renderer.queue.reset();
    };
    in_frame = true;
    try {
        run_stages(next_pace(seconds));
    } catch (const Error& error) {
        abandon_frame();
        if (config.diagnostics && error.info().context.empty()) {
            throw error.verbose(fmt::format("in frame {}", frames));
        }
        throw;
    } catch (...) {
        abandon_frame();
        throw;
    }
    in_frame = false;
    ++frames;
    if (!controls.report.empty()) {
        frame_ms.push_back(static_cast<float>(stopwatch.milliseconds()));
    }
}

bool Game::Impl::should_stop() const {
    return out_of_ticks() || window.close_requested() ||
           (controls.frames && frames >= *controls.frames);
}

void Game::run() {
    while (step()) {
    }
}

bool Game::step() {
    Impl& game = *impl_;
    if (game.is_headless()) {
        game.run_frame(std::nullopt);
    } else {
        const double lap = game.since_last_frame.restart();
        // The time that set-up took is not game time.
        const double seconds = game.frames == 0 ? 1 / game.config.tick_rate : lap;
        game.run_frame(game.controls.frame_ticks.empty() ? std::optional(seconds) : std::nullopt);
        const bool unseen = game.window.minimized() || !game.gpu->capabilities().renders;
        game.limiter.wait(unseen && game.config.max_fps == 0 ? unseen_fps : game.config.max_fps);
    }
    if (game.should_stop()) {
        finish();
    }
    return !game.finished;
}

bool Game::step_by(double seconds) {
    if (!is_finite(seconds) || seconds < 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("a frame cannot take {} seconds", seconds));
    }
    impl_->run_frame(seconds);
    if (impl_->should_stop()) {
        finish();
    }
    return !impl_->finished;
}

void Game::quit() {
    impl_->world.impl().require_not_parallel("quit");
    (impl_->world.impl().in_tick ? impl_->tick_quit : impl_->frame_quit) = true;
}

void Game::finish() {
    Impl& game = *impl_;
    if (game.in_frame) {
        fail(ErrorCode::InvalidState, "a game cannot finish inside a frame", "call quit instead");
    }
    if (std::exchange(game.finished, true)) {
        return;
    }
    // One failure must not lose the other files, or leave a plugin running.
    std::exception_ptr first_failure;
    const auto attempt = [&](const auto& action) {
        try {
            action();
        } catch (...) {
            first_failure = first_failure ? first_failure : std::current_exception();
        }
    };
    attempt([&] { game.input.finish(); });
    if (!game.controls.report.empty()) {
        attempt([&] { write_report(game.controls.report, *this, std::move(game.frame_ms)); });
    }
    if (!game.controls.screenshot.empty() && game.frames > 0) {
        attempt([&] { save_png(game.graphics.screenshot(), game.controls.screenshot); });
    }
    while (!game.plugins.empty()) {
        const PluginFunction shutdown = std::move(game.plugins.back().shutdown);
        game.plugins.pop_back();
        if (shutdown) {
            attempt(shutdown);
        }
    }
    if (first_failure) {
        std::rethrow_exception(first_failure);
    }
}

} // namespace karat
