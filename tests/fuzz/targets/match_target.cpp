// What the other players of a match send. The input is a transcript, whose first part says whether
// the game is the host, and in which mode.
#include "fuzz/targets/fake_webrtc.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/match_seeds.hpp"
#include "fuzz/targets/seeds.hpp"
#include "fuzz/targets/stage.hpp"
#include "fuzz/targets/wire.hpp"

#include <array>
#include <deque>

namespace karat::fuzz {

namespace {

struct Hero {
    std::int16_t steps = 0;
    double weight = 0;
    Entity rival;
    String name;
    ListOf<Entity> friends;
    MapOf<String, std::int32_t> bag;
};
KARAT_COMPONENT(Hero, steps, weight, rival, name, friends, bag);

struct Shout {
    Entity hero;
    String words;
};
KARAT_COMPONENT(Shout, hero, words);

/// Only the hero's owner may ask it, and a Shout answers.
struct Rename {
    Entity hero;
    ListOf<String> names;
};
KARAT_COMPONENT(Rename, hero, names);

struct Weather {
    float wind = 0;
    String name;
};
KARAT_COMPONENT(Weather, wind, name);

struct Stumbled {
    Entity hero;
    float force = 0;
};
KARAT_COMPONENT(Stumbled, hero, force);

constexpr const char* match_address = "memory://fuzz-match";

struct Role {
    std::string_view name;
    bool is_host;
    NetMode mode;
};

constexpr auto roles = std::to_array<Role>({{"rollback host", true, NetMode::Rollback},
                                            {"rollback guest", false, NetMode::Rollback},
                                            {"server", true, NetMode::ClientServer},
                                            {"client", false, NetMode::ClientServer},
                                            {"custom host", true, NetMode::Custom},
                                            {"custom guest", false, NetMode::Custom}});

/// A game that uses every kind of message.
class Player {
public:
    Player(const TemporaryFolder& folder, std::unique_ptr<network::Provider> provider,
           const Role& role, const JoinOptions& options)
        : game_(make_game(folder)) {
        net_->add_transport("webrtc", make_fake_webrtc(inbox_));
        net_->add_transport("memory", std::move(provider));
        game_->input().add_action("walk");
        for (ComponentDef call : {describe<Shout>(), describe<Rename>()}) {
            call.presentation = true;
            world_->declare(call);
        }
        world_->id<Weather>();
        world_->id<Hero>();
        world_->id<Stumbled>();
        game_->schedule().add_system({.name = "seat"}, [this](double) { seat(); });
        game_->schedule().add_system({.name = "walk"}, [this](double) { walk(); });
        game_->schedule().add_system({.name = "litter"}, [this](double) { litter(); });
        net_->replicate("Hero");
        net_->replicate("Weather");
        net_->replicate("Stumbled");
        net_->replicate("Transform2D", {.precision = 0.125});
        net_->replicate("Transform3D");
        net_->quantize("Transform3D.rotation", 0.01);
        net_->set_strategy([this](std::int32_t) { exchange_input(); });
        net_->predict("walk");
        net_->on_call("Shout", {Callers::Anyone, "Shout"}, [](std::int32_t) {});
        net_->on_call("Rename", {Callers::Owner, "Shout"},
                      [this](std::int32_t) { world_->set_resource(Shout{}); });
        if (role.is_host) {
            net_->host({.mode = role.mode,
                        .listen = {match_address},
                        .start_with = 3,
                        .snapshot_interval = 2,
                        .interpolation_delay = 2,
                        .interest_radius = 100});
        } else {
            net_->join(match_address, options);
        }
    }

    void frame() {
        const std::uint64_t number = game_->frame();
        if (net_->state() == NetState::Playing && number % 4 == 0) {
            has_played = true;
            const float value = number % 8 == 0 ? 1 : -1;
            game_->input().inject({.kind = InputEventKind::Action, .name = "walk", .value = value});
            game_->input().send_command("wave", as_data("hello"));
            net_->send_message(other_players, as_data("hello"));
            world_->set_resource(Shout{{}, world_->values().string("hello")});
            attempt([&] { call_others(); });
        }
        game_->step_by(1.0 / 60);
        for (const NetEvent& event : net_->events()) {
            require_own_words(event.text);
        }
    }

    /// Makes its world differ from the others'.
    void cheat() { world_->spawn(Transform2D{}); }

    void leave() { net_->leave(); }
    void end_match() { net_->end_match(); }

    bool has_played = false;

private:
    void call_others() {
        const std::int32_t other = net_->local_player() == 0 ? 1 : 0;
        net_->call_player(other, "Shout");
        Rename request{.names = world_->values().list({world_->values().string("Bo")})};
        world_->query<const Replicated, const Hero>().each(
            [&](Entity hero, const Replicated& who, const Hero&) {
                request.hero = who.owner == net_->local_player() ? hero : request.hero;
            });
        world_->set_resource(request);
        net_->call_player(other, "Rename", [](std::int32_t, CallOutcome) {}, 0.1);
    }

