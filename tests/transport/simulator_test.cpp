#include "transport/simulator.hpp"

#include "support/errors.hpp"
#include "transport/built_in_pair.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace karat::test {
namespace {

struct Arrival {
    std::uint32_t number = 0;
    int at_ms = 0;

    [[nodiscard]] int delay_ms() const { return at_ms - static_cast<int>(number); }
    bool operator==(const Arrival&) const = default;
};

constexpr int simulated_count = 1000;

/// Sends a hundred bytes in each millisecond for a second.
std::vector<Arrival> simulate(const LinkConditions& conditions, NetChannel channel) {
    const auto inner = make_built_in("memory");
    Pair pair;
    pair.host.provider = make_built_in("memory");
    pair.guest.provider = network::make_simulator(*inner, conditions);
    pair.dial(free_address("memory"));
    std::vector<Arrival> arrivals;
    for (int ms = 0; ms < 4000; ++ms) {
        pair.guest.step(ms / 1000.0);
        if (ms < simulated_count) {
            pair.guest.send(channel, ms, 100);
            pair.guest.provider->flush();
        }
        pair.host.step(0);
        for (const network::Event& message : std::exchange(pair.host.messages, {})) {
            arrivals.push_back({number_of(message), ms});
        }
    }
    return arrivals;
}

std::pair<int, int> delay_range(const std::vector<Arrival>& arrivals) {
    const auto [least, most] = std::ranges::minmax(arrivals, {}, &Arrival::delay_ms);
    return {least.delay_ms(), most.delay_ms()};
}

bool only_rises(const std::vector<Arrival>& arrivals) {
    return std::ranges::adjacent_find(arrivals, std::greater_equal(), &Arrival::number) ==
           arrivals.end();
}

constexpr LinkConditions all_troubles{
    .latency_ms = 75, .jitter_ms = 30, .loss = 0.1, .duplication = 0.1, .seed = 5};

TEST(Simulator, ByDefaultHoldsNothingBack) {
    const auto arrivals = simulate({}, NetChannel::Unreliable);
    ASSERT_EQ(arrivals.size(), simulated_count);
    EXPECT_EQ(delay_range(arrivals), std::pair(0, 0));
}

TEST(Simulator, TheSeedDecidesEveryFate) {
    LinkConditions reseeded = all_troubles;
    ++reseeded.seed;
    const auto arrivals = simulate(all_troubles, NetChannel::Unreliable);
    EXPECT_EQ(simulate(all_troubles, NetChannel::Unreliable), arrivals);
    EXPECT_NE(simulate(reseeded, NetChannel::Unreliable), arrivals);
}

TEST(Simulator, LatencyDelaysEveryMessage) {
    const auto arrivals = simulate({.latency_ms = 49.5}, NetChannel::Unreliable);
    ASSERT_EQ(arrivals.size(), simulated_count);
    EXPECT_EQ(delay_range(arrivals), std::pair(50, 50));
}

TEST(Simulator, JitterSpreadsDelaysAndLetsMessagesOvertake) {
    const auto arrivals = simulate({.latency_ms = 50, .jitter_ms = 20}, NetChannel::Unreliable);
    ASSERT_EQ(arrivals.size(), simulated_count);
    EXPECT_EQ(delay_range(arrivals), std::pair(31, 70));
    EXPECT_FALSE(only_rises(arrivals));
}

TEST(Simulator, LossTakesItsShare) {
    EXPECT_NEAR(simulate({.loss = 0.25}, NetChannel::Unreliable).size(), 750, 50);
    EXPECT_NEAR(simulate({.loss = 0.25}, NetChannel::Ordered).size(), 750, 50);
    EXPECT_TRUE(simulate({.loss = 1}, NetChannel::Unreliable).empty());
}

TEST(Simulator, DuplicationRepeatsOnlyUnreliableMessages) {
    EXPECT_NEAR(simulate({.duplication = 0.25}, NetChannel::Unreliable).size(), 1250, 50);
    EXPECT_EQ(simulate({.duplication = 0.25}, NetChannel::Ordered).size(), simulated_count);
    EXPECT_EQ(simulate({.duplication = 0.25}, NetChannel::Reliable).size(), simulated_count);
}

TEST(Simulator, BandwidthQueuesReliableMessagesAndShedsOthers) {
    const LinkConditions narrow{.bytes_per_second = 40'000};
    const auto reliable = simulate(narrow, NetChannel::Reliable);
    ASSERT_EQ(reliable.size(), simulated_count);
    EXPECT_NEAR(reliable.back().at_ms, 2500, 2);
    // A second's worth, and half a second's in the queue.
    EXPECT_NEAR(simulate(narrow, NetChannel::Unreliable).size(), 600, 5);
}

TEST(Simulator, OrderedMessagesAreLostRatherThanLate) {
    const auto arrivals = simulate(all_troubles, NetChannel::Ordered);
    EXPECT_GT(arrivals.size(), 100);
    EXPECT_TRUE(only_rises(arrivals));
}

TEST(Simulator, ReliableMessagesAreLateRatherThanLost) {
    const auto arrivals = simulate(all_troubles, NetChannel::Reliable);
    ASSERT_EQ(arrivals.size(), simulated_count);
    EXPECT_TRUE(only_rises(arrivals));
    EXPECT_GT(delay_range(arrivals).second, 3 * 75 - 30);
}

TEST(Simulator, ConditionsOutOfRangeAreNamed) {
    const auto refuses = [](const LinkConditions& conditions, std::string_view name) {
        return fails_with([&] { network::check_conditions(conditions); },
                          ErrorCode::InvalidArgument, {name});
    };
    network::check_conditions(all_troubles);
    EXPECT_TRUE(refuses({.latency_ms = -1}, "latency_ms"));
    EXPECT_TRUE(refuses({.jitter_ms = INFINITY}, "jitter_ms"));
    EXPECT_TRUE(refuses({.loss = 1.5}, "loss"));
    EXPECT_TRUE(refuses({.duplication = NAN}, "duplication"));
    EXPECT_TRUE(refuses({.bytes_per_second = -1}, "bytes_per_second"));
}

} // namespace
} // namespace karat::test
