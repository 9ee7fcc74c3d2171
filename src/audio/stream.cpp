#include "audio/stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace karat::audio {

Stream::Stream(const FileSystem& files, const SoundData& sound, const Route& route)
    : reader_(open_decoder(files, sound.path)), loop_(route.loop), position_(route.start),
      end_(loop_ ? loop_->end : sound.frames) {
    if (reader_.sides() != sound.side_count() ||
        reader_.decoder->format.rate != sound.format.rate) {
        reader_.decoder->file.fail("the file has changed since it was loaded");
    }
    if (position_ > 0 && position_ < end_) {
        reader_.decoder->seek(position_);
    }
    for (std::size_t side = 0; side < reader_.sides(); ++side) {
        sides_[side].resize(capacity);
    }
    fill();
}

std::span<const float> Stream::frames(std::size_t side, std::uint64_t first,
                                      std::size_t count) const {
    const std::size_t offset = first % capacity;
    return std::span(sides_[side]).subspan(offset, std::min(count, capacity - offset));
}

/// A short loop is still in the ring, which saves seeking again and again.
std::size_t Stream::repeat_piece(std::uint64_t first) {
    for (std::size_t side = 0; side < reader_.sides(); ++side) {
        for (std::uint64_t frame = first; frame < first + PlanarReader::max_frames; ++frame) {
            sides_[side][frame % capacity] = sides_[side][(frame - loop_->length()) % capacity];
        }
    }
    return PlanarReader::max_frames;
}

void Stream::note_failure(const std::exception& error) {
    if (failure_.empty()) {
        failure_ = error.what();
        has_failed_.store(true, std::memory_order_release);
    }
}

/// A loop goes round what there is of it. Anything else throws.
void Stream::end_early() {
    const SoundFile& file = reader_.decoder->file;
    const std::string message =
        fmt::format("{}, and lacks {} frames", cut_short, end() - position_);
    if (!loop_ || position_ <= loop_->start) {
        file.fail(message);
    }
    note_failure(file.error(message));
    end_ = loop_->end = position_;
}

std::size_t Stream::write_piece(std::uint64_t first) {
    std::size_t count = reader_.read(end_ - position_);
    if (count == 0 && position_ < end_) {
        end_early();
    }
    if (count == 0 && loop_) {
        if (has_wrapped_ && loop_->length() <= capacity / 2) {
            return repeat_piece(first);
        }
        has_wrapped_ = true;
        position_ = loop_->start;
        reader_.decoder->seek(position_);
        return write_piece(first);
    }
    position_ += count;
    for (std::size_t side = 0; side < reader_.sides(); ++side) {
        const std::span<const float> piece = reader_.side(side);
        for (std::size_t index = 0; index < count; ++index) {
            sides_[side][(first + index) % capacity] = piece[index];
        }
    }
    return count;
}

bool Stream::fill() {
    const std::uint64_t enough = written() + (capacity / 4);
    const std::uint64_t last_start =
        released_.load(std::memory_order_acquire) + capacity - PlanarReader::max_frames;
    while (!complete() && !is_stalled_ && written() <= last_start) {
        if (written() >= enough) {
            return true;
        }
        std::size_t count = 0;
        try {
            count = write_piece(written());
        } catch (const std::exception& error) {
            note_failure(error);
            is_stalled_ = loop_.has_value();
        }
        written_.fetch_add(count, std::memory_order_release);
        complete_.store(count == 0 && !is_stalled_, std::memory_order_release);
    }
    return false;
}

void Streamer::add(std::shared_ptr<Stream> stream) {
    const std::scoped_lock lock(mutex_);
    streams_.push_back(std::move(stream));
#ifdef KARAT_WITH_THREADS
    if (threaded_ && !thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
#endif
    wake_.notify_one();
}

void Streamer::remove(const std::shared_ptr<Stream>& stream) {
    const std::scoped_lock lock(mutex_);
    std::erase(streams_, stream);
}

void Streamer::set_threaded(bool threaded) {
    std::unique_lock lock(mutex_);
    threaded_ = threaded;
#ifdef KARAT_WITH_THREADS
    if (threaded && !streams_.empty() && !thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
    lock.unlock();
    if (!threaded && thread_.joinable()) {
        wake_.notify_one();
        thread_.join();
    }
#endif
}

void Streamer::pump() {
    if (!thread_.joinable()) {
        std::ranges::for_each(streams_, &Stream::fill);
    }
}

void Streamer::work() {
    constexpr std::chrono::milliseconds rest(20);
    std::vector<std::shared_ptr<Stream>> streams;
    std::unique_lock lock(mutex_);
    while (threaded_) {
        streams = streams_;
        lock.unlock();
        const bool has_more = std::ranges::count_if(streams, &Stream::fill) > 0;
        streams.clear();
        lock.lock();
        if (streams_.empty()) {
            wake_.wait(lock, [&] { return !threaded_ || !streams_.empty(); });
        } else if (!has_more) {
            wake_.wait_for(lock, rest);
        }
    }
}

} // namespace karat::audio
