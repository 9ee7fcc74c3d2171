#include "net/rig.hpp"

namespace karat::test {
namespace {

struct Cargo {
    std::int64_t weight = 0;
    double exact = 0;
    Color color;
    bool sealed = false;
    Entity partner;
    String label;
    ListOf<Entity> crew;
    MapOf<String, std::int32_t> goods;
};
KARAT_COMPONENT(Cargo, weight, exact, color, sealed, partner, label, crew, goods);

struct Secret {
    std::int32_t code = 0;
};
KARAT_COMPONENT(Secret, code);

struct Weather {
    float wind = 0;
};
KARAT_COMPONENT(Weather, wind);

constexpr MatchDef served{.mode = NetMode::ClientServer};

void share_cargo(Seat& seat) {
    seat.world.id<Cargo>();
    seat.world.id<Weather>();
    seat.net.replicate("Cargo");
    seat.net.replicate("Weather");
}

template <typename T>
Entity the_only(World& world) {
    EXPECT_EQ(world.count<const T>(), 1);
    Entity found;
    world.query<const T>().each([&](Entity entity, const T& /*value*/) { found = entity; });
    return found;
}

TEST(Replication, EveryKindOfFieldArrivesAndEntitiesAreTheClients) {
    Party party(2, share_cargo);
    party.worsen(bad_link);
    party[1].world.spawn_many(10, Transform2D{});
    party.play(served);
    party.run(5);
    World& server = party[0].world;
    Values& made = server.values();
    const Entity hero = party[0].hero(1);
    const Entity ship =
        server.spawn(Replicated{}, Secret{7},
                     Cargo{INT64_MIN, 0.1, Color{1, 2, 3, 4}, true, hero, made.string("épices"),
                           made.list({hero, Entity()}),
                           made.set(MapOf<String, std::int32_t>(), made.string("tea"), -3)});
    server.set_parent(ship, hero);
    party.run(60);

    World& client = party[1].world;
    Values& values = client.values();
    const Entity copy = the_only<Cargo>(client);
    const Cargo cargo = client.read<Cargo>(copy);
    EXPECT_NE(party[1].hero(1), hero);
    EXPECT_EQ(std::tuple(cargo.weight, cargo.exact, cargo.color, cargo.sealed, cargo.partner),
              std::tuple(INT64_MIN, 0.1, Color{1, 2, 3, 4}, true, party[1].hero(1)));
    EXPECT_EQ(values.text(cargo.label), "épices");
    EXPECT_THAT(values.items(cargo.crew), testing::ElementsAre(party[1].hero(1), Entity()));
    EXPECT_EQ(values.get(cargo.goods, values.string("tea")), -3);
    EXPECT_EQ(client.parent(copy), party[1].hero(1));
    EXPECT_FALSE(client.has<Secret>(copy));

    client.add(copy, Secret{1});
    server.remove<Cargo>(ship);
    party.run(60);
    EXPECT_FALSE(client.has<Cargo>(copy));
    EXPECT_EQ(client.read<Secret>(copy).code, 1);
    server.despawn(ship);
    party.run(60);
    EXPECT_FALSE(client.alive(copy));
}

TEST(Replication, ResourcesAndEventsArriveAndEachEventOnlyOnce) {
    Party party(2, share_cargo);
    party.worsen(bad_link);
    party.play(served);
    std::vector<float> gusts;
    party[1].game.update([&](double) {
        for (const Weather& gust : party[1].world.events<Weather>()) {
            gusts.push_back(gust.wind);
        }
    });
    party[0].game.fixed_update([&, sent = 0.0F](double) mutable {
        if (sent < 50) {
            party[0].world.send(Weather{sent++});
            party[0].world.set_resource(Weather{sent});
        }
    });
    party.run(150);
    ASSERT_EQ(gusts.size(), 50);
    EXPECT_TRUE(std::ranges::is_sorted(gusts));
    EXPECT_EQ(party[1].world.read_resource<Weather>().wind, 50);
}

TEST(Replication, QuantisingRoundsAndSavesBytes) {
    const auto measure = [](double precision) {
        Party party(2, [&](Seat& seat) {
            seat.net.replicate("Transform2D", {.precision = precision});
            seat.net.quantize("Transform2D.rotation", 0.001);
        });
        party.play(served);
        World& server = party[0].world;
        server.spawn_many(200, Replicated{}, Transform2D{.rotation = 0.12345F}, Secret{});
        party[0].game.fixed_update([&](double) {
            server.query<Transform2D, const Secret>().each([&](Transform2D& place, const Secret&) {
                place.y += static_cast<float>(server.random().range(-1, 1));
            });
        });
        party.run(600);
        party[1].world.query<const Transform2D>().each([](const Transform2D& place) {
            EXPECT_TRUE(place.rotation == 0 || place.rotation == 0.123F);
        });
        return party[1].net.players()[0].received_bytes_per_second;
    };
    const double rounded = measure(0.1);
    EXPECT_LT(rounded, 200 * 20 * 3.2) << "three bytes for an entity that moves";
    EXPECT_LT(rounded, 0.65 * measure(0));
}

TEST(Replication, AStillWorldCostsAlmostNothingAndALargeOneArrivesDespiteLoss) {
    Party party(1);
    party.play({.mode = NetMode::ClientServer, .dedicated = true});
    for (int index = 0; index < 3000; ++index) {
        const auto x = static_cast<float>(party[0].world.random().uniform());
        party[0].world.spawn(Replicated{}, Transform2D{.x = x, .y = 1 / x});
    }
    party.run(30);
    Seat& late = party.add();
    party.worsen(bad_link);
    late.net.join(meeting_place);
    party.run_until([&] { return late.world.count<const Replicated>() == 3001; }, 180);
    EXPECT_EQ(late.world.values().text(late.world.read<Hero>(late.hero(1)).name), "P1");
    EXPECT_FALSE(late.hero(0));
    late.game.schedule().remove_system("karat.net.end");
    party.run(1200);
    EXPECT_LT(late.net.players()[0].received_bytes_per_second, 600);
}

TEST(Replication, ASnapshotOfEntitiesThatAreAlikeIsCompressed) {
    Party party(2);
    party.play(served);
    party.run(30);
    Tap& tap = *party[0].tap;
    const std::uint64_t before = tap.stats(tap.first_link).bytes_sent;
    party[0].world.spawn_many(2000, Replicated{}, Transform2D{.x = 1.5F, .y = 2.5F});
    party.run(30);
    EXPECT_EQ(party[1].world.count<const Replicated>(), 2002);
    EXPECT_LT(tap.stats(tap.first_link).bytes_sent - before, 2000) << "under a byte for each";
}

TEST(Replication, OthersGlideThroughJitterAndLoss) {
    Party party(2);
    party.worsen(bad_link);
    party.play({.mode = NetMode::ClientServer, .interpolation_delay = 12});
    party[0].act("walk", 1);
    party.run(120);
    for (int frame = 0; frame < 300; ++frame) {
        const float before = party[1].x_of(0);
        party.run(1);
        ASSERT_NEAR(party[1].x_of(0) - before, 1, 0.11) << frame;
    }
    EXPECT_NEAR(party[0].x_of(0) - party[1].x_of(0), 12 + 5, 4);
}

TEST(Replication, TurnsTakeTheShortWayRound) {
    Party party(2, [](Seat& seat) {
        seat.world.id<Transform3D>();
        seat.net.replicate("Transform3D", {.precision = 0.001});
    });
    party.play({.mode = NetMode::ClientServer, .snapshot_interval = 10, .interpolation_delay = 20});
    const auto top = party[0].world.spawn(Replicated{}, Transform2D{.rotation = 3},
                                          Transform3D{.rotation = {0, 0, 0.6F, 0.8F}});
    party.run(60);
    top.get<Transform2D>().rotation = -3;
    top.get<Transform3D>().rotation = {0, 0, -0.8F, -0.6F};
    const Entity copy = the_only<Transform3D>(party[1].world);
    for (int frame = 0; frame < 60; ++frame) {
        party.run(1);
        EXPECT_GE(std::abs(party[1].world.read<Transform2D>(copy).rotation), 3);
        const Quat turn = party[1].world.read<Transform3D>(copy).rotation;
        EXPECT_NEAR((turn.z * turn.z) + (turn.w * turn.w), 1, 1e-5);
        EXPECT_GT(std::abs(turn.z), 0.59);
    }
}

TEST(Prediction, ThePlayerMovesAtOnceAndEndsWhereTheServerSays) {
    Party party(2, [](Seat& seat) { seat.net.predict("walk"); });
    party.worsen({.latency_ms = 75});
    party.play(served);
    party.run(60);
    party[1].act("walk", 1);
    for (int frame = 1; frame <= 40; ++frame) {
        party.run(1);
        ASSERT_EQ(party[1].x_of(1), static_cast<float>(frame));
    }
    EXPECT_LT(party[0].x_of(1), 37);
    party[1].act("walk", 0);
    party[0].world.get<Transform2D>(party[0].hero(1)).x += 100;
    party.run(30);
    EXPECT_EQ(party[1].x_of(1), 140);
    EXPECT_EQ(party[0].x_of(1), 140);
    EXPECT_GT(party[1].net.stats().resimulated_ticks, 100);
}

TEST(Prediction, NoPressOrCommandIsLostOrDoubledOnABadNetwork) {
    Party party(2, [](Seat& seat) { seat.net.predict("walk"); });
    party.worsen(bad_link);
    party[1].clock_rate = 1.05;
    party.play(served);
    party.run(60);
    for (int jump = 0; jump < 100; ++jump) {
        party[1].act("jump", 1);
        party[1].game.input().send_command("wave");
        party.run(1 + (jump % 2));
        party[1].act("jump", 0);
        party.run(3);
    }
    party.run(60);
    for (Seat& seat : party.seats) {
        EXPECT_EQ(seat.world.read<Hero>(seat.hero(1)).jumps, 100);
        EXPECT_EQ(seat.world.read<Hero>(seat.hero(1)).commands, 100);
    }
}

TEST(Authority, WhatAClientDoesToItsWorldStaysThereAndIsUndone) {
    Party party(3);
    party.play(served);
    party.run(30);
    Seat& cheat = party[1];
    cheat.world.get<Transform2D>(cheat.hero(2)).x = 500;
    cheat.world.get<Replicated>(cheat.hero(2)).owner = 1;
    cheat.world.despawn(cheat.hero(0));
    cheat.game.input().inject(
        {.kind = InputEventKind::Action, .player = 2, .name = "walk", .value = 1});
    party.run(30);
    for (Seat& seat : party.seats) {
        EXPECT_EQ(seat.x_of(2), 0);
        EXPECT_EQ(seat.world.read<Replicated>(seat.hero(2)).owner, 2);
        EXPECT_TRUE(seat.hero(0));
    }
    EXPECT_FALSE(cheat.net.has_authority());
}

TEST(Authority, AClientWithAFastClockWalksNoFaster) {
    Party party(2);
    party.play(served);
    party[1].clock_rate = 4;
    party[1].act("walk", 1);
    party.run(200);
    EXPECT_THAT(party[0].x_of(1), testing::AllOf(testing::Gt(180), testing::Le(200)));
}

TEST(Interest, AClientGetsWhatIsNearItsOwnAndWhatIsAlwaysSent) {
    Party party(2, share_cargo);
    party.play({.mode = NetMode::ClientServer, .dedicated = true, .interest_radius = 100});
    World& server = party[0].world;
    const auto rock = server.spawn(Replicated{}, Transform2D{.x = 150}, Cargo{});
    server.spawn(Replicated{}, Transform2D{}).set_parent(rock);
    server.spawn(Replicated{.always = true}, Transform2D{.x = 9000});
    const auto seen_from = [&](float x) {
        party.run(1);
        server.get<Transform2D>(party[0].hero(1)).x = x;
        party.run(30);
        return party[1].world.count<const Replicated>();
    };
    EXPECT_EQ(seen_from(0), 2);
    EXPECT_EQ(seen_from(45), 2);
    EXPECT_EQ(seen_from(55), 4);
    EXPECT_EQ(seen_from(45), 4) << "what has come stays a little longer";
    EXPECT_EQ(seen_from(35), 2);
}

TEST(Replication, AServerReadsTheInputOfMoreThanEightPlayers) {
    Party party(12);
    party.play({.mode = NetMode::ClientServer, .max_players = 64});
    party[11].act("walk", -1);
    party.run(40);
    EXPECT_LT(party[3].x_of(11), -10);
    EXPECT_EQ(party[3].net.players().size(), 12);
    party[11].net.leave();
    party.run(30);
    EXPECT_FALSE(party[3].hero(11));
    EXPECT_EQ(party[3].net.players().size(), 11);

    party[10].act("walk", 1);
    party.run(10);
    party[0].net.leave();
    const float last = party[0].x_of(10);
    party.run(10);
    EXPECT_EQ(party[0].x_of(10), last) << "without the match, they are at rest";
}

TEST(Replication, WhenTheMatchEndsItsResourcesStayAndItsEntitiesGo) {
    Party party(2, share_cargo);
    party.worsen(bad_link);
    party.play(served);
    party.run(60);
    party[0].game.fixed_update([&](double) {
        party[0].world.set_resource(Weather{9});
        party[0].net.end_match();
    });
    party.run(90);
    EXPECT_THAT(party[1].reasons(NetEventKind::Ended),
                testing::ElementsAre(DisconnectReason::Finished));
    EXPECT_EQ(party[1].world.read_resource<Weather>().wind, 9);
    EXPECT_EQ(party[1].world.count<const Replicated>(), 0);
}

TEST(Replication, MistakesAreNamed) {
    Seat seat("A");
    Net& net = seat.net;
    EXPECT_TRUE(fails_with([&] { net.replicate("Nope"); }, ErrorCode::NotFound, {"Nope"}));
    EXPECT_TRUE(fails_with([&] { net.replicate("Parent"); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { net.quantize("Transform2D.z", 1); }, ErrorCode::NotFound, {".z"}));
    EXPECT_TRUE(fails_with([&] { net.quantize("Transform2D.x", -1); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { net.predict("fly"); }, ErrorCode::NotFound, {"fly"}));
    net.host(served);
    EXPECT_TRUE(fails_with([&] { net.replicate("Hero"); }, ErrorCode::InvalidState));
}

TEST(Replication, ManyEventsAreNoFloodAndTheLastOnesArrive) {
    for (const int in_a_tick : {1, 1000}) {
        Party party(2, share_cargo);
        party.play(served);
        std::size_t gusts = 0;
        party[1].game.update([&](double) { gusts += party[1].world.events<Weather>().size(); });
        party[0].game.fixed_update([&, ticks = 0](double) mutable {
            for (int count = 0; count < in_a_tick && ticks < 60; ++count) {
                party[0].world.send(Weather{});
            }
            if (++ticks == 60) {
                party[0].net.end_match();
            }
        });
        party.run(70);
        EXPECT_EQ(gusts, 60 * in_a_tick);
        EXPECT_THAT(party[1].reasons(NetEventKind::Ended),
                    testing::ElementsAre(DisconnectReason::Finished));
    }
}

TEST(Replication, NothingGlidesToOrFromInfinity) {
    Party party(2, share_cargo);
    party.play(served);
    for (const float wind : {1.0F, INFINITY, 2.0F}) {
        party[0].world.set_resource(Weather{wind});
        for (int frame = 0; frame < 20; ++frame) {
            party.run(1);
            ASSERT_FALSE(party[1].world.has_resource(party[1].world.id<Weather>()) &&
                         std::isnan(party[1].world.read_resource<Weather>().wind));
        }
        EXPECT_EQ(party[1].world.read_resource<Weather>().wind, wind);
    }
}

TEST(Replication, AClientThatCannotTakeEverySnapshotGetsFewer) {
    Party party(2);
    party.play(served);
    World& server = party[0].world;
    std::string noise(1'500'000, ' ');
    for (char& letter : noise) {
        letter = static_cast<char>('0' + (server.random().bits() % 64));
    }
    for (char round = 'a'; round < 'q'; ++round) {
        party.run(3);
        noise[0] = round;
        server.get<Hero>(party[0].hero(0)).name = server.values().string(noise);
    }
    party.run(90);
    ASSERT_TRUE(party.all_are(NetState::Playing));
    EXPECT_EQ(party[1].world.values().text(party[1].world.read<Hero>(party[1].hero(0)).name)[0],
              'p');
}

TEST(Prediction, ARunOfQuickPressesThatPilesUpLosesNone) {
    for (const int held : {1, 2}) {
        Party party(2);
        party.play(served);
        party.run(30);
        party[0].is_frozen = true;
        for (int jump = 0; jump < 20; ++jump) {
            party[1].act("jump", 1);
            party.run(held);
            party[1].act("jump", 0);
            party.run(1);
        }
        party[0].is_frozen = false;
        party.run(120);
        EXPECT_EQ(party[0].world.read<Hero>(party[0].hero(1)).jumps, 20);
    }
}

TEST(Interest, ATreeWhoseRootIsAlwaysSentComesWhole) {
    Party party(2);
    party.play({.mode = NetMode::ClientServer, .dedicated = true, .interest_radius = 100});
    World& server = party[0].world;
    const auto root = server.spawn(Replicated{.always = true}, Transform2D{.x = 9000});
    server.spawn(Replicated{}, Transform2D{}).set_parent(root);
    party.run(30);
    EXPECT_EQ(party[1].world.count<const Replicated>(), 3);
}

} // namespace
} // namespace karat::test
