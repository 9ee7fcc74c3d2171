// What every network provider must do with a link. Include it in one source of a test program:
//
//     INSTANTIATE_TEST_SUITE_P(Mine, LinkConformance, testing::Values(Subject{"mine", start}));
#pragma once

#include "support/errors.hpp"
#include "transport/pair.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <ostream>

namespace karat::test {

struct Subject {
    std::string name;
    /// Gives each side its provider, and starts a link: by `dial`, or by setting both sides' `link`
    /// from `negotiate`. The pair passes signals on.
    std::function<void(Pair& pair)> start;
    /// Whether unreliable messages may be lost even when there are few.
    bool loses = false;
};

inline void PrintTo(const Subject& subject, std::ostream* out) {
    *out << subject.name;
}

inline std::vector<std::uint32_t> first_numbers(std::size_t count) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0U);
    return numbers;
}

class LinkConformance : public testing::TestWithParam<Subject>, public Pair {
protected:
    void SetUp() override {
        GetParam().start(*this);
        ASSERT_TRUE(open());
    }

    bool host_gets(std::size_t count) {
        return until([&] { return host.messages.size() >= count || host.reason(); }) &&
               !host.reason();
    }
};

TEST_P(LinkConformance, OpensOnceOnEachSide) {
    step();
    for (const Side* side : {&host, &guest}) {
        ASSERT_EQ(side->opened.size(), 1);
        EXPECT_NE(side->link, 0);
        EXPECT_EQ(side->opened[0].link, side->link);
        EXPECT_FALSE(side->provider->capabilities().provider.empty());
        EXPECT_FALSE(side->provider->is_closing());
    }
}

TEST_P(LinkConformance, ReliableMessagesArriveOnceAndInOrderBothWays) {
    constexpr std::uint32_t count = 500;
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Reliable, number, 4 + number);
        host.send(NetChannel::Reliable, number, 4 + number);
    }
    ASSERT_TRUE(
        until([&] { return host.messages.size() >= count && guest.messages.size() >= count; }));
    for (const Side* side : {&host, &guest}) {
        EXPECT_EQ(side->numbers(NetChannel::Reliable), first_numbers(count));
        for (const network::Event& message : side->messages) {
            ASSERT_EQ(message.link, side->link);
            ASSERT_EQ(message.data, numbered(number_of(message), 4 + number_of(message)));
        }
    }
}

TEST_P(LinkConformance, TheSmallestAndLargestMessagesArriveWholeOnEveryChannel) {
    const std::vector<std::byte> smallest{std::byte{7}};
    for (const auto& data : {smallest, numbered(7, network::max_message_size)}) {
        for (const NetChannel channel :
             {NetChannel::Reliable, NetChannel::Ordered, NetChannel::Unreliable}) {
            const auto matches = [&](const network::Event& message) {
                return message.channel == channel && message.data == data;
            };
            int steps = 0;
            ASSERT_TRUE(until([&] {
                if (steps == 0 || (channel != NetChannel::Reliable && steps % 20 == 0)) {
                    guest.provider->send(guest.link, channel, data);
                }
                ++steps;
                return std::ranges::any_of(host.messages, matches);
            }));
        }
    }
}

TEST_P(LinkConformance, AnEmptyOrOversizedMessageIsTheCallersMistake) {
    for (const std::size_t size : {std::size_t{0}, network::max_message_size + 1}) {
        const std::vector<std::byte> data(size);
        EXPECT_TRUE(
            fails_with([&] { guest.provider->send(guest.link, NetChannel::Reliable, data); },
                       ErrorCode::InvalidArgument));
    }
    guest.send(NetChannel::Reliable, 1);
    EXPECT_TRUE(host_gets(1));
}

TEST_P(LinkConformance, UnreliableChannelsKeepTheirPromises) {
    constexpr std::uint32_t count = 200;
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Ordered, number, 40);
        guest.send(NetChannel::Unreliable, number, 40);
        if (number % 4 == 0) {
            step();
        }
    }
    const std::size_t awaited = GetParam().loses ? count / 4 : count;
    ASSERT_TRUE(until([&] {
        return host.numbers(NetChannel::Ordered).size() >= awaited &&
               host.numbers(NetChannel::Unreliable).size() >= awaited;
    }));
    const std::vector<std::uint32_t> ordered = host.numbers(NetChannel::Ordered);
    EXPECT_EQ(std::ranges::adjacent_find(ordered, std::greater_equal()), ordered.end());
    for (const network::Event& message : host.messages) {
        ASSERT_EQ(message.data, numbered(number_of(message), 40));
    }
}

TEST_P(LinkConformance, AMegabyteArrivesInOrder) {
    constexpr std::uint32_t count = 16;
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Reliable, number, network::max_message_size);
    }
    ASSERT_TRUE(host_gets(count));
    EXPECT_EQ(host.numbers(NetChannel::Reliable), first_numbers(count));
    EXPECT_EQ(host.messages.back().data, numbered(count - 1, network::max_message_size));
}

