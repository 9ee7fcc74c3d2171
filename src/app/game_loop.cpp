// The frame: poll input, run the ticks that are due, update, draw.
#include "app/game_impl.hpp"
#include "app/physics_setup.hpp"
#include "app/provider_choice.hpp"
#include "app/report.hpp"
#include "app/rewind_check.hpp"
#include "app/storage.hpp"
#include "audio/audio_system.hpp"
#include "core/fail.hpp"
#include "core/failure.hpp"
#include "core/zones.hpp"
#include "scenes/scene_system.hpp"
#include "scenes/world_set.hpp"
#include "ui/touch_control_system.hpp"
#include "ui/ui_system.hpp"

#include <karat/files.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat {

namespace {

/// With nothing to wait for, the loop would spin.
constexpr double unseen_fps = 60;

} // namespace

bool Game::Impl::begin_tick_input() {
    const std::uint64_t number = ticks_done();
    const TickInput* kept = dev->before_tick();
    const bool is_new = kept == nullptr && !repeats_tick;
    const bool is_from_recording = is_new && input.replaying();
    if (is_new) {
        dev->before_new_input();
    }
    repeats_tick = false;
    input_ticks = number + 1;
    if (is_new) {
        input.begin_tick(number);
    } else {
        input.begin_substituted_tick(kept != nullptr ? *kept : input.tick_input());
    }
    if (kept == nullptr) {
        dev->after_new_input();
    }
    return is_from_recording;
}

void Game::Impl::run_tick(bool is_resimulation) {
    const bool checks_rewind = rewind_check && !is_resimulation;
    const bool is_from_recording = begin_tick_input();
    bool loaded = false;
    try {
        const TickInputEnd end(input);
        if (checks_rewind) {
            rewind_check->before_tick();
        }
        loaded = storage->saves.load_from_input();
        if (loaded) {
            scenes->presenter.start_over();
        } else if (is_resimulation) {
            schedule.run_tick(1 / config.tick_rate, true);
        } else {
            hot_reload.run_or_undo([&] { schedule.run_tick(1 / config.tick_rate); });
        }
    } catch (...) {
        storage->saves.drop_requests();
        tick_failed = !is_resimulation;
        repeats_tick = tick_failed && hot_reload.active();
        throw;
    }
    if (checks_rewind) {
        const std::function<void()> load_again = [this] { storage->saves.load_again(); };
        rewind_check->after_tick(1 / config.tick_rate, loaded ? load_again : nullptr);
    }
    dev->before_saves();
    storage->saves.finish_requests();
    if (tick_hashes.after_tick(input_ticks - 1, is_from_recording)) {
        engine_log.warning(Error(tick_hashes.difference).what());
        dev->stop_at_difference(input_ticks - 1);
    }
    dev->after_tick(is_resimulation);
}

Game::Impl::FramePace Game::Impl::next_pace(std::optional<double> seconds) {
    if (dev->debugger().paused()) {
        postponed_ticks = 0;
        const std::int32_t ticks = dev->holds_ticks() ? 0 : 1;
        return {ticks / config.tick_rate, ticks, 1};
    }
    if (seconds) {
        const double scale = dev->debugger().time_scale();
        const double speed = net ? net->speed() : 1;
        const std::int32_t ticks =
            tick_clock.advance(*seconds * scale * speed * config.tick_rate,
                               config.max_ticks_per_frame * static_cast<int>(std::ceil(scale)));
        return {*seconds * scale, ticks, tick_clock.remainder()};
    }
    const std::vector<std::int32_t>& pattern = controls.frame_ticks;
    const std::int32_t ticks = pattern.empty() ? 1 : pattern[frames % pattern.size()];
    return {ticks / config.tick_rate, ticks, 1};
}

bool Game::Impl::out_of_ticks() const {
    // The recorded frame that saw Escape may have run more ticks after it, so a replay that has
    // no player to obey goes on to the recording's end.
    const bool quit = tick_quit || (frame_quit && !(is_headless() && input.replaying()));
    const bool script_over =
        input.script_ended() && !repeats_tick && !hot_reload.paused && !dev->is_controlled();
    return quit || (is_headless() && !controls.frames && script_over);
}

