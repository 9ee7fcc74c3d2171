#include "core/frame_limiter.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace karat {

FrameLimiter::FrameLimiter()
    : FrameLimiter({.now = [] { return std::chrono::steady_clock::now(); },
                    .sleep_until = [](Time time) { std::this_thread::sleep_until(time); }}) {}

FrameLimiter::FrameLimiter(Clock clock) : clock_(std::move(clock)) {}

void FrameLimiter::wait(double max_fps) {
    require_finite(max_fps, "the frame rate limit");
    if (max_fps < 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("the frame rate limit is {}", max_fps),
             "give a positive rate, or 0 for no limit");
    }
    if (max_fps == 0) {
        deadline_.reset();
        return;
    }
    constexpr double longest_period_seconds = 3600; // Keeps the clock from overflowing.
    const auto period = std::chrono::round<Time::duration>(
        std::chrono::duration<double>(std::min(1 / max_fps, longest_period_seconds)));
    const Time now = clock_.now();
    // A frame that is a little late is made up for. A stall is not: that would be a burst of
    // frames.
    if (!deadline_ || now > *deadline_ + 2 * period) {
        deadline_ = now;
        return;
    }
    *deadline_ += period;
    if (now < *deadline_) {
        clock_.sleep_until(*deadline_);
    }
}

} // namespace karat
