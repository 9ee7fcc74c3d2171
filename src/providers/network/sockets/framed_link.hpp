// How a link is spoken over a stream of bytes: TCP, or the binary messages of a WebSocket. All of
// it is inline, since the plugin and the browser's provider share it.
#pragma once

#include <karat/providers/network.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace karat::network {

/// Grows when the framing, or the use of ENet, changes.
constexpr std::uint8_t wire_version = 1;

/// A frame is its kind, its size in three bytes with the lowest first, and that many bytes. This
/// only turns frames into bytes and back; its owner moves the bytes.
class FramedLink {
public:
    /// The side that connects greets first. The other answers with this, or with `close`.
    void greet() { put(hello_kind, std::as_bytes(std::span(greeting))); }

    [[nodiscard]] bool is_open() const { return phase_ == Phase::Open; }
    [[nodiscard]] bool has_ended() const { return phase_ == Phase::Ended; }

    /// `held` is what the network has been offered and has not taken. Returns false if the link has
    /// ended as `Stalled`.
    bool send(NetChannel channel, std::span<const std::byte> data, std::size_t held) {
        const std::size_t waiting = held + output_.size();
        const std::size_t most_before_unreliable = held > 0 ? backed_up_size : max_backlog / 4;
        if (!is_open() || (channel != NetChannel::Reliable && waiting > most_before_unreliable)) {
            return true;
        }
        if (waiting + data.size() > max_backlog) {
            abandon(DisconnectReason::Stalled);
            return false;
        }
        put(static_cast<std::uint8_t>(channel), data);
        ++stats_.messages_sent;
        stats_.bytes_sent += data.size();
        return true;
    }

    /// The reason follows what has been sent.
    void close(DisconnectReason reason) {
        if (!has_ended()) {
            put(close_kind, std::array{static_cast<std::byte>(reason)});
            phase_ = Phase::Ended;
        }
    }

    /// As `close`, but what waits is thrown away.
    void abandon(DisconnectReason reason) {
        if (!has_ended()) {
            output_ = std::vector<std::byte>();
            close(reason);
        }
    }

    std::vector<std::byte> take_output() { return std::exchange(output_, {}); }

    /// Call `next` until it gives nothing, before feeding more.
    void feed(std::span<const std::byte> bytes) {
        if (!has_ended()) {
            input_.erase(input_.begin(), input_.begin() + static_cast<std::ptrdiff_t>(taken_));
            input_.insert(input_.end(), bytes.begin(), bytes.end());
            taken_ = 0;
        }
    }

    /// Its link and text are left for the owner to fill in.
    std::optional<Event> next() {
        const auto rest = std::span(input_).subspan(taken_);
        if (has_ended() || rest.size() < header_size) {
            return std::nullopt;
        }
        const auto at = [&](std::size_t index) { return static_cast<std::size_t>(rest[index]); };
        const auto kind = static_cast<std::uint8_t>(rest[0]);
        const std::size_t size = at(1) | (at(2) << 8U) | (at(3) << 16U);
        if (const auto fault = fault_in_header(kind, size)) {
            return refuse(*fault);
        }
        if (rest.size() < header_size + size) {
            return std::nullopt;
        }
        taken_ += header_size + size;
        return interpret(kind, rest.subspan(header_size, size));
    }

    /// What it means if the stream ends here, with no reason given.
    [[nodiscard]] DisconnectReason reason_if_cut() const {
        if (phase_ == Phase::Greeting) {
            return DisconnectReason::Unreachable;
        }
        return taken_ < input_.size() ? DisconnectReason::BadMessage : DisconnectReason::TimedOut;
    }

    [[nodiscard]] LinkStats stats(std::size_t held) const {
        LinkStats stats = stats_;
        stats.bytes_waiting = held + output_.size();
        return stats;
    }

private:
    enum class Phase : std::uint8_t { Greeting, Open, Ended };

    // The kinds before these are the channels.
    static constexpr std::uint8_t hello_kind = 3;
    static constexpr std::uint8_t close_kind = 4;
    static constexpr std::size_t header_size = 4;
    static constexpr std::array<std::uint8_t, 6> greeting{'k', 'a', 'r', 'a', 't', wire_version};
    /// Behind more than this, an unreliable message would be stale by the time that it arrived.
    static constexpr std::size_t backed_up_size = 32768;

    void put(std::uint8_t kind, std::span<const std::byte> data) {
        const std::size_t size = data.size();
        output_.insert(output_.end(),
                       {std::byte{kind}, static_cast<std::byte>(size),
                        static_cast<std::byte>(size >> 8U), static_cast<std::byte>(size >> 16U)});
        output_.insert(output_.end(), data.begin(), data.end());
    }

    [[nodiscard]] std::optional<DisconnectReason> fault_in_header(std::uint8_t kind,
                                                                  std::size_t size) const {
        if (kind < hello_kind && is_open() && size > max_message_size) {
            return DisconnectReason::TooLarge;
        }
        const bool fits = (kind < hello_kind && is_open() && size > 0) ||
                          (kind == hello_kind && !is_open() && size == greeting.size()) ||
                          (kind == close_kind && size == 1);
        return fits ? std::nullopt : std::optional(DisconnectReason::BadMessage);
    }

    Event refuse(DisconnectReason reason) {
        abandon(reason);
        return {.kind = Event::Kind::Closed, .reason = reason};
    }

    Event interpret(std::uint8_t kind, std::span<const std::byte> data) {
        if (kind == hello_kind) {
            if (!std::ranges::equal(data, std::as_bytes(std::span(greeting)))) {
                return refuse(DisconnectReason::WrongVersion);
            }
            phase_ = Phase::Open;
            return {.kind = Event::Kind::Opened};
        }
        if (kind == close_kind) {
            const auto reason = static_cast<DisconnectReason>(data[0]);
            if (reason > DisconnectReason::Stalled) {
                return refuse(DisconnectReason::BadMessage);
            }
            phase_ = Phase::Ended;
            output_.clear();
            return {.kind = Event::Kind::Closed, .reason = reason};
        }
        ++stats_.messages_received;
        stats_.bytes_received += data.size();
        return {.channel = static_cast<NetChannel>(kind), .data = {data.begin(), data.end()}};
    }

    Phase phase_ = Phase::Greeting;
    std::vector<std::byte> input_;
    std::size_t taken_ = 0; ///< Of the input.
    std::vector<std::byte> output_;
    LinkStats stats_;
};

} // namespace karat::network
