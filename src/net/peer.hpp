// Another player, and all the paths to them. Messages take the best path that works.
#pragma once

#include "net/hub.hpp"
#include "net/link_meter.hpp"
#include "net/reliable_stream.hpp"
#include "transport/allowance.hpp"

#include <optional>

namespace karat::net {

struct Parting {
    DisconnectReason reason = DisconnectReason::Closed;
    std::string text; ///< Empty is the reason's own.
};

class Peer {
public:
    using Deliver = std::function<void(Topic topic, ByteReader& in)>;

    /// `now` is the session's clock.
    Peer(std::int32_t number, std::string its_name, const double& now);

    /// A path carries messages once something has been heard on it. Returns false if there are too
    /// many.
    bool add_path(Route route, bool is_open);
    void open_path(Route route);
    void hear_on(Route route);
    void remove_path(Route route);
    [[nodiscard]] std::vector<Route> routes() const;
    /// Whether messages have any way to go.
    [[nodiscard]] bool is_reachable() const;
    [[nodiscard]] bool has_datagram_path() const;
    /// The bytes of reliable messages that they are not known to have.
    [[nodiscard]] std::uint64_t backlog() const { return outgoing_.backlog(); }
    /// Marks what goes through the host, since a player's number passes to the next who joins.
    [[nodiscard]] std::uint16_t tag() const { return static_cast<std::uint16_t>(token); }

    void send(NetChannel channel, Bytes message);
    /// Sends a whole packet as it is.
    void emit(NetChannel channel, Bytes packet);
    /// Counts a packet against the limits on rate. If it passes them, the peer is parting.
    void meter(Bytes packet);
    /// Throws if it is damaged or too large.
    void receive(Packet kind, ByteReader& in, const Deliver& deliver);

    /// Sends what is due, and sets `parting` after `timeout` seconds of silence or of no progress.
    void flush(double timeout);
    /// Sends all that waits, and closes every path.
    void close(DisconnectReason reason);
    [[nodiscard]] NetPlayer describe() const;

    const std::int32_t player;
    const std::string name;
    const double met_at;
    /// Proves that a further link is this player's.
    std::uint64_t token = 0;
    /// Where they can be reached directly.
    std::vector<std::string> addresses;
    bool tries_webrtc = false;
    std::optional<Route> webrtc;
    /// The host, if it passes messages on to this player.
    Peer* via = nullptr;
    /// Clients of a server know of each other, and exchange nothing.
    bool is_distant = false;
    /// Once set, nothing more is taken from them.
    std::optional<Parting> parting;

private:
    static constexpr double first_resend_seconds = 2;

    struct Path {
        Route route;
        bool is_open = false;
        std::optional<double> heard_at;
    };

    [[nodiscard]] int rank(const Path& path) const;
    void choose_path();
    void send_pieces(bool all);
    void keep_alive();
    void send_number(Topic topic, std::uint64_t number);
    void take(Bytes message, const Deliver& deliver);

    const double* now_;
    std::vector<Path> paths_;
    std::optional<Route> chosen_;
    OutgoingStream outgoing_;
    IncomingStream incoming_;
    std::uint64_t loose_sent_ = 0;
    std::uint64_t latest_ordered_ = 0;
    bool owes_ack_ = false;
    double heard_at_;
    double pinged_at_ = -1;
    double progressed_at_;
    double resend_after_ = first_resend_seconds;
    LinkMeter meter_;

    network::Allowance messages_in_{10'000, 20'000};
    network::Allowance bytes_in_{16e6, 32e6};
    network::Allowance stream_out_{4e6, 256e3};
};

} // namespace karat::net
