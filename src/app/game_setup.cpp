// Builds a game from its config, its run controls and any injected providers.
#include "app/game_folder.hpp"
#include "app/game_impl.hpp"
#include "app/physics_setup.hpp"
#include "app/provider_choice.hpp"
#include "app/rewind_check.hpp"
#include "audio/audio_system.hpp"
#include "core/fail.hpp"
#include "materials/material_store.hpp"
#include "particles/particle_system.hpp"
#include "paths/path_system.hpp"
#include "scenes/scene_system.hpp"
#include "scenes/world_set.hpp"
#include "tilemap/map_system.hpp"
#include "ui/touch_control_system.hpp"
#include "ui/ui_system.hpp"

#include <karat/sheets.hpp>

#include <random>
#include <utility>

namespace karat {

namespace {

GameConfig checked(GameConfig config, const Providers& own) {
    if (!(config.tick_rate >= 1 && config.tick_rate <= 10'000)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("tick_rate is {}, but it must be from 1 to 10000", config.tick_rate));
    }
    if (config.max_ticks_per_frame < 1 || config.max_ticks_per_frame > 1'000'000) {
        fail(ErrorCode::InvalidArgument, "max_ticks_per_frame must be from 1 to a million");
    }
    if (!is_finite(config.max_fps) || config.max_fps < 0) {
        fail(ErrorCode::InvalidArgument, "max_fps must be a positive number, or 0 for no limit");
    }
    if (!(config.pixels_per_meter >= 1 && config.pixels_per_meter <= 10'000)) {
        fail(ErrorCode::InvalidArgument, "pixels_per_meter must be from 1 to 10000");
    }
    require_enum(config.overlay_key, Key::KeypadEnter, "key for the overlay");
    // A browser's sizes have 32 bits.
    constexpr auto most_megabytes = std::min<std::size_t>(SIZE_MAX >> 21U, 1'000'000);
    if (config.history_megabytes < 0 ||
        std::cmp_greater(config.history_megabytes, most_megabytes)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("history_megabytes must be from 0 to {}", most_megabytes));
    }
    config.asset_folder = find_asset_folder(config.asset_folder);
    config = settle_providers(std::move(config));
    config.audio = own.audio ? AudioKind::Automatic : config.audio;
    return config;
}

WindowDef window_def(const GameConfig& config) {
    return {.title = config.title,
            .width = config.width,
            .height = config.height,
            .scale = config.scale,
            .resizable = config.resizable,
            .fullscreen = config.fullscreen,
            .high_dpi = config.high_dpi,
            .aspect = config.aspect,
            .vsync = config.vsync,
            .orientation = config.orientation};
}

float shorter_side(const GameConfig& config) {
    return static_cast<float>(std::min(config.width, config.height));
}

} // namespace

Game::Impl::Impl(const GameConfig& wanted, Providers providers)
    : controls(wanted.run_controls ? RunControls::from_environment() : RunControls()),
      config(checked(controls.apply(wanted), providers)),
      engine_log("karat", config.diagnostics ? LogLevel::Debug : LogLevel::Info),
      window_is_injected(providers.window != nullptr),
      window_provider(window_is_injected ? std::move(providers.window)
                                         : make_window_provider(config.window)),
      window(*window_provider, window_def(config)),
      input_provider(providers.input ? std::move(providers.input)
                                     : make_input_provider(window_is_injected ? WindowKind::Headless
                                                                              : config.window,
                                                           *window_provider)),
      input(*input_provider, {config.tick_rate, shorter_side(config)}),
      gpu_switch({config.renderer, std::move(providers.gpu)}, config, window, engine_log),
      world(start_input()), jobs(config.workers),
      asset_registry(world, jobs, engine_log,
                     {.strict = config.strict,
                      .background = !is_headless(),
                      .hot_reload = wants_hot_reload()}),
      renderer(*gpu, world, window, jobs, asset_registry),
      sheets(std::make_unique<Sheets>(renderer)),
      materials(std::make_unique<MaterialStore>(renderer)),
      particles(std::make_unique<ParticleSystem>(renderer, jobs, config.seed)),
      maps(std::make_unique<MapSystem>(renderer, 1 / config.tick_rate)),
      paths(std::make_unique<PathSystem>(*maps)),
      audio(std::make_unique<AudioSystem>(
          renderer, engine_log,
          providers.audio ? std::move(providers.audio) : make_audio_provider(config.audio),
          AudioSystem::Options{{config.sample_rate, config.audio_channels},
                               config.max_voices,
                               jobs.worker_count() > 0})),
      ui(std::make_unique<UiSystem>(
          renderer, input, config.tick_rate,
          [this](Asset sound) { audio->api.play(sound, {.channel = AudioChannel::Interface}); })),
      touch_controls(std::make_unique<TouchControlSystem>(renderer, input, shorter_side(config))),
      schedule(world, jobs), physics_factories(std::make_unique<PhysicsFactories>(
                                 choose_physics(config, providers, jobs))),
      physics(std::make_unique<PhysicsSystem>(world, schedule, *physics_factories)),
      hot_reload({world, schedule.list(), input.map(), renderer, *ui, *audio, *scenes, *side_worlds,
                  plugins, engine_log}) {
    asset_registry.files.mount(config.asset_folder);
    config.hot_reload = wants_hot_reload();
    config.keep_texture_copies |= config.hot_reload || is_in_page() ||
                                  window.native().system == NativeWindow::System::Android;
    renderer.textures.keeps_copies = config.keep_texture_copies;
    materials->save_folder = controls.save_shaders;
    world.impl().has_frames = true;
    world.id<PlayerEvent>();
    world.id<Replicated>();
    audio->output.recording = !controls.sound.empty();
    dev = make_dev_tools();
    if (config.hot_reload) {
        hot_reload.enable();
    }
    if (config.diagnostics) {
        schedule.set_diagnostics(&engine_log);
    }
    if (controls.check_rewind.value_or(0) > 0) {
        rewind_check = std::make_unique<RewindCheck>(RewindCheck::Parts{world, schedule, input},
                                                     *controls.check_rewind, config.seed);
    }
    if (!controls.screenshot.empty() && !gpu->capabilities().renders) {
        engine_log.warning("this renderer draws nothing, so the screenshot will be blank");
    }
    if (gpu->capabilities().software && !is_headless()) {
        engine_log.info("no GPU driver was found, so the game is drawn in software, which is slow");
    }
    engine_log.debug(fmt::format("window {}, renderer {} {}, {} workers, seed {}",
                                 window.capabilities().provider, gpu->capabilities().provider,
                                 gpu->capabilities().device, jobs.worker_count(), config.seed));
    listen_to_system();
}

Game::Impl::~Impl() {
    window_provider->set_life_cycle_listener({});
    asset_registry.clear();
}

Audio& Game::audio() {
    return impl_->audio->api;
}

Ui& Game::ui() {
    return impl_->ui->api;
}

TouchControls& Game::touch_controls() {
    return impl_->touch_controls->api;
}

Paths& Game::paths() {
    return impl_->paths->api;
}

TileMaps& Game::tile_maps() {
    return impl_->maps->tile_maps;
}

void Game::Impl::warn_of_differences(const ScriptHeader& header) {
    if (header.tick_rate.value_or(config.tick_rate) != config.tick_rate) {
        engine_log.warning(fmt::format("{} was recorded at {} ticks a second, and this game runs "
                                       "at {}, so it may play out differently",
                                       controls.input, *header.tick_rate, config.tick_rate));
    }
    if (header.simulation.value_or(simulation_version) != simulation_version) {
        engine_log.warning(fmt::format("{} was recorded by simulation version {}, and this is "
                                       "version {}, so their hashes cannot be compared",
                                       controls.input, *header.simulation, simulation_version));
    }
    if (header.seed && controls.seed && header.seed != controls.seed) {
        engine_log.warning(fmt::format("{} was made for seed {}, and KARAT_SEED is {}, so it may "
                                       "play out differently",
                                       controls.input, *header.seed, *controls.seed));
    }
}

std::uint64_t Game::Impl::start_input() {
    if (!controls.input.empty()) {
        const ScriptHeader header = input.play(controls.input);
        config.seed = header.seed.value_or(config.seed);
        warn_of_differences(header);
        if (input.script_ended()) {
            engine_log.warning(fmt::format("{} has no events", controls.input));
        }
    } else if (config.fresh_seed && !is_headless()) {
        config.seed = std::random_device()();
    }
    config.seed = controls.seed.value_or(config.seed);
    if (!controls.record.empty()) {
        input.record(controls.record, recording_header());
    }
    return config.seed;
}

} // namespace karat
