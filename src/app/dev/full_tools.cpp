// Connects the development tools to the loop and to each other.
#include "app/game_impl.hpp"
#include "app/storage.hpp"
#include "debug/server.hpp"
#include "debug/session.hpp"
#include "debug_draw/debug_drawer.hpp"
#include "overlay/overlay.hpp"
#include "profile/frame_profiler.hpp"
#include "scenes/scene_system.hpp"

#include <cstdlib>
#include <tuple>

namespace karat {

class Game::Impl::FullTools final : public DevTools, debug::GameLoop {
public:
    explicit FullTools(Impl& game)
        : game_(&game), profiler_(game.make_profiler([this] { return session_.history().bytes; })),
          drawer_(game.make_debug_drawer()),
          session_(
              {.world = game.world,
               .input = game.input,
               .loop = *this,
               .scene_files = game.storage->scene_files,
               .scenes = game.scenes->api,
               .ui = *game.ui,
               .graphics = game.graphics,
               .profiler = *profiler_,
               .game_log = game.game_log,
               .engine_log = game.engine_log,
               .title = game.config.title,
               .header = game.recording_header(),
               .history_budget = static_cast<std::size_t>(game.config.history_megabytes) << 20U}),
          overlay_(game.make_overlay(session_, *drawer_)) {
        const RunControls& asked = game.controls;
        // Hot reload takes a snapshot for every tick as it is.
        if (asked.history || game.config.hot_reload) {
            session_.keep_history();
        }
        session_.set_overlay_shown(asked.overlay.value_or(false));
        const char* variable = std::getenv(remote::controller_variable);
        const std::string controller =
            variable != nullptr && game.config.run_controls ? variable : "";
        if (remote::has_processes && (asked.attach.value_or(false) || !controller.empty())) {
            start_server(controller);
        }
    }

    Debugger& debugger() override { return session_; }
    DebugDraw& debug_draw() override { return *drawer_; }
    Profiler& profiler() override { return *profiler_; }

    [[nodiscard]] bool is_controlled() const override { return session_.is_controlled; }
    [[nodiscard]] bool shows_errors() const override {
        return is_controlled() || (session_.overlay_shown() && !game_->is_headless());
    }
    [[nodiscard]] bool holds_ticks() const override { return session_.holds_ticks(); }
    [[nodiscard]] bool hurries() const override { return server_ && server_->hurries(); }

    bool await_frame() override { return !server_ || server_->await_frame(); }
    void begin_frame() override {
        first_tick_ = tick();
        profiler_->begin_frame();
    }
    void before_ticks() override {
        overlay_->update();
        session_.before_ticks();
    }
    void after_startup() override { session_.time.note_outside_change(); }
    const TickInput* before_tick() override {
        drawer_->begin_tick(tick());
        return session_.before_tick();
    }
    void before_new_input() override { session_.play_edits(); }
    void after_new_input() override { session_.time.keep_input(); }
    void before_saves() override {
        if (session_.time.has_run_before() && game_->storage->saves.keep_only_loads()) {
            session_.time.expect_load();
        }
    }
    void after_declined_tick() override { session_.pass_step(); }

    void after_tick(bool is_resimulation) override {
        session_.after_tick(is_resimulation);
        if (server_ && !is_resimulation) {
            server_->after_tick();
        }
    }
    void draw(float alpha) override {
        overlay_->mark_world(alpha);
        drawer_->draw(tick(), alpha);
    }
    bool wants_picture() override { return !server_ || server_->wants_picture(); }
    void end_frame() override {
        session_.end_frame();
        profiler_->end_frame(session_.paused() && tick() == first_tick_);
        if (server_) {
            server_->end_frame();
        }
    }

    void set_in_match(bool in_match) override { session_.time.set_suspended(in_match); }
    void stop_at_error(const ErrorInfo& cause, bool in_tick) override {
        session_.stop_at_error(cause, in_tick);
    }
    void stop_at_difference(std::uint64_t tick) override { session_.stop_at_difference(tick); }
    void finish() override {
        if (server_) {
            server_->finish();
        }
        session_.finish();
        overlay_->finish();
        profiler_->stop_trace();
    }

private:
    void start_server(const std::string& controller) {
        try {
            server_.emplace(session_, debug::Server::Options{controller, game_->is_headless(),
                                                             game_->config.hot_reload});
        } catch (const Error& error) {
            // Only a process's first game can be reached.
            game_->engine_log.warning(
                fmt::format("no debugger can reach this game: {}", error.what()));
        }
    }

    [[nodiscard]] std::uint64_t tick() const override { return game_->ticks_done(); }
    void set_tick(std::uint64_t tick) override {
        game_->input_ticks = tick;
        game_->repeats_tick = false;
        game_->postponed_ticks = 0;
        game_->hot_reload.paused = false;
        drawer_->go_to(tick);
    }
    [[nodiscard]] std::function<void()> bookmark() override {
        auto state = std::tie(game_->input_ticks, game_->repeats_tick, game_->postponed_ticks,
                              game_->hot_reload.paused, game_->tick_quit);
        const std::tuple<std::uint64_t, bool, std::int64_t, bool, bool> now = state;
        return [state, now]() mutable { state = now; };
    }
    void stop_checking_replay() override { game_->tick_hashes.stop_checking(); }
    void resimulate_tick() override { game_->run_tick(true); }
    [[nodiscard]] bool in_frame() const override { return game_->in_frame; }
    [[nodiscard]] std::uint64_t reload_count() const override {
        return game_->hot_reload.reload_count + game_->asset_registry.reload_count();
    }
    [[nodiscard]] bool awaits_reload() const override { return game_->hot_reload.paused; }
    [[nodiscard]] bool is_ending() const override { return game_->should_stop(); }
    void quit() override { game_->tick_quit = true; }

    Impl* game_;
    std::unique_ptr<FrameProfiler> profiler_;
    std::unique_ptr<DebugDrawer> drawer_;
    debug::Session session_;
    std::unique_ptr<Overlay> overlay_;
    std::optional<debug::Server> server_;
    /// As the frame began.
    std::uint64_t first_tick_ = 0;
};

std::unique_ptr<DevTools> Game::Impl::make_dev_tools() {
    return std::make_unique<FullTools>(*this);
}

} // namespace karat
