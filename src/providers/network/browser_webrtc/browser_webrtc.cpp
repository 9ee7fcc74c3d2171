#include "providers/network/browser_webrtc/browser_webrtc.hpp"

#include "providers/network/webrtc/peers/provider.hpp"
#include "providers/network/webrtc/peers/words.hpp"

#include <fmt/format.h>

namespace karat::webrtc {

// In browser_webrtc.js. A peer is known there by its address here.
extern "C" {
/// `servers` has three lines for each: its URL, user and password.
void karat_peer_start(const void* peer, bool offers, const char* servers, std::size_t max_size);
void karat_peer_stop(const void* peer);
void karat_peer_set_remote(const void* peer, bool is_offer, const char* description);
void karat_peer_add_remote(const void* peer, const char* candidate);
bool karat_peer_send(const void* peer, int channel, bool is_text, const void* data,
                     std::size_t size);
/// The size of the next signal or message, or 0.
std::size_t karat_peer_next_size(const void* peer, bool is_signal);
/// Returns its channel, plus `channel_count` if it is text.
std::size_t karat_peer_take(const void* peer, bool is_signal, void* data);
bool karat_peer_has_opened(const void* peer);
/// From 1, an index of `browser_endings`.
std::size_t karat_peer_ending(const void* peer);
}

namespace {

constexpr std::pair<DisconnectReason, const char*> browser_endings[] = {
    {DisconnectReason::Closed, "the other side hung up"},
    {DisconnectReason::Unreachable, "the browser could not start WebRTC"},
    {DisconnectReason::Untrusted, "the DTLS handshake failed"},
    {DisconnectReason::BadMessage, "a signal or a message is not allowed"},
    {DisconnectReason::TooLarge, "a message is too large"},
    {DisconnectReason::Flooding, "messages come faster than the game takes them"},
};

class BrowserPeer final : public Peer {
public:
    BrowserPeer(bool offers, const std::string& servers) {
        karat_peer_start(this, offers, servers.c_str(), network::max_message_size);
    }
    ~BrowserPeer() override { karat_peer_stop(this); }

    void set_remote(const Description& description) override {
        karat_peer_set_remote(this, description.is_offer, to_text(description).c_str());
    }

    void add_remote(const Candidate& candidate) override {
        karat_peer_add_remote(this, to_text(candidate).c_str());
    }

    std::optional<LocalSignal> take_signal() override {
        while (const std::size_t size = karat_peer_next_size(this, true)) {
            std::string text(size, '\0');
            karat_peer_take(this, true, text.data());
            if (auto description = read_description(text)) {
                return description;
            }
            if (auto candidate = read_candidate(text)) {
                return candidate;
            }
        }
        return std::nullopt;
    }

    bool send(const Message& message) override {
        return karat_peer_send(this, static_cast<int>(message.channel), message.is_text,
                               message.data.data(), message.data.size());
    }

    std::optional<Message> receive() override {
        std::vector<std::byte> data(karat_peer_next_size(this, false));
        if (data.empty()) {
            return std::nullopt;
        }
        const std::size_t kind = karat_peer_take(this, false, data.data());
        return Message{.channel = static_cast<NetChannel>(kind % channel_count),
                       .is_text = kind >= channel_count,
                       .data = std::move(data)};
    }

    [[nodiscard]] bool has_opened() const override { return karat_peer_has_opened(this); }

    [[nodiscard]] std::optional<Ending> ending() const override {
        const std::size_t number = karat_peer_ending(this);
        if (number == 0) {
            return std::nullopt;
        }
        const auto& [reason, text] = browser_endings[number - 1];
        return Ending{reason, text};
    }
};

class BrowserPeers final : public PeerSource {
public:
    explicit BrowserPeers(const Settings& settings) {
        for (const IceServer& server : settings.servers) {
            servers_ += fmt::format("{}:{}:{}\n{}\n{}\n", server.is_turn ? "turn" : "stun",
                                    is_ipv6(server.host) ? "[" + server.host + "]" : server.host,
                                    server.port, server.user, server.password);
        }
    }

    std::unique_ptr<Peer> make(bool offers) override {
        return std::make_unique<BrowserPeer>(offers, servers_);
    }

private:
    std::string servers_;
};

} // namespace

} // namespace karat::webrtc

namespace karat::network {

std::unique_ptr<Provider> make_browser_webrtc(const TransportConfig& config) {
    webrtc::Settings settings = webrtc::read_settings(config);
    settings.may_try_loopback = true; // The browser has its own rules for what a page may reach.
    auto source = std::make_unique<webrtc::BrowserPeers>(settings);
    return webrtc::make_provider(std::move(settings), std::move(source));
}

} // namespace karat::network
