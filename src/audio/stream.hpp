// Long sounds, decoded a little ahead of the mixer.
#pragma once

#include "audio/sound.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace karat::audio {

/// The frames that a voice goes through: from `start`, and round `loop` if it has one.
struct Route {
    std::uint64_t start = 0;
    std::optional<Loop> loop;

    /// The frame of the sound that comes after this many.
    [[nodiscard]] std::uint64_t frame_after(std::uint64_t count) const {
        const std::uint64_t frame = start + count;
        return loop && frame >= loop->end ? loop->start + ((frame - loop->end) % loop->length())
                                          : frame;
    }
};

/// A ring of a route's frames. One thread fills it, and the mixer's reads it.
class Stream {
public:
    static constexpr std::size_t capacity = 65'536;

    /// Opens the file, and fills a first part.
    Stream(const FileSystem& files, const SoundData& sound, const Route& route);

    /// Decodes a quarter of the ring at most. Returns whether there is room for more.
    bool fill();

    /// Whether every frame of the route has been written. Ask before `written`.
    [[nodiscard]] bool complete() const { return complete_.load(std::memory_order_acquire); }
    [[nodiscard]] std::uint64_t written() const { return written_.load(std::memory_order_acquire); }
    /// Written frames from `first` on, as far as they lie in one piece.
    [[nodiscard]] std::span<const float> frames(std::size_t side, std::uint64_t first,
                                                std::size_t count) const;
    /// Lets the frames before this one be written over.
    void release(std::uint64_t frame) { released_.store(frame, std::memory_order_release); }

    /// The first thing that went wrong, if anything has.
    [[nodiscard]] std::string_view failure() const {
        return has_failed_.load(std::memory_order_acquire) ? failure_ : std::string_view();
    }
    /// Where each pass ends. It comes earlier once the file is found to be damaged.
    [[nodiscard]] std::uint64_t end() const { return end_.load(std::memory_order_relaxed); }

private:
    /// Returns how many frames it wrote at `first`. With none, the route is over.
    std::size_t write_piece(std::uint64_t first);
    std::size_t repeat_piece(std::uint64_t first);
    void end_early();
    void note_failure(const std::exception& error);

    PlanarReader reader_;
    std::optional<Loop> loop_;
    /// The decoder's frame, and where its pass ends.
    std::uint64_t position_;
    std::atomic<std::uint64_t> end_;
    bool has_wrapped_ = false;
    /// A loop that cannot be read is never complete, so its voice waits for a reload.
    bool is_stalled_ = false;
    std::string failure_;
    std::atomic<bool> has_failed_ = false;
    std::array<std::vector<float>, 2> sides_;
    std::atomic<std::uint64_t> written_ = 0;
    std::atomic<std::uint64_t> released_ = 0;
    std::atomic<bool> complete_ = false;
};

/// Keeps streams full: from a thread, so that a long frame leaves no gap, or else when it is asked.
class Streamer {
public:
    Streamer() = default;
    Streamer(const Streamer&) = delete;
    Streamer& operator=(const Streamer&) = delete;
    ~Streamer() { set_threaded(false); }

    void add(std::shared_ptr<Stream> stream);
    void remove(const std::shared_ptr<Stream>& stream);
    /// The thread starts with the first stream.
    void set_threaded(bool threaded);
    /// Does the work, unless the thread does.
    void pump();

private:
    void work();

    /// Guards the next two, and is never held while a file is read.
    std::mutex mutex_;
    std::vector<std::shared_ptr<Stream>> streams_;
    bool threaded_ = false;
    std::condition_variable wake_;
    std::thread thread_;
};

} // namespace karat::audio
