#include "providers/network/sockets/plugin/tls.hpp"

#include <boost/asio/ssl/stream.hpp>

#include <cstdlib>

namespace karat::sockets {

namespace {

/// The OpenSSL that a game brings along looks only in the folder where it was built.
void load_system_authorities(SSL_CTX* context) {
    if (const char* chosen = std::getenv("SSL_CERT_FILE"); chosen != nullptr && *chosen != 0) {
        SSL_CTX_load_verify_file(context, chosen);
    } else {
        for (const char* bundle : {"/etc/ssl/certs/ca-certificates.crt", // Debian, Arch
                                   "/etc/pki/tls/certs/ca-bundle.crt",   // Fedora
                                   "/etc/ssl/ca-bundle.pem",             // SUSE
                                   "/etc/ssl/cert.pem"}) {               // Alpine, macOS
            if (SSL_CTX_load_verify_file(context, bundle) == 1) {
                break;
            }
        }
    }
    ERR_clear_error();
}

class TlsLayer final : public Layer {
public:
    /// `server` is empty on the side that serves.
    TlsLayer(std::unique_ptr<Layer> lower, const Executor& executor, asio::ssl::context& context,
             std::string server)
        : lower_(std::move(lower)), stream_(LayerStream(*lower_, executor), context),
          server_(std::move(server)) {}

    void open(Done done) override {
        lower_->open([this, done = std::move(done)](Failure failure, std::size_t) {
            if (!failure && !server_.empty() && !expect_server()) {
                failure = asio::error::invalid_argument;
            }
            if (failure) {
                done(failure, 0);
                return;
            }
            stream_.async_handshake(server_.empty() ? asio::ssl::stream_base::server
                                                    : asio::ssl::stream_base::client,
                                    [done](Failure result) { done(result, 0); });
        });
    }

    void read_some(asio::mutable_buffer into, Done done) override {
        stream_.async_read_some(into, std::move(done));
    }
    void write_some(const Pieces& pieces, Done done) override {
        stream_.async_write_some(pieces, std::move(done));
    }
    // The WebSocket above has said goodbye already, so nothing can be cut off unnoticed.
    void finish(Done done) override { lower_->finish(std::move(done)); }
    void charge(std::size_t cost) override { lower_->charge(cost); }

    [[nodiscard]] std::optional<Ending> explain(Failure failure) override {
        const long verdict = SSL_get_verify_result(stream_.native_handle());
        if (verdict != X509_V_OK) {
            return Ending{DisconnectReason::Untrusted, X509_verify_cert_error_string(verdict)};
        }
        return lower_->explain(failure);
    }

private:
    bool expect_server() {
        SSL* ssl = stream_.native_handle();
        SSL_set_verify(ssl, SSL_VERIFY_PEER, nullptr);
        X509_VERIFY_PARAM* checks = SSL_get0_param(ssl);
        // SNI is only for names.
        return X509_VERIFY_PARAM_set1_ip_asc(checks, server_.c_str()) == 1 ||
               (X509_VERIFY_PARAM_set1_host(checks, server_.data(), server_.size()) == 1 &&
                SSL_set_tlsext_host_name(ssl, server_.c_str()) == 1);
    }

    std::unique_ptr<Layer> lower_;
    asio::ssl::stream<LayerStream> stream_;
    std::string server_;
};

} // namespace

Tls::Tls(const Host& host, const TransportConfig& config)
    : can_serve_(!config.certificate_file.empty() || !config.key_file.empty()),
      has_authorities_(!config.authorities_file.empty()) {
    const auto require = [&](int result, const std::string& what, const std::string& file) {
        if (result != 1) {
            const char* reason = ERR_reason_error_string(ERR_peek_error());
            ERR_clear_error();
            host.fail(ErrorCode::Io, what + " '" + file + "' cannot be used: " +
                                         (reason != nullptr ? reason : "it cannot be read"));
        }
    };
    SSL_CTX* context = context_.native_handle();
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    // Or a locked key would have it ask at the terminal.
    SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });
    ERR_clear_error();
    if (can_serve_) {
        require(SSL_CTX_use_certificate_chain_file(context, config.certificate_file.c_str()),
                "the certificate_file", config.certificate_file);
        require(SSL_CTX_use_PrivateKey_file(context, config.key_file.c_str(), SSL_FILETYPE_PEM),
                "the key_file", config.key_file);
        require(SSL_CTX_check_private_key(context), "the key_file", config.key_file);
    }
    if (has_authorities_) {
        require(SSL_CTX_load_verify_file(context, config.authorities_file.c_str()),
                "the authorities_file", config.authorities_file);
    }
}

std::unique_ptr<Layer> Tls::serve(std::unique_ptr<Layer> lower, const Executor& executor) {
    return std::make_unique<TlsLayer>(std::move(lower), executor, context_, "");
}

std::unique_ptr<Layer> Tls::dial(std::unique_ptr<Layer> lower, const Executor& executor,
                                 const std::string& server) {
    if (!std::exchange(has_authorities_, true)) {
        load_system_authorities(context_.native_handle());
    }
    return std::make_unique<TlsLayer>(std::move(lower), executor, context_, server);
}

} // namespace karat::sockets
