#include "net/reliable_stream.hpp"

namespace karat::net {

namespace {

constexpr std::size_t max_piece_size = 16384;
constexpr std::size_t max_stream_backlog = std::size_t{8} << 20U;

using MessageSize = std::uint32_t;

} // namespace

void OutgoingStream::add(Bytes message) {
    if (overflows()) {
        return;
    }
    ByteWriter out(bytes_);
    out.value(static_cast<MessageSize>(message.size()));
    out.raw(message);
    largest_message_ = std::max(largest_message_, message.size());
}

OutgoingStream::Piece OutgoingStream::next(std::size_t window) const {
    const Bytes rest = Bytes(bytes_).subspan(static_cast<std::size_t>(sent_ - first_));
    const bool has_room = sent_ - acknowledged_ < window;
    return {sent_, rest.first(has_room ? std::min(rest.size(), max_piece_size) : 0)};
}

bool OutgoingStream::acknowledge(std::uint64_t offset) {
    ByteReader::require(offset <= end(), "it acknowledges what was not sent");
    if (offset <= acknowledged_ || overflows()) {
        return false;
    }
    acknowledged_ = offset;
    sent_ = std::max(sent_, offset);
    if (const auto done = static_cast<std::ptrdiff_t>(offset - first_);
        done >= std::ssize(bytes_) / 2) {
        bytes_.erase(bytes_.begin(), bytes_.begin() + done);
        first_ = offset;
    }
    return true;
}

bool OutgoingStream::overflows() const {
    return backlog() > max_stream_backlog + largest_message_;
}

void IncomingStream::add(std::uint64_t offset, Bytes piece, std::size_t limit,
                         const std::function<void(Bytes message)>& deliver) {
    // One from before a change of path, or one after a gap, which will come again.
    if (offset > received_ || received_ - offset >= piece.size()) {
        return;
    }
    const Bytes fresh = piece.subspan(static_cast<std::size_t>(received_ - offset));
    unfinished_.insert(unfinished_.end(), fresh.begin(), fresh.end());
    received_ += fresh.size();

    Bytes rest = unfinished_;
    while (rest.size() >= sizeof(MessageSize)) {
        ByteReader in(rest);
        const auto size = in.value<MessageSize>();
        if (size > limit) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("a message has {} bytes, and the limit is {}", size, limit));
        }
        if (in.rest().size() < size) {
            break;
        }
        deliver(in.raw(size));
        rest = in.rest();
    }
    unfinished_.erase(unfinished_.begin(), unfinished_.end() - std::ssize(rest));
}

} // namespace karat::net
