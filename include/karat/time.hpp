// Real time. It differs from run to run, so keep it out of the simulation.
#pragma once

#include <cstdint>

namespace karat {

/// Measures real time on a clock that never goes back.
class Stopwatch {
public:
    /// Starts at zero.
    Stopwatch();

    /// The time since the start, in seconds.
    [[nodiscard]] double seconds() const;
    /// The time since the start, in milliseconds.
    [[nodiscard]] double milliseconds() const;
    /// Starts again, and returns the seconds that had passed. No time is lost between laps.
    double restart();

private:
    std::int64_t start_nanoseconds_;
};

} // namespace karat
