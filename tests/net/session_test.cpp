// Coming, going and messages, and what happens to a peer that misbehaves.
#include "net/greeting.hpp"
#include "net/intent.hpp"
#include "net/rig.hpp"

namespace karat::test {
namespace {

using Reasons = std::vector<DisconnectReason>;

/// Why a third game is not let into a match of two.
NetEvent refusal(const MatchDef& def, const std::function<void(Seat&)>& differ = {}) {
    Party party(2);
    party.play(def);
    Seat& third = party.add();
    if (differ) {
        differ(third);
    }
    third.net.join(meeting_place);
    party.run(5);
    EXPECT_EQ(party[0].net.players().size(), 2);
    EXPECT_EQ(third.heard.size(), 1);
    return third.heard.at(0);
}

TEST(Session, WhoeverCannotComeInIsToldWhy) {
    EXPECT_EQ(refusal({}).reason, DisconnectReason::TooLate);
    EXPECT_EQ(refusal({.mode = NetMode::ClientServer, .max_players = 2}).reason,
              DisconnectReason::Full);
    const auto mismatch = [](const std::function<void(Seat&)>& differ) {
        const NetEvent event = refusal({.mode = NetMode::ClientServer}, differ);
        EXPECT_EQ(event.reason, DisconnectReason::WrongVersion);
        return event.text;
    };
    using testing::HasSubstr;
    EXPECT_THAT(mismatch([](Seat& seat) { seat.net.configure({.game = "Other"}); }),
                HasSubstr("game is 'Karat'"));
    EXPECT_THAT(mismatch([](Seat& seat) { seat.game.input().add_action("fly"); }),
                HasSubstr("actions"));
    EXPECT_THAT(mismatch([](Seat& seat) { seat.net.quantize("Transform2D.x", 1); }),
                HasSubstr("precisions"));
    EXPECT_THAT(mismatch([](Seat& seat) {
                    seat.tap->tamper = [](network::Link, std::vector<std::byte>& hello) {
                        hello.at(10) = std::byte{99};
                        return true;
                    };
                }),
                HasSubstr("the player 99"));
}

TEST(Session, NobodyAtTheAddressIsAnEventAndABadAddressAnError) {
    Party party(1);
    Net& net = party[0].net;
    for (const char* address : {"memory://nobody", "null://"}) {
        net.join(address);
        EXPECT_EQ(net.state(), NetState::Joining);
        party.run(2);
    }
    EXPECT_EQ(party[0].reasons(NetEventKind::Ended), Reasons(2, DisconnectReason::Unreachable));
    EXPECT_TRUE(fails_with([&] { net.join("127.0.0.1"); }, ErrorCode::InvalidArgument, {"udp://"}));
    EXPECT_THROW(net.host({.listen = {meeting_place, "pigeon://loft"}}), Error);
    EXPECT_TRUE(fails_with([&] { net.host({.max_players = 9}); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { net.start(); }, ErrorCode::InvalidState, {"only the host"}));
    net.host({.listen = {meeting_place}});
    EXPECT_TRUE(fails_with([&] { net.join(meeting_place); }, ErrorCode::InvalidState));
}

TEST(Session, AKickedPlayerAndTheOthersHearOfIt) {
    for (const NetMode mode : {NetMode::Rollback, NetMode::ClientServer}) {
        Party party(3);
        party.play({.mode = mode}, true);
        party.run(30);
        party[0].net.kick(2);
        party.run(30);
        EXPECT_EQ(party[2].reasons(NetEventKind::Ended), Reasons{DisconnectReason::Kicked});
        EXPECT_EQ(party[1].reasons(NetEventKind::Left), Reasons{DisconnectReason::Kicked});
        EXPECT_FALSE(party[1].hero(2));
    }
}

TEST(Session, GamesCanPlayOneMatchAfterAnother) {
    Party party(2);
    for (const NetMode mode : {NetMode::ClientServer, NetMode::Rollback, NetMode::ClientServer}) {
        party.play({.mode = mode});
        party.run(30);
        party[0].net.end_match();
        party.run(5);
    }
    EXPECT_EQ(party[1].reasons(NetEventKind::Ended), Reasons(3, DisconnectReason::Finished));
}

TEST(Session, EachChannelKeepsItsPromise) {
    Party party(3);
    party.play({});
    party.worsen(bad_link);
    for (std::uint8_t number = 0; number < 200; ++number) {
        for (const NetChannel channel :
             {NetChannel::Reliable, NetChannel::Ordered, NetChannel::Unreliable}) {
            const std::array data{static_cast<std::byte>(channel), std::byte{number}};
            party[1].net.send_message(2, data, channel);
        }
        party.run(1);
    }
    const std::vector<std::byte> large(std::size_t{1} << 20U, std::byte{3});
    party[1].net.send_message(other_players, large);
    party.run(600);
    std::array<std::vector<std::byte>, 4> got;
    for (const NetEvent& event : party[2].all(NetEventKind::Message)) {
        got[std::to_integer<std::size_t>(event.data[0])].push_back(event.data[1]);
    }
    const auto rises = [](const std::vector<std::byte>& numbers) {
        return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
    };
    EXPECT_TRUE(got[0].size() == 200 && rises(got[0]));
    EXPECT_TRUE(got[1].size() > 30 && got[1].size() < 180 && rises(got[1]));
    EXPECT_TRUE(got[2].size() > 140 && !rises(got[2]));
    EXPECT_EQ(party[2].all(NetEventKind::Message).back().data, large);
    EXPECT_TRUE(fails_with([&] { party[1].net.send_message(0, large, NetChannel::Ordered); },
                           ErrorCode::LimitExceeded));
}

class BadPeer : public testing::TestWithParam<NetMode> {
protected:
    void SetUp() override {
        party.play({.mode = GetParam()});
        party.run(30);
    }

    void forge(const net::Message& packet) {
        party[2].tap->real->send(party[2].tap->first_link, NetChannel::Reliable, packet.bytes());
    }
    void forge_message(const net::Message& message) {
        net::Message packet(net::Packet::Loose);
        packet.number(0);
        packet.raw(message.bytes());
        forge(packet);
    }

    /// The other two play on.
    void expect_dropped(DisconnectReason reason, int frames = 30) {
        party.run(frames);
        EXPECT_EQ(party[0].reasons(NetEventKind::Left), Reasons{reason});
        EXPECT_FALSE(party[1].hero(2));
        party[1].act("walk", 1);
        party.run(30);
        EXPECT_GT(party[0].x_of(1), 10);
    }

    Party party{3};
};
INSTANTIATE_TEST_SUITE_P(Modes, BadPeer, testing::Values(NetMode::Rollback, NetMode::ClientServer));

TEST_P(BadPeer, Truncated) {
    forge_message(net::Message(net::Topic::Inputs));
    expect_dropped(DisconnectReason::BadMessage);
    EXPECT_EQ(party[2].reasons(NetEventKind::Ended), Reasons{DisconnectReason::BadMessage});
}

TEST_P(BadPeer, Oversized) {
    party[2].tap->tamper = [](network::Link, std::vector<std::byte>& packet) {
        if (packet.size() > 1000) {
            std::ranges::fill(std::span(packet).subspan(3), std::byte{0x7F});
        }
        return true;
    };
    party[2].net.send_message(0, std::vector<std::byte>(2000));
    expect_dropped(DisconnectReason::TooLarge);
}

TEST_P(BadPeer, Flooding) {
    for (int count = 0; count < 30'000; ++count) {
        party[2].net.send_message(0, bytes_from("x"));
    }
    expect_dropped(DisconnectReason::Flooding);
    EXPECT_LE(party[0].all(NetEventKind::Message).size(), 22'000);
}

TEST_P(BadPeer, Silent) {
    party[2].is_frozen = true;
    party.run(660);
    ASSERT_EQ(party[0].all(NetEventKind::Left).size(), 1);
    EXPECT_THAT(party[0].reasons(NetEventKind::Left)[0],
                testing::AnyOf(DisconnectReason::TimedOut, DisconnectReason::Stalled));
    expect_dropped(party[0].reasons(NetEventKind::Left)[0]);
}

TEST_P(BadPeer, TakesNothingOfWhatItIsSent) {
    party[0].tap->tamper = [&](network::Link link, std::vector<std::byte>& packet) {
        return link == party[0].tap->first_link || packet.size() < 1000;
    };
    for (int count = 0; count < 12; ++count) {
        party[0].net.send_message(2, std::vector<std::byte>(1'000'000));
    }
    expect_dropped(DisconnectReason::Stalled);
}

TEST_P(BadPeer, SendsWhatOnlyAHostMay) {
    forge_message(
        net::Message(GetParam() == NetMode::Rollback ? net::Topic::End : net::Topic::Snapshot));
    expect_dropped(DisconnectReason::BadMessage);
}

TEST_P(BadPeer, SendsACommandOfTheEngines) {
    net::Message inputs(net::Topic::Inputs);
    for (int field = GetParam() == NetMode::Rollback ? 4 : 3; field > 0; --field) {
        inputs.number(0);
    }
    net::write_intent(inputs, {.commands = {net::player_command(false, "P0")}});
    inputs.number(100);
    forge_message(inputs);
    expect_dropped(DisconnectReason::BadMessage);
}

TEST(Session, APlayerWhoAnswersButDoesNotPlayIsDroppedFromARollbackMatch) {
    Party party(3);
    party.play({}, true);
    party.run(30);
    party[2].tap->tamper = [](network::Link, std::vector<std::byte>& packet) {
        ByteReader in(packet);
        return in.value<net::Packet>() != net::Packet::Loose || in.number() == 0 ||
               in.value<net::Topic>() != net::Topic::Inputs;
    };
    party.run(700);
    EXPECT_EQ(party[0].reasons(NetEventKind::Left), Reasons{DisconnectReason::Stalled});
    EXPECT_EQ(party[1].net.players().size(), 2);
    EXPECT_FALSE(party[1].hero(2));
}

TEST(Session, ALinkThatNeverGreetsIsClosed) {
    Party party(1);
    party.play({.mode = NetMode::ClientServer});
    const auto stranger = network::make_memory({});
    stranger->connect(meeting_place);
    stranger->send(stranger->connect(meeting_place), NetChannel::Reliable, bytes_from("GET /"));
    party.run(620);
    std::vector<network::Event> events;
    stranger->poll(0, events);
    Reasons reasons;
    for (const network::Event& event : events) {
        if (event.kind == network::Event::Kind::Closed) {
            reasons.push_back(event.reason);
        }
    }
    EXPECT_EQ(reasons, (Reasons{DisconnectReason::TimedOut, DisconnectReason::BadMessage}));
}

TEST(Session, DamagedTrafficNeverFailsAFrame) {
    std::size_t drops = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Party party(3, [](Seat& seat) { seat.fidgets = true; });
        party.play({.mode = seed % 2 == 0 ? NetMode::Rollback : NetMode::ClientServer});
        party[seed % 3].tap->tamper = [&](network::Link, std::vector<std::byte>& packet) {
            const auto at = static_cast<std::size_t>(random.bits() % packet.size());
            if (random.chance(0.1)) {
                packet[at] = static_cast<std::byte>(random.bits());
            } else if (random.chance(0.02)) {
                packet.resize(at + 1);
            }
            return true;
        };
        party.run(90);
        drops += party.all_are(NetState::Playing) ? 0 : 1;
        party[seed % 3].tap->tamper = nullptr;
    }
    EXPECT_GT(drops, 30);
}

TEST(Session, AHostThatEndsTheMatchAndLeavesAtOnceHasEndedIt) {
    Party party(2);
    party.play({});
    party[0].net.end_match();
    party[0].net.leave();
    party.run(5);
    EXPECT_EQ(party[1].reasons(NetEventKind::Ended), Reasons{DisconnectReason::Finished});
}

TEST(Session, WhatWasForwardedToAPlayerDoesNotReachTheNextWithTheirNumber) {
    Party party(4);
    party[0].net.host({.listen = {meeting_place}});
    party[1].net.join(meeting_place);
    party[2].net.join(meeting_place);
    party.run(5);
    party[1].net.set_conditions({.latency_ms = 200});
    party[1].net.send_message(2, bytes_from("for the one who goes"));
    party[2].net.leave();
    party.run(2);
    party[3].net.join(meeting_place);
    party.run(30);
    party[1].net.send_message(2, bytes_from("for the one who comes"));
    party.run(60);
    ASSERT_EQ(party[3].all(NetEventKind::Message).size(), 1);
    EXPECT_EQ(party[3].all(NetEventKind::Message)[0].data, bytes_from("for the one who comes"));
}

TEST(Session, AClientThatClaimsTheMatchIsOverHasOnlyLeft) {
    Party party(2);
    party.play({.mode = NetMode::ClientServer});
    party[1].tap->real->close(party[1].tap->first_link, DisconnectReason::Finished);
    party.run(5);
    EXPECT_EQ(party[0].all(NetEventKind::Left).size(), 1);
}

TEST(Session, AHostPassesOnNoAddressThatTheOthersWouldRefuse) {
    std::vector<std::byte> bytes;
    ByteWriter out(bytes);
    net::write_addresses(
        out, net::vouch_for({"ws://a/" + std::string(249, 'x'), "udp://0.0.0.0:1"}, "127.0.0.1"));
    ByteReader in(bytes);
    EXPECT_THAT(net::read_addresses(in), testing::ElementsAre("udp://127.0.0.1:1"));
}

TEST(Session, AServerCannotHaveItsClientsConnectElsewhere) {
    Party party(2);
    party.play({.mode = NetMode::ClientServer});
    const auto bystander = network::make_memory({});
    net::Message packet(net::Packet::Loose);
    packet.number(0);
    packet.value(net::Topic::Introduce);
    packet.number(2);
    packet.text("P2");
    packet.value(std::uint64_t{0});
    packet.flag(false);
    net::write_addresses(packet, {bystander->listen("memory://bystander")});
    party[0].tap->real->send(party[0].tap->first_link, NetChannel::Reliable, packet.bytes());
    party.run(5);
    std::vector<network::Event> events;
    bystander->poll(0, events);
    EXPECT_TRUE(events.empty());
}

} // namespace
} // namespace karat::test
