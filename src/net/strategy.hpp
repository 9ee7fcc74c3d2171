// A way of keeping the games of a match in step. It lives from the match's start to its end.
#pragma once

#include "net/game_loop.hpp"
#include "net/intent.hpp"
#include "net/session.hpp"

namespace karat::net {

/// The players that a match starts with, by number.
using Roster = std::map<std::int32_t, std::string>;

struct Match {
    World& world;
    GameLoop& loop;
    Session& session;
    NetStats& stats;
    Log& log;
    std::size_t action_count = 0;
    std::function<void(NetEvent event)> announce;

    [[nodiscard]] IntentRules rules_for(std::int32_t player) const {
        return {action_count, player == host_player};
    }

    /// This game's player's, for one more tick. Commands that it cannot hold are logged and lost,
    /// unless they are the engine's and `kept` takes them.
    Intent take_local_intent(std::vector<InputCommand>* kept = nullptr) const;
};

/// Turns this world's entities into the ids that all games of a match share, and back.
class EntityNames {
public:
    virtual ~EntityNames() = default;

    [[nodiscard]] virtual Entity to_shared(Entity local) const { return local; }
    [[nodiscard]] virtual Entity to_local(Entity shared) const { return shared; }
};

class Strategy : public EntityNames {
public:
    virtual void add_player(const Peer& /*peer*/) {}
    virtual void remove_player(std::int32_t /*player*/, DisconnectReason /*reason*/) {}
    /// Throws if the message is damaged or not allowed.
    virtual void receive(std::int32_t player, Topic topic, ByteReader& in) = 0;

    [[nodiscard]] virtual double speed() const { return 1; }
    virtual void run_ticks(std::int32_t due) = 0;
    /// These two come first and last inside each tick.
    virtual void begin_tick() {}
    virtual void end_tick() {}

    /// The running tick has asked for the match to end. Returns false to leave that to the host.
    virtual bool end_in_tick() { return false; }
    [[nodiscard]] virtual bool is_finished() const { return false; }
    /// Says its last words, and leaves the world as it is to stay.
    virtual void stop() {}
};

} // namespace karat::net
