// Ping, loss and bandwidth, smoothed over a few seconds.
#pragma once

#include <karat/net.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::net {

class LinkMeter {
public:
    explicit LinkMeter(double now) : since_(now) {}

    void count_sent(std::size_t bytes) { sent_ += static_cast<double>(bytes); }
    void count_received(std::size_t bytes) { received_ += static_cast<double>(bytes); }
    /// Unreliable messages are numbered from 1.
    void count_numbered(std::uint64_t number) {
        highest_ = std::max(highest_, number);
        ++arrived_;
    }
    void count_round_trip(double seconds) {
        const double share = std::max(1 / ++round_trips_, 0.1);
        ping_ms_ = std::lerp(ping_ms_, seconds * 1000, share);
    }

    void update(double now) {
        const double seconds = now - since_;
        if (seconds < 1) {
            return;
        }
        const double share = std::max(1 / ++periods_, 0.3);
        sent_rate_ = std::lerp(sent_rate_, std::exchange(sent_, 0) / seconds, share);
        received_rate_ = std::lerp(received_rate_, std::exchange(received_, 0) / seconds, share);
        const auto expected = static_cast<double>(highest_ - std::exchange(counted_, highest_));
        const double arrived = std::exchange(arrived_, 0);
        loss_ = std::lerp(loss_, expected > 0 ? 1 - (arrived / expected) : 1, share);
        since_ = now;
    }

    void describe(NetPlayer& player) const {
        player.ping_ms = ping_ms_;
        player.loss = std::clamp(loss_, 0.0, 1.0);
        player.sent_bytes_per_second = sent_rate_;
        player.received_bytes_per_second = received_rate_;
    }

private:
    // Of the running period.
    double since_;
    double sent_ = 0;
    double received_ = 0;
    double arrived_ = 0;
    std::uint64_t counted_ = 0;
    std::uint64_t highest_ = 0;

    double periods_ = 0;
    double round_trips_ = 0;
    double ping_ms_ = 0;
    double loss_ = 0;
    double sent_rate_ = 0;
    double received_rate_ = 0;
};

} // namespace karat::net
