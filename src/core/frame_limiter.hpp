#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace karat {

/// Holds a loop to a frame rate. Each deadline counts from the last one, not from when the sleep
/// ended, so oversleeping does not add up.
class FrameLimiter {
public:
    using Time = std::chrono::steady_clock::time_point;

    struct Clock {
        std::function<Time()> now;
        std::function<void(Time)> sleep_until;
    };

    FrameLimiter();
    explicit FrameLimiter(Clock clock);

    /// Call it once a frame. 0 means no limit.
    void wait(double max_fps);

private:
    Clock clock_;
    std::optional<Time> deadline_;
};

} // namespace karat
