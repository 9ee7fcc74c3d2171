// udp://, on ENet. Each NetChannel is the ENet channel of the same number.
#include "providers/network/sockets/framed_link.hpp"
#include "providers/network/sockets/plugin/enet_support.hpp"
#include "providers/network/sockets/plugin/lookup.hpp"
#include "providers/network/sockets/plugin/plugin.hpp"

#include <cerrno>
#include <cstring>
#include <map>

namespace karat::sockets {

namespace {

constexpr std::array<enet_uint32, 3> channel_flags{
    ENET_PACKET_FLAG_RELIABLE, ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT,
    ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT | ENET_PACKET_FLAG_UNSEQUENCED};
/// "KRT" and the version, which a request to connect carries.
constexpr enet_uint32 udp_greeting = 0x4B525400U | network::wire_version;
/// Room for peers that are opening, closing or being told that there is no room.
constexpr std::size_t spare_peers = 64;
constexpr int socket_buffer_size = 4 << 20;
constexpr enet_uint32 most_datagrams_per_poll = 4096;
constexpr int most_services_per_poll = 256;

// ENet gives 0 for a link that has timed out.
enet_uint32 reason_to_wire(DisconnectReason reason) {
    return static_cast<enet_uint32>(reason) + 1;
}

DisconnectReason reason_from_wire(enet_uint32 data, DisconnectReason silence) {
    if (data > reason_to_wire(DisconnectReason::Stalled)) {
        return DisconnectReason::BadMessage;
    }
    return data == 0 ? silence : static_cast<DisconnectReason>(data - 1);
}

struct UdpLink {
    enum class Phase : std::uint8_t { Opening, Open, Closing };

    Link id = 0;
    Phase phase = Phase::Opening;
    Lookup lookup;
    std::uint16_t port = 0;
    ENetPeer* peer = nullptr;       ///< Null until the look-up is done. Its `data` is this.
    std::optional<double> deadline; ///< Of opening or closing, from the next poll on.
    DisconnectReason closes_as = DisconnectReason::Closed;
    bool is_oversized = false;
    std::size_t messages_waiting = 0;
    network::LinkStats stats;
};

void on_packet_freed(ENetPacket* packet) {
    auto& link = *static_cast<UdpLink*>(packet->userData);
    link.stats.bytes_waiting -= packet->dataLength;
    --link.messages_waiting;
}

int on_datagram(ENetHost* socket, ENetEvent* /*event*/) {
    if (const ENetPeer* peer = oversized_sender(*socket);
        peer != nullptr && peer->data != nullptr) {
        static_cast<UdpLink*>(peer->data)->is_oversized = true;
    }
    return 0;
}

struct DestroySocket {
    void operator()(ENetHost* socket) const { enet_host_destroy(socket); }
};
using UdpSocket = std::unique_ptr<ENetHost, DestroySocket>;

// ENet ignores a request to connect from an IP address that has this many peers already.
void set_accepting(ENetHost& socket, bool accepts) {
    socket.duplicatePeers = accepts ? ENET_PROTOCOL_MAXIMUM_PEER_ID : 0;
}

bool is_accepting(const ENetHost& socket) {
    return socket.duplicatePeers > 0;
}

bool is_unused(const UdpSocket& socket) {
    const auto is_free = [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECTED;
    };
    return !is_accepting(*socket) &&
           std::ranges::all_of(std::span(socket->peers, socket->peerCount), is_free);
}

class UdpProvider final : public network::Provider {
public:
    UdpProvider(const Host& host, const TransportConfig& config)
        : host_(host), max_links_(static_cast<std::size_t>(config.max_links)) {
        start_enet();
    }

    ~UdpProvider() override {
        flush();
        for (auto& [id, link] : links_) {
            let_go(link);
        }
    }

    [[nodiscard]] const network::Capabilities& capabilities() const override {
        return capabilities_;
    }

