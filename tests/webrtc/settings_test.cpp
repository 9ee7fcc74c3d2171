// No socket is opened here.
#include "providers/network/webrtc/peers/settings.hpp"
#include "support/errors.hpp"

namespace karat::webrtc {

namespace {

bool refuses(const TransportConfig& config) {
    return test::fails_with([&] { read_settings(config); }, ErrorCode::InvalidArgument);
}

bool tries(const std::string& own, const std::string& address, std::uint16_t port = 5000) {
    return is_usable({.address = address, .port = port}, {.address = own});
}

TEST(WebRtcSettings, ThereAreNoServersByDefault) {
    EXPECT_TRUE(read_settings({}).servers.empty());
}

TEST(WebRtcSettings, ServersAreRead) {
    const Settings settings =
        read_settings({.ice_servers = {"stun:[::1]:3478", "turn:123:ann:p@ss@localhost:99"}});
    ASSERT_EQ(settings.servers.size(), 2);
    EXPECT_FALSE(settings.servers[0].is_turn);
    EXPECT_EQ(settings.servers[0].host, "::1");
    const IceServer& turn = settings.servers[1];
    EXPECT_TRUE(turn.is_turn);
    EXPECT_EQ(turn.user, "123:ann");
    EXPECT_EQ(turn.password, "p@ss");
    EXPECT_EQ(turn.host, "localhost");
    EXPECT_EQ(turn.port, 99);
}

TEST(WebRtcSettings, AMalformedConfigIsRefused) {
    for (const char* server :
         {"", "localhost:1", "stun:localhost", "stun:localhost:0", "stun:a b:1", "turn:localhost:1",
          "turn:ann@localhost:1", "turn:a\n:b@localhost:1"}) {
        EXPECT_TRUE(refuses({.ice_servers = {server}})) << server;
    }
    EXPECT_TRUE(refuses({.ice_servers = std::vector<std::string>(9, "stun:localhost:1")}));
    EXPECT_TRUE(refuses({.webrtc_address = "localhost"}));
    EXPECT_TRUE(refuses({.max_links = 0}));
}

TEST(WebRtcSettings, OnLoopbackNothingElseIsTried) {
    EXPECT_TRUE(tries("127.0.0.1", "127.0.0.2"));
    EXPECT_TRUE(tries("::1", "::1"));
    for (const char* address : {"192.0.2.7", "2001:db8::7", "::1", "hidden.local"}) {
        EXPECT_FALSE(tries("127.0.0.1", address)) << address;
    }
}

TEST(WebRtcSettings, APeerCannotAimAtSpecialAddresses) {
    for (const char* address : {"192.0.2.7", "2001:db8::7", "hidden.local"}) {
        EXPECT_TRUE(tries("", address)) << address;
    }
    for (const char* address :
         {"127.0.0.1", "::1", "::ffff:127.0.0.1", "0.0.0.0", "169.254.0.7", "224.0.0.7",
          "255.255.255.255", "ff02::1", "fe80::7", "localhost"}) {
        EXPECT_FALSE(tries("", address)) << address;
    }
    EXPECT_FALSE(tries("", "192.0.2.7", 53));
}

} // namespace

} // namespace karat::webrtc