template <typename Action>
bool Game::Impl::pause_on_error(Action action) {
    try {
        action();
        return true;
    } catch (const std::exception& failure) {
        const bool in_tick = std::exchange(tick_failed, false);
        if (!(hot_reload.active() || dev->shows_errors()) || tick_quit || frame_quit) {
            throw;
        }
        const ErrorInfo cause = describe_failure(failure);
        if (hot_reload.active()) {
            hot_reload.pause(cause);
        } else if (std::exchange(held_error, cause).message != cause.message) {
            engine_log.error(failure.what());
        }
        dev->stop_at_error(cause, in_tick);
    }
    renderer.queue.reset();
    return false;
}

std::int32_t Game::Impl::ticks_to_run(const FramePace& pace) {
    const std::int64_t due = pace.ticks + postponed_ticks;
    const std::int64_t most =
        std::min<std::int64_t>(due, std::max(pace.ticks, config.max_ticks_per_frame));
    const std::uint64_t first = ticks_done();
    std::int32_t ticks = most > 0 ? 1 : 0;
    while (ticks < most && !input.ends_frame_before(first + static_cast<std::uint64_t>(ticks))) {
        ++ticks;
    }
    // A player who takes over from a script must not find the game racing to catch up.
    postponed_ticks = input.script_ended() && !is_headless() ? 0 : due - ticks;
    return ticks;
}

void Game::Impl::run_stage(Stage stage, double seconds) {
    schedule.run_stage(stage, seconds);
    side_worlds->run_stage(stage, seconds);
}

bool Game::Impl::run_match_ticks(std::int32_t due) {
    const std::uint64_t before = world.tick();
    const bool is_in_match = net->run_ticks(due);
    if (is_in_match && due > 0 && net->api().mode() == NetMode::Custom && world.tick() == before) {
        dev->after_declined_tick();
    }
    return is_in_match;
}

void Game::Impl::run_ticks(const FramePace& pace) {
    if (schedule.list().has_stage(Stage::Startup) || side_worlds->has_startup()) {
        const std::uint64_t widgets = ui->tree.added();
        hot_reload.run_or_undo([&] { run_stage(Stage::Startup, 0); });
        ui->keep_added_since(widgets);
        dev->after_startup();
    }
    hot_reload.started = true;
    if (net) {
        const Zone zone(world.impl().zones, "network");
        net->receive(pace.seconds);
    }
    run_stage(Stage::Input, pace.seconds);

    const std::int32_t ticks = ticks_to_run(pace);
    interpolation = pace.interpolation;
    if (net && run_match_ticks(out_of_ticks() || dev->holds_ticks() ? 0 : ticks)) {
        return;
    }
    for (std::int32_t i = 0; i < ticks && !out_of_ticks() && !dev->holds_ticks(); ++i) {
        const Zone zone(world.impl().zones, "tick");
        world.impl().interpolation.wanted = pace.interpolation < 1 && i == ticks - 1;
        run_tick();
    }
}

void Game::Impl::update_and_draw(double seconds) {
    const Zone zone(world.impl().zones, "update and draw");
    scenes->presenter.follow();
    {
        const Zone callbacks(world.impl().zones, "interface callbacks");
        ui->update(input_ticks);
    }
    run_stage(Stage::Update, seconds);
    // Either of those may have restored a snapshot or loaded a game.
    scenes->presenter.follow();
    run_stage(Stage::Draw, seconds);
    draw_wireframes(*physics, draw, dev->debug_draw());
    {
        const Zone painting(world.impl().zones, "interface");
        touch_controls->draw();
        ui->draw(static_cast<float>(seconds));
    }
    scenes->draw(static_cast<float>(interpolation));
    dev->draw(static_cast<float>(interpolation));
}

void Game::Impl::show_frame(double seconds) {
    renderer.time += seconds;
    held_error.message.clear();
    // The last frame may be wanted for a screenshot.
    if (dev->wants_picture() || tick_quit || frame_quit || controls.frames) {
        const Zone zone(world.impl().zones, "render");
        renderer.render(static_cast<float>(interpolation));
        error_screen.game_has_drawn();
    } else {
        renderer.skip_frame();
    }
    world.impl().end_frame();
    side_worlds->end_frame();
    scenes->end_frame();
}

