#include "providers/network/sockets/plugin/enet_support.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <span>

namespace karat::sockets {

namespace {

/// The bytes of a message that follow a command.
std::size_t payload_size(const ENetProtocol& command) {
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
    default:
        return 0;
    }
}

bool announces_more(std::span<const enet_uint8> commands, std::size_t limit) {
    while (!commands.empty()) {
        const int kind = commands[0] & ENET_PROTOCOL_COMMAND_MASK;
        const std::size_t size =
            kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(commands[0]) : 0;
        if (size == 0 || size > commands.size()) {
            break;
        }
        ENetProtocol command{};
        std::memcpy(&command, commands.data(), size);
        if ((kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
             kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) &&
            ENET_NET_TO_HOST_32(command.sendFragment.totalLength) > limit) {
            return true;
        }
        commands = commands.subspan(std::min(size + payload_size(command), commands.size()));
    }
    return false;
}

} // namespace

void start_enet() {
    // Zeroed, since fragments that leave a gap would otherwise deliver old memory as a message.
    static constexpr ENetCallbacks callbacks{
        .malloc = [](std::size_t size) { return std::calloc(1, size); },
        .free = [](void* memory) { std::free(memory); }};
    [[maybe_unused]] static const int started =
        enet_initialize_with_callbacks(ENET_VERSION, &callbacks);
}

std::optional<ENetAddress> to_enet_address(const std::string& ip, std::uint16_t port) {
    ENetAddress address{.port = port};
    return enet_address_set_host_ip(&address, ip.c_str()) == 0 ? std::optional(address)
                                                               : std::nullopt;
}

std::string ip_text(const ENetAddress& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return text.data();
}

ENetPeer* oversized_sender(const ENetHost& host) {
    const std::span<const enet_uint8> datagram(host.receivedData, host.receivedDataLength);
    if (datagram.size() < sizeof(ENetProtocolHeader)) {
        return nullptr;
    }
    const unsigned header = (unsigned{datagram[0]} << 8U) | datagram[1];
    const std::size_t index = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (index >= host.peerCount) {
        return nullptr;
    }
    ENetPeer& peer = host.peers[index];
    const bool is_its_own = peer.address.host == host.receivedAddress.host &&
                            peer.address.port == host.receivedAddress.port;
    const bool has_time = (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    const auto commands = datagram.subspan(has_time ? sizeof(ENetProtocolHeader)
                                                    : offsetof(ENetProtocolHeader, sentTime));
    return is_its_own && announces_more(commands, host.maximumPacketSize) ? &peer : nullptr;
}

std::size_t recount_waiting_data(ENetPeer& peer) {
    std::size_t bytes = 0;
    std::size_t messages = 0;
    const auto count = [&](ENetList& list) {
        for (ENetListNode* node = enet_list_begin(&list); node != enet_list_end(&list);
             node = enet_list_next(node)) {
            bytes += reinterpret_cast<ENetIncomingCommand*>(node)->packet->dataLength;
            ++messages;
        }
    };
    count(peer.dispatchedCommands);
    for (ENetChannel& channel : std::span(peer.channels, peer.channelCount)) {
        count(channel.incomingReliableCommands);
        count(channel.incomingUnreliableCommands);
    }
    peer.totalWaitingData = bytes;
    return bytes + (messages * enet_message_overhead);
}

} // namespace karat::sockets
