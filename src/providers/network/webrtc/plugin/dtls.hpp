// Encrypting datagrams, with OpenSSL.
#pragma once

#include "providers/network/webrtc/peers/peer.hpp"
#include "providers/network/webrtc/plugin/owned.hpp"

#include <openssl/ssl.h>

#include <functional>
#include <span>

namespace karat::webrtc {

using PacketSink = std::function<void(std::span<const std::byte>)>;

/// A certificate that signs itself. A peer knows it by the fingerprint in a description.
struct Identity {
    Owned<SSL_CTX, SSL_CTX_free> context;
    Fingerprint fingerprint{};

    static std::optional<Identity> make();
};

class Dtls {
public:
    /// It accepts only the certificate `expected`, and hands its datagrams to `output`.
    Dtls(const Identity& identity, bool is_client, const Fingerprint& expected, PacketSink output);
    Dtls(const Dtls&) = delete;
    Dtls& operator=(const Dtls&) = delete;
    ~Dtls();

    /// Starts the handshake, and repeats what was lost of it.
    void update();
    /// Hands the packets in a datagram to `deliver`.
    void receive(std::span<const std::byte> datagram, const PacketSink& deliver);
    void send(std::span<const std::byte> packet);

    [[nodiscard]] bool is_open() const { return is_open_ && !ending_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

private:
    static const BIO_METHOD* datagram_method();
    void shake_hands();
    void check(int result);

    Fingerprint expected_;
    PacketSink output_;
    std::span<const std::byte> unread_;
    Owned<SSL, SSL_free> ssl_;
    bool is_open_ = false;
    std::optional<Ending> ending_;
};

} // namespace karat::webrtc