bool Game::Impl::run_or_pause(std::optional<double> seconds) {
    pause_on_error([&] { follow_life_cycle(); });
    if (!life_cycle.is_active()) {
        return !life_cycle.terminated;
    }
    renderer.textures.may_redefine &= repeats_tick;
    audio->in_top_level = false;
    if (hot_reload.poll()) {
        paused_frames = 0;
        pause_on_error([&] { hot_reload.reload(); });
        // The time that a reload takes is not game time.
        since_last_frame.restart();
    }
    const std::uint64_t asset_reloads = asset_registry.reload_count();
    pause_on_error([&] {
        const Zone zone(world.impl().zones, "assets");
        asset_registry.update();
    });
    // The mistake may have been in that asset, and only running the script again resumes a game.
    hot_reload.requested |= hot_reload.paused && asset_registry.reload_count() != asset_reloads;
    pause_on_error([&] { swap_providers(); });
    life_cycle.poll([this] {
        const Zone zone(world.impl().zones, "input");
        window.poll();
        input.begin_frame(window.layout());
    });
    if (!life_cycle.is_active()) {
        return !life_cycle.terminated;
    }
    pause_on_error([&] { dev->before_ticks(); });

    const FramePace pace = next_pace(seconds);
    const bool ticked = !hot_reload.paused && pause_on_error([&] { run_ticks(pace); });
    const bool drew = ticked && pause_on_error([&] { update_and_draw(pace.seconds); });
    if (net) {
        const Zone zone(world.impl().zones, "network");
        net->flush();
    }
    storage->saves.finish_requests();
    // A browser or a phone may end a hidden game without a word.
    storage->settings.end_frame(window.minimized());
    // Before drawing, which may wait for the display.
    {
        const Zone zone(world.impl().zones, "audio");
        audio->end_frame(pace.seconds, static_cast<float>(interpolation));
    }
    if (drew) {
        show_frame(pace.seconds);
    } else if (hot_reload.paused) {
        error_screen.show(hot_reload.error);
        ++paused_frames;
    } else if (ticked && !is_headless()) {
        // Frame code may fail until the world is mended, for which the overlay must be seen.
        error_screen.show(held_error);
    }
    return ticked;
}

void Game::Impl::run_frame(std::optional<double> seconds) {
    if (in_frame || finished) {
        fail(ErrorCode::InvalidState,
             finished ? "the game has finished" : "a frame cannot start inside another");
    }
    if (asset_registry.in_loader()) {
        fail(ErrorCode::InvalidState, "a frame cannot start inside an asset's loader");
    }
    if (!dev->await_frame()) {
        return;
    }
    const Stopwatch stopwatch;
    const auto abandon_frame = [&] {
        in_frame = false;
        renderer.queue.reset();
    };
    in_frame = true;
    bool counts = false;
    try {
        dev->begin_frame();
        counts = run_or_pause(seconds);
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
    frames += counts ? 1 : 0;
    if (counts && !controls.report.empty()) {
        frame_ms.push_back(static_cast<float>(stopwatch.milliseconds()));
    }
    dev->end_frame();
}

bool Game::Impl::should_stop() const {
    return out_of_ticks() || window.close_requested() || life_cycle.terminated ||
           (controls.frames && frames >= *controls.frames) || gives_up();
}

bool Game::Impl::gives_up() const {
    return hot_reload.paused && controls.frames &&
           std::max(frames, paused_frames) >= *controls.frames;
}

bool Game::Impl::carry_on(Game& game) {
    if (window.close_requested()) {
        life_cycle.act_on(LifeCycleEvent::Terminate);
    }
    if (should_stop()) {
        game.finish();
    }
    if (gives_up()) {
        throw Error(hot_reload.error);
    }
    // With nobody to read the warning, only the exit status can tell.
    if (finished && tick_hashes.differing_tick && is_headless() && !dev->is_controlled()) {
        throw Error(tick_hashes.difference);
    }
    return !finished;
}

void Game::Impl::run_timed_frame(double seconds) {
    // The time that set-up took is not game time.
    const double passed = frames == 0 ? 1 / config.tick_rate : seconds;
    run_frame(controls.frame_ticks.empty() ? std::optional(passed) : std::nullopt);
}

void Game::Impl::run_in_page(Game& game) {
    double unspent = 0;
    hand_frames_to_page([&](double seconds) -> std::optional<int> {
        unspent += seconds;
        // A display's frames come a little early and late. One of no length is never skipped.
        constexpr double early = 0.9;
        if (seconds > 0 && config.max_fps > 0 && unspent < early / config.max_fps) {
            return std::nullopt;
        }
        const int status = report_errors([&] {
            run_timed_frame(std::exchange(unspent, 0));
            carry_on(game);
        });
        if (status != 0) {
            report_errors([&] { game.finish(); });
        }
        return finished ? std::optional(status) : std::nullopt;
    });
}

void Game::run() {
    if (impl_->is_in_page() && !impl_->in_frame && !impl_->finished) {
        impl_->run_in_page(*this);
    }
    while (step()) {
    }
}

bool Game::step() {
    Impl& game = *impl_;
    if (game.hot_reload.reloading) {
        return false;
    }
    if (game.is_in_page()) {
        fail(ErrorCode::Unsupported, "in a browser, the page runs the frames",
             "call run once, in place of a loop around step");
    }
    if (game.is_headless() && game.keeps_time()) {
        game.run_timed_frame(game.since_last_frame.restart());
        game.limiter.wait(game.config.tick_rate * game.dev->debugger().time_scale());
    } else if (game.is_headless()) {
        game.run_frame(std::nullopt);
        game.since_last_frame.restart();
        game.limiter.wait(game.hot_reload.paused ? unseen_fps : 0);
    } else {
        game.run_timed_frame(game.since_last_frame.restart());
        const bool unseen = game.hot_reload.paused || game.window.minimized() ||
                            game.life_cycle.in_background || game.gpu_switch.is_waiting() ||
                            !game.gpu->capabilities().renders;
        const double fps = unseen && game.config.max_fps == 0 ? unseen_fps : game.config.max_fps;
        game.limiter.wait(game.dev->hurries() ? 0 : fps);
    }
    return game.carry_on(*this);
}

bool Game::step_by(double seconds) {
    if (!is_finite(seconds) || seconds < 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("a frame cannot take {} seconds", seconds));
    }
    if (impl_->hot_reload.reloading) {
        return false;
    }
    impl_->run_frame(seconds);
    return impl_->carry_on(*this);
}