    /// Entities that come, get a parent, lose a component, and go.
    void litter() {
        Entity hero;
        std::vector<Entity> crumbs;
        world_->query<const Replicated>().each([&](Entity entity, const Replicated& who) {
            (who.owner == no_player ? crumbs.emplace_back() : hero) = entity;
        });
        const std::uint64_t phase = world_->tick() % 12;
        if (phase == 0) {
            world_->spawn(Replicated{}, Transform2D{.x = 5}, Transform3D{});
            world_->set_resource(Weather{1, world_->values().string("rain")});
        }
        for (const Entity crumb : crumbs) {
            if (phase == 3) {
                attempt([&] { world_->set_parent(crumb, hero); });
            } else if (phase == 6 && world_->has<Transform3D>(crumb)) {
                world_->remove<Transform3D>(crumb);
            } else if (phase == 9 && world_->alive(crumb)) {
                world_->despawn(crumb);
            }
        }
    }

    void exchange_input() {
        net_->send_message(other_players, net_->take_input());
        for (const NetEvent& event : net_->events()) {
            if (event.kind == NetEventKind::Message) {
                attempt([&] { net_->give_input(event.player, event.data); });
            }
        }
        net_->run_tick();
    }

    void seat() {
        Values& values = world_->values();
        for (const PlayerEvent& event : world_->events<PlayerEvent>()) {
            Hero hero{.name = event.name, .friends = values.list({Entity()})};
            hero.bag = values.set(hero.bag, event.name, event.player);
            world_->spawn(Replicated{.owner = event.player}, Transform2D{}, Transform3D{}, hero);
        }
    }

    void walk() {
        world_->query<const Replicated, Transform2D>().each(
            [&](Entity hero, const Replicated& who, Transform2D& place) {
                if (who.owner != no_player) {
                    place.x += game_->input().action_value("walk", who.owner);
                }
                if (world_->tick() % 5 == 0) {
                    world_->send(Stumbled{hero, place.x});
                }
            });
    }

    PeerInbox inbox_;
    std::unique_ptr<Game> game_;
    World* world_ = &game_->world();
    Net* net_ = &game_->net();
};

class Match final : public Target {
public:
    bool run(std::string_view input) override {
        const auto* role = std::ranges::find(roles, split(input).front(), &Role::name);
        if (role == roles.end()) {
            return false;
        }
        auto provider = std::make_unique<Playback>();
        Playback& playback = *provider;
        Player player(folder_, std::move(provider), *role, {.listen = {guest_address(1)}});
        return attempt(
                   [&] { playback.play(with_sealed_worlds(input), [&] { player.frame(); }); }) &&
               player.has_played;
    }

    Inputs samples() override {
        using enum Plot;
        const Inputs recorded = record(0, 24, Direct) + record(0, 24, Parting) +
                                record(0, 60, Desync) + record(2, 32, Parting) +
                                record(4, 16, Direct);
        Inputs inputs = recorded;
        std::ranges::transform(recorded, std::back_inserter(inputs), loosened);
        inputs.push_back(with_signals(loosened(recorded[1])));
        return inputs;
    }

private:
    enum class Plot : std::uint8_t {
        Direct,  ///< The guests have links to each other. Otherwise the host passes messages on.
        Parting, ///< A guest leaves, and then the host ends the match.
        Desync,
    };

    static std::string guest_address(std::size_t number) {
        return "memory://fuzz-guest-" + std::to_string(number);
    }

    /// What the host and a guest of a real match of three receive.
    Inputs record(std::size_t host, int frames, Plot plot) {
        std::array<std::string, 3> transcripts;
        std::deque<Player> players;
        for (std::string& transcript : transcripts) {
            const Role& role = roles[players.empty() ? host : host + 1];
            transcript = role.name;
            JoinOptions options;
            if (plot == Plot::Direct) {
                options.listen = {guest_address(players.size())};
            }
            players.emplace_back(folder_, make_transcriber(transcript), role, options);
        }
        for (int frame = 0; frame < frames; ++frame) {
            std::ranges::for_each(players, &Player::frame);
            if (plot == Plot::Desync && frame > 8) {
                players.back().cheat();
            } else if (plot == Plot::Parting && frame == frames - 10) {
                players.back().leave();
            } else if (plot == Plot::Parting && frame == frames - 4) {
                players.front().end_match();
            }
        }
        return {transcripts[0], transcripts[1]};
    }

    TemporaryFolder folder_;
};

} // namespace

std::unique_ptr<Target> make_match() {
    return std::make_unique<Match>();
}

} // namespace karat::fuzz
