#include "transport/simulator.hpp"

#include "core/fail.hpp"

#include <karat/random.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace karat::network {

namespace {

/// As a router with a full queue does, it drops an unreliable message that would wait longer.
constexpr double longest_queue_seconds = 0.5;
constexpr double least_resend_seconds = 0.03;
constexpr int most_resends = 16;

struct HeldMessage {
    NetChannel channel = NetChannel::Reliable;
    std::uint64_t number = 0;
    std::vector<std::byte> data;
};

struct Wire {
    std::multimap<double, HeldMessage> held; ///< By when each is due.
    std::size_t held_bytes = 0;
    double free_at = 0;      ///< When its bandwidth has carried all so far.
    double reliable_due = 0; ///< Of the latest reliable message.
    std::uint64_t numbered = 0;
    std::uint64_t latest_ordered = 0;
    std::optional<DisconnectReason> closes;
};

class Simulator final : public Provider {
public:
    Simulator(Provider& inner, const LinkConditions& conditions)
        : inner_(&inner), conditions_(&conditions) {}

    [[nodiscard]] const Capabilities& capabilities() const override {
        return inner_->capabilities();
    }
    std::string listen(std::string_view address) override { return inner_->listen(address); }
    void stop_listening() override { inner_->stop_listening(); }
    Link connect(std::string_view address) override { return inner_->connect(address); }
    Link negotiate(bool offers) override { return inner_->negotiate(offers); }
    void signal(Link link, std::string_view text) override { inner_->signal(link, text); }

    void send(Link link, NetChannel channel, std::span<const std::byte> data) override {
        if (is_perfect() && !wires_.contains(link)) {
            inner_->send(link, channel, data);
            return;
        }
        require_between(data.size(), 1, max_message_size, "a message's size");
        if (std::exchange(seed_, conditions_->seed) != conditions_->seed) {
            random_.reseed(seed_);
        }
        Wire& wire = wires_[link];
        if (wire.closes) {
            return;
        }
        if (wire.held_bytes + data.size() > max_backlog) {
            wire = {.closes = DisconnectReason::Stalled};
            stalled_.push_back(link);
        } else if (channel == NetChannel::Reliable) {
            hold_reliable(wire, data);
        } else {
            hold_unreliable(wire, channel, data);
        }
    }

    void close(Link link, DisconnectReason reason) override {
        std::erase(stalled_, link);
        if (const auto found = wires_.find(link); found != wires_.end()) {
            found->second.closes = found->second.closes.value_or(reason);
        } else {
            inner_->close(link, reason);
        }
    }

    void poll(double now, std::vector<Event>& events) override {
        now_ = now;
        polled_.clear();
        inner_->poll(now, polled_);
        for (Event& event : polled_) {
            const auto wire = wires_.find(event.link);
            const bool has_wire = wire != wires_.end();
            const bool is_closed_here = has_wire && wire->second.closes;
            if (has_wire && event.kind == Event::Kind::Closed) {
                wires_.erase(wire);
            }
            if (!is_closed_here) {
                events.push_back(std::move(event));
            }
        }
        for (const Link link : std::exchange(stalled_, {})) {
            events.push_back({.kind = Event::Kind::Closed,
                              .link = link,
                              .reason = DisconnectReason::Stalled,
                              .text = disconnect_text(DisconnectReason::Stalled)});
        }
    }

    void flush() override {
        for (auto& [link, wire] : wires_) {
            release(link, wire);
        }
        std::erase_if(wires_, [](const auto& entry) { return entry.second.held.empty(); });
        inner_->flush();
    }

    [[nodiscard]] bool is_closing() const override {
        const auto closes = [](const auto& entry) { return entry.second.closes.has_value(); };
        return inner_->is_closing() || std::ranges::any_of(wires_, closes);
    }

    [[nodiscard]] LinkStats stats(Link link) const override {
        LinkStats stats = inner_->stats(link);
        if (const auto found = wires_.find(link); found != wires_.end()) {
            stats.bytes_waiting += found->second.held_bytes;
        }
        return stats;
    }

private:
    [[nodiscard]] bool is_perfect() const {
        const LinkConditions& is = *conditions_;
        return is.latency_ms + is.jitter_ms + is.loss + is.duplication + is.bytes_per_second == 0;
    }

    /// Takes up bandwidth, and returns when the last byte has left.
    double depart(Wire& wire, std::size_t size) const {
        const double rate = conditions_->bytes_per_second;
        const double takes = rate > 0 ? static_cast<double>(size) / rate : 0;
        wire.free_at = std::max(wire.free_at, now_) + takes;
        return wire.free_at;
    }

    double travel_seconds() {
        const double jitter = random_.range(-conditions_->jitter_ms, conditions_->jitter_ms);
        return std::max(conditions_->latency_ms + jitter, 0.0) / 1000;
    }

    static void hold(Wire& wire, double due, NetChannel channel, std::span<const std::byte> data) {
        wire.held.emplace(due, HeldMessage{channel, ++wire.numbered, {data.begin(), data.end()}});
        wire.held_bytes += data.size();
    }

    void hold_reliable(Wire& wire, std::span<const std::byte> data) {
        double due = depart(wire, data.size()) + travel_seconds();
        for (int resends = 0; resends < most_resends && random_.chance(conditions_->loss);
             ++resends) {
            due += std::max(2 * conditions_->latency_ms / 1000, least_resend_seconds);
        }
        wire.reliable_due = std::max(wire.reliable_due, due);
        hold(wire, wire.reliable_due, NetChannel::Reliable, data);
    }

    void hold_unreliable(Wire& wire, NetChannel channel, std::span<const std::byte> data) {
        if (wire.free_at - now_ > longest_queue_seconds) {
            return;
        }
        const double left = depart(wire, data.size());
        if (random_.chance(conditions_->loss)) {
            return;
        }
        hold(wire, left + travel_seconds(), channel, data);
        if (channel == NetChannel::Unreliable && random_.chance(conditions_->duplication)) {
            hold(wire, left + travel_seconds(), channel, data);
        }
    }

    void release(Link link, Wire& wire) {
        while (!wire.held.empty() && wire.held.begin()->first <= now_) {
            const HeldMessage message = std::move(wire.held.extract(wire.held.begin()).mapped());
            wire.held_bytes -= message.data.size();
            if (message.channel == NetChannel::Ordered) {
                if (message.number < wire.latest_ordered) {
                    continue;
                }
                wire.latest_ordered = message.number;
            }
            inner_->send(link, message.channel, message.data);
        }
        if (wire.held.empty() && wire.closes) {
            inner_->close(link, *wire.closes);
        }
    }

    Provider* inner_;
    const LinkConditions* conditions_;
    std::uint64_t seed_ = 0;
    Random random_;
    double now_ = 0;
    std::map<Link, Wire> wires_;
    std::vector<Link> stalled_;
    std::vector<Event> polled_;
};

} // namespace

void check_conditions(const LinkConditions& conditions) {
    require_between(conditions.latency_ms, 0, 60'000, "latency_ms");
    require_between(conditions.jitter_ms, 0, 60'000, "jitter_ms");
    require_between(conditions.loss, 0, 1, "loss");
    require_between(conditions.duplication, 0, 1, "duplication");
    require_between(conditions.bytes_per_second, 0, 1e12, "bytes_per_second");
}

std::unique_ptr<Provider> make_simulator(Provider& inner, const LinkConditions& conditions) {
    return std::make_unique<Simulator>(inner, conditions);
}

} // namespace karat::network
