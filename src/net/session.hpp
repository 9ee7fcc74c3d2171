// Who is in a match, and the links between them. Each player first has one to the host. Further
// ones are tried beside it, so a match never waits for them.
#pragma once

#include "net/greeting.hpp"
#include "net/peer.hpp"

#include <karat/log.hpp>

namespace karat::net {

class SessionListener {
public:
    virtual void on_entered() = 0;
    virtual void on_joined(const Peer& peer) = 0;
    virtual void on_left(std::int32_t player, const Parting& parting) = 0;
    /// If this throws an Error, the player is dropped.
    virtual void on_message(std::int32_t player, Topic topic, ByteReader& in) = 0;
    /// The session has to be closed.
    virtual void on_ended(const Parting& parting) = 0;

protected:
    ~SessionListener() = default;
};

class Session {
public:
    struct Parts {
        Hub& hub;
        SessionListener& listener;
        Log& log;
        const double& now;
        Greeting own;
        double timeout = 0;
    };

    /// Hosts a match.
    Session(Parts parts, MatchDef match);
    /// Joins one.
    Session(Parts parts, std::string_view address);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    void handle(Route route, const network::Event& event);
    /// Lets go of the players who are parting, and tells the listener.
    void settle();
    void flush();
    void close(DisconnectReason reason);

    /// To one player or to `other_players`. Nothing happens for one who is not there.
    void send(std::int32_t player, NetChannel channel, const Message& message);
    /// The player goes at the next `settle`.
    void drop(std::int32_t player, Parting parting);

    [[nodiscard]] bool is_host() const { return local_player == host_player; }
    [[nodiscard]] const Greeting& own() const { return parts_.own; }
    [[nodiscard]] double now() const { return parts_.now; }
    [[nodiscard]] double timeout() const { return parts_.timeout; }
    [[nodiscard]] const std::map<std::int32_t, Peer>& peers() const { return peers_; }
    [[nodiscard]] std::int32_t player_count() const;
    /// Whether this game can send to that player.
    [[nodiscard]] bool reaches(std::int32_t player) const;

    MatchDef def;
    std::int32_t local_player = no_player;
    /// Unless it is client-server, a match that has started takes nobody, and outlives its host.
    bool has_started = false;

private:
    static constexpr std::size_t max_refusal_size = 512;

    /// A link whose player is not known yet.
    struct Stranger {
        double since = 0;
        std::string ip;
        /// The player whom it says that it is, and the proof.
        std::optional<std::pair<std::int32_t, std::uint64_t>> claim;
    };

    [[nodiscard]] bool is_mesh() const { return def.mode != NetMode::ClientServer; }
    Peer& add_peer(std::int32_t player, const std::string& name);
    void add_path(Peer& peer, Route route, bool is_open);
    void remove(Peer& peer);
    void handle_peer(Peer& peer, Route route, const network::Event& event);
    void take_packet(Peer& peer, Bytes packet);
    void forward(const Peer& from, ByteReader& in);
    void take_forwarded(ByteReader& in);
    void take_message(Peer& peer, Topic topic, ByteReader& in);

    // In session_links.cpp.
    void handle_host_to_be(const network::Event& event);
    void take_welcome(ByteReader& in);
    void handle_stranger(Route route, const network::Event& event);
    void admit(Route route, ByteReader& in);
    void turn_away(Route route, const Parting& parting);
    void introduce(Peer& to, const Peer& other, std::uint64_t token);
    void take_introduction(ByteReader& in);
    void follow_strangers();
    void offer_webrtc(Peer& peer);
    bool negotiate(Peer& peer, bool offers);

    Parts parts_;
    std::map<std::int32_t, Peer> peers_;
    std::map<Route, Peer*> owners_;
    std::map<Route, Stranger> strangers_;
    /// While joining.
    std::optional<Route> host_to_be_;
    double began_at_;
    /// Why the host has turned or sent this game away.
    std::string refusal_;
};

/// What to tell a player whose message has raised this.
Parting parting_for(const Error& error);

} // namespace karat::net
