// The interface between the engine and a way of sending messages. One thread makes every call, and
// none of them waits.
#pragma once

#include <karat/api.hpp>
#include <karat/transport.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

namespace KARAT_CPP_ONLY network {

/// One end of a connection. A provider never gives out 0, or the same one twice.
using Link = std::uint64_t;

/// A peer that announces more is dropped as `TooLarge`, before room is made for it.
constexpr std::size_t max_message_size = 65536;
/// When more than this waits to be sent on a link, it ends as `Stalled`.
constexpr std::size_t max_backlog = std::size_t{4} << 20U;
/// A link that takes longer to open ends as `Unreachable`. A closing one is let go after this.
constexpr double patience_seconds = 10;

struct Capabilities {
    std::string provider; ///< Such as "udp" or "memory".
    bool listens = false;
    bool connects = false;
    /// Whether a lost message holds up no later one on the unreliable channels.
    bool datagrams = false;
    /// Whether its links are made by `negotiate`, and not by address.
    bool negotiates = false;
};

struct Event {
    enum class Kind : std::uint8_t {
        Opened,  ///< `text` is the other side's IP address, if it has one and that is known.
        Message, ///< `channel`, `data`.
        Signal,  ///< `text` must reach the other side's `signal`, by some other way.
        Closed,  ///< `reason`, and `text` for a person. It is the link's last event.
    };

    Kind kind = Kind::Message;
    Link link = 0;
    NetChannel channel = NetChannel::Reliable;
    DisconnectReason reason = DisconnectReason::Closed;
    std::vector<std::byte> data;
    std::string text;
};

/// Bytes are those of messages, without the transport's own.
struct LinkStats {
    std::uint64_t messages_sent = 0;
    std::uint64_t messages_received = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    std::uint64_t bytes_waiting = 0; ///< Not yet handed to the network.
};

/// Implement this to carry a game's messages some other way. Only a mistake of the caller's is
/// thrown; whatever the network or a peer does is an event. Calls for an ended link do nothing.
class Provider {
public:
    Provider() = default;
    Provider(const Provider&) = delete;
    Provider& operator=(const Provider&) = delete;
    /// Its links end, and the other sides soon learn of it.
    virtual ~Provider() = default;

    [[nodiscard]] virtual const Capabilities& capabilities() const = 0;

    /// Accepts links at a whole address, in place of any earlier one. Returns it with the real
    /// port, where that was 0. Throws Error if it is malformed or taken.
    virtual std::string listen(std::string_view address) = 0;
    /// Links that are open stay so.
    virtual void stop_listening() = 0;
    /// `Opened` or `Closed` follows. Throws Error only if the address is malformed.
    virtual Link connect(std::string_view address) = 0;
    /// Starts a link whose ends find each other by exchanging signals. Just one of them `offers`.
    virtual Link negotiate(bool /*offers*/) { return 0; }
    virtual void signal(Link /*link*/, std::string_view /*text*/) {}

    /// Queues from 1 to `max_message_size` bytes for a link that has opened.
    virtual void send(Link link, NetChannel channel, std::span<const std::byte> data) = 0;
    /// Delivers the reliable messages that wait, and then gives the other side `Closed` with this
    /// reason. This side gets no further event for the link.
    virtual void close(Link link, DisconnectReason reason) = 0;

    /// Appends what has happened. It takes a bounded amount from each link, however much has come.
    /// `now` is in seconds, never goes back, and need not follow the real clock.
    virtual void poll(double now, std::vector<Event>& events) = 0;
    /// Hands what is queued to the network.
    virtual void flush() = 0;
    /// Whether a link that this side has closed still needs `poll` and `flush`.
    [[nodiscard]] virtual bool is_closing() const = 0;
    [[nodiscard]] virtual LinkStats stats(Link link) const = 0;
};

} // namespace network

} // namespace karat
