#pragma once

#include "app/transports/built_in.hpp"
#include "transport/certificates.hpp"
#include "transport/pair.hpp"

namespace karat::test {

/// On wss it has a certificate, which the others trust.
inline std::shared_ptr<network::Provider> make_built_in(const std::string& scheme,
                                                        std::int32_t max_links = 256) {
    TransportConfig config;
    if (scheme == "wss") {
        static const Certificates certificates;
        config = certificates.config();
    }
    config.max_links = max_links;
    return built_in_transports().make(scheme, config);
}

inline std::string free_address(const std::string& scheme) {
    return scheme == "memory" ? "memory://test" : scheme + "://127.0.0.1:0";
}

inline void dial_built_in(Pair& pair, const std::string& scheme, std::int32_t max_links = 256) {
    pair.host.provider = make_built_in(scheme, max_links);
    pair.guest.provider = make_built_in(scheme);
    pair.dial(free_address(scheme));
}

} // namespace karat::test
