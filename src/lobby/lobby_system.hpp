// A game's lobbies, as the match and the loop see them. Lobbies is their public face.
#pragma once

#include "transport/provider_source.hpp"

#include <karat/lobbies.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace karat {

class LobbySystem : public Lobbies {
public:
    struct Parts {
        network::ProviderSource providers;
        /// These two are read whenever they are needed. Games of other names never meet.
        const std::string& game;
        const TransportConfig& config;
        /// Throws inside a tick. Otherwise it returns false if requests are to be ignored, as they
        /// are while a recording plays or a script is reloaded.
        std::function<bool(std::string_view action)> may;
    };

    /// What a search of the local network is told.
    struct Advert {
        std::string name;
        /// The searcher takes the first with a port, and fills in a wildcard's IP address.
        std::vector<std::string> addresses;
        std::int32_t player_count = 0;
        std::int32_t max_players = 0;
    };

    /// Once a frame: takes in what has come, and replaces `events`. `now` is a provider's.
    virtual void update(double now) = 0;
    virtual void flush() = 0;
    /// Whether it is connecting, connected, closing or searching, and so needs a clock.
    [[nodiscard]] virtual bool is_online() const = 0;

    /// The provider of "lobby://NUMBER", whose links go through the service to the member of that
    /// number. It listens at "lobby://", and returns that with this game's number. A link to a
    /// member who is not listening yet keeps trying for `patience_seconds`. This must outlive it.
    virtual std::unique_ptr<network::Provider> make_relay() = 0;

    /// Answers searches at `address` with what `advert` then returns. Empty stops.
    virtual void advertise(std::string_view address, std::function<Advert()> advert) = 0;
};

std::unique_ptr<LobbySystem> make_lobby_system(LobbySystem::Parts parts);

} // namespace karat
