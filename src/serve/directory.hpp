// All the lobbies, and their rules. What it holds depends only on the changes that it has been
// given, so every instance holds the same.
#pragma once

#include "serve/change.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace karat::serve {

struct Seat {
    Player player;
    std::uint32_t number = 0;
    std::string name;
    bool ready = false;
};

struct Room {
    Lobby lobby;
    std::uint64_t game = 0;
    bool listed = true;
    std::uint32_t last_number = 0;
    std::vector<Seat> seats; ///< Never empty. The first is the owner's.

    /// Null if there is none.
    [[nodiscard]] const Seat* seat_of(Player player) const;
    [[nodiscard]] const Seat* seat_numbered(std::uint32_t number) const;
};

/// Hears what players are to be told, whichever instance they are on.
class Audience {
public:
    virtual ~Audience() = default;
    virtual void changed(const Room& room) = 0;
    virtual void left(Player player, std::string_view why) = 0;
    virtual void refused(Player player, std::string_view why) = 0;
};

class Directory {
public:
    explicit Directory(Audience& audience) : audience_(&audience) {}

    /// A search changes nothing: its own instance calls `find`.
    void apply(const Change& change, std::uint64_t time_ms);

    /// The fullest first.
    [[nodiscard]] std::vector<const Room*> find(std::uint64_t game,
                                                const LobbyFilter& filter) const;
    /// Null if there is none.
    [[nodiscard]] const Room* room_of(Player player) const;
    [[nodiscard]] std::size_t size() const { return rooms_.size(); }

    [[nodiscard]] lobby::Bytes save() const;
    /// Takes what `save` gave, or no bytes for no lobbies. Throws Error if they are damaged.
    void load(std::span<const std::byte> saved);

private:
    /// These return why the request is refused, or nothing.
    std::string_view carry_out(const Change& change);
    std::string_view create(const Change& change);
    std::string_view join(const Change& change);
    std::string_view quick_match(const Change& change);

    void enter(Room& room, const Change& change);
    void leave(Player player, std::string_view why = {});
    void retire(std::uint64_t instance);

    Audience* audience_;
    std::map<std::string, Room> rooms_;
    std::map<Player, Room*> places_;
    std::map<std::uint64_t, std::uint64_t> leases_; ///< When each instance's runs out.
};

} // namespace karat::serve
