// Reliable messages between two players, as a stream of bytes. Each link is reliable by itself, but
// the stream moves from one link to another, and so has its own offsets and acknowledgements.
#pragma once

#include "net/protocol.hpp"

#include <functional>

namespace karat::net {

class OutgoingStream {
public:
    struct Piece {
        std::uint64_t offset = 0;
        Bytes bytes;
    };

    void add(Bytes message);
    /// What would go next. Empty if all has gone, or if `window` bytes have no acknowledgement.
    [[nodiscard]] Piece next(std::size_t window) const;
    void mark_sent(const Piece& piece) { sent_ += piece.bytes.size(); }
    /// Returns whether that is news. Throws for what was never added.
    bool acknowledge(std::uint64_t offset);
    /// Has all that is not acknowledged go again.
    void rewind() { sent_ = acknowledged_; }

    /// The bytes that have no acknowledgement.
    [[nodiscard]] std::uint64_t backlog() const { return end() - acknowledged_; }
    /// Whether the other side is so far behind that it should be dropped.
    [[nodiscard]] bool overflows() const;

private:
    [[nodiscard]] std::uint64_t end() const { return first_ + bytes_.size(); }

    std::vector<std::byte> bytes_;
    std::uint64_t first_ = 0; ///< The offset of `bytes_`.
    std::uint64_t acknowledged_ = 0;
    std::uint64_t sent_ = 0;
    std::size_t largest_message_ = 0;
};

class IncomingStream {
public:
    /// Delivers the messages that a piece completes. Throws as soon as one announces more than
    /// `limit` bytes.
    void add(std::uint64_t offset, Bytes piece, std::size_t limit,
             const std::function<void(Bytes message)>& deliver);
    [[nodiscard]] std::uint64_t received() const { return received_; }

private:
    std::vector<std::byte> unfinished_;
    std::uint64_t received_ = 0;
};

} // namespace karat::net