    std::string listen(std::string_view text) override {
        Address address = parse_address(host_, "udp", text);
        const std::optional<ENetAddress> local = to_enet_address(local_ip(address), address.port);
        if (!local) {
            fail_to_listen(host_, address, "the host must be an IPv4 address");
        }
        stop_listening();
        const auto bound = std::ranges::find_if(sockets_, [&](const UdpSocket& socket) {
            return socket->address.host == local->host && socket->address.port == local->port;
        });
        if (bound != sockets_.end()) {
            std::swap(*bound, sockets_.back());
        } else if (!add_socket(*local)) {
            fail_to_listen(host_, address, std::strerror(errno));
        }
        set_accepting(*sockets_.back(), true);
        address.port = sockets_.back()->address.port;
        return address.text();
    }

    void stop_listening() override {
        for (const UdpSocket& socket : sockets_) {
            set_accepting(*socket, false);
        }
        std::erase_if(sockets_, is_unused);
    }

    Link connect(std::string_view text) override {
        const Address address = parse_address(host_, "udp", text);
        // The answer would come from another address than the wildcard, and be ignored.
        Lookup lookup = look_up(address.is_wildcard() ? "127.0.0.1" : address.host);
        UdpLink& link = add_link();
        link.lookup = std::move(lookup);
        link.port = address.port;
        return link.id;
    }

    void send(Link id, NetChannel channel, std::span<const std::byte> data) override {
        check_message(host_, channel, data.size());
        const auto found = links_.find(id);
        if (found == links_.end() || found->second.phase != UdpLink::Phase::Open) {
            return;
        }
        UdpLink& link = found->second;
        const std::size_t waiting =
            link.stats.bytes_waiting + (link.messages_waiting * enet_message_overhead);
        if (waiting + data.size() <= network::max_backlog) {
            queue(link, channel, data);
        } else if (channel == NetChannel::Reliable) {
            expel(link, DisconnectReason::Stalled);
        }
    }

    void close(Link id, DisconnectReason reason) override {
        std::erase_if(events_, [&](const Event& event) { return event.link == id; });
        const auto found = links_.find(id);
        if (found == links_.end()) {
            return;
        }
        if (UdpLink& link = found->second; link.phase == UdpLink::Phase::Opening) {
            let_go(link);
            links_.erase(found);
        } else if (link.phase == UdpLink::Phase::Open) {
            start_closing(link, reason);
            enet_peer_disconnect_later(link.peer, reason_to_wire(reason));
        }
    }

    void poll(double now, std::vector<Event>& events) override {
        for (const UdpSocket& socket : sockets_) {
            service(*socket);
        }
        for (auto link = links_.begin(); link != links_.end();) {
            link = tend(link->second, now) ? std::next(link) : links_.erase(link);
        }
        std::erase_if(sockets_, is_unused);
        std::ranges::move(events_, std::back_inserter(events));
        events_.clear();
    }

    void flush() override {
        for (const UdpSocket& socket : sockets_) {
            enet_host_flush(socket.get());
        }
    }

    [[nodiscard]] bool is_closing() const override {
        return std::ranges::any_of(links_, [](const auto& entry) {
            return entry.second.phase == UdpLink::Phase::Closing;
        });
    }

    [[nodiscard]] network::LinkStats stats(Link id) const override {
        const auto found = links_.find(id);
        return found != links_.end() ? found->second.stats : network::LinkStats();
    }

private:
    bool add_socket(const ENetAddress& local) {
        const std::size_t peers =
            std::min<std::size_t>(max_links_ + spare_peers, ENET_PROTOCOL_MAXIMUM_PEER_ID);
        UdpSocket socket(enet_host_create(&local, peers, channel_flags.size(), 0, 0));
        if (!socket) {
            return false;
        }
        socket->maximumPacketSize = network::max_message_size;
        socket->maximumWaitingData = network::max_backlog;
        socket->intercept = on_datagram;
        set_accepting(*socket, false);
        enet_socket_set_option(socket->socket, ENET_SOCKOPT_BROADCAST, 0);
        enet_socket_set_option(socket->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_size);
        enet_socket_set_option(socket->socket, ENET_SOCKOPT_SNDBUF, socket_buffer_size);
        sockets_.push_back(std::move(socket));
        return true;
    }

