// A dedicated server with 64 clients and 5,000 moving entities, over UDP on loopback. Only the
// server's frames are timed. In `server` a client gets what is near; in `server-all`, everything.
#include "measure.hpp"

#include <karat/karat.hpp>

#include <algorithm>
#include <deque>
#include <numeric>

namespace karat::bench {

namespace {

constexpr std::int32_t client_count = 64;
constexpr std::size_t entity_count = 5000;
constexpr float world_size = 4000;
constexpr int warm_up_ticks = 120;
constexpr int timed_ticks = 240;
constexpr double tick_seconds = 1.0 / 60;

struct Drift {
    Vec2 velocity;
};
KARAT_COMPONENT(Drift, velocity);

Game& add_game(std::deque<Game>& games) {
    Game& game = games.emplace_back(
        GameConfig{.workers = 0, .window = WindowKind::Headless, .renderer = RendererKind::Null});
    game.input().add_action("turn");
    game.net().replicate("Transform2D", {.precision = 0.1});
    return game;
}

void spawn_drifter(World& world, std::int32_t owner) {
    const auto between = [&](double low, double high) {
        return static_cast<float>(world.random().range(low, high));
    };
    world.spawn(Replicated{.owner = owner},
                Transform2D{.x = between(0, world_size), .y = between(0, world_size)},
                Drift{{between(-100, 100), between(-100, 100)}});
}

void set_up_server(Game& server, float interest_radius) {
    World& world = server.world();
    while (world.entity_count() < entity_count - client_count) {
        spawn_drifter(world, no_player);
    }
    server.fixed_update([&](double dt) {
        for (const PlayerEvent& event : world.events<PlayerEvent>()) {
            KARAT_ASSERT(event.joined, "a client has left");
            spawn_drifter(world, event.player);
        }
        world.query<Transform2D, const Drift>().each([&](Transform2D& place, const Drift& drift) {
            place.x += drift.velocity.x * static_cast<float>(dt);
            place.y += drift.velocity.y * static_cast<float>(dt);
        });
    });
    server.net().host({.mode = NetMode::ClientServer,
                       .listen = {"udp://127.0.0.1:0"},
                       .max_players = client_count,
                       .start_with = client_count,
                       .dedicated = true,
                       .interest_radius = interest_radius});
}

void measure(std::string_view scene) {
    std::deque<Game> games;
    Game& server = add_game(games);
    set_up_server(server, scene == "server" ? 600 : 0);
    while (games.size() <= client_count) {
        Game& client = add_game(games);
        // They decode every snapshot, but need not take this machine's time to show them.
        client.schedule().remove_system("karat.net.end");
        client.net().join(server.net().addresses()[0]);
    }
    std::vector<double> times;
    for (int tick = 0; tick < warm_up_ticks + timed_ticks; ++tick) {
        const Stopwatch stopwatch;
        server.step_by(tick_seconds);
        times.push_back(stopwatch.milliseconds());
        for (std::size_t index = 1; index < games.size(); ++index) {
            const auto turn = static_cast<float>(tick / 20 % 3 - 1);
            games[index].input().inject(
                {.kind = InputEventKind::Action, .name = "turn", .value = turn});
            games[index].step_by(tick_seconds);
        }
    }
    times.erase(times.begin(), times.begin() + warm_up_ticks);
    std::ranges::sort(times);

    double down = 0;
    double up = 0;
    for (const NetPlayer& player : server.net().players()) {
        down += player.sent_bytes_per_second / client_count;
        up += player.received_bytes_per_second / client_count;
    }
    std::uint64_t seen = 0;
    for (std::size_t index = 1; index < games.size(); ++index) {
        const NetStats stats = games[index].net().stats();
        KARAT_ASSERT(stats.snapshots * 3 > timed_ticks, "a client has missed many snapshots");
        seen += stats.entities;
    }
    fmt::println(R"({{"figures": {{"p99_ms": {:.2f}, "entities_for_a_client": {}, )"
                 R"("kB_a_second_to_a_client": {:.1f}, "kB_a_second_from_a_client": {:.2f}}}}})",
                 times[times.size() * 99 / 100], seen / client_count, down / 1000, up / 1000);
    print_result(std::reduce(times.begin(), times.end()) / timed_ticks,
                 std::to_string(server.world().entity_count()));
    // Each would otherwise wait for the other side, which no longer runs.
    for (Game& game : games) {
        game.net().leave();
    }
    for (int round = 0; round < 10; ++round) {
        std::ranges::for_each(games, [](Game& game) { game.step_by(tick_seconds); });
    }
}

} // namespace

} // namespace karat::bench

int main(int argc, char** argv) {
    return karat::report_errors([&] {
        KARAT_ASSERT(argc == 3, "usage: bench_server SCENE SUBJECT");
        karat::bench::measure(argv[1]);
    });
}
