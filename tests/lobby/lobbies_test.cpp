#include "lobby/town.hpp"

#include <karat/providers/matchmaker.hpp>

namespace karat::test {

namespace {

class LobbyRules : public testing::Test, public Town {
protected:
    std::vector<std::string> names_found(Resident& seeker, const LobbyFilter& filter) {
        seeker->search(filter);
        settle();
        EXPECT_THAT(seeker.kinds(), ElementsAre(Kind::Listed));
        std::vector<std::string> names;
        for (const Lobby& lobby : seeker->found()) {
            names.push_back(lobby.name);
        }
        return names;
    }
};

TEST_F(LobbyRules, RequestsMadeBeforeConnectedAreCarriedOutInOrder) {
    Resident& ada = residents.emplace_back();
    EXPECT_FALSE(ada->is_online());
    ada->connect(town_address, "Ada");
    ada->create_lobby({.name = "Den", .tags = {{"mode", "duel"}, {"map", "ice"}}});
    ada->set_tag("mode", "");
    ada->set_tag("clock", "on");
    ada->search();
    EXPECT_FALSE(ada->connected());
    settle();
    EXPECT_THAT(ada.kinds(), ElementsAre(Kind::Connected, Kind::Entered, Kind::Changed,
                                         Kind::Changed, Kind::Listed));
    EXPECT_TRUE(ada->connected() && ada->is_online() && ada->is_owner());
    ASSERT_EQ(ada->found().size(), 1);
    EXPECT_EQ(ada->found()[0].id, ada->current().id);
    EXPECT_THAT(ada->current().tags, ElementsAre(LobbyTag{"clock", "on"}, LobbyTag{"map", "ice"}));
}

TEST_F(LobbyRules, TheOwnerStartsItOnceTheOthersAreReadyAndCanReopenIt) {
    Resident& ada = owner("Ada");
    Resident& bob = guest_of(ada, "Bob");
    ada->start();
    settle();
    EXPECT_EQ(ada.refusal(), "not everyone is ready");
    bob->set_ready(true);
    settle();
    ada->start();
    settle();
    for (Resident* member : {&ada, &bob}) {
        EXPECT_THAT(member->kinds(), ElementsAre(Kind::Changed, Kind::Changed, Kind::Started));
        EXPECT_EQ(member->roll(), "*Ada Bob+");
    }
    Resident& cy = arrive("Cy");
    cy->join(ada->current().id);
    settle();
    EXPECT_THAT(cy.refusal(), HasSubstr("already started"));
    ada->reopen();
    settle();
    cy->join(ada->current().id);
    settle();
    EXPECT_EQ(bob.roll(), "*Ada Bob Cy");
}

TEST_F(LobbyRules, OnlyTheOwnerChangesItAndOwnershipPassesOn) {
    Resident& ada = owner("Ada");
    Resident& bob = guest_of(ada, "Bob");
    Resident& cy = guest_of(ada, "Cy");
    cy->set_tag("map", "mine");
    cy->start();
    cy->reopen();
    settle();
    EXPECT_THAT(cy.events.back().text, HasSubstr("owner"));
    EXPECT_THAT(cy.kinds(), ElementsAre(Kind::Refused, Kind::Refused, Kind::Refused));
    EXPECT_THAT(ada.kinds(), IsEmpty());
    ada->leave();
    settle();
    EXPECT_THAT(ada.kinds(), ElementsAre(Kind::Left));
    EXPECT_TRUE(bob->is_owner());
    bob->disconnect();
    bob.events.clear();
    settle();
    EXPECT_THAT(bob.kinds(), IsEmpty());
    EXPECT_EQ(cy.roll(), "*Cy");
    EXPECT_EQ(cy->members()[0].number, 3);
    cy->leave();
    settle();
    EXPECT_THAT(names_found(ada, {.joinable = false}), IsEmpty());
}

TEST_F(LobbyRules, AJoinLeavesTheOldLobbyOnlyIfItSucceeds) {
    Resident& ada = owner("Ada");
    Resident& full = owner("Full", {.max_members = 1});
    Resident& hidden = owner("Hidden", {.listed = false});
    ada->join(full->current().id);
    settle();
    EXPECT_EQ(ada.refusal(), "the lobby is full");
    ada->join("NOSUCH");
    settle();
    EXPECT_EQ(ada.refusal(), "there is no such lobby");
    EXPECT_EQ(ada.roll(), "*Ada");
    ada->join(hidden->current().id);
    settle();
    EXPECT_THAT(ada.kinds(), ElementsAre(Kind::Left, Kind::Entered));
    EXPECT_EQ(ada.roll(), "*Hidden Ada");
}

TEST_F(LobbyRules, SearchesFilterAndOtherGamesAreApart) {
    owner("A", {.name = "ice one", .tags = {{"map", "ice"}}});
    Resident& two = owner("B", {.name = "ice two", .tags = {{"map", "ice"}, {"mode", "duel"}}});
    guest_of(two, "C");
    owner("D", {.name = "full", .max_members = 1});
    owner("E", {.name = "hidden", .listed = false});
    Resident& ada = arrive("Ada");
    EXPECT_THAT(names_found(ada, {}), ElementsAre("ice two", "ice one"));
    EXPECT_THAT(names_found(ada, {.limit = 1}), ElementsAre("ice two"));
    EXPECT_THAT(names_found(ada, {.name = "one"}), ElementsAre("ice one"));
    EXPECT_THAT(names_found(ada, {.tags = {{"mode", "duel"}}}), ElementsAre("ice two"));
    EXPECT_THAT(names_found(ada, {.tags = {{"mode", ""}}}), ElementsAre("ice one"));
    EXPECT_EQ(names_found(ada, {.joinable = false}).size(), 3);

    Resident& stranger = arrive("X", "another game");
    EXPECT_THAT(names_found(stranger, {}), IsEmpty());
    stranger->join(two->current().id);
    settle();
    EXPECT_EQ(stranger.refusal(), "there is no such lobby");
}

TEST_F(LobbyRules, TheLargestLobbiesAreFoundWholeAndTakeNoFurtherTag) {
    LobbyDef def{.name = std::string(64, 'n')};
    for (char letter = 'a'; def.tags.size() < 16; ++letter) {
        def.tags.push_back({std::string(64, letter), std::string(256, letter)});
    }
    for (int count = 0; count < 25; ++count) {
        owner("Owner", def);
    }
    Resident& last = residents.back();
    EXPECT_EQ(names_found(last, {}).size(), 25);
    EXPECT_EQ(last->found().back().tags, def.tags);
    last->set_tag("more", "no");
    settle();
    EXPECT_THAT(last.refusal(), HasSubstr("no room"));
}

TEST_F(LobbyRules, QuickMatchesAtOneMomentFillOneLobbyBeforeTheNext) {
    for (const char* name : {"A", "B", "C", "D", "E"}) {
        arrive(name);
    }
    for (Resident& resident : residents) {
        resident->quick_match({}, {.max_members = 3});
    }
    settle();
    EXPECT_EQ(residents.front().roll(), "*A B C");
    EXPECT_EQ(residents.back().roll(), "*D E");
}

TEST_F(LobbyRules, KeepAlivesHoldAnIdleGameAndEachSideNoticesSilence) {
    Resident& ada = owner("Ada");
    Resident& bob = guest_of(ada, "Bob");
    pass(100);
    EXPECT_EQ(bob.roll(), "*Ada Bob");
    ada.is_paused = true;
    pass(35);
    EXPECT_EQ(bob.roll(), "*Bob");
    for (int second = 0; second < 35; ++second) {
        bob.step(now += 1);
    }
    EXPECT_EQ(bob.events.back().reason, DisconnectReason::TimedOut);
    EXPECT_THAT(bob.kinds(), ElementsAre(Kind::Changed, Kind::Left, Kind::Disconnected));
}

TEST_F(LobbyRules, WithoutAServiceRequestsAreRefused) {
    Resident& ada = residents.emplace_back();
    ada->connect("memory://nowhere", "Ada");
    settle();
    ASSERT_EQ(ada.events.size(), 1);
    EXPECT_EQ(ada.events[0].reason, DisconnectReason::Unreachable);
    EXPECT_FALSE(ada->is_online());
    ada->quick_match();
    settle();
    EXPECT_THAT(ada.refusal(), HasSubstr("no lobby service"));
}

TEST_F(LobbyRules, RequestsAreIgnoredWhileTheGameSaysSo) {
    Resident& ada = arrive("Ada");
    ada.is_heeded = false;
    ada->create_lobby();
    ada->disconnect();
    settle();
    EXPECT_THAT(ada.kinds(), IsEmpty());
    EXPECT_TRUE(ada->connected());
}

TEST_F(LobbyRules, WrongArgumentsAreErrors) {
    Resident& ada = arrive("Ada");
    const std::pair<std::function<void()>, const char*> cases[] = {
        {[&] { ada->create_lobby({.max_members = 65}); }, "max_members is 65"},
        {[&] { ada->create_lobby({.tags = std::vector<LobbyTag>(17)}); }, "tags is 17"},
        {[&] { ada->quick_match({}, {.tags = {{"a", "1"}, {"a", "2"}}}); }, "given twice"},
        {[&] { ada->search({.limit = 0}); }, "limit is 0"},
        {[&] { ada->set_tag("", "x"); }, "key is empty"},
        {[&] { ada->set_tag("map", "\xC3"); }, "not UTF-8"},
        {[&] { ada->join(""); }, "id is empty"},
        {[&] { ada->search_lan("tcp://127.0.0.1:1"); }, "udp://IP:PORT"},
        {[&] { ada->connect(town_address, "\xFF"); }, "not UTF-8"},
        {[&] { ada->connect("town", "Ada"); }, "not the address"},
    };
    for (const auto& [action, phrase] : cases) {
        EXPECT_TRUE(fails_with(action, ErrorCode::InvalidArgument, {phrase}));
    }
    EXPECT_TRUE(fails_with([&] { ada->create_lobby({.name = std::string(65, 'x')}); },
                           ErrorCode::LimitExceeded, {"name has 65 bytes"}));
    ada->connect("null://nowhere", "Ada");
    const auto ask_often = [&] {
        for (int count = 0; count < 1000; ++count) {
            ada->search();
        }
    };
    EXPECT_TRUE(fails_with(ask_often, ErrorCode::LimitExceeded));
}

/// A service in which the player is always alone, and hears what they send.
class Hermitage final : public network::Matchmaker {
public:
    using News = network::MatchmakerEvent::Kind;

