#include "transport/address.hpp"

#include <gtest/gtest.h>

namespace karat::network {
namespace {

TEST(Address, IsTakenApart) {
    const auto address = Address::parse("wss://example.org:8443/play/a:b?c");
    ASSERT_TRUE(address);
    EXPECT_EQ(address->scheme, "wss");
    EXPECT_EQ(address->host, "example.org");
    EXPECT_EQ(address->port, 8443);
    EXPECT_EQ(address->path, "/play/a:b?c");
    EXPECT_EQ(address->text(), "wss://example.org:8443/play/a:b?c");
}

TEST(Address, OnlyWebSocketsHaveADefaultPort) {
    EXPECT_EQ(Address::parse("ws://host").value().port, 80);
    EXPECT_EQ(Address::parse("wss://[::1]/path").value().port, 443);
    EXPECT_FALSE(Address::parse("udp://host"));
}

TEST(Address, AnIpv6HostLosesItsBracketsAndGetsThemBack) {
    EXPECT_EQ(Address::parse("tcp://[::1]:7").value().host, "::1");
    EXPECT_EQ(Address::parse("tcp://[::1]:7").value().text(), "tcp://[::1]:7");
}

TEST(Address, KnowsAWildcard) {
    EXPECT_TRUE(Address::parse("udp://0.0.0.0:1").value().is_wildcard());
    EXPECT_TRUE(Address::parse("tcp://[::]:1").value().is_wildcard());
    EXPECT_FALSE(Address::parse("udp://127.0.0.1:1").value().is_wildcard());
}

TEST(Address, IsNothingIfMalformed) {
    for (const char* text :
         {"", "host:1", "://host:1", "udp://", "ws://", "udp://:1",
          "udp://host:", "udp://host:65536", "udp://host:-1", "udp://host:1x", "ws://[]"}) {
        EXPECT_FALSE(Address::parse(text)) << text;
    }
    EXPECT_EQ(scheme_of("host:1"), "");
}

} // namespace
} // namespace karat::network
