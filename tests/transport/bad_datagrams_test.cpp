// Peers that speak ENet by themselves, and datagrams that are lost or are not ENet's at all.
#include "transport/built_in_pair.hpp"

#include <karat/random.hpp>

#include <enet/enet.h>
#include <gtest/gtest.h>

#include <array>

namespace karat::test {
namespace {

constexpr enet_uint32 udp_greeting = 0x4B525401;

enet_uint32 on_the_wire(DisconnectReason reason) {
    return static_cast<enet_uint32>(reason) + 1;
}

class BadUdp : public testing::Test, public Pair {
protected:
    void SetUp() override {
        host.provider = make_built_in("udp");
        address = host.provider->listen(free_address("udp"));
        also = [this](double) {
            for (ENetEvent event{}; enet_host_service(raw.get(), &event, 0) > 0;) {
                goodbye = event.type == ENET_EVENT_TYPE_DISCONNECT ? event.data : goodbye;
                enet_packet_destroy(event.packet);
            }
        };
    }

    [[nodiscard]] ENetAddress target() const {
        return {.host = loopback.host, .port = network::Address::parse(address)->port};
    }

    ENetPeer& arrive(enet_uint32 greeting = udp_greeting, std::size_t channels = 3) {
        const ENetAddress to = target();
        return *enet_host_connect(raw.get(), &to, channels, greeting);
    }

    ENetPeer& join() {
        ENetPeer& peer = arrive();
        EXPECT_TRUE(until([&] { return !host.opened.empty(); }));
        return peer;
    }

    static void say(ENetPeer& peer, enet_uint8 channel, std::size_t size, enet_uint32 flags) {
        const std::vector<std::byte> data(size + 1);
        ASSERT_EQ(enet_peer_send(&peer, channel, enet_packet_create(data.data(), size, flags)), 0);
    }

    void expect_expelled(DisconnectReason reason) {
        ASSERT_TRUE(until([&] { return goodbye != 0 && host.reason(); }));
        EXPECT_EQ(host.reason(), reason);
        EXPECT_EQ(goodbye, on_the_wire(reason));
        EXPECT_TRUE(host.messages.empty());
    }

