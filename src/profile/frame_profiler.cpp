#include "profile/frame_profiler.hpp"

#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "profile/memory_counts.hpp"
#include "profile/trace_file.hpp"
#include "render/renderer.hpp"

#include <algorithm>
#include <utility>

namespace karat {

namespace {

/// Counting memory visits every asset, body and widget.
constexpr std::uint64_t frames_between_memory_counts = 30;

float milliseconds_between(profile::Clock::time_point start, profile::Clock::time_point end) {
    return static_cast<float>(profile::Milliseconds(end - start).count());
}

} // namespace

FrameProfiler::FrameProfiler(Parts parts)
    : parts_(std::move(parts)), recorder_(parts_.world.impl()) {}

FrameProfiler::~FrameProfiler() {
    parts_.world.impl().zones = nullptr;
}

void FrameProfiler::start_tracy() {
    recorder_.tracy = profile::TracyClient();
    set_timing(true);
}

void FrameProfiler::set_enabled(bool enabled) {
    parts_.world.impl().require_not_parallel("turn the profiler on or off");
    is_wanted_ = enabled;
}

bool FrameProfiler::enabled() const {
    return is_wanted_ || trace_ || recorder_.tracy;
}

void FrameProfiler::set_timing(bool is_timing) {
    if (is_timing == is_timing_) {
        return;
    }
    parts_.renderer.gpu.set_profiling(is_timing);
    if (is_timing) {
        recorder_.start_over();
        frame_count_ = 0;
    }
    parts_.world.impl().zones = is_timing ? &recorder_ : nullptr;
    is_timing_ = is_timing;
}

void FrameProfiler::begin_frame() {
    const bool last_frame_threw = std::exchange(in_frame_, true);
    set_timing(enabled());
    if (!is_timing_) {
        return;
    }
    const profile::Clock::time_point now = profile::Clock::now();
    // The time that a rewind took is not the last frame's.
    const bool has_replayed = recorder_.begin_frame();
    if (frame_count_ > 0 && !last_frame_threw && !has_replayed) {
        frames_[(frame_count_ - 1) % kept_frames].milliseconds =
            milliseconds_between(frame_start_, now);
    }
    frame_start_ = now;
}

void FrameProfiler::end_frame(bool is_paused) {
    in_frame_ = false;
    if (!is_timing_) {
        return;
    }
    // Scrubbing changes the tick, and an error pauses a game without the debugger.
    is_paused |= !recorder_.has_ticked() && parts_.is_stopped();
    recorder_.end_frame(is_paused);
    const profile::Clock::time_point now = profile::Clock::now();
    const float milliseconds = milliseconds_between(frame_start_, now);
    frames_[frame_count_++ % kept_frames] = {milliseconds, milliseconds};

    if (trace_ || recorder_.tracy) {
        send_counters(now);
    }
    if (trace_) {
        trace_->add_frame(parts_.world.tick(), is_paused, frame_start_, now);
        trace_->add_gpu_frame(parts_.renderer.gpu.frame_times(), now);
        trace_->flush();
    }
    if (recorder_.tracy) {
        recorder_.tracy->end_frame();
    }
}

void FrameProfiler::send_counters(profile::Clock::time_point now) {
    const auto send = [&](const char* name, std::uint64_t value) {
        if (trace_) {
            trace_->add_counter(name, value, now);
        }
        if (recorder_.tracy) {
            recorder_.tracy->plot(name, value);
        }
    };
    const RenderStats& stats = parts_.renderer.stats;
    send("draw calls", stats.draw_calls);
    send("triangles", stats.triangles);
    send("state changes", stats.state_changes);
    send("entities", parts_.world.entity_count());
    if (trace_ && traced_frames_++ % frames_between_memory_counts == 0) {
        trace_memory(now);
    }
}

void FrameProfiler::trace_memory(profile::Clock::time_point now) {
    // A kind of asset that has gone is no longer listed.
    for (auto& [name, bytes] : traced_memory_) {
        bytes = 0;
    }
    traced_memory_["memory: whole process"] = process_memory();
    for (const auto& [name, bytes, on_gpu] : memory()) {
        traced_memory_[(on_gpu ? "GPU memory: " : "memory: ") + name] = bytes;
    }
    for (const auto& [name, bytes] : traced_memory_) {
        trace_->add_counter(name, bytes, now);
    }
}

std::vector<FrameTime> FrameProfiler::frames() const {
    std::vector<FrameTime> frames;
    const std::uint64_t first = frame_count_ - std::min<std::uint64_t>(frame_count_, kept_frames);
    for (std::uint64_t frame = first; frame < frame_count_; ++frame) {
        frames.push_back(frames_[frame % kept_frames]);
    }
    return frames;
}

std::vector<MemoryUse> FrameProfiler::memory() const {
    parts_.world.impl().require_not_parallel("count memory");
    return parts_.count_memory();
}

std::uint64_t FrameProfiler::process_memory() const {
    return profile::resident_bytes();
}

void FrameProfiler::begin_zone(std::string_view name) {
    if (name.empty()) {
        fail(ErrorCode::InvalidArgument, "a zone needs a name");
    }
    if (is_timing_) {
        recorder_.open_zone(name, ZoneKind::Game);
    }
}

void FrameProfiler::end_zone() {
    if (is_timing_) {
        recorder_.close_game_zone();
    }
}

void FrameProfiler::start_trace(std::string_view path) {
    stop_trace();
    trace_ = std::make_unique<profile::TraceFile>(path);
    traced_frames_ = 0;
    recorder_.set_trace(trace_.get());
    // So that the zones of a game's set-up are in it.
    if (!in_frame_ && !parts_.world.impl().in_tick) {
        set_timing(true);
    }
}

void FrameProfiler::stop_trace() {
    parts_.world.impl().require_not_parallel("start or stop a trace");
    recorder_.set_trace(nullptr);
    if (const std::unique_ptr<profile::TraceFile> trace = std::move(trace_)) {
        trace->finish();
    }
}

} // namespace karat
