// A peer connection: SCTP within DTLS, over the path that ICE finds.
#include "providers/network/webrtc/entry.hpp"
#include "providers/network/webrtc/plugin/dtls.hpp"
#include "providers/network/webrtc/plugin/ice.hpp"
#include "providers/network/webrtc/plugin/sctp.hpp"

#include <openssl/rand.h>

#include <utility>

namespace karat::webrtc {

namespace {

/// libnice's own credentials come from a generator that can be predicted.
bool make_secret(std::string& secret, std::size_t size) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<unsigned char> bytes(size);
    const bool is_random = RAND_bytes(bytes.data(), static_cast<int>(size)) == 1;
    for (const unsigned char byte : bytes) {
        secret += letters[byte % letters.size()];
    }
    return is_random;
}

class NativePeer final : public Peer {
public:
    NativePeer(IceLoop& loop, const Identity& identity, const Settings& settings, bool offers)
        : identity_(identity), offers_(offers), ice_(loop, settings, offers) {
        if (offers) {
            describe();
        }
    }

    ~NativePeer() override {
        if (sctp_) {
            sctp_->abort();
            send_packets();
        }
    }

    void set_remote(const Description& description) override {
        if (!offers_) {
            describe();
        }
        ice_.set_remote(description);
        dtls_.emplace(identity_, !offers_, description.fingerprint,
                      [this](std::span<const std::byte> datagram) { ice_.send(datagram); });
    }

    void add_remote(const Candidate& candidate) override { ice_.add_remote(candidate); }

    std::optional<LocalSignal> take_signal() override {
        if (description_) {
            return std::exchange(description_, std::nullopt);
        }
        return ice_.take_candidate();
    }

    void update() override {
        if (address_.empty()) {
            address_ = ice_.remote_address();
        }
        if (!dtls_ || address_.empty()) {
            return;
        }
        dtls_->update();
        const PacketSink deliver = [this](std::span<const std::byte> packet) {
            start_sctp();
            sctp_->input(packet);
        };
        while (const auto datagram = ice_.receive()) {
            dtls_->receive(*datagram, deliver);
        }
        start_sctp();
        send_packets();
    }

    bool send(const Message& message) override {
        const bool is_taken = sctp_->send(message);
        send_packets();
        return is_taken;
    }

    std::optional<Message> receive() override {
        std::optional<Message> message = sctp_->receive();
        send_packets(); // Reading may have opened the window.
        return message;
    }

    [[nodiscard]] bool has_opened() const override { return sctp_ && sctp_->has_opened(); }

    [[nodiscard]] std::optional<Ending> ending() const override {
        if (sctp_ && sctp_->ending()) {
            return sctp_->ending();
        }
        return dtls_ && dtls_->ending() ? dtls_->ending() : failure_;
    }

    [[nodiscard]] std::string remote_address() const override { return address_; }

private:
    void describe() {
        Description local{.is_offer = offers_, .fingerprint = identity_.fingerprint};
        if (!make_secret(local.user, 8) || !make_secret(local.password, 24)) {
            failure_ = {DisconnectReason::Unreachable, "OpenSSL has no random numbers"};
        } else if (!ice_.gather(local)) {
            failure_ = {DisconnectReason::Unreachable, "WebRTC could bind no local address"};
        } else {
            description_ = std::move(local);
        }
    }

    void start_sctp() {
        if (!sctp_ && dtls_->is_open()) {
            sctp_.emplace();
        }
    }

    void send_packets() {
        if (sctp_) {
            for (const auto& packet : sctp_->take_output()) {
                dtls_->send(packet);
            }
        }
    }

    const Identity& identity_;
    bool offers_;
    std::optional<Description> description_;
    std::optional<Ending> failure_;
    std::string address_;
    Ice ice_;
    std::optional<Dtls> dtls_;
    std::optional<Sctp> sctp_;
};

class NativePeers final : public PeerSource {
public:
    NativePeers(Settings settings, Identity identity)
        : settings_(std::move(settings)), identity_(std::move(identity)) {}

    std::unique_ptr<Peer> make(bool offers) override {
        return std::make_unique<NativePeer>(loop_, identity_, settings_, offers);
    }

    void update() override {
        loop_.run();
        Sctp::run_timers();
    }

private:
    Settings settings_;
    Identity identity_;
    IceLoop loop_;
};

} // namespace

} // namespace karat::webrtc

void karat_make_webrtc(const karat::webrtc::Settings& settings,
                       std::unique_ptr<karat::webrtc::PeerSource>& source) {
    using namespace karat::webrtc;
    // libnice registers its enumerations on first use, without a lock.
    [[maybe_unused]] static const void* const agents = g_type_class_ref(nice_agent_get_type());
    if (auto identity = Identity::make()) {
        source = std::make_unique<NativePeers>(settings, std::move(*identity));
    }
}
