#include "serve/clients.hpp"

#include "lobby/checks.hpp"

#include <karat/providers/matchmaker.hpp>

#include <algorithm>

namespace karat::serve {

namespace {

constexpr std::size_t max_request_size = 16384;
constexpr double search_cost = 10;
constexpr double sweep_seconds = 1;
/// Unreliable messages would come too late to a client that is this far behind.
constexpr std::uint64_t lagging_bytes = std::uint64_t{256} << 10U;

} // namespace

Clients::Clients(const network::ProviderSource& providers, const TransportConfig& config,
                 const std::vector<std::string>& addresses, ClientHandler& handler, Report report)
    : handler_(&handler), report_(std::move(report)),
      max_clients_(static_cast<std::size_t>(config.max_links)) {
    require_between(config.max_links, 1, 65535, "the limit on connections");
    for (const std::string& address : addresses) {
        const std::string_view scheme = network::scheme_of(address);
        if (scheme.empty()) {
            fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not an address", address),
                 "Write it as ws://127.0.0.1:7770");
        }
        Listener listener{.provider = providers.make(scheme, config)};
        listener.address = listener.provider->listen(address);
        listeners_.push_back(std::move(listener));
    }
}

std::vector<std::string> Clients::addresses() const {
    std::vector<std::string> addresses;
    addresses.reserve(listeners_.size());
    for (const Listener& listener : listeners_) {
        addresses.push_back(listener.address);
    }
    return addresses;
}

void Clients::poll(double now) {
    now_ = now;
    for (std::size_t listener = 0; listener < listeners_.size(); ++listener) {
        listeners_[listener].provider->poll(now, events_);
        for (const network::Event& event : events_) {
            take(listener, event);
        }
        events_.clear();
    }
    if (now >= next_sweep_) {
        next_sweep_ = now + sweep_seconds;
        drop_silent();
    }
}

void Clients::flush() {
    for (const Listener& listener : listeners_) {
        listener.provider->flush();
    }
}

void Clients::send(std::uint64_t id, std::span<const std::byte> message, bool reliable) {
    const auto found = clients_.find(id);
    if (found == clients_.end()) {
        return;
    }
    const Client& client = found->second;
    network::Provider& provider = *listeners_[client.listener].provider;
    if (reliable) {
        provider.send(client.link, NetChannel::Reliable, message);
    } else if (provider.stats(client.link).bytes_waiting < lagging_bytes) {
        provider.send(client.link, NetChannel::Unreliable, message);
    }
}

void Clients::close() {
    for (Listener& listener : listeners_) {
        listener.provider->stop_listening();
        for (const auto& [link, id] : listener.clients) {
            listener.provider->close(link, DisconnectReason::Closed);
        }
        listener.clients.clear();
    }
    clients_.clear();
    max_clients_ = 0;
}

bool Clients::is_closing() const {
    return std::ranges::any_of(
        listeners_, [](const Listener& listener) { return listener.provider->is_closing(); });
}

void Clients::admit(std::size_t listener, const network::Event& event) {
    const std::uint64_t id = ++last_id_;
    listeners_[listener].clients[event.link] = id;
    Client& client = clients_[id] = {
        .id = id, .listener = listener, .link = event.link, .peer = event.text, .heard = now_};
    if (clients_.size() > max_clients_) {
        drop(client, DisconnectReason::Full);
    }
}

void Clients::take(std::size_t listener, const network::Event& event) {
    if (event.kind == network::Event::Kind::Opened) {
        admit(listener, event);
        return;
    }
    const auto found = listeners_[listener].clients.find(event.link);
    if (found == listeners_[listener].clients.end()) {
        return;
    }
    Client& client = clients_.at(found->second);
    std::optional<DisconnectReason> reason;
    if (event.kind == network::Event::Kind::Closed) {
        reason = event.reason;
    } else if (event.kind == network::Event::Kind::Message) {
        client.heard = now_;
        try {
            reason = read(client, event.data);
        } catch (const Error&) {
            reason = DisconnectReason::BadMessage;
        }
    }
    if (reason) {
        drop(client, *reason);
    }
}

std::optional<DisconnectReason> Clients::read(Client& client, std::span<const std::byte> message) {
    ByteReader in(message);
    const auto kind = in.value<lobby::Ask>();
    if (!client.is_welcome) {
        return kind == lobby::Ask::Hello ? greet(client, in) : DisconnectReason::BadMessage;
    }
    if (kind == lobby::Ask::Relay) {
        return pass_on(client, in);
    }
    if (message.size() > max_request_size) {
        return DisconnectReason::TooLarge;
    }
    if (!client.requests.take(kind == lobby::Ask::Search ? search_cost : 1, now_)) {
        return DisconnectReason::Flooding;
    }
    if (kind == lobby::Ask::Ping) {
        lobby::require_end(in);
        const auto pong = static_cast<std::byte>(lobby::Say::Pong);
        send(client.id, {&pong, 1});
    } else {
        ByteReader whole(message);
        handler_->request(client, lobby::read_request(whole));
    }
    return std::nullopt;
}

std::optional<DisconnectReason> Clients::greet(Client& client, ByteReader& in) {
    ByteReader::require(in.value<std::uint32_t>() == lobby::protocol_magic, "it is no greeting");
    if (in.number() != lobby::protocol_version) {
        return DisconnectReason::WrongVersion;
    }
    client.game = in.value<std::uint64_t>();
    client.name = lobby::read_text(in, lobby::max_name_size);
    lobby::require_end(in);
    client.is_welcome = true;
    const auto welcome = static_cast<std::byte>(lobby::Say::Welcome);
    send(client.id, {&welcome, 1});
    return std::nullopt;
}

std::optional<DisconnectReason> Clients::pass_on(Client& client, ByteReader& in) {
    const std::uint32_t to = in.below(UINT32_MAX);
    const bool reliable = in.flag();
    const std::span<const std::byte> data = in.rest();
    if (data.size() > network::max_member_message_size) {
        return DisconnectReason::TooLarge;
    }
    if (!client.relayed_messages.take(1, now_) ||
        !client.relayed_bytes.take(static_cast<double>(data.size()), now_)) {
        return DisconnectReason::Flooding;
    }
    if (!handler_->relay(client, to, reliable, data)) {
        return DisconnectReason::Stalled;
    }
    return std::nullopt;
}

void Clients::drop(Client& client, DisconnectReason reason) {
    if (reason != DisconnectReason::Closed && report_ && reports_.take(1, now_)) {
        report_(fmt::format("Dropped {}: {}", client.peer.empty() ? "a client" : client.peer,
                            disconnect_text(reason)));
    }
    Listener& listener = listeners_[client.listener];
    listener.provider->close(client.link, reason);
    listener.clients.erase(client.link);
    handler_->gone(client);
    clients_.erase(clients_.find(client.id));
}

void Clients::drop_silent() {
    for (auto next = clients_.begin(); next != clients_.end();) {
        Client& client = (next++)->second;
        const double limit = client.is_welcome ? lobby::silence_seconds : network::patience_seconds;
        if (now_ - client.heard > limit) {
            drop(client, DisconnectReason::TimedOut);
        }
    }
}

} // namespace karat::serve
