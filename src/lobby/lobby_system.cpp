#include "lobby/lobby_system.hpp"

#include "lobby/checks.hpp"
#include "lobby/lan.hpp"
#include "lobby/relay.hpp"
#include "lobby/serve_client.hpp"
#include "unicode/text_checks.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace karat::lobby {

namespace {

constexpr std::size_t most_waiting_refusals = 100;

std::uint32_t local_number(const std::vector<LobbyMember>& members) {
    const auto local = std::ranges::find(members, true, &LobbyMember::is_local);
    return local != members.end() ? local->number : 0;
}

bool same_member(const LobbyMember& a, const LobbyMember& b) {
    return a.number == b.number && a.name == b.name && a.ready == b.ready &&
           a.is_owner == b.is_owner;
}

bool same_lobby(const Lobby& a, const Lobby& b) {
    return a.name == b.name && a.max_members == b.max_members && a.started == b.started &&
           a.tags == b.tags;
}

class GameLobbies final : public LobbySystem {
public:
    explicit GameLobbies(Parts parts)
        : parts_(std::move(parts)), matchmaker_(make_serve_client(parts_.providers, parts_.config)),
          relay_(matchmaker_, members_, parts_.config) {}
    ~GameLobbies() override { hang_up(); }

    void connect(std::string_view address, std::string_view player_name) override {
        check_text(player_name, max_name_size, "the player's name");
        if (parts_.may("connect to a lobby service")) {
            hang_up();
            matchmaker_->connect(address, parts_.game, player_name);
            service_ = Service::Connecting;
        }
    }

    void disconnect() override {
        if (parts_.may("disconnect from a lobby service")) {
            hang_up();
        }
    }

    [[nodiscard]] bool connected() const override { return service_ == Service::Connected; }
    [[nodiscard]] std::vector<LobbyEvent> events() const override { return events_; }

    void search(const LobbyFilter& filter) override {
        check_filter(filter);
        if (may_ask("search for lobbies")) {
            matchmaker_->search(filter);
        }
    }

    [[nodiscard]] std::vector<Lobby> found() const override { return found_; }

    void create_lobby(const LobbyDef& def) override {
        check_def(def);
        if (may_ask("create a lobby")) {
            matchmaker_->create_lobby(def);
        }
    }

    void join(std::string_view id) override {
        check_name(id, max_id_size, "a lobby's id");
        if (may_ask("join a lobby")) {
            matchmaker_->join(id);
        }
    }

    void quick_match(const LobbyFilter& filter, const LobbyDef& def) override {
        check_filter(filter);
        check_def(def);
        if (may_ask("find a quick match")) {
            matchmaker_->quick_match(filter, def);
        }
    }

    void leave() override {
        if (parts_.may("leave a lobby") && service_ != Service::None) {
            matchmaker_->leave();
        }
    }

    [[nodiscard]] Lobby current() const override { return current_; }
    [[nodiscard]] std::vector<LobbyMember> members() const override { return members_; }
    [[nodiscard]] bool is_owner() const override {
        return std::ranges::any_of(
            members_, [](const LobbyMember& member) { return member.is_local && member.is_owner; });
    }

    void set_ready(bool ready) override {
        if (may_ask("say whether the player is ready")) {
            matchmaker_->set_ready(ready);
        }
    }

    void set_tag(std::string_view key, std::string_view value) override {
        check_tag(key, value);
        if (may_ask("set a lobby's tag")) {
            matchmaker_->set_tag(key, value);
        }
    }

    void start() override {
        if (may_ask("start a lobby")) {
            matchmaker_->start();
        }
    }

    void reopen() override {
        if (may_ask("reopen a lobby")) {
            matchmaker_->reopen();
        }
    }

    void search_lan(std::string_view address) override {
        const network::Address target = address.empty() ? network::Address() : lan_address(address);
        if (!parts_.may("search the local network")) {
            return;
        }
        lan_search_.reset();
        if (!address.empty()) {
            const char* const host = target.host.starts_with("127.") ? "127.0.0.1" : "0.0.0.0";
            if (auto socket = open_datagrams({.scheme = "udp", .host = host})) {
                lan_search_.emplace(std::move(socket), target);
            }
        }
    }

    [[nodiscard]] std::vector<LanMatch> lan_matches() const override {
        return lan_search_ ? lan_search_->matches() : std::vector<LanMatch>();
    }

    void set_matchmaker(std::unique_ptr<network::Matchmaker> matchmaker) override {
        // It is set once, so it must hold even while requests are ignored.
        parts_.may("set the matchmaker");
        hang_up();
        matchmaker_ =
            matchmaker ? std::move(matchmaker) : make_serve_client(parts_.providers, parts_.config);
    }

