#include "providers/network/sockets/plugin/enet_support.hpp"
#include "providers/network/sockets/plugin/plugin.hpp"

#include <array>
#include <cerrno>
#include <cstring>

namespace karat::sockets {

namespace {

class PlainDatagrams final : public network::DatagramSocket {
public:
    PlainDatagrams() = default;
    PlainDatagrams(const PlainDatagrams&) = delete;
    PlainDatagrams& operator=(const PlainDatagrams&) = delete;
    ~PlainDatagrams() override { enet_socket_destroy(socket_); }

    bool bind_to(const ENetAddress& address) {
        enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
        // With it, the system might hand out a port that another such socket has.
        enet_socket_set_option(socket_, ENET_SOCKOPT_REUSEADDR, address.port != 0 ? 1 : 0);
        return enet_socket_bind(socket_, &address) == 0;
    }

    void send(const Address& to, std::span<const std::byte> data) override {
        const std::optional<ENetAddress> address = to_enet_address(to.host, to.port);
        if (address && data.size() <= max_size) {
            const ENetBuffer buffer{.data = const_cast<std::byte*>(data.data()),
                                    .dataLength = data.size()};
            enet_socket_send(socket_, &*address, &buffer, 1);
        }
    }

    std::optional<network::Datagram> receive() override {
        constexpr int too_long = -2;
        constexpr int most_skipped = 64;
        std::array<std::byte, max_size> bytes{};
        ENetBuffer buffer{.data = bytes.data(), .dataLength = bytes.size()};
        ENetAddress from{};
        int size = too_long;
        for (int skipped = 0; size == too_long && skipped < most_skipped; ++skipped) {
            size = enet_socket_receive(socket_, &from, &buffer, 1);
        }
        if (size <= 0) {
            return std::nullopt;
        }
        return network::Datagram{
            .from = {.scheme = "udp", .host = ip_text(from), .port = from.port},
            .data = {bytes.begin(), bytes.begin() + size}};
    }

private:
    ENetSocket socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
};

} // namespace

std::unique_ptr<network::DatagramSocket> open_datagram_socket(const Host& host,
                                                              const Address& local) {
    start_enet();
    const std::optional<ENetAddress> address = to_enet_address(local_ip(local), local.port);
    if (!address) {
        fail_to_listen(host, local, "the host must be an IPv4 address");
    }
    auto socket = std::make_unique<PlainDatagrams>();
    if (!socket->bind_to(*address)) {
        fail_to_listen(host, local, std::strerror(errno));
    }
    return socket;
}

} // namespace karat::sockets
