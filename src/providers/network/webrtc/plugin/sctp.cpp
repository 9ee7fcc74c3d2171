#include "providers/network/webrtc/plugin/sctp.hpp"

#include <karat/providers/network.hpp>

#include <arpa/inet.h>
#include <usrsctp.h>

#include <cerrno>
#include <chrono>
#include <deque>
#include <mutex>
#include <utility>

namespace karat::webrtc {

namespace {

// The kinds of payload, from RFC 8831.
constexpr std::uint32_t text_payload = 51;
constexpr std::uint32_t binary_payload = 53;

/// usrsctp delivers a message in parts only past half of this, so one in parts is too large.
constexpr int window_size = 3 * network::max_message_size;
/// With SCTP's and DTLS's headers it makes a datagram of under 1200 bytes.
constexpr std::uint32_t packet_size = 1140;
constexpr std::size_t max_packets_waiting = 4096;

/// usrsctp has one state for the process, and one thread's call may run another's timers. So every
/// call is made under one lock, and packets wait for their own thread to send them.
struct SctpStack {
    std::mutex mutex;
    std::chrono::steady_clock::time_point timed = std::chrono::steady_clock::now();
    /// These are used again and never freed: removing an address would wake a thread of usrsctp's.
    std::deque<Packets> outputs;
    std::vector<Packets*> spare_outputs;
    std::array<std::byte, network::max_message_size + 1> message{};
};

int queue_packet(void* address, void* data, std::size_t size, std::uint8_t /*service*/,
                 std::uint8_t /*keep_whole*/) {
    auto& output = *static_cast<Packets*>(address);
    if (output.size() < max_packets_waiting) {
        const auto* bytes = static_cast<std::byte*>(data);
        output.emplace_back(bytes, bytes + size);
    }
    return 0;
}

SctpStack& sctp_stack() {
    // Never destroyed, since a provider may outlive the statics.
    static SctpStack* const stack = [] {
        usrsctp_init_nothreads(0, queue_packet, nullptr);
        usrsctp_sysctl_set_sctp_ecn_enable(0);
        usrsctp_sysctl_set_sctp_asconf_enable(0);
        usrsctp_sysctl_set_sctp_auth_enable(0);
        // The defaults suit files: they wait a second to send again, and start with 3 packets.
        usrsctp_sysctl_set_sctp_rto_initial_default(500);
        usrsctp_sysctl_set_sctp_rto_min_default(400); // A browser may acknowledge 200 ms late.
        usrsctp_sysctl_set_sctp_rto_max_default(2000);
        usrsctp_sysctl_set_sctp_init_rto_max_default(1000);
        usrsctp_sysctl_set_sctp_delayed_sack_time_default(20);
        usrsctp_sysctl_set_sctp_initial_cwnd(10);
        usrsctp_sysctl_set_sctp_max_burst_default(32);
        // The provider's own pings decide when a peer is gone.
        usrsctp_sysctl_set_sctp_init_rtx_max_default(30);
        usrsctp_sysctl_set_sctp_assoc_rtx_max_default(30);
        usrsctp_sysctl_set_sctp_path_rtx_max_default(30);
        return new SctpStack;
    }();
    return *stack;
}

template <typename Value>
bool set_option(struct socket* target, int level, int name, const Value& value) {
    return usrsctp_setsockopt(target, level, name, &value, sizeof value) == 0;
}

} // namespace

Sctp::Sctp() {
    SctpStack& stack = sctp_stack();
    const std::scoped_lock lock(stack.mutex);
    if (stack.spare_outputs.empty()) {
        output_ = &stack.outputs.emplace_back();
        usrsctp_register_address(output_);
    } else {
        output_ = stack.spare_outputs.back();
        stack.spare_outputs.pop_back();
        output_->clear();
    }
    socket_ = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
    if (!socket_ || !configure()) {
        ending_ = {DisconnectReason::Unreachable, "usrsctp could not start"};
    }
}

bool Sctp::configure() {
    sockaddr_conn address{
        .sconn_family = AF_CONN, .sconn_port = htons(sctp_port), .sconn_addr = output_};
    auto* both_ends = reinterpret_cast<sockaddr*>(&address);
    const sctp_initmsg streams{.sinit_num_ostreams = channel_count,
                               .sinit_max_instreams = channel_count};
    const sctp_paddrparams path{.spp_pathmtu = packet_size, .spp_flags = SPP_PMTUD_DISABLE};
    return usrsctp_set_non_blocking(socket_, 1) == 0 &&
           set_option(socket_, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0}) &&
           set_option(socket_, SOL_SOCKET, SO_RCVBUF, window_size) &&
           set_option(socket_, SOL_SOCKET, SO_SNDBUF, 2 * window_size) &&
           set_option(socket_, IPPROTO_SCTP, SCTP_NODELAY, 1) &&
           set_option(socket_, IPPROTO_SCTP, SCTP_RECVRCVINFO, 1) &&
           set_option(socket_, IPPROTO_SCTP, SCTP_INITMSG, streams) &&
           set_option(socket_, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS, path) &&
           usrsctp_bind(socket_, both_ends, sizeof address) == 0 &&
           (usrsctp_connect(socket_, both_ends, sizeof address) == 0 || errno == EINPROGRESS);
}

