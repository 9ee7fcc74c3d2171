// What is sent before a match: to and from `karat serve`, through its store, on the local network,
// and to set WebRTC up. The input's first part says which.
#include "fuzz/targets/fake_valkey.hpp"
#include "fuzz/targets/fake_webrtc.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/seeds.hpp"
#include "fuzz/targets/wire.hpp"
#include "lobby/lobby_system.hpp"
#include "providers/network/memory/memory.hpp"
#include "providers/network/webrtc/peers/settings.hpp"
#include "serve/service.hpp"

#include <fmt/format.h>

#include <deque>
#include <ranges>
#include <utility>

namespace karat::fuzz {

namespace {

constexpr const char* service_address = "memory://fuzz-service";
constexpr const char* lan_group = "udp://127.0.0.1:7771";
constexpr double lobby_frame_seconds = 0.05;

/// The datagrams that wait for a FakeSocket, and those that it has sent.
struct Mailbox {
    std::deque<std::string> received;
    std::string sent;
};

class FakeSocket final : public network::DatagramSocket {
public:
    explicit FakeSocket(Mailbox& mailbox) : mailbox_(&mailbox) {}

    void send(const network::Address&, std::span<const std::byte> data) override {
        mailbox_->sent = as_input(data);
    }
    std::optional<network::Datagram> receive() override {
        if (mailbox_->received.empty()) {
            return std::nullopt;
        }
        const auto data = as_data(mailbox_->received.front());
        network::Datagram datagram{{"udp", "127.0.0.1", 5000}, {data.begin(), data.end()}};
        mailbox_->received.pop_front();
        return datagram;
    }

private:
    Mailbox* mailbox_;
};

/// It has one provider to give.
network::ProviderSource source_of(std::unique_ptr<network::Provider>& provider, Mailbox& mailbox) {
    return {
        .has = [](std::string_view) { return true; },
        .make =
            [&provider](std::string_view, const TransportConfig&) {
                KARAT_ASSERT(provider != nullptr, "the provider has been taken");
                return std::move(provider);
            },
        .open_datagrams =
            [&mailbox](const network::Address&) { return std::make_unique<FakeSocket>(mailbox); }};
}

/// A game that makes each request in turn, and talks to the other member through the relay.
struct Member {
    explicit Member(std::unique_ptr<network::Provider> own) : provider(std::move(own)) {}

