#include "lobby/serve_client.hpp"

#include "lobby/checks.hpp"
#include "lobby/protocol.hpp"

#include <optional>
#include <utility>

namespace karat::lobby {

namespace {

using network::MatchmakerEvent;

constexpr std::size_t most_early_requests = 100;
constexpr std::size_t most_closing_connections = 4;
constexpr std::size_t max_cause_size = 256;

struct Connection {
    std::unique_ptr<network::Provider> provider;
    network::Link link = 0;
    std::vector<Bytes> early; ///< What waits for the link to open.
    std::vector<Lobby> found; ///< The parts of an answer so far.
    bool is_open = false;
    bool is_welcome = false;
    std::optional<double> began;
    /// These count from the first poll, since a game's clock may jump while it is offline.
    double age = 0;
    double heard = 0;
    double pinged = 0;

    void poll(double now, std::vector<network::Event>& events) {
        began = began.value_or(now);
        age = now - *began;
        provider->poll(age, events);
    }
};

class ServeClient final : public network::Matchmaker {
public:
    ServeClient(const network::ProviderSource& providers, const TransportConfig& config)
        : providers_(&providers), config_(&config) {}

    void connect(std::string_view address, std::string_view game,
                 std::string_view player_name) override {
        const std::string_view scheme = network::scheme_of(address);
        if (scheme.empty() || scheme == "lobby" || scheme == "webrtc") {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("'{}' is not the address of a lobby service", address),
                 "Write it as ws://127.0.0.1:7770");
        }
        Connection next{.provider = providers_->make(scheme, *config_)};
        next.link = next.provider->connect(address);
        next.early.push_back(hello_message(game, player_name));
        disconnect();
        current_ = std::move(next);
    }

    void disconnect() override { close(DisconnectReason::Closed); }

    void search(const LobbyFilter& filter) override {
        ask({.kind = Ask::Search, .filter = filter});
    }
    void create_lobby(const LobbyDef& def) override { ask({.kind = Ask::Create, .def = def}); }
    void join(std::string_view id) override { ask({.kind = Ask::Join, .id = std::string(id)}); }
    void quick_match(const LobbyFilter& filter, const LobbyDef& def) override {
        ask({.kind = Ask::QuickMatch, .filter = filter, .def = def});
    }
    void leave() override { ask({.kind = Ask::Leave}); }
    void set_ready(bool ready) override { ask({.kind = Ask::SetReady, .ready = ready}); }
    void set_tag(std::string_view key, std::string_view value) override {
        ask({.kind = Ask::SetTag, .tag = {std::string(key), std::string(value)}});
    }
    void start() override { ask({.kind = Ask::Start}); }
    void reopen() override { ask({.kind = Ask::Reopen}); }

    void send(std::uint32_t member, bool reliable, std::span<const std::byte> data) override {
        if (current_ && current_->is_welcome) {
            scratch_.clear();
            ByteWriter out(scratch_);
            write_relay(out, Ask::Relay, member, reliable, data);
            transmit(scratch_, reliable ? NetChannel::Reliable : NetChannel::Unreliable);
        }
    }

    void poll(double now, std::vector<MatchmakerEvent>& events) override {
        for (Connection& old : closing_) {
            old.poll(now, arrived_);
        }
        std::erase_if(closing_, [](const Connection& old) { return !old.provider->is_closing(); });
        arrived_.clear();
        if (current_) {
            current_->poll(now, arrived_);
        }
        for (const network::Event& event : arrived_) {
            if (current_) {
                take(event, events);
            }
        }
        if (current_ && current_->is_open) {
            keep_alive(events);
        }
    }

    void flush() override {
        for (const Connection& old : closing_) {
            old.provider->flush();
        }
        if (current_) {
            current_->provider->flush();
        }
    }

    [[nodiscard]] bool is_closing() const override { return !closing_.empty(); }

private:
    void transmit(std::span<const std::byte> message, NetChannel channel = NetChannel::Reliable) {
        current_->provider->send(current_->link, channel, message);
    }

