// The interface between a game's lobbies and the service that keeps them. One thread makes every
// call, and none of them waits. The engine has checked the arguments against karat/lobbies.hpp.
#pragma once

#include <karat/api.hpp>
#include <karat/lobbies.hpp>
#include <karat/transport.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

namespace KARAT_CPP_ONLY network {

/// The most bytes that the engine gives to one `Matchmaker::send`.
constexpr std::size_t max_member_message_size = 49152;

struct MatchmakerEvent {
    enum class Kind : std::uint8_t {
        Connected,
        Disconnected, ///< `reason`, `text`. Nothing follows until the next `connect`.
        Listed,       ///< `found`, the fullest first.
        /// `lobby` and `members` are now this game's. The engine compares them with what it had,
        /// and so tells the game of entering, of changes and of the start.
        Updated,
        Left,    ///< This game is in no lobby. `text` says why, unless it chose to leave.
        Refused, ///< `text`.
        Message, ///< The member numbered `from` has sent `data`.
    };

    Kind kind = Kind::Connected;
    DisconnectReason reason = DisconnectReason::Closed;
    std::string text;
    std::vector<Lobby> found;
    Lobby lobby;
    std::vector<LobbyMember> members;
    std::uint32_t from = 0;
    std::vector<std::byte> data;
};

/// Implement this to keep a game's lobbies somewhere else, such as on a store's own service. The
/// requests are those of Lobbies. They are carried out in order, and may come before `Connected`.
class Matchmaker {
public:
    Matchmaker() = default;
    Matchmaker(const Matchmaker&) = delete;
    Matchmaker& operator=(const Matchmaker&) = delete;
    virtual ~Matchmaker() = default;

    /// Only players with the same `game` and `net_version` may meet. `Connected` or `Disconnected`
    /// follows. Throws Error only if the address is of no use.
    virtual void connect(std::string_view address, std::string_view game,
                         std::string_view player_name) = 0;
    /// No event follows.
    virtual void disconnect() = 0;

    virtual void search(const LobbyFilter& filter) = 0;
    virtual void create_lobby(const LobbyDef& def) = 0;
    virtual void join(std::string_view id) = 0;
    virtual void quick_match(const LobbyFilter& filter, const LobbyDef& def) = 0;
    virtual void leave() = 0;
    virtual void set_ready(bool ready) = 0;
    virtual void set_tag(std::string_view key, std::string_view value) = 0;
    virtual void start() = 0;
    virtual void reopen() = 0;

    /// Queues bytes for another member of the lobby. Reliable ones arrive once and in order, for as
    /// long as both are in it. Others may be lost, arrive twice or be overtaken.
    virtual void send(std::uint32_t member, bool reliable, std::span<const std::byte> data) = 0;

    /// Appends a bounded amount of what has happened. `now` is in seconds, and never goes back.
    virtual void poll(double now, std::vector<MatchmakerEvent>& events) = 0;
    /// Hands what is queued to the network.
    virtual void flush() = 0;
    /// Whether it still needs `poll` and `flush` after `disconnect`.
    [[nodiscard]] virtual bool is_closing() const { return false; }
};

} // namespace network

} // namespace karat
