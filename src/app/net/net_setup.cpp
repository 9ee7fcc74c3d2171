// Connects the network to the loop, when a game first asks for it.
#include "app/game_impl.hpp"
#include "app/storage.hpp"
#include "app/transports/built_in.hpp"
#include "core/zones.hpp"
#include "input/recorder.hpp"
#include "net/net_system.hpp"
#include "scenes/scene_system.hpp"

namespace karat {

class Game::Impl::MatchLoop final : public net::GameLoop {
public:
    explicit MatchLoop(Impl& game) : game_(&game) {}

    [[nodiscard]] bool is_pretending() const override {
        const Script* script = game_->input.script();
        return game_->hot_reload.reloading || (script != nullptr && script->recorded);
    }

    void set_in_match(bool in_match) override {
        game_->dev->set_in_match(in_match);
        // A match that began with no load cannot be replayed, so the recording stops before it.
        game_->input.hand_over_recorder();
        records_ &= in_match;
    }

    PlayerInput take_input() override {
        game_->input.begin_tick(game_->input_ticks++);
        game_->input.end_tick();
        return game_->input.tick_input()[0];
    }

    void run_tick(const Tick& tick) override {
        Impl& game = *game_;
        const Zone zone(game.world.impl().zones, "tick");
        game.world.impl().interpolation.wanted = tick.is_shown && game.interpolation < 1;
        game.dev->before_tick();
        game.input.begin_substituted_tick(tick.players);
        try {
            const TickInputEnd end(game.input);
            game.schedule.run_tick(1 / game.config.tick_rate, tick.is_resimulation);
        } catch (...) {
            game.storage->saves.drop_requests();
            throw;
        }
        game.storage->saves.finish_requests();
        game.dev->after_tick(tick.is_resimulation);
    }

    std::vector<std::byte> save_world() override {
        return game_->storage->saves.to_bytes(game_->world);
    }

    void load_world(std::span<const std::byte> saved) override {
        game_->storage->saves.from_bytes(game_->world, saved);
        game_->scenes->presenter.start_over();
        game_->dev->set_in_match(true);
        records_ = game_->input.hand_over_recorder();
        // In a replay the load takes the place of a tick.
        ++game_->input_ticks;
        if (records_) {
            TickInput players;
            players[0].commands = SaveSystem::load_commands("match", saved);
            record(players, game_->world.hash());
        }
    }

    void record(const TickInput& players, std::optional<std::uint64_t> hash) override {
        Recorder* recorder = records_ ? game_->input.recorder() : nullptr;
        if (recorder == nullptr || !recorder->has_file()) {
            return;
        }
        const std::uint64_t tick = recorder->next_tick();
        recorder->add_tick(tick, players);
        if (hash && game_->controls.hashes.value_or(true)) {
            recorder->set_hash(tick, *hash);
        }
    }

private:
    Impl* game_;
    bool records_ = false;
};

net::Driver& Game::Impl::network() {
    if (!net) {
        net = std::make_unique<net::NetSystem>(
            net::NetSystem::Parts{.world = world,
                                  .schedule = schedule,
                                  .input = input.input(),
                                  .actions = input.map(),
                                  .log = engine_log,
                                  .loop = std::make_unique<MatchLoop>(*this),
                                  .providers = built_in_transports(),
                                  .title = config.title,
                                  .tick_rate = config.tick_rate,
                                  .simulation_version = simulation_version});
    }
    return *net;
}

} // namespace karat
