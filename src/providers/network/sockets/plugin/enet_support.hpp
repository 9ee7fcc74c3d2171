// What ENet leaves to its user: addresses as text, and guards against a peer that does not behave.
#pragma once

#include <enet/enet.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace karat::sockets {

/// About what ENet spends on each message that it holds, beside its bytes.
constexpr std::size_t enet_message_overhead = 64;

/// Call it before any other function of ENet's.
void start_enet();

/// Nothing unless `ip` is an IPv4 address.
std::optional<ENetAddress> to_enet_address(const std::string& ip, std::uint16_t port);
std::string ip_text(const ENetAddress& address);

/// The sender of the datagram that has just come, if that announces more than the host's limit.
/// ENet would only ignore it.
ENetPeer* oversized_sender(const ENetHost& host);

/// What the peer's incomplete and early messages take up. This also corrects ENet's own count,
/// which keeps each incomplete message that it has dropped, until it refuses all further ones.
std::size_t recount_waiting_data(ENetPeer& peer);

} // namespace karat::sockets