    void connect(std::string_view /*address*/, std::string_view game,
                 std::string_view player_name) override {
        state_.lobby.id = game;
        state_.members = {{.number = 7, .name = std::string(player_name), .is_owner = true}};
        state_.members[0].is_local = true;
        waiting_.push_back({.kind = News::Connected});
    }
    void disconnect() override {}
    void search(const LobbyFilter& /*filter*/) override { refuse(); }
    void create_lobby(const LobbyDef& /*def*/) override { waiting_.push_back(state_); }
    void join(std::string_view /*id*/) override { refuse(); }
    void quick_match(const LobbyFilter& /*filter*/, const LobbyDef& /*def*/) override { refuse(); }
    void leave() override { waiting_.push_back({.kind = News::Left}); }
    void set_ready(bool /*ready*/) override { waiting_.push_back(state_); }
    void set_tag(std::string_view /*key*/, std::string_view /*value*/) override { refuse(); }
    void start() override {
        state_.lobby.started = true;
        waiting_.push_back(state_);
    }
    void reopen() override { refuse(); }
    void send(std::uint32_t member, bool /*reliable*/, std::span<const std::byte> data) override {
        waiting_.push_back(
            {.kind = News::Message, .from = member, .data = {data.begin(), data.end()}});
    }
    void poll(double /*now*/, std::vector<network::MatchmakerEvent>& events) override {
        std::ranges::move(std::exchange(waiting_, {}), std::back_inserter(events));
    }
    void flush() override {}

private:
    void refuse() { waiting_.push_back({.kind = News::Refused, .text = "alone"}); }

    network::MatchmakerEvent state_{.kind = News::Updated};
    std::vector<network::MatchmakerEvent> waiting_;
};

TEST_F(LobbyRules, AGamesOwnMatchmakerTakesTheServicesPlace) {
    Resident& ada = arrive("Ada");
    ada->set_matchmaker(std::make_unique<Hermitage>());
    ada->connect("anything", "Ada");
    ada->create_lobby();
    ada->set_ready(false);
    ada->start();
    ada->search();
    settle();
    EXPECT_THAT(ada.kinds(), ElementsAre(Kind::Connected, Kind::Entered, Kind::Changed,
                                         Kind::Started, Kind::Refused));
    EXPECT_EQ(ada->current().id, "game");
    EXPECT_EQ(service->connections(), 0);

    const auto relay = ada->make_relay();
    relay->connect(relay->listen("lobby://"));
    settle();
    std::vector<network::Event> events;
    relay->poll(now, events);
    EXPECT_EQ(std::ranges::count(events, network::Event::Kind::Opened, &network::Event::kind), 2);
}

} // namespace

} // namespace karat::test