Sctp::~Sctp() {
    abort();
    const std::scoped_lock lock(sctp_stack().mutex);
    sctp_stack().spare_outputs.push_back(output_);
}

void Sctp::abort() {
    const std::scoped_lock lock(sctp_stack().mutex);
    if (socket_) {
        usrsctp_close(std::exchange(socket_, nullptr));
    }
}

void Sctp::run_timers() {
    using namespace std::chrono;
    SctpStack& stack = sctp_stack();
    const std::scoped_lock lock(stack.mutex);
    const auto elapsed = duration_cast<milliseconds>(steady_clock::now() - stack.timed);
    if (elapsed.count() > 0) {
        stack.timed += elapsed;
        usrsctp_handle_timers(static_cast<std::uint32_t>(elapsed.count()));
    }
}

void Sctp::input(std::span<const std::byte> packet) {
    const std::scoped_lock lock(sctp_stack().mutex);
    usrsctp_conninput(output_, packet.data(), packet.size(), 0);
    if (!has_opened_ && !ending_) {
        sctp_status status{};
        socklen_t size = sizeof status;
        has_opened_ = usrsctp_getsockopt(socket_, IPPROTO_SCTP, SCTP_STATUS, &status, &size) == 0 &&
                      status.sstat_state == SCTP_ESTABLISHED;
    }
}

Packets Sctp::take_output() {
    const std::scoped_lock lock(sctp_stack().mutex);
    return std::exchange(*output_, {});
}

bool Sctp::send(const Message& message) {
    sctp_sendv_spa info{.sendv_flags = SCTP_SEND_SNDINFO_VALID};
    info.sendv_sndinfo.snd_sid = static_cast<std::uint16_t>(message.channel);
    info.sendv_sndinfo.snd_ppid = htonl(message.is_text ? text_payload : binary_payload);
    if (message.channel != NetChannel::Reliable) {
        info.sendv_flags |= SCTP_SEND_PRINFO_VALID;
        info.sendv_prinfo = {.pr_policy = SCTP_PR_SCTP_RTX, .pr_value = 0};
    }
    if (message.channel == NetChannel::Unreliable) {
        info.sendv_sndinfo.snd_flags = SCTP_UNORDERED;
    }
    const std::scoped_lock lock(sctp_stack().mutex);
    return usrsctp_sendv(socket_, message.data.data(), message.data.size(), nullptr, 0, &info,
                         sizeof info, SCTP_SENDV_SPA, 0) > 0;
}

std::optional<Message> Sctp::receive() {
    if (ending_) {
        return std::nullopt;
    }
    const std::scoped_lock lock(sctp_stack().mutex);
    auto& buffer = sctp_stack().message;
    sctp_rcvinfo info{};
    socklen_t info_size = sizeof info;
    unsigned info_type = 0;
    int flags = 0;
    const ssize_t size = usrsctp_recvv(socket_, buffer.data(), buffer.size(), nullptr, nullptr,
                                       &info, &info_size, &info_type, &flags);
    if (size < 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    const std::uint32_t payload = ntohl(info.rcv_ppid);
    if (size <= 0) {
        ending_ = {DisconnectReason::Closed, "the other side hung up"};
    } else if (std::cmp_greater(size, network::max_message_size) || (flags & MSG_EOR) == 0) {
        ending_ = {DisconnectReason::TooLarge, "a message is too large"};
    } else if (info.rcv_sid >= channel_count ||
               (payload != text_payload && payload != binary_payload)) {
        ending_ = {DisconnectReason::BadMessage, "a message is empty, or on no known channel"};
    } else {
        return Message{.channel = static_cast<NetChannel>(info.rcv_sid),
                       .is_text = payload == text_payload,
                       .data = {buffer.begin(), buffer.begin() + size}};
    }
    return std::nullopt;
}

} // namespace karat::webrtc
