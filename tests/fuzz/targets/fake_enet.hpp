// Stands in for ENet's unix.c, and for the rest of the sockets plugin. So the UDP transport runs
// whole, on datagrams in memory and with a clock that the input sets.
#pragma once

#include <karat/providers/network.hpp>

#include <deque>
#include <map>
#include <memory>
#include <string>

namespace karat::fuzz {

/// There is one at a time, and it must outlive its providers.
class FakeInternet {
public:
    struct Datagram {
        std::uint16_t from = 0;
        std::string data;
    };

    FakeInternet();
    FakeInternet(const FakeInternet&) = delete;
    FakeInternet& operator=(const FakeInternet&) = delete;
    ~FakeInternet();

    /// What a provider gets if it connects without listening.
    static constexpr std::uint16_t any_port = 9000;

    /// What waits at each port.
    std::map<std::uint16_t, std::deque<Datagram>> waiting;
    std::uint32_t milliseconds = 1000;
    /// The random bytes of the latest request to connect, which its answer must have.
    std::string connect_id;
};

std::unique_ptr<network::Provider> make_fake_udp(const TransportConfig& config);

} // namespace karat::fuzz
