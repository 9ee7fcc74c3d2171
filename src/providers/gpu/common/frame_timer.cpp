#include "providers/gpu/common/frame_timer.hpp"

namespace karat::gpu {

double times_from_stamps(std::span<const std::uint64_t> stamps, double nanoseconds_per_tick,
                         std::span<PassTime> passes) {
    const auto between = [&](std::uint64_t start, std::uint64_t end) {
        // A clock can wrap, or be reset when the GPU changes its speed.
        return end > start ? static_cast<double>(end - start) * nanoseconds_per_tick / 1e6 : 0.0;
    };
    const std::span<const std::uint64_t> pairs = stamps.last(2 * passes.size());
    for (std::size_t index = 0; index < passes.size(); ++index) {
        passes[index].milliseconds = between(pairs[2 * index], pairs[(2 * index) + 1]);
    }
    return between(stamps.front(), stamps.back());
}

void FrameTimer::set_enabled(bool enabled) {
    is_enabled_ = enabled;
    if (enabled) {
        for (std::vector<PassTime>& passes : passes_) {
            passes.reserve(max_timed_passes);
        }
        latest_passes_.reserve(max_timed_passes);
    }
}

FrameTimes FrameTimer::latest() {
    collect();
    return {latest_milliseconds_, latest_passes_};
}

bool FrameTimer::open_frame() {
    collect();
    is_timing_ = is_enabled_ && closed_ - collected_ < slot_count;
    if (is_timing_) {
        passes_[slot()].clear();
    }
    return is_timing_;
}

std::optional<std::uint32_t> FrameTimer::add_pass(std::string_view label) {
    const std::uint32_t index = pass_count();
    is_timing_ = is_timing_ && index < max_timed_passes;
    if (!is_timing_) {
        return std::nullopt;
    }
    passes_[slot()].push_back({label});
    return index;
}

std::uint32_t FrameTimer::pass_count() const {
    return is_timing_ ? static_cast<std::uint32_t>(passes_[slot()].size()) : 0;
}

void FrameTimer::close_frame() {
    if (pass_count() > 0) {
        ++closed_;
    }
    is_timing_ = false;
}

void FrameTimer::collect() {
    for (; collected_ < closed_ && has_finished(collected_ % slot_count); ++collected_) {
        const std::size_t oldest = collected_ % slot_count;
        if (const std::optional<double> milliseconds = read(oldest, passes_[oldest])) {
            // Swapped, so that times that were given out last until the slot's next frame.
            latest_passes_.swap(passes_[oldest]);
            latest_milliseconds_ = *milliseconds;
        }
    }
}

} // namespace karat::gpu
