// Peers on raw sockets that do not keep to the framing.
#include "transport/built_in_pair.hpp"

#include <gtest/gtest.h>

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <list>
#include <map>

namespace karat::test {
namespace {

using namespace std::string_literals;

const std::string hello_frame = "\3\6\0\0karat\1"s;
const std::string upgrade_request = "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                                    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

std::string close_frame(DisconnectReason reason) {
    return "\4\1\0\0"s + static_cast<char>(reason);
}

/// Of up to 125 bytes, with a mask of zeros. The default kind is binary.
std::string websocket_message(const std::string& bytes, char kind = '\x82') {
    return std::string{kind, static_cast<char>(0x80U | bytes.size()), 0, 0, 0, 0} + bytes;
}

class RawStream {
public:
    explicit RawStream(const std::string& address) {
        const sockaddr_in to{.sin_family = AF_INET,
                             .sin_port = htons(network::Address::parse(address)->port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
        EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&to), sizeof to), 0);
    }
    RawStream(const RawStream&) = delete;
    RawStream& operator=(const RawStream&) = delete;
    ~RawStream() { close(socket_); }

    void write(const std::string& bytes) const {
        send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    }
    void hang_up() const { shutdown(socket_, SHUT_WR); }

    bool has_heard(const std::string& bytes) {
        read();
        return heard_.find(bytes) != std::string::npos;
    }
    bool is_dropped() {
        read();
        return is_dropped_;
    }

private:
    void read() {
        std::array<char, 4096> bytes{};
        ssize_t size = 0;
        while ((size = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT)) > 0) {
            heard_.append(bytes.data(), size);
        }
        is_dropped_ = is_dropped_ || size == 0 || errno != EAGAIN;
    }

    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    std::string heard_;
    bool is_dropped_ = false;
};

class BadStream : public testing::TestWithParam<const char*>, public Pair {
protected:
    void SetUp() override {
        host.provider = make_built_in(scheme, 2);
        address = host.provider->listen(free_address(scheme));
    }

    /// Gets as far as frames can be said.
    RawStream& arrive(const std::string& more_headers = "") {
        RawStream& peer = peers.emplace_back(address);
        if (scheme == "ws") {
            peer.write(upgrade_request + more_headers + "\r\n");
            EXPECT_TRUE(until([&] { return peer.has_heard("HTTP/1.1 101"); }));
        }
        return peer;
    }

    RawStream& join(const std::string& more_headers = "") {
        RawStream& peer = arrive(more_headers);
        say(peer, hello_frame);
        EXPECT_TRUE(until([&] { return peer.has_heard(hello_frame); }));
        return peer;
    }

    void say(const RawStream& peer, const std::string& bytes) const {
        peer.write(scheme == "ws" ? websocket_message(bytes) : bytes);
    }

    std::optional<DisconnectReason> next_reason() {
        until([&] { return host.reason().has_value(); });
        const std::optional<DisconnectReason> reason = host.reason();
        host.closed.clear();
        return reason;
    }

    bool serves_a_good_guest() {
        guest.provider = make_built_in(scheme);
        guest.provider->connect(address);
        return open();
    }

    const std::string scheme = GetParam();
    std::list<RawStream> peers;
};

TEST_P(BadStream, GarbageNeverOpensALink) {
    RawStream peer(address);
    peer.write(std::string(100, '\xEE') + "\r\n\r\n");
    EXPECT_TRUE(until([&] { return peer.is_dropped(); }));
    EXPECT_TRUE(host.opened.empty());
    EXPECT_TRUE(host.closed.empty());
    EXPECT_TRUE(serves_a_good_guest());
}

TEST_P(BadStream, AHandshakeThatNeverEndsIsDropped) {
    RawStream peer(address);
    const std::map<std::string, std::string> beginnings{
        {"tcp", "\3\6"}, {"ws", "GET / HT"}, {"wss", "\x16\3"}};
    peer.write(beginnings.at(scheme));
    ASSERT_TRUE(serves_a_good_guest());
    EXPECT_FALSE(peer.is_dropped());
    now += network::patience_seconds;
    EXPECT_TRUE(until([&] { return peer.is_dropped(); }));
    EXPECT_EQ(host.opened.size(), 1);
    EXPECT_TRUE(host.closed.empty());
}

TEST_P(BadStream, SilentConnectionsAreBoundedAndShutNobodyOut) {
    for (int count = 0; count < 100; ++count) {
        peers.emplace_back(address);
    }
    EXPECT_TRUE(serves_a_good_guest());
    EXPECT_TRUE(peers.front().is_dropped());
    EXPECT_LE(std::ranges::count_if(peers, [](RawStream& peer) { return !peer.is_dropped(); }), 66);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, BadStream, testing::Values("tcp", "ws", "wss"),
                         [](const auto& named) { return named.param; });

using BadFrames = BadStream;

