// Links between the members of a lobby, made of the messages that a Matchmaker carries.
#pragma once

#include "lobby/protocol.hpp"

#include <karat/providers/matchmaker.hpp>
#include <karat/providers/network.hpp>

#include <deque>
#include <map>
#include <memory>
#include <optional>

namespace karat::lobby {

/// Holds the links of every provider that it has made, since they share one stream of messages.
class Relay {
public:
    /// All three are read whenever they are needed.
    Relay(const std::unique_ptr<network::Matchmaker>& matchmaker,
          const std::vector<LobbyMember>& members, const TransportConfig& config)
        : matchmaker_(&matchmaker), members_(&members), config_(&config) {}

    /// This must outlive it.
    std::unique_ptr<network::Provider> make_provider();

    void receive(std::uint32_t member, std::span<const std::byte> message);
    /// Ends the links to those who are no longer members.
    void end_absent(DisconnectReason reason, const std::string& text);

private:
    class Port;

    enum class Word : std::uint8_t {
        Open,
        NotYet, ///< Nothing listens, so ask again.
        Accept,
        Close,
        Data,
        Head, ///< The first part of a message that is too long for one. `Tail` follows.
        Tail,
    };

    /// Names a link between two members.
    struct Route {
        std::uint32_t member = 0;
        network::Link number = 0; ///< As the side that opened it knows it.
        bool opened_here = false;

        friend bool operator==(const Route&, const Route&) = default;
    };

    struct End {
        enum class State : std::uint8_t { Asking, PutOff, Open, Ended };

        const Port* port = nullptr;
        Route route;
        State state = State::Asking;
        std::optional<double> began;
        double asked = 0;
        std::uint64_t ordered_sent = 0;
        std::uint64_t ordered_seen = 0;
        Bytes head;
        std::deque<network::Event> inbox;
        std::size_t inbox_bytes = 0;
        network::LinkStats stats;

        void finish(DisconnectReason reason, std::string text = {});
    };

    [[nodiscard]] bool is_member(std::uint32_t number) const;
    /// Starts a message in `scratch_`, for `transmit`.
    ByteWriter compose(const Route& route, Word word);
    void transmit(const Route& route, bool reliable = true);
    void say(const Route& route, Word word);
    void say_close(const Route& route, DisconnectReason reason);
    void drop(End& end, DisconnectReason reason);
    void accept(const Route& route);
    void hear(End& end, Word word, ByteReader& in);
    void hear_data(End& end, Bytes data, ByteReader& in);
    void send(End& end, NetChannel channel, std::span<const std::byte> data);
    void keep_asking(End& end, double now);

    const std::unique_ptr<network::Matchmaker>* matchmaker_;
    const std::vector<LobbyMember>* members_;
    const TransportConfig* config_;
    const Port* listener_ = nullptr;
    std::map<network::Link, End> ends_;
    network::Link last_link_ = 0;
    Bytes scratch_;
};

} // namespace karat::lobby