    const ENetAddress loopback{.host = ENET_HOST_TO_NET_32(INADDR_LOOPBACK)};
    std::shared_ptr<ENetHost> raw{enet_host_create(&loopback, 1, 3, 0, 0), enet_host_destroy};
    enet_uint32 goodbye = 0;
};

TEST_F(BadUdp, AnotherProgramOrVersionIsTurnedAway) {
    for (const auto& [greeting, channels] : {std::pair(udp_greeting + 1, 3), {udp_greeting, 1}}) {
        arrive(greeting, channels);
        ASSERT_TRUE(until([&] { return goodbye != 0; }));
        EXPECT_EQ(std::exchange(goodbye, 0), on_the_wire(DisconnectReason::WrongVersion));
    }
    EXPECT_TRUE(host.opened.empty());
}

TEST_F(BadUdp, AnOversizedMessageEndsTheLink) {
    say(join(), 0, network::max_message_size + 1, ENET_PACKET_FLAG_RELIABLE);
    expect_expelled(DisconnectReason::TooLarge);
}

TEST_F(BadUdp, AnEmptyMessageEndsTheLink) {
    say(join(), 0, 0, ENET_PACKET_FLAG_RELIABLE);
    expect_expelled(DisconnectReason::BadMessage);
}

TEST_F(BadUdp, MessagesBehindOneThatNeverComesAreBounded) {
    ENetPeer& peer = join();
    ++peer.channels[0].outgoingReliableSequenceNumber;
    for (int count = 0; count < 70; ++count) {
        say(peer, 0, network::max_message_size, ENET_PACKET_FLAG_RELIABLE);
    }
    expect_expelled(DisconnectReason::Flooding);
}

TEST_F(BadUdp, AReasonThatDoesNotExistIsBad) {
    enet_peer_disconnect(&join(), 200);
    ASSERT_TRUE(until([&] { return host.reason().has_value(); }));
    EXPECT_EQ(host.reason(), DisconnectReason::BadMessage);
}

TEST_F(BadUdp, LargeMessagesThatLoseAFragmentDoNotClogTheLink) {
    ENetPeer& peer = join();
    peer.packetThrottleDeceleration = 0;
    // More than the limit on waiting data. Each is cut short, and then overtaken by a whole one.
    for (std::size_t count = 1; count <= 80; ++count) {
        say(peer, 1, network::max_message_size, ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        auto* last = static_cast<ENetOutgoingCommand*>(enet_list_back(&peer.outgoingCommands));
        last->command.sendFragment.fragmentNumber = 0;
        say(peer, 1, 4, 0);
        ASSERT_TRUE(until([&] { return host.messages.size() == count || host.reason(); }));
        ASSERT_FALSE(host.reason());
        ASSERT_EQ(host.messages.back().data.size(), 4);
    }
}

TEST_F(BadUdp, GarbageFromAStrangerLeavesLinksAlone) {
    ENetPeer& peer = join();
    const auto stranger = built_in_transports().open_datagrams({.host = "127.0.0.1"});
    Random random;
    for (int count = 0; count < 1000; ++count) {
        std::vector<std::byte> garbage(1 + (count % 60));
        std::ranges::generate(garbage, [&] {
            return static_cast<std::byte>(static_cast<int>(random.range(0.0, 256.0)));
        });
        // Half of them claim to be from the peer.
        std::fill_n(garbage.begin(), garbage.size() % 2 == 0 ? 2 : 0, std::byte{0});
        stranger->send(*network::Address::parse(address), garbage);
        host.step(now);
    }
    say(peer, 0, 4, ENET_PACKET_FLAG_RELIABLE);
    ASSERT_TRUE(until([&] { return !host.messages.empty(); }));
    EXPECT_EQ(host.opened.size(), 1);
    EXPECT_EQ(host.messages.size(), 1);
    EXPECT_FALSE(host.reason());
}

TEST(Udp, ALongFrameIsNotTakenForCongestion) {
    Pair pair;
    dial_built_in(pair, "udp");
    ASSERT_TRUE(pair.open());
    for (std::uint32_t number = 0; number < 20; ++number) {
        pair.host.send(NetChannel::Reliable, number);
    }
    pair.host.provider->flush();
    std::this_thread::sleep_for(std::chrono::milliseconds(100)); // ENet has the real clock.
    ASSERT_TRUE(pair.until([&] { return pair.guest.messages.size() == 20; }));
    for (std::uint32_t number = 0; number < 100; ++number) {
        pair.host.send(NetChannel::Unreliable, number);
    }
    pair.host.send(NetChannel::Reliable, 20);
    ASSERT_TRUE(pair.until([&] { return pair.guest.numbers(NetChannel::Reliable).size() == 21; }));
    EXPECT_EQ(pair.guest.numbers(NetChannel::Unreliable).size(), 100);
}

TEST(Udp, ReliableMessagesAndTheReasonSurviveRealLoss) {
    Pair pair;
    pair.host.provider = make_built_in("udp");
    pair.guest.provider = make_built_in("udp");
    const auto host = *network::Address::parse(pair.host.provider->listen(free_address("udp")));
    const ENetAddress loopback{.host = ENET_HOST_TO_NET_32(INADDR_LOOPBACK)};
    const std::shared_ptr<ENetHost> relay(enet_host_create(&loopback, 1, 1, 0, 0),
                                          enet_host_destroy);
    ENetAddress guest{};
    int relayed = 0;
    pair.also = [&](double) {
        std::array<char, 2048> bytes{};
        ENetBuffer buffer{.data = bytes.data(), .dataLength = bytes.size()};
        ENetAddress from{};
        for (int size = 0; (size = enet_socket_receive(relay->socket, &from, &buffer, 1)) > 0;) {
            const bool is_from_host = from.port == host.port;
            guest = is_from_host ? guest : from;
            const ENetAddress to = is_from_host ? guest : ENetAddress{loopback.host, host.port};
            const ENetBuffer filled{.data = bytes.data(), .dataLength = static_cast<size_t>(size)};
            if (++relayed % 10 != 0) {
                enet_socket_send(relay->socket, &to, &filled, 1);
            }
        }
    };
    pair.guest.provider->connect("udp://127.0.0.1:" + std::to_string(relay->address.port));
    ASSERT_TRUE(pair.open());
    for (std::uint32_t number = 0; number < 40; ++number) {
        pair.guest.send(NetChannel::Reliable, number, 3000);
    }
    pair.guest.provider->close(pair.guest.link, DisconnectReason::Finished);
    ASSERT_TRUE(pair.until([&] { return pair.host.reason().has_value(); }));
    EXPECT_EQ(pair.host.reason(), DisconnectReason::Finished);
    ASSERT_EQ(pair.host.messages.size(), 40);
    for (std::uint32_t number = 0; number < 40; ++number) {
        EXPECT_EQ(pair.host.messages[number].data, numbered(number, 3000));
    }
}

} // namespace
} // namespace karat::test
