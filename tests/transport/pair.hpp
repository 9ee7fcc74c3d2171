// Providers as a test sees them: with all that they have reported, and a clock of the test's own.
#pragma once

#include "support/eventually.hpp"

#include <karat/providers/network.hpp>

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace karat::test {

/// A message of at least four bytes, all of which depend on its number.
inline std::vector<std::byte> numbered(std::uint32_t number, std::size_t size = 4) {
    std::vector<std::byte> bytes(size);
    for (std::size_t index = 0; index < size; ++index) {
        bytes[index] = static_cast<std::byte>((number + index) % 251);
    }
    std::memcpy(bytes.data(), &number, sizeof number);
    return bytes;
}

inline std::uint32_t number_of(const network::Event& message) {
    std::uint32_t number = 0;
    std::memcpy(&number, message.data.data(), std::min(sizeof number, message.data.size()));
    return number;
}

struct Side {
    using Kind = network::Event::Kind;

    std::shared_ptr<network::Provider> provider;
    network::Link link = 0; ///< If it is left at 0, the first that opens.
    std::vector<network::Event> opened;
    std::vector<network::Event> messages;
    std::vector<network::Event> closed;
    std::vector<std::string> signals; ///< Not yet passed on.

    void step(double now) {
        if (!provider) {
            return;
        }
        std::vector<network::Event> events;
        provider->poll(now, events);
        provider->flush();
        for (network::Event& event : events) {
            if (event.kind == Kind::Opened) {
                link = link != 0 ? link : event.link;
                opened.push_back(std::move(event));
            } else if (event.kind == Kind::Signal) {
                signals.push_back(std::move(event.text));
            } else {
                (event.kind == Kind::Message ? messages : closed).push_back(std::move(event));
            }
        }
    }

    void send(NetChannel channel, std::uint32_t number, std::size_t size = 4) const {
        provider->send(link, channel, numbered(number, size));
    }

    [[nodiscard]] std::vector<std::uint32_t> numbers(NetChannel channel) const {
        std::vector<std::uint32_t> found;
        for (const network::Event& message : messages) {
            if (message.channel == channel) {
                found.push_back(number_of(message));
            }
        }
        return found;
    }

    /// Why the first link to end has ended.
    [[nodiscard]] std::optional<DisconnectReason> reason() const {
        return closed.empty() ? std::nullopt : std::optional(closed.front().reason);
    }
};

struct Pair {
    /// Whatever else must run at each step, such as a server. It outlives both providers.
    std::function<void(double now)> also;
    Side host;
    Side guest;
    double now = 0;
    std::string address; ///< Where the host listens, if it does.

    /// Polls and flushes both sides, and passes their signals on.
    void step() {
        now += 0.004;
        if (also) {
            also(now);
        }
        for (const auto& [from, to] : {std::pair(&guest, &host), std::pair(&host, &guest)}) {
            from->step(now);
            for (const std::string& signal : std::exchange(from->signals, {})) {
                if (to->provider) {
                    to->provider->signal(to->link, signal);
                }
            }
        }
    }

    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            step();
            return condition();
        });
    }

    /// Has the host listen and the guest connect.
    void dial(std::string_view at) {
        address = host.provider->listen(at);
        guest.link = guest.provider->connect(address);
    }

    bool open() {
        const auto is_open = [&] { return !host.opened.empty() && !guest.opened.empty(); };
        return until([&] { return is_open() || guest.reason() || host.reason(); }) && is_open();
    }
};

} // namespace karat::test
