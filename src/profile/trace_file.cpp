#include "profile/trace_file.hpp"

#include "core/path.hpp"
#include "remote/json_object.hpp"

#include <karat/error.hpp>
#include <karat/files.hpp>

#include <algorithm>
#include <cerrno>

namespace karat::profile {

namespace {

// Tracks are the format's threads, which a viewer shows in the order of their numbers.
constexpr std::size_t frame_track = 2;
constexpr std::size_t gpu_track = 3;
constexpr std::size_t first_thread_track = 4;

constexpr std::size_t max_waiting_spans = 16'384;
constexpr std::array<std::string_view, 3> zone_categories = {"engine", "system", "game"};

} // namespace

TraceFile::TraceFile(std::string_view path) : path_(path) {
    // This makes the folder, and gives the usual errors.
    write_text_file(path, "");
    stream_.open(native_path(path), std::ios::binary);
    spans_.reserve(max_waiting_spans);
    stream_ << R"([{"ph":"M","pid":1,"name":"process_name","args":{"name":"Karat"}})";
    name_track(frame_track, "frames");
    name_track(gpu_track, "GPU");
}

TraceFile::~TraceFile() {
    if (stream_.is_open()) {
        close();
    }
}

std::int64_t TraceFile::nanoseconds(Clock::time_point time) const {
    return std::chrono::nanoseconds(std::max(time, origin_) - origin_).count();
}

void TraceFile::name_track(std::size_t track, std::string_view name) {
    fmt::format_to(fmt::appender(text_),
                   ",\n"
                   R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":"{}"}}}})",
                   track, name);
}

void TraceFile::begin_slice(std::string_view quoted_name, std::string_view category,
                            std::size_t track, Clock::time_point start, Clock::time_point end) {
    // The format wants microseconds. Integers print several times faster than floats.
    const std::int64_t from = nanoseconds(start);
    const std::int64_t length = nanoseconds(end) - from;
    fmt::format_to(
        fmt::appender(text_),
        ",\n"
        R"({{"ph":"X","pid":1,"tid":{},"ts":{}.{:03},"dur":{}.{:03},"cat":"{}","name":{})",
        track, from / 1000, from % 1000, length / 1000, length % 1000, category, quoted_name);
}

void TraceFile::add_zone(const ZoneRecord& zone, std::size_t thread, Clock::time_point start,
                         Clock::time_point end) {
    const std::scoped_lock lock(mutex_);
    if (spans_.size() == max_waiting_spans) {
        write_out();
    }
    spans_.push_back({&zone, thread, start, end});
}

void TraceFile::add_frame(std::uint64_t tick, bool is_paused, Clock::time_point start,
                          Clock::time_point end) {
    const std::scoped_lock lock(mutex_);
    begin_slice(is_paused ? R"("paused frame")" : R"("frame")", "frame", frame_track, start, end);
    fmt::format_to(fmt::appender(text_), R"(,"args":{{"tick":{}}}}})", tick);
}

void TraceFile::add_gpu_frame(const gpu::FrameTimes& frame, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (frame.passes.data() == last_gpu_frame_.passes.data() &&
        frame.milliseconds == last_gpu_frame_.milliseconds) {
        return;
    }
    last_gpu_frame_ = frame;
    // A provider says only how long each pass took, so they lie end to end from when that is known.
    gpu_end_ = std::max(gpu_end_, now);
    for (const auto& [label, milliseconds] : frame.passes) {
        const Clock::time_point start = gpu_end_;
        gpu_end_ += std::chrono::duration_cast<Clock::duration>(Milliseconds(milliseconds));
        begin_slice(remote::quoted_json(label), "gpu", gpu_track, start, gpu_end_);
        text_.push_back('}');
    }
}

void TraceFile::add_counter(std::string_view name, std::uint64_t value, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    // A viewer would add the value's key to the name.
    fmt::format_to(fmt::appender(text_),
                   ",\n"
                   R"({{"ph":"C","pid":1,"ts":{},"name":{},"args":{{"":{}}}}})",
                   nanoseconds(now) / 1000, remote::quoted_json(name), value);
}

void TraceFile::write_out() {
    for (const auto& [zone, thread, start, end] : spans_) {
        for (; named_threads_ <= thread; ++named_threads_) {
            name_track(first_thread_track + named_threads_,
                       named_threads_ == 0 ? "game" : fmt::format("worker {}", named_threads_));
        }
        begin_slice(zone->quoted_name, zone_categories[static_cast<std::size_t>(zone->kind)],
                    first_thread_track + thread, start, end);
        text_.push_back('}');
    }
    spans_.clear();
    errno = 0;
    if (!stream_.write(text_.data(), std::ssize(text_)).flush() && !failure_) {
        failure_ = {errno != 0 ? errno : EIO, std::generic_category()};
    }
    text_.clear();
}

void TraceFile::flush() {
    const std::scoped_lock lock(mutex_);
    write_out();
}

void TraceFile::close() {
    flush();
    stream_ << "]\n";
    flush();
    stream_.close();
}

void TraceFile::finish() {
    close();
    if (failure_) {
        throw Error({.code = ErrorCode::Io,
                     .message = fmt::format("cannot write the trace: {}", failure_.message()),
                     .file = path_});
    }
}

} // namespace karat::profile