TEST_P(BadFrames, AFrameMayComeInPieces) {
    const RawStream& peer = join();
    for (const char byte : "\1\2\0\0hi"s) {
        EXPECT_TRUE(host.messages.empty());
        say(peer, {byte});
        step();
    }
    ASSERT_TRUE(until([&] { return !host.messages.empty(); }));
    EXPECT_EQ(host.messages[0].channel, NetChannel::Ordered);
    EXPECT_EQ(host.messages[0].data, (std::vector{std::byte{'h'}, std::byte{'i'}}));
}

TEST_P(BadFrames, AnOversizedMessageIsRefusedByItsHeaderAlone) {
    RawStream& peer = join();
    say(peer, "\0\1\0\1"s);
    EXPECT_EQ(next_reason(), DisconnectReason::TooLarge);
    EXPECT_TRUE(until([&] { return peer.has_heard(close_frame(DisconnectReason::TooLarge)); }));
}

TEST_P(BadFrames, AFrameThatIsNotAllowedEndsTheLink) {
    // No such kind, an empty message, a second greeting, no such reason, and a long reason.
    for (const std::string& frame :
         {"\x09\1\0\0x"s, "\0\0\0\0"s, hello_frame, "\4\1\0\0\x7F"s, "\4\2\0\0\0\0"s}) {
        RawStream& peer = join();
        say(peer, frame + "\0\1\0\0x"s);
        EXPECT_EQ(next_reason(), DisconnectReason::BadMessage);
        EXPECT_TRUE(
            until([&] { return peer.has_heard(close_frame(DisconnectReason::BadMessage)); }));
    }
    EXPECT_TRUE(host.messages.empty());
}

TEST_P(BadFrames, ATruncatedMessageIsNotDelivered) {
    const RawStream& peer = join();
    say(peer, "\0\x10\0\0short"s);
    peer.hang_up();
    EXPECT_EQ(next_reason(), DisconnectReason::BadMessage);
    EXPECT_TRUE(host.messages.empty());
}

TEST_P(BadFrames, APeerThatLeavesWithoutAWordIsLost) {
    join().hang_up();
    EXPECT_EQ(next_reason(), DisconnectReason::TimedOut);
}

TEST_P(BadFrames, OnlyTheRightGreetingOpensALink) {
    const std::map<std::string, DisconnectReason> refusals{
        {"\3\6\0\0karat\2"s, DisconnectReason::WrongVersion},
        {"\0\1\0\0x"s, DisconnectReason::BadMessage}};
    for (const auto& [frame, reason] : refusals) {
        RawStream& peer = arrive();
        say(peer, frame);
        const std::string answer = close_frame(reason);
        EXPECT_TRUE(until([&] { return peer.has_heard(answer); }));
    }
    EXPECT_TRUE(host.opened.empty());
    EXPECT_TRUE(host.messages.empty());
}

TEST_P(BadFrames, APeerThatNeverReadsIsStalledAndThenDropped) {
    RawStream& peer = join();
    for (int sent = 0; sent < 1000 && !host.reason(); ++sent) {
        host.send(NetChannel::Reliable, 0, network::max_message_size);
        step();
    }
    EXPECT_EQ(host.reason(), DisconnectReason::Stalled);
    now += network::patience_seconds + 1;
    step();
    EXPECT_TRUE(until([&] { return peer.is_dropped(); }));
    EXPECT_EQ(host.closed.size(), 1);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, BadFrames, testing::Values("tcp", "ws"),
                         [](const auto& named) { return named.param; });

using BadWebSocket = BadStream;

TEST_P(BadWebSocket, TextAndUnmaskedMessagesAreBad) {
    for (const std::string& message :
         {websocket_message("\0\1\0\0x"s, '\x81'), "\x82\5\0\1\0\0x"s}) {
        join().write(message);
        EXPECT_EQ(next_reason(), DisconnectReason::BadMessage);
    }
    EXPECT_TRUE(host.messages.empty());
}

TEST_P(BadWebSocket, ARequestMayBeLongButNotEndless) {
    join("Cookie: " + std::string(8000, 'a') + "\r\n");
    RawStream endless(address);
    endless.write(upgrade_request + "Cookie: " + std::string(20000, 'a'));
    EXPECT_TRUE(until([&] { return endless.is_dropped(); }));
    EXPECT_LT(now, network::patience_seconds);
}

TEST_P(BadWebSocket, AFloodOfPingsIsSpreadOverManyPolls) {
    RawStream& peer = join();
    std::string pings;
    for (int count = 0; count < 2000; ++count) {
        pings += websocket_message("", '\x89');
    }
    peer.write(pings + websocket_message("last", '\x89'));
    int polls = 0;
    ASSERT_TRUE(until([&] { return ++polls > 0 && peer.has_heard("last"); }));
    EXPECT_GT(polls, 5);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, BadWebSocket, testing::Values("ws"),
                         [](const auto& named) { return named.param; });

} // namespace
} // namespace karat::test
