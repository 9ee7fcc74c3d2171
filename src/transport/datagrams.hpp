// Plain UDP over IPv4, for finding matches on the local network.
#pragma once

#include "transport/address.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace karat::network {

struct Datagram {
    Address from;
    std::vector<std::byte> data;
};

/// It may broadcast, and shares its port with other programs. No call waits.
class DatagramSocket {
public:
    /// Longer ones are dropped.
    static constexpr std::size_t max_size = 1400;

    virtual ~DatagramSocket() = default;

    /// `to` has an IP address, not a name. A failure is a lost datagram.
    virtual void send(const Address& to, std::span<const std::byte> data) = 0;
    virtual std::optional<Datagram> receive() = 0;
};

} // namespace karat::network