    void ask(const Request& request) {
        if (!current_) {
            return;
        }
        Bytes message;
        ByteWriter out(message);
        write_request(out, request);
        if (current_->is_open) {
            transmit(message);
        } else if (current_->early.size() <= most_early_requests) {
            current_->early.push_back(std::move(message));
        } else {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("{} requests already wait for the lobby service", most_early_requests),
                 "Make each request once, and wait for its event");
        }
    }

    void close(DisconnectReason reason) {
        if (!current_) {
            return;
        }
        current_->provider->close(current_->link, reason);
        current_->provider->flush();
        if (current_->provider->is_closing()) {
            if (closing_.size() == most_closing_connections) {
                closing_.erase(closing_.begin());
            }
            closing_.push_back(std::move(*current_));
        }
        current_.reset();
    }

    void lose(DisconnectReason reason, const std::string& text,
              std::vector<MatchmakerEvent>& events) {
        events.push_back({.kind = MatchmakerEvent::Kind::Disconnected,
                          .reason = reason,
                          .text = text.empty() ? disconnect_text(reason) : text});
        close(reason);
    }

    void keep_alive(std::vector<MatchmakerEvent>& events) {
        if (current_->age - current_->heard > silence_seconds) {
            lose(DisconnectReason::TimedOut, "the lobby service has fallen silent", events);
        } else if (current_->age - current_->pinged >= ping_seconds) {
            current_->pinged = current_->age;
            const auto ping = static_cast<std::byte>(Ask::Ping);
            transmit({&ping, 1});
        }
    }

    void take(const network::Event& event, std::vector<MatchmakerEvent>& events) {
        current_->heard = current_->age;
        if (event.kind == network::Event::Kind::Opened) {
            current_->is_open = true;
            for (const Bytes& message : std::exchange(current_->early, {})) {
                transmit(message);
            }
        } else if (event.kind == network::Event::Kind::Closed) {
            lose(event.reason, event.text, events);
        } else if (event.kind == network::Event::Kind::Message) {
            try {
                ByteReader in(event.data);
                read(in, events);
            } catch (const Error&) {
                lose(DisconnectReason::BadMessage, "the lobby service sent a damaged message",
                     events);
            }
        }
    }

    void read(ByteReader& in, std::vector<MatchmakerEvent>& events) {
        using enum MatchmakerEvent::Kind;
        const auto kind = in.value<Say>();
        ByteReader::require(current_->is_welcome != (kind == Say::Welcome), "it is out of turn");
        MatchmakerEvent event;
        switch (kind) {
        case Say::Welcome:
            current_->is_welcome = true;
            break;
        case Say::Pong:
            return;
        case Say::Relay: {
            event = {.kind = Message, .from = in.below(UINT32_MAX)};
            in.flag();
            const std::span<const std::byte> data = in.raw(in.rest().size());
            event.data.assign(data.begin(), data.end());
            break;
        }
        case Say::Found:
            if (!read_found(in)) {
                return;
            }
            event = {.kind = Listed, .found = std::exchange(current_->found, {})};
            break;
        case Say::State: {
            const std::uint32_t local = in.below(UINT32_MAX);
            event = {.kind = Updated, .lobby = read_lobby(in)};
            event.members = read_members(in, event.lobby, local);
            break;
        }
        case Say::Left:
        case Say::Refused:
            event = {.kind = kind == Say::Left ? Left : Refused,
                     .text = read_text(in, max_cause_size)};
            break;
        default:
            ByteReader::require(false, "its kind is unknown");
        }
        require_end(in);
        events.push_back(std::move(event));
    }

    /// Returns whether this part is the last.
    bool read_found(ByteReader& in) {
        const bool is_last = in.flag();
        while (!in.rest().empty()) {
            ByteReader::require(std::cmp_less(current_->found.size(), max_found), "it is too long");
            current_->found.push_back(read_lobby(in));
        }
        return is_last;
    }

    const network::ProviderSource* providers_;
    const TransportConfig* config_;
    std::optional<Connection> current_;
    std::vector<Connection> closing_;
    std::vector<network::Event> arrived_;
    Bytes scratch_;
};

} // namespace

std::unique_ptr<network::Matchmaker> make_serve_client(const network::ProviderSource& providers,
                                                       const TransportConfig& config) {
    return std::make_unique<ServeClient>(providers, config);
}

} // namespace karat::lobby