TEST_P(LinkConformance, StatisticsCountMessagesAndTheirOwnBytes) {
    guest.send(NetChannel::Reliable, 0, 100);
    guest.send(NetChannel::Reliable, 1, 2000);
    ASSERT_TRUE(host_gets(2));
    ASSERT_TRUE(until([&] { return guest.provider->stats(guest.link).bytes_waiting == 0; }));
    const network::LinkStats sent = guest.provider->stats(guest.link);
    const network::LinkStats received = host.provider->stats(host.link);
    EXPECT_EQ(sent.messages_sent, 2);
    EXPECT_EQ(sent.bytes_sent, 2100);
    EXPECT_EQ(sent.messages_received, 0);
    EXPECT_EQ(received.messages_received, 2);
    EXPECT_EQ(received.bytes_received, 2100);
}

TEST_P(LinkConformance, ClosingDeliversWhatWaitsAndThenTheReason) {
    constexpr std::uint32_t count = 50;
    for (std::uint32_t number = 0; number < count; ++number) {
        host.send(NetChannel::Reliable, number, 4000);
    }
    guest.send(NetChannel::Reliable, 0);
    host.provider->close(host.link, DisconnectReason::Kicked);
    ASSERT_TRUE(until([&] { return guest.reason().has_value(); }));
    EXPECT_EQ(guest.numbers(NetChannel::Reliable), first_numbers(count));
    EXPECT_EQ(guest.reason(), DisconnectReason::Kicked);
    EXPECT_EQ(guest.closed[0].link, guest.link);
    EXPECT_FALSE(guest.closed[0].text.empty());

    ASSERT_TRUE(until([&] { return !host.provider->is_closing(); }));
    EXPECT_LT(now, network::patience_seconds);
    EXPECT_TRUE(host.messages.empty());
    EXPECT_TRUE(host.closed.empty());
    EXPECT_EQ(guest.closed.size(), 1);
}

TEST_P(LinkConformance, TheGuestsReasonArrivesToo) {
    guest.provider->close(guest.link, DisconnectReason::WrongVersion);
    ASSERT_TRUE(until([&] { return host.reason().has_value(); }));
    EXPECT_EQ(host.reason(), DisconnectReason::WrongVersion);
}

TEST_P(LinkConformance, BothSidesMayCloseAtOnce) {
    guest.provider->close(guest.link, DisconnectReason::Closed);
    host.provider->close(host.link, DisconnectReason::Finished);
    ASSERT_TRUE(
        until([&] { return !host.provider->is_closing() && !guest.provider->is_closing(); }));
    EXPECT_TRUE(host.closed.empty());
    EXPECT_TRUE(guest.closed.empty());
}

TEST_P(LinkConformance, AClosingLinkIsLetGoIfTheOtherSideNeverAnswers) {
    guest.send(NetChannel::Reliable, 0);
    guest.provider->close(guest.link, DisconnectReason::Closed);
    for (int second = 0; second < 2 * network::patience_seconds; ++second) {
        guest.step(now += 1);
    }
    EXPECT_FALSE(guest.provider->is_closing());
    EXPECT_TRUE(guest.closed.empty());
}

TEST_P(LinkConformance, CallsForAnEndedOrUnknownLinkDoNothing) {
    guest.provider->close(guest.link, DisconnectReason::Finished);
    for (const network::Link link : {guest.link, guest.link + 1000}) {
        guest.provider->send(link, NetChannel::Reliable, numbered(1));
        guest.provider->close(link, DisconnectReason::Kicked);
        EXPECT_EQ(guest.provider->stats(link).messages_sent, 0);
    }
    ASSERT_TRUE(until([&] { return host.reason().has_value(); }));
    host.send(NetChannel::Reliable, 2);
    host.provider->close(host.link, DisconnectReason::Kicked);
    ASSERT_TRUE(
        until([&] { return !host.provider->is_closing() && !guest.provider->is_closing(); }));
    EXPECT_EQ(host.reason(), DisconnectReason::Finished);
    EXPECT_EQ(host.closed.size(), 1);
    EXPECT_TRUE(host.messages.empty());
    EXPECT_TRUE(guest.messages.empty());
    EXPECT_TRUE(guest.closed.empty());
}

TEST_P(LinkConformance, TheOtherSideLearnsOfAProviderThatIsDestroyed) {
    guest.provider.reset();
    ASSERT_TRUE(until([&] { return host.reason().has_value(); }));
    EXPECT_EQ(host.reason(), DisconnectReason::Closed);
}

TEST_P(LinkConformance, ASideThatTakesNothingEndsTheLinkAsStalled) {
    const std::vector<std::byte> data(network::max_message_size);
    for (int sent = 0; sent < 1000 && !guest.reason(); ++sent) {
        guest.provider->send(guest.link, NetChannel::Reliable, data);
        // A little more, for the transport's own bytes.
        ASSERT_LT(guest.provider->stats(guest.link).bytes_waiting, network::max_backlog + 1024);
        if (also) {
            also(now);
        }
        guest.step(now);
    }
    EXPECT_EQ(guest.reason(), DisconnectReason::Stalled);
}

} // namespace karat::test