void Game::quit() {
    impl_->world.impl().require_not_parallel("quit");
    (impl_->world.impl().in_tick ? impl_->tick_quit : impl_->frame_quit) = true;
}

void Game::finish() {
    Impl& game = *impl_;
    if (game.hot_reload.reloading) {
        return;
    }
    if (game.in_frame) {
        fail(ErrorCode::InvalidState, "a game cannot finish inside a frame", "call quit instead");
    }
    if (std::exchange(game.finished, true)) {
        return;
    }
    game.life_cycle.terminated = true;
    // One failure must not lose the other files, or leave a plugin running.
    std::exception_ptr first_failure;
    const auto attempt = [&](const auto& action) {
        try {
            action();
        } catch (...) {
            first_failure = first_failure ? first_failure : std::current_exception();
        }
    };
    if (game.net) {
        attempt([&] { game.net->finish(!game.is_in_page()); });
    }
    attempt([&] { game.dev->finish(); });
    attempt([&] { game.input.finish(); });
    if (!game.controls.report.empty()) {
        const std::uint64_t rewinds = game.rewind_check ? game.rewind_check->rewinds() : 0;
        attempt([&] {
            write_report(game.controls.report, *this,
                         {std::move(game.frame_ms), rewinds, game.tick_hashes.differing_tick});
        });
    }
    if (!game.controls.screenshot.empty() && game.frames + game.paused_frames > 0) {
        attempt([&] { write_png(game.controls.screenshot, game.graphics.screenshot()); });
    }
    game.audio->output.close();
    if (!game.controls.sound.empty()) {
        attempt([&] { write_file(game.controls.sound, game.audio->output.recording_as_wav()); });
    }
    while (!game.plugins.empty()) {
        const PluginFunction shutdown = std::move(game.plugins.back().shutdown);
        game.plugins.pop_back();
        if (shutdown) {
            attempt(shutdown);
        }
    }
    // After the plugins, which may save as they shut down.
    attempt([&] { game.storage->saves.finish_requests(); });
    attempt([&] { game.storage->settings.try_to_flush(); });
    if (first_failure) {
        std::rethrow_exception(first_failure);
    }
}

} // namespace karat
