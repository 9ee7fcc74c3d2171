// Where players find each other: lobbies on a `karat serve`, and matches on the local network.
//
//     karat::Lobbies& lobbies = game.lobbies();
//     lobbies.connect("wss://example.org:7770", "Ada");
//     lobbies.quick_match({}, {.name = "Ada's game", .max_members = 4});
//     for (const karat::LobbyEvent& event : lobbies.events()) {
//         if (event.kind == karat::LobbyEventKind::Started) game.net().play_lobby({});
//     }
//
// Nothing waits. Requests are carried out in order, and may be made before `Connected`. What comes
// of each is an event of a later frame.
#pragma once

#include <karat/api.hpp>
#include <karat/transport.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

namespace KARAT_CPP_ONLY network {
class Matchmaker;
}

/// A fact about a lobby, such as its map or mode.
struct LobbyTag {
    std::string key;   ///< From 1 to 64 bytes.
    std::string value; ///< At most 256 bytes.

    friend bool operator==(const LobbyTag&, const LobbyTag&) = default;
};

/// Describes a new lobby.
struct KARAT_EXTENSIBLE LobbyDef {
    std::string name;             ///< At most 64 bytes.
    std::int32_t max_members = 4; ///< From 1 to 64.
    std::vector<LobbyTag> tags;   ///< At most 16.
    bool listed = true;           ///< If not, only those who know its id can join it.
};

/// Says which lobbies to find. Those of other games and versions are never found.
struct KARAT_EXTENSIBLE LobbyFilter {
    std::string name;           ///< Text that the name must contain.
    std::vector<LobbyTag> tags; ///< All of which it must have.
    bool joinable = true;       ///< Whether to leave out those that are full or have started.
    std::int32_t limit = 50;    ///< The most to find, from 1 to 100.
};

/// A player in a lobby.
struct LobbyMember {
    std::uint32_t number = 0; ///< Unique in its lobby, and never 0.
    std::string name;         ///< As the player gave it.
    bool ready = false;       ///< What the player has last said.
    bool is_owner = false;    ///< When the owner leaves, the earliest of the others takes over.
    bool is_local = false;    ///< Whether it is this game's player.
};

/// A lobby, as a list shows it.
struct Lobby {
    std::string id;                ///< A short code that cannot be guessed. Empty is no lobby.
    std::string name;              ///< As its owner gave it.
    std::int32_t member_count = 0; ///< How many are in it.
    std::int32_t max_members = 0;  ///< How many it holds.
    bool started = false;          ///< Whether its members are playing.
    std::vector<LobbyTag> tags;    ///< Sorted by key.
};

/// A match that a game on the local network is hosting.
struct LanMatch {
    std::string name;              ///< As its host gave it.
    std::string address;           ///< For `Net::join`.
    std::int32_t player_count = 0; ///< How many are in it.
    std::int32_t max_players = 0;  ///< How many it holds.
};

/// What a LobbyEvent reports.
enum class LobbyEventKind : std::uint8_t {
    Connected,    ///< The service has let this game in.
    Disconnected, ///< It could not be reached, or is no longer. See `reason` and `text`.
    Listed,       ///< `found` has the answer to a `search`.
    Entered,      ///< This game is now in a lobby.
    Changed,      ///< That lobby's members, tags or state are not what they were.
    Started,      ///< Its owner has started it.
    Left,         ///< This game is no longer in it.
    Refused,      ///< A request was not carried out. See `text`.
};

/// Something that has happened since the previous frame.
struct LobbyEvent {
    LobbyEventKind kind = LobbyEventKind::Connected;    ///< What happened.
    DisconnectReason reason = DisconnectReason::Closed; ///< For `Disconnected`.
    std::string text;                                   ///< The cause, for a person.
};

/// A game's lobbies. Use it outside ticks, on the thread that runs the game.
class Lobbies {
public:
    KARAT_CPP_ONLY Lobbies() = default;
    Lobbies(const Lobbies&) = delete;
    Lobbies& operator=(const Lobbies&) = delete;
    virtual ~Lobbies() = default;

    /// Connects to a service, under a name of at most 64 bytes, and leaves any other.
    virtual void connect(std::string_view address, std::string_view player_name) = 0;
    /// Leaves the service and its lobby. No event follows.
    virtual void disconnect() = 0;
    /// Whether the service has let this game in.
    [[nodiscard]] virtual bool connected() const = 0;
    /// What has happened since the previous frame, in order.
    [[nodiscard]] virtual std::vector<LobbyEvent> events() const = 0;

    /// Asks which lobbies there are.
    virtual void search(const LobbyFilter& filter = {}) = 0;
    /// The answer to the latest search, the fullest first.
    [[nodiscard]] virtual std::vector<Lobby> found() const = 0;
    /// Makes a lobby, and enters it as its owner.
    virtual void create_lobby(const LobbyDef& def = {}) = 0;
    /// Enters a lobby, and leaves any other.
    virtual void join(std::string_view id) = 0;
    /// Enters the fullest lobby that passes the filter and has room, or else makes one.
    virtual void quick_match(const LobbyFilter& filter = {}, const LobbyDef& def = {}) = 0;
    /// Leaves the lobby, if this game is in one.
    virtual void leave() = 0;

    /// The lobby that this game is in. Its id is empty if there is none.
    [[nodiscard]] virtual Lobby current() const = 0;
    /// Its members, in the order in which they came.
    [[nodiscard]] virtual std::vector<LobbyMember> members() const = 0;
    /// Whether this game is in a lobby, and owns it.
    [[nodiscard]] virtual bool is_owner() const = 0;
    /// Says whether this game's player is ready.
    virtual void set_ready(bool ready) = 0;
    /// For the owner: sets a tag, or with an empty value removes it.
    virtual void set_tag(std::string_view key, std::string_view value) = 0;
    /// For the owner, once all the others are ready: gives every member `Started`.
    virtual void start() = 0;
    /// For the owner, after a match: lets players join again, and makes nobody ready.
    virtual void reopen() = 0;

    /// Asks the local network for matches, once a second. `address` is where the question goes, and
    /// has the port of their `MatchDef::lan_address`. Empty stops. A browser finds none.
    virtual void search_lan(std::string_view address = "udp://255.255.255.255:7771") = 0;
    /// The matches that have answered in the last three seconds, by name.
    [[nodiscard]] virtual std::vector<LanMatch> lan_matches() const = 0;

    /// Has a service of your own take the place of `karat serve`. See providers/matchmaker.hpp.
    KARAT_CPP_ONLY virtual void set_matchmaker(std::unique_ptr<network::Matchmaker> matchmaker) = 0;
};

} // namespace karat