    void frame() {
        const double now = ++frames * lobby_frame_seconds;
        lobbies->update(now);
        for (const LobbyEvent& event : lobbies->events()) {
            require_own_words(event.text);
            has_entered = has_entered || event.kind == LobbyEventKind::Entered;
        }
        std::ignore = std::tuple(lobbies->found(), lobbies->current(), lobbies->members());
        attempt([&] { act(); });
        std::vector<network::Event> events;
        relay->poll(now, events);
        for (const network::Event& event : events) {
            if (event.kind == network::Event::Kind::Opened) {
                relay->send(event.link, NetChannel::Reliable, as_data("hello"));
                relay->send(event.link, NetChannel::Ordered, as_data("again"));
                // It goes in two parts.
                relay->send(event.link, NetChannel::Reliable, std::vector<std::byte>(60'000));
            } else if (event.kind == network::Event::Kind::Message) {
                has_heard = true;
            }
        }
        lobbies->flush();
    }

    void act() {
        const LobbyDef def{.name = "room", .tags = {{"map", "cave"}}};
        const std::map<int, std::function<void()>> plan{
            {1, [&] { lobbies->connect(service_address, "Ann"); }},
            {4, [&] { lobbies->quick_match({.tags = def.tags}, def); }},
            {6, [&] { lobbies->search({.name = "ro"}); }},
            {7, [&] { lobbies->set_ready(true); }},
            {8, [&] { lobbies->set_tag("mode", "duel"); }},
            {9, [&] { relay->listen("lobby://"); }},
            {10, [&] { relay->connect(lobbies->is_owner() ? "lobby://2" : "lobby://1"); }},
            {11, [&] { lobbies->start(); }},
            {15, [&] { lobbies->reopen(); }},
            {17, [&] { lobbies->leave(); }},
            {19, [&] { lobbies->join("ABCDEF"); }},
            {21, [&] { lobbies->create_lobby(def); }}};
        if (const auto step = plan.find(frames); step != plan.end()) {
            step->second();
        }
    }

    std::unique_ptr<network::Provider> provider;
    Mailbox mailbox;
    std::string game = "game";
    TransportConfig config;
    std::unique_ptr<LobbySystem> lobbies = make_lobby_system(
        {source_of(provider, mailbox), game, config, [](std::string_view) { return true; }});
    std::unique_ptr<network::Provider> relay = lobbies->make_relay();
    int frames = 0;
    bool has_entered = false;
    bool has_heard = false;
};

struct Server {
    explicit Server(std::unique_ptr<network::Provider> own,
                    std::unique_ptr<serve::Store> store = serve::make_memory_store())
        : provider(std::move(own)),
          service(source_of(provider, mailbox),
                  {.listen = {service_address}, .report = require_own_words}, std::move(store)) {}

    void frame() { service.step(++frames * lobby_frame_seconds); }

    std::unique_ptr<network::Provider> provider;
    Mailbox mailbox;
    serve::Service service;
    int frames = 0;
};

template <typename Side, typename Question>
bool play_to(std::string_view input, const Question& has_worked) {
    auto provider = std::make_unique<Playback>();
    Playback& playback = *provider;
    Side side(std::move(provider));
    // Neither may throw for anything that it is sent.
    side.frame();
    playback.play(input, [&] { side.frame(); });
    return has_worked(side);
}

class Deaf final : public serve::Audience {
public:
    void changed(const serve::Room&) override {}
    void left(serve::Player, std::string_view) override {}
    void refused(serve::Player, std::string_view) override {}
};

/// A checkpoint, and then changes.
bool read_store(std::span<const std::string_view> parts) {
    Deaf audience;
    serve::Directory directory(audience);
    return attempt([&] {
        for (const std::string_view part : parts) {
            if (part.data() == parts.front().data()) {
                directory.load(as_data(part));
            } else {
                directory.apply(serve::read_change(as_data(part)), 100);
            }
        }
        std::ignore = directory.find(1, {});
        std::ignore = directory.save();
    });
}

std::string store_sample() {
    Deaf audience;
    serve::Directory directory(audience);
    serve::Change change{serve::Change::Kind::Request, {1, 1}, 5000, 1, "Ann", "ABCDEF"};
    change.request = {.kind = lobby::Ask::Create, .def = {.name = "room", .tags = {{"a", "b"}}}};
    directory.apply(change, 0);
    std::string input = fmt::format("store{}{}", separator, as_input(directory.save()));
    change.player = {2, 1};
    for (const lobby::Ask kind : {lobby::Ask::Join, lobby::Ask::SetReady, lobby::Ask::Leave}) {
        change.request = {.kind = kind, .id = "ABCDEF"};
        input += fmt::format("{}{}", separator, as_input(serve::write_change(change)));
    }
    return input;
}

/// The store of instance 1, to which the input adds what other instances would.
class SharedStore final : public serve::Store {
public:
    void append(std::span<const std::byte> change) override { own_->append(change); }
    void post(std::uint64_t, std::span<const std::byte>) override {}
    void checkpoint(std::span<const std::byte>) override {}
    void poll(double now, std::vector<serve::StoreEvent>& events) override {
        own_->poll(now, events);
        std::ranges::move(std::exchange(waiting, {}), std::back_inserter(events));
    }
    void flush() override {}
    [[nodiscard]] std::size_t backlog() const override { return 0; }

    std::vector<serve::StoreEvent> waiting;

private:
    std::unique_ptr<serve::Store> own_ = serve::make_memory_store();
};

/// An instance with one real player. Each part is a frame: a StoreEvent's kind and data, or
/// nothing.
bool read_instances(std::span<const std::string_view> parts) {
    constexpr std::size_t most_frames = 80;
    auto own = std::make_unique<SharedStore>();
    SharedStore& store = *own;
    Server server(network::make_memory({}), std::move(own));
    Member member(network::make_memory({}));
    for (const std::string_view part : parts | std::views::take(most_frames)) {
        if (!part.empty()) {
            const auto data = as_data(part.substr(1));
            store.waiting.push_back({.kind = static_cast<serve::StoreEvent::Kind>(part[0] & 3),
                                     .instance = 1,
                                     .time_ms = static_cast<std::uint64_t>(server.frames) * 50,
                                     .data = {data.begin(), data.end()}});
        }
        member.frame();
        server.frame();
    }
    server.service.close();
    server.frame();
    return member.has_heard;
}

/// A player of instance 2 joins the real one, and accepts its link. Then the store is lost.
std::string instances_sample() {
    using Kind = serve::StoreEvent::Kind;
    const serve::Player sender{2, 1};
    const auto mail = [&](std::string_view message) {
        lobby::Bytes bytes;
        ByteWriter out(bytes);
        out.value(sender);
        out.number(1);
        out.number(1);
        out.flag(true);
        out.text(message);
        return as_input(bytes);
    };
    const auto request = [&](const lobby::Request& asked) {
        return as_input(serve::write_change({serve::Change::Kind::Request, sender, 5000,
                                             lobby::game_key("game"), "Bo", "ABCDEF", asked}));
    };
    using namespace std::string_view_literals;
    const std::map<int, std::pair<Kind, std::string>> plan{
        {7, {Kind::Change, request({.kind = lobby::Ask::QuickMatch})}},
        {8, {Kind::Change, request({.kind = lobby::Ask::SetReady, .ready = true})}},
        {11, {Kind::Mail, mail("\2\2")}}, // The relay's Accept, and then its Data, for link 1.
        {12, {Kind::Mail, mail("\4\2\0hello"sv)}},
        {16, {Kind::Lost, ""}},
        {18, {Kind::Loaded, ""}}};
    std::string input = "instances";
    for (int frame = 1; frame < 24; ++frame) {
        input += separator;
        if (const auto event = plan.find(frame); event != plan.end()) {
            input += static_cast<char>(event->second.first) + event->second.second;
        }
    }
    return input;
}

LobbySystem::Advert advert() {
    return {"match", {"udp://0.0.0.0:7777"}, 1, 4};
}

/// Each datagram goes to a game that searches, and to one that hosts.
bool read_lan(std::span<const std::string_view> parts) {
    Member seeker(nullptr);
    Member host(nullptr);
    seeker.lobbies->search_lan(lan_group);
    host.lobbies->advertise(lan_group, advert);
    for (Member* member : {&seeker, &host}) {
        member->mailbox.received = {parts.begin(), parts.end()};
        member->lobbies->update(1);
    }
    return !seeker.lobbies->lan_matches().empty() && !host.mailbox.sent.empty();
}

std::string lan_sample() {
    Member seeker(nullptr);
    seeker.lobbies->search_lan(lan_group);
    seeker.lobbies->update(1);
    Member host(nullptr);
    host.lobbies->advertise(lan_group, advert);
    host.mailbox.received = {seeker.mailbox.sent};
    host.lobbies->update(1);
    return fmt::format("lan{0}{1}{0}{2}", separator, seeker.mailbox.sent, host.mailbox.sent);
}

bool read_signal(std::string_view text) {
    const auto description = webrtc::read_description(text);
    const auto candidate = webrtc::read_candidate(text);
    const auto address = network::Address::parse(text);
    if (description) {
        webrtc::to_text(*description);
    }
    if (address) {
        std::ignore = network::Address::parse(address->text());
    }
    if (candidate && webrtc::is_usable(*candidate, {})) {
        webrtc::to_text(*candidate);
    }
    const bool is_server =
        attempt([&] { webrtc::read_settings({.ice_servers = {std::string(text)}}); });
    return description || candidate || address || is_server || webrtc::read_goodbye(text);
}

class LobbyMessages final : public Target {
public:
    bool run(std::string_view input) override {
        const std::vector<std::string_view> parts = split(input);
        const std::span rest = std::span(parts).subspan(1);
        if (parts[0] == "service") {
            return play_to<Server>(input,
                                   [](Server& side) { return side.service.connections() > 0; });
        }
        if (parts[0] == "member") {
            return play_to<Member>(input, [](const Member& side) { return side.has_entered; });
        }
        if (parts[0] == "instances") {
            return read_instances(rest);
        }
        if (parts[0] == "valkey") {
            return read_valkey(rest);
        }
        if (parts[0] == "signals") {
            return std::ranges::all_of(rest, read_signal);
        }
        return parts[0] == "store" ? read_store(rest) : read_lan(rest);
    }

    Inputs samples() override {
        Inputs inputs{"service", "member", "member"};
        {
            Server server(make_transcriber(inputs[0]));
            Member owner(make_transcriber(inputs[1]));
            Member guest(make_transcriber(inputs[2]));
            for (int frame = 0; frame < 24; ++frame) {
                owner.frame();
                guest.frame();
                server.frame();
            }
        }
        const std::string signals = fmt::format(
            "signals{0}{1}{0}{2}{0}{3}{0}wss://[::1]:80/play{0}turn:ann:secret@localhost:3478",
            separator, sample_description(true), sample_candidate(),
            webrtc::goodbye_text(DisconnectReason::Closed));
        return inputs + Inputs{store_sample(), instances_sample(), "valkey" + valkey_sample(),
                               lan_sample(), signals};
    }
};

} // namespace

std::unique_ptr<Target> make_lobby() {
    return std::make_unique<LobbyMessages>();
}

} // namespace karat::fuzz
