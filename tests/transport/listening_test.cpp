// What the transports that go by address must do, beyond the conformance of their links.
#include "support/errors.hpp"
#include "transport/built_in_pair.hpp"

#include <gtest/gtest.h>

#include <set>

namespace karat::test {
namespace {

class Listening : public testing::TestWithParam<const char*>, public Pair {
protected:
    /// Lets a silent attempt run out of patience.
    std::optional<DisconnectReason> fate_of_guest() {
        until([&] {
            now += 0.5;
            return guest.reason().has_value();
        });
        return guest.reason();
    }

    const std::string scheme = GetParam();
};

TEST_P(Listening, AMalformedAddressIsRefused) {
    const auto provider = make_built_in(scheme);
    for (const std::string& text :
         {std::string(), scheme + "://", std::string("x://127.0.0.1:1")}) {
        EXPECT_TRUE(fails_with([&] { provider->listen(text); }, ErrorCode::InvalidArgument));
        EXPECT_TRUE(fails_with([&] { provider->connect(text); }, ErrorCode::InvalidArgument));
    }
}

TEST_P(Listening, ATakenAddressIsRefusedUntilItIsGivenUp) {
    const auto first = make_built_in(scheme);
    const auto second = make_built_in(scheme);
    address = first->listen(free_address(scheme));
    EXPECT_TRUE(fails_with([&] { second->listen(address); }, ErrorCode::Io, {address}));
    first->stop_listening();
    EXPECT_EQ(second->listen(address), address);
}

TEST_P(Listening, StoppingKeepsLinksAndTakesNoMore) {
    dial_built_in(*this, scheme);
    ASSERT_TRUE(open());
    host.provider->stop_listening();
    const network::Link late = guest.provider->connect(address);
    EXPECT_EQ(fate_of_guest(), DisconnectReason::Unreachable);
    EXPECT_EQ(guest.closed.at(0).link, late);
    guest.send(NetChannel::Reliable, 1);
    EXPECT_TRUE(until([&] { return !host.messages.empty(); }));
    EXPECT_EQ(host.opened.size(), 1);
}

TEST_P(Listening, AGuestMayListenAndKeepItsLink) {
    dial_built_in(*this, scheme);
    ASSERT_TRUE(open());
    host.provider->connect(
        guest.provider->listen(scheme == "memory" ? "memory://guest" : free_address(scheme)));
    ASSERT_TRUE(until([&] { return host.opened.size() == 2 && guest.opened.size() == 2; }));
    guest.send(NetChannel::Reliable, 1);
    EXPECT_TRUE(until([&] { return !host.messages.empty(); }));
}

TEST_P(Listening, OneTooManyIsToldThatItIsFullUntilAnotherLeaves) {
    dial_built_in(*this, scheme, 1);
    ASSERT_TRUE(open());
    guest.provider->connect(address);
    ASSERT_TRUE(until([&] { return guest.reason().has_value(); }));
    EXPECT_EQ(guest.reason(), DisconnectReason::Full);
    EXPECT_EQ(host.opened.size(), 1);

    guest.provider->close(guest.link, DisconnectReason::Closed);
    ASSERT_TRUE(until([&] { return host.reason().has_value(); }));
    guest.provider->connect(address);
    EXPECT_TRUE(until([&] { return host.opened.size() == 2; }));
}

TEST_P(Listening, ManyLinksStayApart) {
    constexpr std::size_t count = 64;
    dial_built_in(*this, scheme);
    for (std::size_t more = 1; more < count; ++more) {
        guest.provider->connect(address);
    }
    ASSERT_TRUE(until([&] { return guest.opened.size() == count && host.opened.size() == count; }));
    for (const network::Event& opened : guest.opened) {
        guest.provider->send(opened.link, NetChannel::Reliable,
                             numbered(static_cast<std::uint32_t>(opened.link)));
    }
    ASSERT_TRUE(until([&] { return host.messages.size() == count; }));
    std::set<network::Link> senders;
    for (const network::Event& message : host.messages) {
        senders.insert(message.link);
        host.provider->send(message.link, NetChannel::Reliable, message.data);
    }
    EXPECT_EQ(senders.size(), count);
    ASSERT_TRUE(until([&] { return guest.messages.size() == count; }));
    for (const network::Event& message : guest.messages) {
        EXPECT_EQ(number_of(message), message.link);
    }
}

TEST_P(Listening, ALinkThatIsClosedBeforeItOpensReportsNothing) {
    dial_built_in(*this, scheme);
    guest.provider->close(guest.link, DisconnectReason::Closed);
    const network::Link second = guest.provider->connect(address);
    ASSERT_TRUE(until([&] { return !guest.opened.empty(); }));
    now += 2 * network::patience_seconds;
    step();
    ASSERT_EQ(guest.opened.size(), 1);
    EXPECT_EQ(guest.opened[0].link, second);
    EXPECT_TRUE(guest.closed.empty());
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Listening, testing::Values("memory", "udp", "tcp", "ws", "wss"),
                         [](const auto& named) { return named.param; });

using Sockets = Listening;

TEST_P(Sockets, ANameIsLookedUpAndEachSideLearnsTheOthersAddress) {
    host.provider = make_built_in(scheme);
    guest.provider = make_built_in(scheme);
    dial(scheme + "://localhost:0/play");
    EXPECT_TRUE(address.starts_with(scheme + "://localhost:") && address.ends_with("/play"));
    ASSERT_TRUE(open());
    EXPECT_EQ(host.opened[0].text, "127.0.0.1");
    EXPECT_EQ(guest.opened[0].text, "127.0.0.1");
}

TEST_P(Sockets, ALineBreakHasNoPlaceInAnAddress) {
    EXPECT_TRUE(
        fails_with([&] { make_built_in(scheme)->connect(scheme + "://127.0.0.1:0/\r\nA: b"); },
                   ErrorCode::InvalidArgument));
}

TEST_P(Sockets, AHostThatNeverAnswersIsUnreachableOncePatienceEnds) {
    dial_built_in(*this, scheme);
    now = 1000; // The clock need not start at 0.
    guest.step(now);
    guest.step(now + network::patience_seconds - 1);
    EXPECT_FALSE(guest.reason());
    guest.step(now + network::patience_seconds + 1);
    EXPECT_EQ(guest.reason(), DisconnectReason::Unreachable);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Sockets, testing::Values("udp", "tcp", "ws", "wss"),
                         [](const auto& named) { return named.param; });

using Streams = Listening;

TEST_P(Streams, UnreliableMessagesAreDroppedWhileTheStreamIsBackedUp) {
    constexpr std::uint32_t count = 2000;
    dial_built_in(*this, scheme);
    ASSERT_TRUE(open());
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Ordered, number, 16000);
        guest.step(now);
        ASSERT_LT(guest.provider->stats(guest.link).bytes_waiting, 64000);
    }
    guest.send(NetChannel::Reliable, 0);
    ASSERT_TRUE(until([&] { return !host.numbers(NetChannel::Reliable).empty(); }));
    EXPECT_LT(host.messages.size(), count / 2);
}

TEST_P(Streams, ACrowdIsNotLeftToTryAgain) {
    constexpr std::size_t count = 200; // More than a system's default queue holds.
    dial_built_in(*this, scheme);
    for (std::size_t more = 1; more < count; ++more) {
        guest.provider->connect(address);
    }
    for (int steps = 0; steps < 50; ++steps) {
        step();
    }
    EXPECT_EQ(guest.opened.size(), count);
}

TEST_P(Streams, AFloodIsSpreadOverManyPolls) {
    constexpr std::uint32_t count = 30000;
    dial_built_in(*this, scheme);
    ASSERT_TRUE(open());
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Reliable, number);
    }
    std::size_t so_far = 0;
    ASSERT_TRUE(until([&] {
        EXPECT_LT(host.messages.size() - so_far, 8000);
        so_far = host.messages.size();
        return so_far == count;
    }));
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Streams, testing::Values("tcp", "ws", "wss"),
                         [](const auto& named) { return named.param; });

} // namespace
} // namespace karat::test
