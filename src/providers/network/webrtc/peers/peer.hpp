// One peer connection, as the plugin or a browser makes it. The plugin links none of the engine.
#pragma once

#include "providers/network/webrtc/peers/settings.hpp"

#include <memory>
#include <variant>

namespace karat::webrtc {

/// Both sides open these without a word. A NetChannel's number is its stream's.
constexpr std::size_t channel_count = 3;

struct Message {
    NetChannel channel = NetChannel::Reliable;
    bool is_text = false; ///< Text is the provider's own. A game's messages are binary.
    std::vector<std::byte> data;
};

struct Ending {
    DisconnectReason reason = DisconnectReason::Closed;
    std::string text;
};

using LocalSignal = std::variant<Description, Candidate>;

/// Destroying it tells the other side.
class Peer {
public:
    Peer() = default;
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    virtual ~Peer() = default;

    /// Called once, and before any candidate is added.
    virtual void set_remote(const Description& description) = 0;
    virtual void add_remote(const Candidate& candidate) = 0;
    /// Its description comes first.
    virtual std::optional<LocalSignal> take_signal() = 0;

    /// Takes in what has arrived.
    virtual void update() {}
    /// Returns false if there is no room for it yet.
    virtual bool send(const Message& message) = 0;
    virtual std::optional<Message> receive() = 0;

    /// It stays true after the end.
    [[nodiscard]] virtual bool has_opened() const = 0;
    /// Earlier messages can still be received.
    [[nodiscard]] virtual std::optional<Ending> ending() const = 0;
    [[nodiscard]] virtual std::string remote_address() const { return {}; }
};

/// It outlives its peers.
class PeerSource {
public:
    virtual ~PeerSource() = default;

    virtual std::unique_ptr<Peer> make(bool offers) = 0;
    /// Does the work that its peers share.
    virtual void update() {}
};

} // namespace karat::webrtc
