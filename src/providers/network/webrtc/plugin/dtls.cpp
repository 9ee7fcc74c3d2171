#include "providers/network/webrtc/plugin/dtls.hpp"

#include <openssl/err.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace karat::webrtc {

namespace {

constexpr long datagram_size = 1200;
constexpr long seconds_per_day = 86400;

bool fingerprint_of(const X509* certificate, Fingerprint& fingerprint) {
    return X509_digest(certificate, EVP_sha256(), fingerprint.data(), nullptr) == 1;
}

/// This stands in for the whole check of a chain.
int verify_fingerprint(X509_STORE_CTX* store, void* /*unused*/) {
    const auto* ssl = static_cast<const SSL*>(
        X509_STORE_CTX_get_ex_data(store, SSL_get_ex_data_X509_STORE_CTX_idx()));
    const auto& expected = *static_cast<const Fingerprint*>(SSL_get_ex_data(ssl, 0));
    Fingerprint found{};
    if (fingerprint_of(X509_STORE_CTX_get0_cert(store), found) && found == expected) {
        return 1;
    }
    X509_STORE_CTX_set_error(store, X509_V_ERR_CERT_REJECTED);
    return 0;
}

bool sign_itself(X509* certificate, EVP_PKEY* key) {
    const Owned<X509_NAME, X509_NAME_free> name(X509_NAME_new());
    const auto* text = reinterpret_cast<const unsigned char*>("karat");
    return name &&
           X509_NAME_add_entry_by_txt(name.get(), "CN", MBSTRING_ASC, text, -1, -1, 0) == 1 &&
           X509_set_subject_name(certificate, name.get()) == 1 &&
           X509_set_issuer_name(certificate, name.get()) == 1 &&
           X509_set_version(certificate, X509_VERSION_3) == 1 &&
           ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), -seconds_per_day) != nullptr &&
           X509_gmtime_adj(X509_getm_notAfter(certificate), 365 * seconds_per_day) != nullptr &&
           X509_set_pubkey(certificate, key) == 1 && X509_sign(certificate, key, EVP_sha256()) > 0;
}

} // namespace

std::optional<Identity> Identity::make() {
    const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const Owned<X509, X509_free> certificate(X509_new());
    Identity identity{.context{SSL_CTX_new(DTLS_method())}};
    SSL_CTX* context = identity.context.get();
    if (!key || !certificate || !context || !sign_itself(certificate.get(), key.get()) ||
        !fingerprint_of(certificate.get(), identity.fingerprint) ||
        SSL_CTX_use_certificate(context, certificate.get()) != 1 ||
        SSL_CTX_use_PrivateKey(context, key.get()) != 1 ||
        SSL_CTX_set_min_proto_version(context, DTLS1_2_VERSION) != 1 ||
        SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20") != 1) {
        return std::nullopt;
    }
    // A resumed session would skip the check of the fingerprint.
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(context, SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_QUERY_MTU);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
    SSL_CTX_set_cert_verify_callback(context, verify_fingerprint, nullptr);
    return identity;
}

/// OpenSSL's memory buffers would run datagrams together.
const BIO_METHOD* Dtls::datagram_method() {
    static const BIO_METHOD* const shared = [] {
        BIO_METHOD* method = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "datagrams");
        BIO_meth_set_write(method, [](BIO* bio, const char* data, int size) {
            static_cast<Dtls*>(BIO_get_data(bio))
                ->output_(std::as_bytes(std::span(data, static_cast<std::size_t>(size))));
            return size;
        });
        BIO_meth_set_read(method, [](BIO* bio, char* data, int room) {
            const auto datagram = std::exchange(static_cast<Dtls*>(BIO_get_data(bio))->unread_, {});
            BIO_clear_retry_flags(bio);
            if (datagram.empty() || std::cmp_greater(datagram.size(), room)) {
                BIO_set_retry_read(bio);
                return -1;
            }
            std::memcpy(data, datagram.data(), datagram.size());
            return static_cast<int>(datagram.size());
        });
        BIO_meth_set_ctrl(method, [](BIO*, int command, long, void*) {
            return command == BIO_CTRL_FLUSH ? 1L : 0L;
        });
        return method;
    }();
    return shared;
}

Dtls::Dtls(const Identity& identity, bool is_client, const Fingerprint& expected, PacketSink output)
    : expected_(expected), output_(std::move(output)), ssl_(SSL_new(identity.context.get())) {
    BIO* bio = ssl_ ? BIO_new(datagram_method()) : nullptr;
    if (!bio) {
        ending_ = {DisconnectReason::Unreachable, "OpenSSL could not start"};
        return;
    }
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_ex_data(ssl_.get(), 0, &expected_);
    SSL_set_mtu(ssl_.get(), datagram_size);
    // By default a lost datagram costs a second, and each further one twice as much.
    DTLS_set_timer_cb(ssl_.get(), [](SSL*, unsigned microseconds) {
        return std::clamp(2 * microseconds, 200'000U, 1'000'000U);
    });
    (is_client ? SSL_set_connect_state : SSL_set_accept_state)(ssl_.get());
}

Dtls::~Dtls() {
    if (is_open()) {
        SSL_shutdown(ssl_.get());
    }
}

void Dtls::update() {
    if (!is_open_ && !ending_) {
        shake_hands(); // It looks at its own timer.
    }
}

void Dtls::shake_hands() {
    ERR_clear_error();
    const int result = SSL_do_handshake(ssl_.get());
    is_open_ = result == 1;
    check(result);
}

void Dtls::receive(std::span<const std::byte> datagram, const PacketSink& deliver) {
    unread_ = datagram;
    update();
    std::array<std::byte, 2048> packet{};
    while (is_open()) {
        ERR_clear_error();
        const int size = SSL_read(ssl_.get(), packet.data(), packet.size());
        if (size <= 0) {
            check(size);
            break;
        }
        deliver(std::span(packet).first(static_cast<std::size_t>(size)));
    }
    unread_ = {};
}

void Dtls::send(std::span<const std::byte> packet) {
    if (is_open()) {
        ERR_clear_error();
        check(SSL_write(ssl_.get(), packet.data(), static_cast<int>(packet.size())));
    }
}

void Dtls::check(int result) {
    const int error = SSL_get_error(ssl_.get(), result);
    if (error == SSL_ERROR_NONE || error == SSL_ERROR_WANT_READ) {
        return;
    }
    const char* cause = ERR_reason_error_string(ERR_peek_last_error());
    if (is_open_ || error == SSL_ERROR_ZERO_RETURN) {
        ending_ = {DisconnectReason::Closed, "the other side hung up"};
    } else if (ERR_GET_REASON(ERR_peek_last_error()) == SSL_R_READ_TIMEOUT_EXPIRED) {
        ending_ = {DisconnectReason::Unreachable, "the DTLS handshake got no answer"};
    } else {
        ending_ = {DisconnectReason::Untrusted,
                   std::string("the DTLS handshake failed: ") + (cause ? cause : "no cause given")};
    }
    ERR_clear_error();
}

} // namespace karat::webrtc
