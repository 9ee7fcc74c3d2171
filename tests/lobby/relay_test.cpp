#include "lobby/town.hpp"
#include "transport/conformance.hpp"

namespace karat::test {

namespace {

/// Makes Ada the host and Bob the guest.
std::shared_ptr<Town> seat_pair(Pair& pair) {
    auto town = std::make_shared<Town>();
    Resident& ada = town->owner("Ada");
    pair.host.provider = ada->make_relay();
    pair.guest.provider = town->guest_of(ada, "Bob")->make_relay();
    pair.also = [town, start = town->now](double now) {
        town->now = start + now;
        town->step();
    };
    return town;
}

INSTANTIATE_TEST_SUITE_P(Relay, LinkConformance, testing::Values(Subject{"lobby", [](Pair& pair) {
                                                                             seat_pair(pair);
                                                                             pair.dial("lobby://");
                                                                         }}));

class RelayLinks : public testing::Test, public Pair {
protected:
    void steps(int count) {
        for (; count > 0; --count) {
            step();
        }
    }

    Town& town = *seat_pair(*this);
    Resident& ada = town.residents.front();
    Resident& bob = town.residents.back();
};

TEST_F(RelayLinks, ALinkWaitsForItsMemberToListen) {
    guest.link = guest.provider->connect("lobby://1");
    steps(500);
    EXPECT_TRUE(guest.opened.empty() && guest.closed.empty());
    EXPECT_EQ(host.provider->listen("lobby://"), "lobby://1");
    EXPECT_TRUE(open());
    steps(100);
    EXPECT_EQ(host.opened.size(), 1);
}

TEST_F(RelayLinks, ALinkGivesUpOnNobodyAndOnOneWhoNeverListens) {
    guest.provider->connect("lobby://9");
    guest.provider->connect("lobby://1");
    steps(1);
    EXPECT_EQ(guest.closed.size(), 1);
    now += network::patience_seconds;
    steps(2);
    ASSERT_EQ(guest.closed.size(), 2);
    EXPECT_EQ(guest.closed[1].reason, DisconnectReason::Unreachable);
    for (const char* address : {"lobby://", "lobby://x", "lobby://0", "udp://1"}) {
        EXPECT_TRUE(
            fails_with([&] { guest.provider->connect(address); }, ErrorCode::InvalidArgument));
    }
}

TEST_F(RelayLinks, LinksThatCrossStayApartAndAreLimited) {
    ada.config.max_links = 2;
    dial("lobby://");
    host.link = host.provider->connect(guest.provider->listen("lobby://"));
    steps(5);
    guest.send(NetChannel::Reliable, 1);
    guest.provider->connect(address);
    steps(5);
    ASSERT_EQ(host.messages.size(), 1);
    EXPECT_NE(host.messages[0].link, host.link);
    EXPECT_EQ(guest.reason(), DisconnectReason::Full);
}

TEST_F(RelayLinks, ALinkEndsAfterItsLastWordsWhenAMemberLeaves) {
    dial("lobby://");
    ASSERT_TRUE(open());
    guest.send(NetChannel::Reliable, 1);
    bob->leave();
    steps(5);
    EXPECT_EQ(host.messages.size(), 1);
    ASSERT_EQ(host.reason(), DisconnectReason::Closed);
    EXPECT_EQ(host.closed[0].text, "the player has left the lobby");
    EXPECT_EQ(guest.reason(), DisconnectReason::Closed);
    EXPECT_TRUE(fails_with([&] { guest.provider->listen("lobby://"); }, ErrorCode::InvalidState));
}

TEST_F(RelayLinks, ALinkEndsWithTheReasonWhyTheServiceWasLost) {
    dial("lobby://");
    ASSERT_TRUE(open());
    for (int second = 0; second < 35; ++second) {
        bob.step(now += 1);
    }
    guest.step(now);
    EXPECT_EQ(guest.reason(), DisconnectReason::TimedOut);
}

} // namespace

} // namespace karat::test
