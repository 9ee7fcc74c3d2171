// A file in the JSON array form of Chrome's trace format. It is written as the game runs, and
// readers accept one that a crash has left without its end.
#pragma once

#include "profile/zone_table.hpp"

#include <karat/providers/gpu.hpp>

#include <fmt/format.h>

#include <fstream>
#include <mutex>
#include <system_error>

namespace karat::profile {

/// Any thread may add to it.
class TraceFile {
public:
    /// Throws if the file cannot be written.
    explicit TraceFile(std::string_view path);
    TraceFile(const TraceFile&) = delete;
    TraceFile& operator=(const TraceFile&) = delete;
    ~TraceFile();

    /// Thread 0 is the game's, and the others are workers.
    void add_zone(const ZoneRecord& zone, std::size_t thread, Clock::time_point start,
                  Clock::time_point end);
    void add_frame(std::uint64_t tick, bool is_paused, Clock::time_point start,
                   Clock::time_point end);
    /// Ignores the frame that it was last given.
    void add_gpu_frame(const gpu::FrameTimes& frame, Clock::time_point now);
    void add_counter(std::string_view name, std::uint64_t value, Clock::time_point now);

    void flush();
    /// Throws if anything could not be written.
    void finish();

private:
    struct Span {
        const ZoneRecord* zone = nullptr;
        std::size_t thread = 0;
        Clock::time_point start;
        Clock::time_point end;
    };

    /// Leaves the event's object open.
    void begin_slice(std::string_view quoted_name, std::string_view category, std::size_t track,
                     Clock::time_point start, Clock::time_point end);
    void name_track(std::size_t track, std::string_view name);
    [[nodiscard]] std::int64_t nanoseconds(Clock::time_point time) const;
    void write_out();
    void close();

    std::string path_;
    Clock::time_point origin_ = Clock::now();
    std::mutex mutex_;
    std::ofstream stream_;
    std::error_code failure_;
    /// They become text between frames, where that adds to no zone's time.
    std::vector<Span> spans_;
    fmt::memory_buffer text_;
    std::size_t named_threads_ = 0;
    /// Only compared, since its passes do not last.
    gpu::FrameTimes last_gpu_frame_;
    Clock::time_point gpu_end_;
};

} // namespace karat::profile
