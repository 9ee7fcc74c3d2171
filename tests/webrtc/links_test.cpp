#include "providers/network/webrtc/peers/signals.hpp"
#include "providers/network/webrtc/webrtc.hpp"
#include "transport/conformance.hpp"

#include <future>

namespace karat::test {

namespace {

void negotiate(Pair& pair, bool host_offers) {
    for (Side* side : {&pair.host, &pair.guest}) {
        if (!side->provider) {
            side->provider = network::make_webrtc({.webrtc_address = "127.0.0.1"});
        }
        side->link = side->provider->negotiate(host_offers == (side == &pair.host));
    }
}

INSTANTIATE_TEST_SUITE_P(WebRtc, LinkConformance,
                         testing::Values(Subject{"webrtc",
                                                 [](Pair& pair) { negotiate(pair, false); }}));

/// The guest offers. Its first signals are kept back, for a test to change.
class WebRtcLink : public testing::Test, public Pair {
protected:
    void SetUp() override {
        ASSERT_TRUE(network::has_webrtc());
        negotiate(*this, false);
        guest.step(now);
        ASSERT_EQ(guest.signals.size(), 2);
    }

    bool both_end() {
        return until([&] { return host.reason() && guest.reason(); });
    }

    /// What becomes of a new link that answers, and is given these.
    std::optional<DisconnectReason> fate_of(const std::vector<std::string>& signals) {
        Side side{.provider = host.provider, .link = host.provider->negotiate(false)};
        for (const std::string& signal : signals) {
            side.provider->signal(side.link, signal);
        }
        side.step(now);
        side.provider->close(side.link, DisconnectReason::Closed);
        return side.reason();
    }
};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

void forge_fingerprint(std::string& signal) {
    webrtc::Description description = webrtc::read_description(signal).value();
    description.fingerprint.back() ^= 1U;
    signal = to_text(description);
}

TEST_F(WebRtcLink, AnnouncesOnlyItsOneAddress) {
    EXPECT_EQ(webrtc::read_candidate(guest.signals[1]).value().address, "127.0.0.1");
    ASSERT_TRUE(open());
    EXPECT_EQ(host.opened[0].text, "127.0.0.1");
    EXPECT_TRUE(host.provider->capabilities().negotiates);
    EXPECT_TRUE(host.provider->capabilities().datagrams);
}

TEST_F(WebRtcLink, AnOfferWithAnotherFingerprintIsUntrusted) {
    forge_fingerprint(guest.signals[0]);
    ASSERT_TRUE(both_end());
    EXPECT_EQ(host.reason(), DisconnectReason::Untrusted);
    EXPECT_EQ(guest.reason(), DisconnectReason::Untrusted);
    EXPECT_TRUE(host.opened.empty() && guest.opened.empty());
}

TEST_F(WebRtcLink, AnAnswerWithAnotherFingerprintIsUntrusted) {
    host.provider->signal(host.link, guest.signals[0]);
    guest.signals.erase(guest.signals.begin());
    host.step(now);
    forge_fingerprint(host.signals.at(0));
    ASSERT_TRUE(both_end());
    EXPECT_EQ(guest.reason(), DisconnectReason::Untrusted);
    EXPECT_TRUE(host.opened.empty() && guest.opened.empty());
}

TEST_F(WebRtcLink, ADamagedSignalEndsOnlyItsOwnLink) {
    const std::string offer = guest.signals[0];
    const std::string candidate = guest.signals[1];
    std::vector<std::string> most(webrtc::max_candidates + 1, candidate);
    most[0] = offer;
    most.back() = replaced(candidate, "127.0.0.1", "hidden.local");
    std::vector<std::string> too_many = most;
    too_many.push_back(candidate);
    ASSERT_TRUE(open());
    EXPECT_EQ(fate_of(most), std::nullopt);

    const std::vector<std::vector<std::string>> cases = {
        {""},
        {"hello"},
        {"bye 200"},
        {offer.substr(0, offer.size() / 2)},
        {offer + "a=" + std::string(webrtc::max_signal_size, 'x') + "\r\n"},
        {offer + "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\n"},
        {replaced(offer, "sha-256", "sha-1")},
        {replaced(offer, "sha-256 ", "sha-256 00:")},
        {replaced(offer, "ice-pwd:", std::string_view("ice-pwd:\0", 9))},
        {replaced(offer, "actpass", "active")},
        {offer, offer},
        {candidate},
        {offer, candidate.substr(0, candidate.size() - 2)},
        {offer, "candidate:1 1 udp 1 127.0.0.1 65536 typ host"},
        {offer, "candidate:1 2 udp 1 127.0.0.1 5000 typ host"},
        {offer, "candidate:1 1 udp 1 127.0.0.1\r\na=x 5000 typ host"},
        too_many,
    };
    for (const auto& signals : cases) {
        EXPECT_EQ(fate_of(signals), DisconnectReason::BadMessage) << signals.back();
    }
    guest.send(NetChannel::Reliable, 1);
    EXPECT_TRUE(until([&] { return !host.messages.empty(); }));
}

TEST_F(WebRtcLink, ADamagedSignalEndsAnOpenLinkOnBothSides) {
    ASSERT_TRUE(open());
    host.provider->signal(host.link, "hello");
    ASSERT_TRUE(both_end());
    EXPECT_EQ(host.reason(), DisconnectReason::BadMessage);
    EXPECT_EQ(guest.reason(), DisconnectReason::BadMessage);
}

TEST_F(WebRtcLink, AnOfferThatNobodyAnswersIsUnreachable) {
    guest.step(network::patience_seconds - 1);
    EXPECT_EQ(guest.reason(), std::nullopt);
    guest.step(network::patience_seconds + 1);
    EXPECT_EQ(guest.reason(), DisconnectReason::Unreachable);
}

TEST_F(WebRtcLink, AQuietPeerStaysAndOneThatVanishesTimesOut) {
    ASSERT_TRUE(open());
    for (int second = 0; second < 3 * network::patience_seconds; ++second) {
        now += 1;
        step();
        step();
    }
    EXPECT_TRUE(host.closed.empty() && guest.closed.empty());
    EXPECT_TRUE(host.messages.empty());

    for (int second = 0; second < network::patience_seconds + 2; ++second) {
        host.step(now += 1);
    }
    EXPECT_EQ(host.reason(), DisconnectReason::TimedOut);
}

TEST_F(WebRtcLink, OnePollTakesOnlyPartOfAFlood) {
    ASSERT_TRUE(open());
    constexpr std::uint32_t count = 5000;
    for (std::uint32_t number = 0; number < count; ++number) {
        guest.send(NetChannel::Reliable, number);
    }
    std::size_t taken = 0;
    ASSERT_TRUE(until([&] {
        EXPECT_LE(host.messages.size() - taken, 1024);
        taken = host.messages.size();
        return taken == count;
    }));
    EXPECT_EQ(host.numbers(NetChannel::Reliable), first_numbers(count));
}

TEST(WebRtc, ALinkPastTheLimitIsFullUntilAnotherEnds) {
    Pair first;
    first.host.provider = network::make_webrtc({.webrtc_address = "127.0.0.1", .max_links = 1});
    negotiate(first, true);
    ASSERT_TRUE(first.open());

    Pair second{.host{.provider = first.host.provider}};
    negotiate(second, false);
    ASSERT_TRUE(second.until([&] { return second.guest.reason().has_value(); }));
    EXPECT_EQ(second.host.reason(), DisconnectReason::Full);
    EXPECT_EQ(second.guest.reason(), DisconnectReason::Full);

    first.host.provider->close(first.host.link, DisconnectReason::Closed);
    Pair third{.host{.provider = first.host.provider}};
    negotiate(third, false);
    EXPECT_TRUE(third.open());
}

TEST(WebRtc, ProvidersWorkOnSeveralThreadsAtOnce) {
    const auto play = [] {
        constexpr std::uint32_t count = 100;
        for (const bool host_offers : {true, false, true}) {
            Pair pair;
            negotiate(pair, host_offers);
            ASSERT_TRUE(pair.open());
            for (std::uint32_t number = 0; number < count; ++number) {
                pair.guest.send(NetChannel::Reliable, number, 5000);
            }
            pair.guest.provider->close(pair.guest.link, DisconnectReason::Finished);
            ASSERT_TRUE(pair.until([&] { return pair.host.reason().has_value(); }));
            EXPECT_EQ(pair.host.numbers(NetChannel::Reliable), first_numbers(count));
        }
    };
    std::array<std::future<void>, 4> threads;
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, play);
    }
    for (auto& thread : threads) {
        thread.get();
    }
}

} // namespace

} // namespace karat::test
