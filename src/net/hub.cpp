#include "net/hub.hpp"

#include "core/fail.hpp"
#include "transport/simulator.hpp"

#include <algorithm>
#include <set>

namespace karat::net {

void Hub::configure(const TransportConfig& config) {
    config_ = config;
    std::erase_if(transports_, [](const auto& entry) { return entry.second.is_built_in; });
}

void Hub::add(std::string_view scheme, std::unique_ptr<network::Provider> provider) {
    transports_.erase(std::string(scheme));
    Transport& transport = transports_[std::string(scheme)];
    transport.real = std::move(provider);
    transport.simulated = network::make_simulator(*transport.real, conditions);
}

bool Hub::has(std::string_view scheme) const {
    return transports_.contains(scheme) || source_.has(scheme);
}

network::Provider& Hub::provider(std::string_view scheme) {
    if (!transports_.contains(scheme)) {
        add(scheme, source_.make(scheme, config_));
        Transport& made = transports_.find(scheme)->second;
        made.is_built_in = true;
        // It counts its time-outs from the latest time that it was told.
        std::vector<network::Event> none;
        made.simulated->poll(now_, none);
    }
    return *transports_.find(scheme)->second.simulated;
}

network::Provider& Hub::provider_for(std::string_view address) {
    const std::string_view scheme = network::scheme_of(address);
    if (scheme.empty()) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not an address", address),
             "write it as udp://127.0.0.1:7777");
    }
    return provider(scheme);
}

std::vector<std::string> Hub::listen(const std::vector<std::string>& addresses) {
    std::vector<std::string> real;
    std::set<std::string_view> schemes;
    try {
        for (const std::string& address : addresses) {
            if (!schemes.insert(network::scheme_of(address)).second) {
                fail(ErrorCode::InvalidArgument,
                     fmt::format("'{}' is a second address for its transport", address));
            }
            real.push_back(provider_for(address).listen(address));
        }
    } catch (...) {
        stop_listening();
        throw;
    }
    return real;
}

void Hub::stop_listening() {
    for (auto& [scheme, transport] : transports_) {
        transport.simulated->stop_listening();
    }
}

Route Hub::connect(std::string_view address) {
    network::Provider& transport = provider_for(address);
    return {&transport, transport.connect(address)};
}

void Hub::poll(double now, const Listener& listener) {
    now_ = now;
    for (auto& [scheme, transport] : transports_) {
        polled_.clear();
        transport.simulated->poll(now, polled_);
        for (const network::Event& event : polled_) {
            listener({transport.simulated.get(), event.link}, event);
        }
    }
}

void Hub::flush() {
    for (auto& [scheme, transport] : transports_) {
        transport.simulated->flush();
    }
}

bool Hub::is_closing() const {
    return std::ranges::any_of(
        transports_, [](const auto& entry) { return entry.second.simulated->is_closing(); });
}

} // namespace karat::net
