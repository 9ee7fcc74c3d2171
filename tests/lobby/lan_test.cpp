#include "lobby/lan.hpp"
#include "lobby/town.hpp"
#include "support/eventually.hpp"

#include <deque>

namespace karat::test {

namespace {

/// A socket whose other end is the test.
struct Letterbox final : network::DatagramSocket {
    std::deque<network::Datagram> inbox;
    std::vector<std::vector<std::byte>> sent;

    void send(const network::Address& /*to*/, std::span<const std::byte> data) override {
        sent.emplace_back(data.begin(), data.end());
    }
    std::optional<network::Datagram> receive() override {
        if (inbox.empty()) {
            return std::nullopt;
        }
        network::Datagram first = std::move(inbox.front());
        inbox.pop_front();
        return first;
    }
    void put(std::vector<std::byte> data) {
        inbox.push_back({.from = {.host = "192.0.2.1", .port = 1}, .data = std::move(data)});
    }
};

class LanDiscovery : public testing::Test {
protected:
    LanDiscovery() { search.update(0, 1); }

    static std::unique_ptr<Letterbox> box(Letterbox*& seen) {
        auto made = std::make_unique<Letterbox>();
        seen = made.get();
        return made;
    }

    std::vector<std::byte> answer(double now) {
        hosts->put(seekers->sent.front());
        advertiser.update(now, 1);
        return std::exchange(hosts->sent, {}).at(0);
    }

    Letterbox* seekers = nullptr;
    Letterbox* hosts = nullptr;
    LobbySystem::Advert advert{.name = "Den",
                               .addresses = {"lobby://1", "udp://0.0.0.0:7777"},
                               .player_count = 1,
                               .max_players = 4};
    lobby::LanSearch search{box(seekers), {}};
    lobby::LanAdvertiser advertiser{box(hosts), [this] { return advert; }};
};

TEST_F(LanDiscovery, AMatchIsListedUntilItStopsAnswering) {
    seekers->put(answer(0));
    seekers->put(answer(0));
    search.update(0.5, 1);
    EXPECT_EQ(seekers->sent.size(), 1);
    search.update(3, 1);
    EXPECT_EQ(seekers->sent.size(), 2);
    ASSERT_EQ(search.matches().size(), 1);
    EXPECT_EQ(search.matches()[0].address, "udp://192.0.2.1:7777");
    search.update(4, 1);
    EXPECT_THAT(search.matches(), IsEmpty());
}

TEST_F(LanDiscovery, AnswersAreFewAndNeverLargerThanTheQuestion) {
    const std::vector<std::byte> question = seekers->sent.front();
    hosts->put({question.begin(), question.end() - 1});
    advertiser.update(0, 1);
    hosts->put(question);
    advertiser.update(0, 2);
    advert.addresses = {"ws://0.0.0.0:1/" + std::string(question.size(), 'x')};
    hosts->put(question);
    advertiser.update(0, 1);
    EXPECT_THAT(hosts->sent, IsEmpty());

    advert.addresses = {"ws://0.0.0.0:1"};
    for (int count = 0; count < 200; ++count) {
        hosts->put(question);
    }
    advertiser.update(10, 1);
    EXPECT_EQ(hosts->sent.size(), 50);
}

TEST_F(LanDiscovery, BadAnswersAreIgnoredAndTheListIsBoundedAndSorted) {
    const std::vector<std::byte> whole = answer(0);
    for (auto end = whole.begin(); end != whole.end(); ++end) {
        seekers->put({whole.begin(), end});
    }
    const LobbySystem::Advert bad[] = {{"\xFF", {"udp://0.0.0.0:1"}, 1, 4},
                                       {"Crowd", {"udp://0.0.0.0:1"}, 5, 4},
                                       {"Mirror", {"udp://127.0.0.1:1"}, 1, 4}};
    for (const LobbySystem::Advert& each : bad) {
        advert = each;
        seekers->put(answer(0));
    }
    search.update(0, 1);
    EXPECT_THAT(search.matches(), IsEmpty());

    for (int port = 1; port <= 200; ++port) {
        advert = {std::to_string(port), {"udp://0.0.0.0:" + std::to_string(port)}, 1, 4};
        seekers->put(answer(port));
    }
    search.update(0, 1);
    EXPECT_EQ(search.matches().size(), 100);
    EXPECT_TRUE(std::ranges::is_sorted(search.matches(), {}, &LanMatch::name));
}

TEST_F(LanDiscovery, GamesFindEachOtherOnLoopback) {
    const std::string address = built_in_transports().make("udp", {})->listen("udp://127.0.0.1:0");
    Resident host;
    Resident seeker;
    host->advertise(address, [&] { return advert; });
    seeker->search_lan(address);
    double now = 0;
    ASSERT_TRUE(eventually([&] {
        host.step(now += 0.1);
        seeker.step(now);
        return !seeker->lan_matches().empty();
    }));
    EXPECT_EQ(seeker->lan_matches()[0].name, "Den");
    EXPECT_EQ(seeker->lan_matches()[0].address, "udp://127.0.0.1:7777");
    EXPECT_EQ(seeker->lan_matches()[0].max_players, 4);
    seeker->search_lan("");
    EXPECT_FALSE(seeker->is_online());
}

} // namespace

} // namespace karat::test