    UdpLink& add_link() {
        UdpLink& link = links_[++last_];
        link.id = last_;
        return link;
    }

    static void queue(UdpLink& link, NetChannel channel, std::span<const std::byte> data) {
        const auto number = static_cast<enet_uint8>(channel);
        ENetPacket* packet = enet_packet_create(data.data(), data.size(), channel_flags[number]);
        if (enet_peer_send(link.peer, number, packet) != 0) {
            enet_packet_destroy(packet);
            return;
        }
        packet->userData = &link;
        packet->freeCallback = on_packet_freed;
        ++link.messages_waiting;
        ++link.stats.messages_sent;
        link.stats.bytes_sent += data.size();
        link.stats.bytes_waiting += data.size();
    }

    void start_closing(UdpLink& link, DisconnectReason reason) {
        link.phase = UdpLink::Phase::Closing;
        link.closes_as = reason;
        link.deadline.reset();
        --open_links_;
    }

    /// Ends an open link for a fault, of which both sides learn.
    void expel(UdpLink& link, DisconnectReason reason) {
        start_closing(link, reason);
        enet_peer_disconnect(link.peer, reason_to_wire(reason));
        events_.push_back(closed_event(host_, link.id, reason));
    }

    /// Says goodbye once, and waits for no answer.
    static void let_go(UdpLink& link) {
        if (link.peer != nullptr) {
            enet_peer_disconnect_now(link.peer, reason_to_wire(link.closes_as));
            link.peer->data = nullptr;
        }
    }

    /// Returns whether the link lives on.
    bool tend(UdpLink& link, double now) {
        if (link.phase == UdpLink::Phase::Open) {
            if (link.is_oversized) {
                expel(link, DisconnectReason::TooLarge);
            } else if (recount_waiting_data(*link.peer) >= network::max_backlog) {
                expel(link, DisconnectReason::Flooding);
            }
            return true;
        }
        link.deadline = link.deadline.value_or(now + network::patience_seconds);
        if (now <= *link.deadline) {
            return !is_ready(link.lookup) || dial(link);
        }
        if (link.phase == UdpLink::Phase::Opening) {
            events_.push_back(closed_event(host_, link.id, DisconnectReason::Unreachable));
        }
        let_go(link);
        return false;
    }

    bool dial(UdpLink& link) {
        const auto give_up = [&](DisconnectReason reason, const std::string& detail) {
            events_.push_back(closed_event(host_, link.id, reason, detail));
            return false;
        };
        std::optional<ENetAddress> remote;
        for (const std::string& ip : link.lookup.get()) {
            remote = remote ? remote : to_enet_address(ip, link.port);
        }
        if (!remote) {
            return give_up(DisconnectReason::Unreachable, "the host has no IPv4 address");
        }
        if (sockets_.empty() && !add_socket({.host = ENET_HOST_ANY, .port = ENET_PORT_ANY})) {
            return give_up(DisconnectReason::Unreachable, std::strerror(errno));
        }
        link.peer =
            enet_host_connect(sockets_.back().get(), &*remote, channel_flags.size(), udp_greeting);
        if (link.peer == nullptr) {
            return give_up(DisconnectReason::Full, "this side has all the links that it may");
        }
        link.peer->data = &link;
        return true;
    }

