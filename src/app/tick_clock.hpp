#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace karat {

/// Turns the time that frames take into whole ticks and a remainder.
class TickClock {
public:
    /// How many ticks are due after this many more ticks' worth of time. Past `limit`, time is
    /// dropped, so that slow ticks cannot cause ever more of them.
    std::int32_t advance(double ticks, std::int32_t limit) {
        // Three frames of a third of a tick add up to slightly less than one.
        constexpr double rounding = 1e-9;
        owed_ += std::min(ticks, static_cast<double>(limit));
        const double due = std::floor(owed_ + rounding);
        owed_ = std::max(owed_ - due, 0.0);
        return static_cast<std::int32_t>(due);
    }

    /// The part of a tick that has passed since the last one, from 0 to 1.
    [[nodiscard]] double remainder() const { return owed_; }

private:
    double owed_ = 0;
};

} // namespace karat
