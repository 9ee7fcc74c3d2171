#include "support/errors.hpp"
#include "transport/built_in_pair.hpp"

#include <gtest/gtest.h>

#include <dlfcn.h>

namespace karat::test {
namespace {

TEST(BuiltInTransports, KnowTheirSchemes) {
    const network::ProviderSource source = built_in_transports();
    for (const char* scheme : {"udp", "tcp", "ws", "wss", "memory", "null"}) {
        EXPECT_TRUE(source.has(scheme));
        EXPECT_EQ(source.make(scheme, {})->capabilities().provider, scheme);
    }
    EXPECT_FALSE(source.has("pigeon"));
    EXPECT_TRUE(fails_with([&] { source.make("pigeon", {}); }, ErrorCode::Unsupported,
                           {"'pigeon'", "udp, tcp"}));
}

TEST(BuiltInTransports, CheckTheLimitOnLinks) {
    for (const int links : {-1, 0, 65536}) {
        EXPECT_TRUE(fails_with([&] { make_built_in("udp", links); }, ErrorCode::InvalidArgument,
                               {"max_links"}));
    }
    Pair pair;
    dial_built_in(pair, "udp", 65535); // Which is more than ENet has.
    EXPECT_TRUE(pair.open());
}

TEST(BuiltInTransports, OpenThePluginOnlyForASocket) {
    const auto check = [] {
        const auto is_loaded = [] {
            return dlopen("libkarat-sockets.so", RTLD_NOW | RTLD_NOLOAD) != nullptr;
        };
        make_built_in("memory");
        const bool was_loaded = is_loaded();
        make_built_in("tcp");
        std::_Exit(!was_loaded && is_loaded() ? 0 : 1);
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe"); // A new process, not a copy of this one.
    EXPECT_EXIT(check(), testing::ExitedWithCode(0), "");
}

TEST(NullTransport, ListensAndNeverConnects) {
    Side side{.provider = make_built_in("null")};
    EXPECT_EQ(side.provider->listen("null://here"), "null://here");
    const network::Link link = side.provider->connect("null://here");
    side.provider->close(side.provider->connect("null://here"), DisconnectReason::Closed);
    side.step(0);
    side.step(1);
    EXPECT_TRUE(side.opened.empty());
    ASSERT_EQ(side.closed.size(), 1);
    EXPECT_EQ(side.closed[0].link, link);
    EXPECT_EQ(side.reason(), DisconnectReason::Unreachable);
}

TEST(Datagrams, ArriveWithTheirSenderUnlessTheyAreTooLong) {
    constexpr std::size_t longest = network::DatagramSocket::max_size;
    const auto open = built_in_transports().open_datagrams;
    const auto local = *network::Address::parse(make_built_in("udp")->listen(free_address("udp")));
    const auto receiver = open(local);
    const auto sender = open({.host = "127.0.0.1"});
    EXPECT_FALSE(receiver->receive());

    sender->send(local, numbered(1, longest + 1));
    sender->send(local, numbered(2, longest));
    std::optional<network::Datagram> datagram;
    ASSERT_TRUE(eventually([&] { return (datagram = receiver->receive()).has_value(); }));
    EXPECT_EQ(datagram->data, numbered(2, longest));

    receiver->send(datagram->from, numbered(3));
    ASSERT_TRUE(eventually([&] { return (datagram = sender->receive()).has_value(); }));
    EXPECT_EQ(datagram->from.text(), local.text());
    EXPECT_TRUE(open(local)) << "the port is shared";
}

TEST(Datagrams, AnAddressThatCannotBeBoundIsAnError) {
    const auto holder = make_built_in("udp");
    const auto taken = *network::Address::parse(holder->listen(free_address("udp")));
    for (const network::Address& local : {taken, network::Address{.host = "::1"}}) {
        EXPECT_TRUE(
            fails_with([&] { built_in_transports().open_datagrams(local); }, ErrorCode::Io));
    }
}

} // namespace
} // namespace karat::test