    void update(double now) override {
        events_ = std::exchange(refusals_, {});
        arrived_.clear();
        if (service_ != Service::None || matchmaker_->is_closing()) {
            matchmaker_->poll(now, arrived_);
        }
        for (network::MatchmakerEvent& event : arrived_) {
            if (service_ != Service::None) {
                take(event);
            }
        }
        if (lan_search_) {
            lan_search_->update(now, game_key(parts_.game));
        }
        if (advertiser_) {
            advertiser_->update(now, game_key(parts_.game));
        }
    }

    void flush() override { matchmaker_->flush(); }

    [[nodiscard]] bool is_online() const override {
        return service_ != Service::None || matchmaker_->is_closing() || lan_search_ || advertiser_;
    }

    std::unique_ptr<network::Provider> make_relay() override { return relay_.make_provider(); }

    void advertise(std::string_view address, std::function<Advert()> advert) override {
        advertiser_.reset();
        if (!address.empty()) {
            if (auto socket = open_datagrams(lan_address(address))) {
                advertiser_.emplace(std::move(socket), std::move(advert));
            }
        }
    }

private:
    enum class Service : std::uint8_t { None, Connecting, Connected };

    [[nodiscard]] std::unique_ptr<network::DatagramSocket>
    open_datagrams(const network::Address& local) const {
        return parts_.providers.open_datagrams ? parts_.providers.open_datagrams(local) : nullptr;
    }

    /// The service can be lost at any time, so being without one is no mistake of the caller's.
    bool may_ask(std::string_view action) {
        if (!parts_.may(action)) {
            return false;
        }
        if (service_ == Service::None && refusals_.size() < most_waiting_refusals) {
            refusals_.push_back(
                {.kind = LobbyEventKind::Refused,
                 .text = fmt::format("cannot {}: no lobby service is connected", action)});
        }
        return service_ != Service::None;
    }

    void hang_up() {
        if (std::exchange(service_, Service::None) != Service::None) {
            matchmaker_->disconnect();
        }
        found_.clear();
        forget_lobby(DisconnectReason::Closed, "this game has left the lobby service");
    }

    void forget_lobby(DisconnectReason reason, const std::string& text) {
        current_ = {};
        members_.clear();
        relay_.end_absent(reason, text);
    }

    void report_left(DisconnectReason reason, const std::string& text) {
        if (!current_.id.empty()) {
            events_.push_back({.kind = LobbyEventKind::Left, .text = text});
            forget_lobby(reason, text.empty() ? "this game has left the lobby" : text);
        }
    }

    void take(network::MatchmakerEvent& event) {
        using Kind = network::MatchmakerEvent::Kind;
        switch (event.kind) {
        case Kind::Connected:
            service_ = Service::Connected;
            events_.push_back({.kind = LobbyEventKind::Connected});
            break;
        case Kind::Disconnected:
            service_ = Service::None;
            report_left(event.reason, event.text);
            events_.push_back(
                {.kind = LobbyEventKind::Disconnected, .reason = event.reason, .text = event.text});
            break;
        case Kind::Listed:
            found_ = std::move(event.found);
            events_.push_back({.kind = LobbyEventKind::Listed});
            break;
        case Kind::Updated:
            take_state(event);
            break;
        case Kind::Left:
            report_left(DisconnectReason::Closed, event.text);
            break;
        case Kind::Refused:
            events_.push_back({.kind = LobbyEventKind::Refused, .text = event.text});
            break;
        case Kind::Message:
            relay_.receive(event.from, event.data);
            break;
        }
    }

    void take_state(network::MatchmakerEvent& event) {
        if (event.lobby.id != current_.id ||
            local_number(event.members) != local_number(members_)) {
            report_left(DisconnectReason::Closed, {});
            events_.push_back({.kind = LobbyEventKind::Entered});
        } else if (!same_lobby(event.lobby, current_) ||
                   !std::ranges::equal(event.members, members_, same_member)) {
            events_.push_back({.kind = LobbyEventKind::Changed});
        }
        if (event.lobby.started && !current_.started) {
            events_.push_back({.kind = LobbyEventKind::Started});
        }
        current_ = std::move(event.lobby);
        members_ = std::move(event.members);
        relay_.end_absent(DisconnectReason::Closed, "the player has left the lobby");
    }

    Parts parts_;
    std::unique_ptr<network::Matchmaker> matchmaker_;
    Service service_ = Service::None;
    std::vector<network::MatchmakerEvent> arrived_;
    std::vector<LobbyEvent> events_;
    std::vector<LobbyEvent> refusals_; ///< For the next frame.
    std::vector<Lobby> found_;
    Lobby current_;
    std::vector<LobbyMember> members_;
    Relay relay_;
    std::optional<LanSearch> lan_search_;
    std::optional<LanAdvertiser> advertiser_;
};

} // namespace

} // namespace karat::lobby

std::unique_ptr<karat::LobbySystem> karat::make_lobby_system(LobbySystem::Parts parts) {
    return std::make_unique<lobby::GameLobbies>(std::move(parts));
}
