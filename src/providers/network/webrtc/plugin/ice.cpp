#include "providers/network/webrtc/plugin/ice.hpp"

#include <sys/socket.h>

namespace karat::webrtc {

namespace {

constexpr guint only_component = 1;
constexpr std::size_t max_datagram_size = 2048;
constexpr std::size_t max_datagrams_waiting = 2048;

static_assert(static_cast<int>(Candidate::Type::ServerReflexive) ==
                  NICE_CANDIDATE_TYPE_SERVER_REFLEXIVE &&
              static_cast<int>(Candidate::Type::Relay) == NICE_CANDIDATE_TYPE_RELAYED);

std::string address_text(const NiceAddress& address) {
    std::array<char, NICE_ADDRESS_STRING_LEN> text{};
    nice_address_to_string(&address, text.data());
    return text.data();
}

} // namespace

IceLoop::~IceLoop() {
    // The only wait, and only with TURN. A server drops in time what it is not given back.
    for (int milliseconds = 0; retiring_ > 0 && milliseconds < 250; ++milliseconds) {
        g_usleep(1000);
        run();
    }
    run();
}

void IceLoop::run() {
    constexpr int max_rounds = 8;
    for (int round = 0; round < max_rounds; ++round) {
        if (g_main_context_iteration(context(), FALSE) == FALSE) {
            break;
        }
    }
}

void IceLoop::retire(NiceAgent* agent) {
    ++retiring_;
    g_main_context_push_thread_default(context());
    nice_agent_close_async(
        agent,
        [](GObject*, GAsyncResult*, gpointer self) { --static_cast<IceLoop*>(self)->retiring_; },
        this);
    g_main_context_pop_thread_default(context());
}

Ice::Ice(IceLoop& loop, const Settings& settings, bool controls)
    : loop_(loop), agent_(nice_agent_new_full(loop.context(), NICE_COMPATIBILITY_RFC5245,
                                              NICE_AGENT_OPTION_ICE_TRICKLE)) {
    NiceAgent* agent = agent_.get();
    g_object_set(agent, "controlling-mode", controls ? TRUE : FALSE, "ice-tcp", FALSE, nullptr);
    if (NiceAddress address{};
        nice_address_set_from_string(&address, settings.address.c_str()) != FALSE) {
        nice_agent_add_local_address(agent, &address);
    }
    stream_ = nice_agent_add_stream(agent, 1);
    bool has_stun = false;
    for (const IceServer& server : settings.servers) {
        if (server.is_turn) {
            has_relays_ = true;
            nice_agent_set_relay_info(agent, stream_, only_component, server.host.c_str(),
                                      server.port, server.user.c_str(), server.password.c_str(),
                                      NICE_RELAY_TYPE_TURN_UDP);
        } else if (!has_stun) { // libnice takes only one.
            has_stun = true;
            g_object_set(agent, "stun-server", server.host.c_str(), "stun-server-port",
                         guint{server.port}, nullptr);
        }
    }
    g_signal_connect_data(agent, "new-candidate-full", reinterpret_cast<GCallback>(on_candidate),
                          this, nullptr, GConnectFlags{});
    nice_agent_attach_recv(agent, stream_, only_component, loop.context(), on_datagram, this);
}

Ice::~Ice() {
    g_signal_handlers_disconnect_matched(agent_.get(), G_SIGNAL_MATCH_DATA, 0, 0, nullptr, nullptr,
                                         this);
    // It must go on reading, for a TURN server's last answer.
    nice_agent_attach_recv(agent_.get(), stream_, only_component, loop_.context(), on_datagram,
                           nullptr);
    if (has_relays_) {
        loop_.retire(agent_.get());
    }
}

bool Ice::gather(const Description& local) {
    nice_agent_set_local_credentials(agent_.get(), stream_, local.user.c_str(),
                                     local.password.c_str());
    if (nice_agent_gather_candidates(agent_.get(), stream_) == FALSE) {
        return false;
    }
    // A whole window of SCTP's may arrive between two polls.
    const Owned<GPtrArray, g_ptr_array_unref> sockets(
        nice_agent_get_sockets(agent_.get(), stream_, only_component));
    for (gpointer each : std::span(sockets->pdata, sockets->len)) {
        g_socket_set_option(static_cast<GSocket*>(each), SOL_SOCKET, SO_RCVBUF, 1 << 20, nullptr);
    }
    return true;
}

void Ice::set_remote(const Description& remote) {
    nice_agent_set_remote_credentials(agent_.get(), stream_, remote.user.c_str(),
                                      remote.password.c_str());
}

void Ice::add_remote(const Candidate& candidate) {
    const Owned<NiceCandidate, nice_candidate_free> added(
        nice_candidate_new(static_cast<NiceCandidateType>(candidate.type)));
    // A name is not resolved. The checks of a browser that hides behind one reveal its address.
    if (nice_address_set_from_string(&added->addr, candidate.address.c_str()) == FALSE) {
        return;
    }
    nice_address_set_port(&added->addr, candidate.port);
    added->stream_id = stream_;
    added->component_id = only_component;
    added->transport = NICE_CANDIDATE_TRANSPORT_UDP;
    added->priority = candidate.priority;
    g_strlcpy(added->foundation, candidate.foundation.c_str(), sizeof added->foundation);
    const GSList list{.data = added.get()};
    nice_agent_set_remote_candidates(agent_.get(), stream_, only_component, &list);
}

std::optional<Candidate> Ice::take_candidate() {
    if (candidates_.empty()) {
        return std::nullopt;
    }
    Candidate first = std::move(candidates_.front());
    candidates_.pop_front();
    return first;
}

std::string Ice::remote_address() const {
    NiceCandidate* local = nullptr;
    NiceCandidate* remote = nullptr;
    const bool has_path = nice_agent_get_selected_pair(agent_.get(), stream_, only_component,
                                                       &local, &remote) != FALSE;
    return has_path ? address_text(remote->addr) : "";
}

void Ice::send(std::span<const std::byte> datagram) {
    nice_agent_send(agent_.get(), stream_, only_component, static_cast<guint>(datagram.size()),
                    reinterpret_cast<const gchar*>(datagram.data()));
}

std::optional<std::vector<std::byte>> Ice::receive() {
    if (arrived_.empty()) {
        return std::nullopt;
    }
    std::vector<std::byte> first = std::move(arrived_.front());
    arrived_.pop_front();
    return first;
}

void Ice::on_candidate(NiceAgent* /*agent*/, NiceCandidate* found, gpointer self) {
    if (found->type != NICE_CANDIDATE_TYPE_PEER_REFLEXIVE) {
        static_cast<Ice*>(self)->candidates_.push_back(
            {.foundation = found->foundation,
             .priority = found->priority,
             .address = address_text(found->addr),
             .port = static_cast<std::uint16_t>(nice_address_get_port(&found->addr)),
             .type = static_cast<Candidate::Type>(found->type)});
    }
}

void Ice::on_datagram(NiceAgent* /*agent*/, guint /*stream*/, guint /*component*/, guint size,
                      gchar* data, gpointer self) {
    auto* ice = static_cast<Ice*>(self);
    if (ice && size <= max_datagram_size && ice->arrived_.size() < max_datagrams_waiting) {
        const auto bytes = std::as_bytes(std::span<gchar>(data, size));
        ice->arrived_.emplace_back(bytes.begin(), bytes.end());
    }
}

} // namespace karat::webrtc
