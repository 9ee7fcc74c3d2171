#include "net/rig.hpp"

namespace karat::test {
namespace {

struct Rename {
    Entity hero;
    String name;
};
KARAT_COMPONENT(Rename, hero, name);

struct Receipt {
    std::int32_t letters = 0;
};
KARAT_COMPONENT(Receipt, letters);

template <typename T>
void declare_for_calls(World& world) {
    ComponentDef def = describe<T>();
    def.presentation = true;
    world.declare(def);
}

class Calls : public testing::Test {
protected:
    static void answer(Seat& seat, Callers callers) {
        seat.net.on_call("Rename", {callers, "Receipt"}, [&seat](std::int32_t /*player*/) {
            const Rename request = seat.world.read_resource<Rename>();
            seat.world.get<Hero>(request.hero).name = request.name;
            const std::size_t letters = seat.world.values().text(request.name).size();
            seat.world.set_resource(Receipt{static_cast<std::int32_t>(letters)});
        });
    }

    void SetUp() override {
        party.worsen(bad_link);
        party[1].world.spawn_many(5, Transform2D{});
        party.play({.mode = NetMode::ClientServer});
        party.run(90);
    }

    void ask(Seat& seat, std::int32_t to, std::int32_t about, double timeout = 5) {
        seat.world.set_resource(Rename{seat.hero(about), seat.world.values().string("Grace")});
        const auto note = [this](std::int32_t player, CallOutcome outcome) {
            outcomes.emplace_back(player, outcome);
        };
        seat.net.call_player(to, "Rename", note, timeout);
    }

    std::string name_on_server(std::int32_t player) {
        World& world = party[0].world;
        return std::string(world.values().text(world.read<Hero>(party[0].hero(player)).name));
    }

    using Outcomes = std::vector<std::pair<std::int32_t, CallOutcome>>;
    Outcomes outcomes;
    Party party{3, [](Seat& seat) {
                    declare_for_calls<Rename>(seat.world);
                    declare_for_calls<Receipt>(seat.world);
                    answer(seat, Callers::Owner);
                }};
};

TEST_F(Calls, AnOwnerIsAnsweredAndAnotherIsRefused) {
    ask(party[1], 0, 1);
    ask(party[1], 0, 2);
    party.run(90);
    EXPECT_EQ(outcomes, (Outcomes{{0, CallOutcome::Answered}, {0, CallOutcome::Refused}}));
    EXPECT_EQ(party[1].world.read_resource<Receipt>().letters, 5);
    EXPECT_EQ(name_on_server(1), "Grace");
    EXPECT_EQ(name_on_server(2), "P2");
}

TEST_F(Calls, ByDefaultOnlyTheHostMayCall) {
    for (Seat& seat : party.seats) {
        answer(seat, CallDef().callers);
    }
    ask(party[1], 0, 1);
    party.run(90);
    ask(party[0], other_players, 1);
    ask(party[0], 0, 0);
    party.run(90);
    const Outcomes expected{{0, CallOutcome::Refused},
                            {0, CallOutcome::Answered},
                            {1, CallOutcome::Answered},
                            {2, CallOutcome::Answered}};
    EXPECT_THAT(outcomes, testing::UnorderedElementsAreArray(expected));
    EXPECT_EQ(name_on_server(1), "P1");
}

TEST_F(Calls, OneThatGetsNoAnswerSaysWhy) {
    party[0].net.on_call("Rename", {Callers::Anyone, "Receipt"}, [](std::int32_t) {});
    ask(party[1], 2, 1);
    ask(party[1], 0, 1, 0.05);
    ask(party[1], 0, 1);
    party.run(90);
    party[0].net.on_call("Rename", {});
    ask(party[1], 0, 1);
    party.run(90);
    ask(party[1], 0, 1);
    party[1].net.leave();
    party.run(2);
    EXPECT_EQ(outcomes, (Outcomes{{2, CallOutcome::Gone},
                                  {0, CallOutcome::TimedOut},
                                  {0, CallOutcome::Unanswered},
                                  {0, CallOutcome::Unanswered},
                                  {0, CallOutcome::Gone}}));
}

TEST_F(Calls, AHandlersErrorIsTheGamesAndNotTheCallers) {
    party[0].net.on_call("Rename", {Callers::Anyone},
                         [&](std::int32_t) { party[0].world.despawn({}); });
    ask(party[1], 0, 1);
    EXPECT_TRUE(fails_with([&] { party.run(90); }, ErrorCode::StaleHandle));
    party.run(5);
    EXPECT_EQ(party[0].net.players().size(), 3);
}

TEST_F(Calls, MistakesAreNamed) {
    Net& net = party[0].net;
    EXPECT_TRUE(
        fails_with([&] { net.on_call("Hero", {}); }, ErrorCode::InvalidArgument, {"presentation"}));
    EXPECT_TRUE(fails_with([&] { net.on_call("Receipt", {Callers::Owner}); },
                           ErrorCode::InvalidArgument, {"no entity field"}));
    EXPECT_TRUE(
        fails_with([&] { net.call_player(1, "Receipt"); }, ErrorCode::NotFound, {"on_call"}));
    EXPECT_TRUE(
        fails_with([&] { net.call_player(1, "Rename"); }, ErrorCode::NotFound, {"resource"}));
}

TEST_F(Calls, AReplyThatACallerHasMadeTooLargeIsNotSent) {
    party.worsen({});
    party[0].game.engine_log().set_level(LogLevel::Off);
    party[0].net.on_call("Rename", {Callers::Anyone, "Rename"}, [](std::int32_t) {});
    party[1].net.on_call("Rename", {Callers::Anyone, "Rename"});
    // Each of these bytes becomes a replacement character, of three.
    party[1].tap->tamper = [](network::Link, std::vector<std::byte>& packet) {
        if (packet.size() > 1000) {
            std::ranges::replace(std::span(packet).subspan(100), std::byte{'x'}, std::byte{0xFF});
        }
        return true;
    };
    World& world = party[1].world;
    world.set_resource(Rename{.name = world.values().string(std::string(500'000, 'x'))});
    party[1].net.call_player(0, "Rename", [&](std::int32_t player, CallOutcome outcome) {
        outcomes.emplace_back(player, outcome);
    });
    party.run(90);
    party[1].tap->tamper = nullptr;
    EXPECT_EQ(outcomes, (Outcomes{{0, CallOutcome::Unanswered}}));
}

TEST_F(Calls, ThoseMadeJustBeforeLeavingOrEndingAreHandled) {
    party.worsen({});
    party.run(60);
    std::vector<std::int32_t> callers;
    for (Seat& seat : party.seats) {
        seat.net.on_call("Rename", {Callers::Anyone},
                         [&](std::int32_t player) { callers.push_back(player); });
    }
    ask(party[2], 0, 2);
    party[2].net.leave();
    party.run(5);
    ask(party[0], 1, 0);
    party[0].net.end_match();
    party.run(5);
    EXPECT_THAT(callers, testing::ElementsAre(2, 0));
}

TEST_F(Calls, AHandlerKeepsItsOwnState) {
    int latest = 0;
    party[0].net.on_call("Rename", {},
                         [&latest, count = 0](std::int32_t) mutable { latest = ++count; });
    ask(party[0], 0, 0);
    ask(party[0], 0, 0);
    party.run(1);
    EXPECT_EQ(latest, 2);
}

} // namespace
} // namespace karat::test
