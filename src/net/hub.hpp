// A game's transports, each made on first use and each behind the simulator.
#pragma once

#include "transport/provider_source.hpp"

#include <map>
#include <string>

namespace karat::net {

/// A link of any transport.
struct Route {
    network::Provider* provider = nullptr;
    network::Link link = 0;

    void send(NetChannel channel, std::span<const std::byte> data) const {
        provider->send(link, channel, data);
    }
    void close(DisconnectReason reason) const { provider->close(link, reason); }

    friend auto operator<=>(const Route&, const Route&) = default;
};

class Hub {
public:
    using Listener = std::function<void(Route route, const network::Event& event)>;

    explicit Hub(network::ProviderSource source) : source_(std::move(source)) {}

    /// Drops the built-in providers, so nothing may hold a route.
    void configure(const TransportConfig& config);
    void add(std::string_view scheme, std::unique_ptr<network::Provider> provider);
    [[nodiscard]] bool has(std::string_view scheme) const;
    network::Provider& provider(std::string_view scheme);

    /// Returns the real addresses. If one fails, it listens at none.
    std::vector<std::string> listen(const std::vector<std::string>& addresses);
    void stop_listening();
    Route connect(std::string_view address);

    void poll(double now, const Listener& listener);
    void flush();
    [[nodiscard]] bool is_closing() const;

    LinkConditions conditions;

private:
    struct Transport {
        std::unique_ptr<network::Provider> real;
        std::unique_ptr<network::Provider> simulated;
        bool is_built_in = false;
    };

    network::Provider& provider_for(std::string_view address);

    network::ProviderSource source_;
    TransportConfig config_;
    std::map<std::string, Transport, std::less<>> transports_;
    std::vector<network::Event> polled_;
    double now_ = 0;
};

} // namespace karat::net