    void service(ENetHost& socket) {
        socket.totalReceivedPackets = 0;
        for (int round = 0; round < most_services_per_poll; ++round) {
            const enet_uint32 before = socket.totalReceivedPackets;
            ENetEvent event{};
            const int result = enet_host_service(&socket, &event, 0);
            // All of them, since ENet forgets a peer's undelivered messages when it disconnects.
            for (bool has = result > 0; has; has = enet_host_check_events(&socket, &event) > 0) {
                handle(event);
            }
            const bool is_drained = result == 0 && socket.totalReceivedPackets == before;
            if (is_drained || socket.totalReceivedPackets >= most_datagrams_per_poll) {
                break;
            }
        }
    }

    void handle(const ENetEvent& event) {
        auto* link = static_cast<UdpLink*>(event.peer->data);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            on_connect(*event.peer, link, event.data);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            if (link != nullptr && link->phase == UdpLink::Phase::Open) {
                on_message(*link, static_cast<NetChannel>(event.channelID), *event.packet);
            }
            enet_packet_destroy(event.packet);
        } else if (link != nullptr) {
            on_disconnect(*link, event.data);
        }
    }

    [[nodiscard]] std::optional<DisconnectReason> refusal(const ENetPeer& peer,
                                                          enet_uint32 greeting) const {
        if (!is_accepting(*peer.host)) {
            return DisconnectReason::Unreachable;
        }
        if (greeting != udp_greeting || peer.channelCount != channel_flags.size()) {
            return DisconnectReason::WrongVersion;
        }
        return open_links_ >= max_links_ ? std::optional(DisconnectReason::Full) : std::nullopt;
    }

    void on_connect(ENetPeer& peer, UdpLink* link, enet_uint32 greeting) {
        if (link == nullptr) {
            if (const auto reason = refusal(peer, greeting)) {
                enet_peer_disconnect(&peer, reason_to_wire(*reason));
                return;
            }
            link = &add_link();
            link->peer = &peer;
            peer.data = link;
        }
        // ENet would take an uneven frame rate for congestion, and drop unreliable messages.
        peer.packetThrottleDeceleration = 0;
        enet_peer_timeout(&peer, 0, static_cast<enet_uint32>(network::patience_seconds * 1000), 0);
        link->phase = UdpLink::Phase::Open;
        ++open_links_;
        events_.push_back(
            {.kind = Event::Kind::Opened, .link = link->id, .text = ip_text(peer.address)});
    }

    void on_message(UdpLink& link, NetChannel channel, const ENetPacket& packet) {
        if (packet.dataLength == 0) {
            expel(link, DisconnectReason::BadMessage);
            return;
        }
        ++link.stats.messages_received;
        link.stats.bytes_received += packet.dataLength;
        const auto bytes = std::as_bytes(std::span(packet.data, packet.dataLength));
        events_.push_back(
            {.link = link.id, .channel = channel, .data = {bytes.begin(), bytes.end()}});
    }

    void on_disconnect(UdpLink& link, enet_uint32 data) {
        const Link id = link.id;
        if (link.phase == UdpLink::Phase::Open) {
            --open_links_;
            events_.push_back(
                closed_event(host_, id, reason_from_wire(data, DisconnectReason::TimedOut)));
        } else if (link.phase == UdpLink::Phase::Opening) {
            events_.push_back(
                closed_event(host_, id, reason_from_wire(data, DisconnectReason::Unreachable)));
        }
        link.peer->data = nullptr;
        links_.erase(id);
    }

    Host host_;
    network::Capabilities capabilities_{
        .provider = "udp", .listens = true, .connects = true, .datagrams = true};
    std::size_t max_links_;
    std::size_t open_links_ = 0;
    Link last_ = 0;
    std::map<Link, UdpLink> links_;
    /// The last one listens and connects. An earlier one stays for as long as its links do.
    std::vector<UdpSocket> sockets_;
    std::vector<Event> events_;
};

} // namespace

std::unique_ptr<network::Provider> make_udp_provider(const Host& host,
                                                     const TransportConfig& config) {
    return std::make_unique<UdpProvider>(host, config);
}

} // namespace karat::sockets
