#pragma once

#include "providers/network/sockets/host.hpp"
#include "providers/network/sockets/plugin/layer.hpp"

#include <boost/asio/ssl/context.hpp>

namespace karat::sockets {

/// The certificates of one provider.
class Tls {
public:
    /// Throws if a file of the config cannot be used.
    Tls(const Host& host, const TransportConfig& config);

    [[nodiscard]] bool can_serve() const { return can_serve_; }
    std::unique_ptr<Layer> serve(std::unique_ptr<Layer> lower, const Executor& executor);
    /// It opens only if the certificate is trusted, and is for that name or IP address.
    std::unique_ptr<Layer> dial(std::unique_ptr<Layer> lower, const Executor& executor,
                                const std::string& server);

private:
    asio::ssl::context context_{asio::ssl::context::tls};
    bool can_serve_ = false;
    bool has_authorities_ = false;
};

} // namespace karat::sockets
