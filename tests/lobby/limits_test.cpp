// Clients, and a service, that do not keep to the protocol.
#include "lobby/protocol.hpp"
#include "lobby/town.hpp"
#include "transport/pair.hpp"

#include <karat/providers/matchmaker.hpp>

namespace karat::test {

namespace {

using lobby::Bytes;

Bytes request_bytes(const lobby::Request& request) {
    Bytes message;
    ByteWriter out(message);
    lobby::write_request(out, request);
    return message;
}

Bytes relay_bytes(std::uint32_t to, std::size_t size) {
    Bytes message;
    ByteWriter out(message);
    lobby::write_relay(out, lobby::Ask::Relay, to, true, Bytes(size));
    return message;
}

class ServeLimits : public testing::Test, public Town {
protected:
    static Side dial() {
        Side side{.provider = built_in_transports().make("memory", {})};
        side.link = side.provider->connect(town_address);
        return side;
    }

    static void say(const Side& side, const Bytes& message, int times = 1) {
        for (int count = 0; count < times; ++count) {
            side.provider->send(side.link, NetChannel::Reliable, message);
        }
    }

    /// It is the next member of that one's lobby.
    Side intruder(const Resident& host) {
        Side side = dial();
        say(side, hello);
        say(side, request_bytes({.kind = lobby::Ask::Join, .id = host->current().id}));
        fate(side);
        side.messages.clear();
        return side;
    }

    std::optional<DisconnectReason> fate(Side& side) {
        settle();
        side.step(now);
        return side.reason();
    }

    std::optional<DisconnectReason> fate_of(const std::vector<Bytes>& messages) {
        Side side = dial();
        for (const Bytes& message : messages) {
            say(side, message);
        }
        return fate(side);
    }

    const Bytes hello = lobby::hello_message("game", "Eve");
};

TEST_F(ServeLimits, EveryTruncationIsDropped) {
    const Bytes request = request_bytes({.kind = lobby::Ask::QuickMatch,
                                         .filter = {.name = "a", .tags = {{"b", "c"}}},
                                         .def = {.name = "d", .tags = {{"e", "f"}}}});
    EXPECT_EQ(fate_of({hello, request}), std::nullopt);
    for (auto end = hello.begin() + 1; end != hello.end(); ++end) {
        EXPECT_EQ(fate_of({Bytes(hello.begin(), end)}), DisconnectReason::BadMessage);
    }
    for (auto end = request.begin() + 1; end != request.end(); ++end) {
        EXPECT_EQ(fate_of({hello, Bytes(request.begin(), end)}), DisconnectReason::BadMessage);
    }
    EXPECT_EQ(service->connections(), 0);
}

TEST_F(ServeLimits, WhatIsNotAllowedIsDroppedWithItsReason) {
    using enum DisconnectReason;
    Bytes newer = hello;
    newer[5] = std::byte{99};
    EXPECT_EQ(fate_of({newer}), WrongVersion);
    EXPECT_THAT(reports.back(), HasSubstr("not the same version"));
    EXPECT_EQ(fate_of({request_bytes({.kind = lobby::Ask::Create})}), BadMessage);
    EXPECT_EQ(fate_of({hello, hello}), BadMessage);
    EXPECT_EQ(fate_of({hello, {std::byte{200}}}), BadMessage);
    EXPECT_EQ(fate_of({lobby::hello_message("game", "\xFF")}), BadMessage);
    EXPECT_EQ(
        fate_of({hello, request_bytes({.kind = lobby::Ask::Create, .def = {.max_members = 0}})}),
        BadMessage);
    EXPECT_EQ(
        fate_of({hello, request_bytes({.kind = lobby::Ask::Join, .id = std::string(30000, 'x')})}),
        TooLarge);
    EXPECT_EQ(fate_of({hello, relay_bytes(1, network::max_member_message_size + 1)}), TooLarge);
}

TEST_F(ServeLimits, OneThatNeverGreetsIsDropped) {
    Side side = dial();
    pass(9);
    EXPECT_EQ(fate(side), std::nullopt);
    pass(4);
    EXPECT_EQ(fate(side), DisconnectReason::TimedOut);
}

TEST_F(ServeLimits, FloodsAreDroppedAndTheOthersStay) {
    Resident& ada = owner("Ada");
    Side asking = intruder(ada);
    say(asking, request_bytes({.kind = lobby::Ask::Search}), 30);
    EXPECT_EQ(fate(asking), DisconnectReason::Flooding);
    for (const auto& [size, times] : {std::pair(1U, 4000), std::pair(40000U, 100)}) {
        Side relaying = intruder(ada);
        for (int round = 0; round < 50 && !fate(relaying); ++round) {
            say(relaying, relay_bytes(99, size), times);
        }
        EXPECT_EQ(relaying.reason(), DisconnectReason::Flooding);
    }
    EXPECT_EQ(ada.roll(), "*Ada");
}

TEST_F(ServeLimits, ABusyMatchIsNoFlood) {
    Side busy = intruder(owner("Ada"));
    for (int round = 0; round < 100; ++round) {
        say(busy, relay_bytes(99, 3400), 7 * 300 / 20);
        ASSERT_EQ(fate(busy), std::nullopt);
    }
}

TEST_F(ServeLimits, OneThatTakesNothingIsDropped) {
    Resident& ada = owner("Ada");
    Side sender = intruder(ada);
    ada.is_paused = true;
    for (int round = 0; round < 5; ++round) {
        say(sender, relay_bytes(1, 40000), 25);
        ASSERT_EQ(fate(sender), std::nullopt);
    }
    ada.is_paused = false;
    settle();
    EXPECT_EQ(ada.events.back().reason, DisconnectReason::Stalled);
    EXPECT_EQ(service->connections(), 1);
}

TEST_F(ServeLimits, OnlyMembersReachEachOther) {
    const Resident& ada = owner("Ada");
    Side member = intruder(ada);
    Side fellow = intruder(ada);
    Side outsider = intruder(owner("Bob"));
    Side former = intruder(ada);
    say(former, request_bytes({.kind = lobby::Ask::Leave}));
    fate(member);
    member.messages.clear();
    for (const Side* side : {&outsider, &former, &fellow}) {
        say(*side, relay_bytes(2, 1));
    }
    fate(member);
    ASSERT_EQ(member.messages.size(), 1);
    EXPECT_EQ(member.messages[0].data[1], std::byte{3});
}

TEST_F(ServeLimits, AGameLeavesAServiceThatSendsNonsense) {
    const auto welcome = static_cast<std::byte>(lobby::Say::Welcome);
    const auto state = static_cast<std::byte>(lobby::Say::State);
    for (const Bytes& nonsense :
         {Bytes{welcome}, Bytes{state, std::byte{1}}, Bytes{std::byte{99}}}) {
        Side server{.provider = built_in_transports().make("memory", {})};
        Resident& ada = residents.emplace_back();
        ada->connect(server.provider->listen("memory://impostor"), "Ada");
        fate(server);
        say(server, {welcome});
        say(server, nonsense);
        EXPECT_EQ(fate(server), DisconnectReason::BadMessage);
        EXPECT_THAT(ada.kinds(), ElementsAre(Kind::Connected, Kind::Disconnected));
    }
}

} // namespace

} // namespace karat::test
