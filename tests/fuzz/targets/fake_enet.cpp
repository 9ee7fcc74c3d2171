#include "fuzz/targets/fake_enet.hpp"

#include "core/fail.hpp"
#include "providers/network/sockets/plugin/lookup.hpp"
#include "providers/network/sockets/plugin/plugin.hpp"

#include <enet/enet.h>

#include <span>
#include <stdexcept>

namespace karat::fuzz {

namespace {

FakeInternet* internet = nullptr;
/// Each socket's port. A socket is its index.
std::vector<std::uint16_t> socket_ports;

std::uint16_t& port_of(ENetSocket socket) {
    return socket_ports.at(static_cast<std::size_t>(socket));
}

void note_request(std::string_view datagram) {
    constexpr std::size_t start = sizeof(ENetProtocolHeader);
    if (datagram.size() == start + sizeof(ENetProtocolConnect) &&
        (datagram[start] & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT) {
        internet->connect_id = datagram.substr(start + offsetof(ENetProtocolConnect, connectID),
                                               sizeof(ENetProtocolConnect::connectID));
    }
}

} // namespace

FakeInternet::FakeInternet() {
    internet = this;
    socket_ports.clear();
}

FakeInternet::~FakeInternet() {
    internet = nullptr;
}

std::unique_ptr<network::Provider> make_fake_udp(const TransportConfig& config) {
    constexpr sockets::Host host{
        .fail = [](ErrorCode code, const std::string& message) { fail(code, message); },
        .disconnect_text = disconnect_text};
    return sockets::make_udp_provider(host, config);
}

} // namespace karat::fuzz

namespace karat::sockets {

Lookup look_up(const std::string& host) {
    std::promise<std::vector<std::string>> answer;
    answer.set_value({host});
    return answer.get_future();
}

std::unique_ptr<network::Provider> make_stream_provider(const Host&, std::string_view,
                                                        const TransportConfig&) {
    throw std::logic_error("the fuzzer has no streams");
}

std::unique_ptr<network::DatagramSocket> open_datagram_socket(const Host&, const Address&) {
    throw std::logic_error("the fuzzer has no sockets");
}

} // namespace karat::sockets

// Were one missing, the linker would take unix.c too, and refuse these.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int enet_initialize() {
    return 0;
}

enet_uint32 enet_host_random_seed() {
    return 0;
}

enet_uint32 enet_time_get() {
    return karat::fuzz::internet->milliseconds;
}

int enet_address_set_host_ip(ENetAddress* address, const char* text) {
    return inet_pton(AF_INET, text, &address->host) == 1 ? 0 : -1;
}

int enet_address_get_host_ip(const ENetAddress* address, char* text, std::size_t room) {
    return inet_ntop(AF_INET, &address->host, text, static_cast<socklen_t>(room)) ? 0 : -1;
}

ENetSocket enet_socket_create(ENetSocketType) {
    karat::fuzz::socket_ports.push_back(0);
    return static_cast<ENetSocket>(karat::fuzz::socket_ports.size() - 1);
}

int enet_socket_bind(ENetSocket socket, const ENetAddress* address) {
    karat::fuzz::port_of(socket) =
        address->port != 0 ? address->port : karat::fuzz::FakeInternet::any_port;
    return 0;
}

int enet_socket_get_address(ENetSocket socket, ENetAddress* address) {
    *address = {htonl(INADDR_LOOPBACK), karat::fuzz::port_of(socket)};
    return 0;
}

int enet_socket_send(ENetSocket socket, const ENetAddress* to, const ENetBuffer* buffers,
                     std::size_t count) {
    std::string data;
    for (const ENetBuffer& buffer : std::span(buffers, count)) {
        data.append(static_cast<const char*>(buffer.data), buffer.dataLength);
    }
    karat::fuzz::note_request(data);
    karat::fuzz::internet->waiting[to->port].push_back({karat::fuzz::port_of(socket), data});
    return static_cast<int>(data.size());
}

int enet_socket_receive(ENetSocket socket, ENetAddress* from, ENetBuffer* buffer, std::size_t) {
    auto& waiting = karat::fuzz::internet->waiting[karat::fuzz::port_of(socket)];
    if (waiting.empty()) {
        return 0;
    }
    *from = {htonl(INADDR_LOOPBACK), waiting.front().from};
    const std::size_t size =
        waiting.front().data.copy(static_cast<char*>(buffer->data), buffer->dataLength);
    waiting.pop_front();
    return static_cast<int>(size);
}

int enet_socket_wait(ENetSocket, enet_uint32*, enet_uint32) {
    return -1;
}

int enet_socket_set_option(ENetSocket, ENetSocketOption, int) {
    return 0;
}

void enet_socket_destroy(ENetSocket) {}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
