// Time in whole numbers, so that a key or an event is reached in exactly the tick that it should
// be, however long a clip has looped.
#pragma once

#include <karat/clip.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

namespace karat {

/// Milliseconds, and the ticks of all the usual rates, are whole numbers of flicks.
using Flicks = std::int64_t;

constexpr double flicks_per_second = 705'600'000;
/// The longest time that a definition may state.
constexpr double max_animation_seconds = 1e6;

/// Scripts may put anything in a component, so NaN is 0 and the result is bounded.
inline Flicks round_flicks(double flicks) {
    constexpr double most = 4 * max_animation_seconds * flicks_per_second;
    if (!(std::abs(flicks) <= most)) [[unlikely]] {
        flicks = std::isnan(flicks) ? 0 : std::copysign(most, flicks);
    }
    return static_cast<Flicks>(flicks + std::copysign(0.5, flicks));
}

inline Flicks to_flicks(double seconds) {
    return round_flicks(seconds * flicks_per_second);
}

inline double to_seconds(Flicks flicks) {
    return static_cast<double>(flicks) / flicks_per_second;
}

inline double fraction(Flicks part, Flicks whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Throws unless it is from 0 to `max_animation_seconds`.
Flicks checked_flicks(double seconds, std::string_view what);

/// Rounds down. `length` is above 0.
inline std::int64_t whole_lengths(Flicks position, Flicks length) {
    if (position >= 0 && position < length) [[likely]] {
        return 0;
    }
    return (position / length) - (position % length < 0 ? 1 : 0);
}

/// One of a clip's events.
struct Mark {
    Flicks time = 0;
    String name;
    double value = 0;
};

/// A clip laid end to end. A position may lie anywhere along it, and a time lies within the clip.
class Timeline {
public:
    Timeline() = default;
    /// A clip with no length, or with no valid mode, plays once.
    Timeline(Flicks length, LoopMode mode)
        : length_(length),
          loops_(length > 0 && (mode == LoopMode::Loop || mode == LoopMode::PingPong)),
          turns_(loops_ && mode == LoopMode::PingPong) {}

    [[nodiscard]] Flicks length() const { return length_; }
    [[nodiscard]] bool loops() const { return loops_; }
    [[nodiscard]] Flicks period() const { return turns_ ? 2 * length_ : length_; }

    /// The same loop, at another length.
    [[nodiscard]] Timeline resized(Flicks length) const;
    /// The position that is as many lengths along `resized(length)`.
    [[nodiscard]] Flicks resized_position(Flicks position, Flicks length) const;

    /// The position within the first period that shows the same.
    [[nodiscard]] Flicks wrap(Flicks position) const {
        return loops_ ? position - (whole_lengths(position, period()) * period())
                      : std::clamp<Flicks>(position, 0, length_);
    }
    [[nodiscard]] Flicks time_at(Flicks position) const {
        const Flicks wrapped = wrap(position);
        return wrapped <= length_ ? wrapped : period() - wrapped;
    }

    /// Going backwards, a frame begins at its end.
    [[nodiscard]] Flicks frame_time(Flicks position, bool backward) const {
        return time_at(backward ? position - 1 : position);
    }

    /// Visits the marks that a clip starts on. `marks` is in order of time.
    template <typename Visit>
    void start_on(std::span<const Mark> marks, Flicks position, Visit visit) const {
        const Flicks time = position == length_ ? length_ : time_at(position);
        std::ranges::for_each(std::ranges::equal_range(marks, time, {}, &Mark::time), visit);
    }

    /// Visits, in order, each mark that a move reaches or passes, but not one that it only leaves.
    template <typename Visit>
    void cross(std::span<const Mark> marks, Flicks from, Flicks to, Visit visit) const {
        if (marks.empty() || from == to || length_ == 0) {
            return;
        }
        const bool forward = to > from;
        const Flicks low = forward ? from + 1 : to;
        const Flicks high = forward ? to : from - 1;
        // A pass's last moment is also the next one's first.
        const std::int64_t first = loops_ ? whole_lengths(low - 1, length_) : 0;
        const std::int64_t last = loops_ ? whole_lengths(high, length_) : 0;
        for (std::int64_t done = 0; done <= std::min(last - first, max_passes); ++done) {
            const std::int64_t pass = forward ? first + done : last - done;
            const bool mirrored = turns_ && pass % 2 != 0;
            const std::span<const Mark> met = marks_in_pass(marks, pass, mirrored, low, high);
            for (std::size_t index = 0; index < met.size(); ++index) {
                visit(met[forward != mirrored ? index : met.size() - 1 - index]);
            }
        }
    }

private:
    /// An absurd speed must not fill the memory with events.
    static constexpr std::int64_t max_passes = 1000;

    [[nodiscard]] std::span<const Mark> marks_in_pass(std::span<const Mark> marks,
                                                      std::int64_t pass, bool mirrored, Flicks low,
                                                      Flicks high) const;

    Flicks length_ = 0;
    bool loops_ = false;
    bool turns_ = false;
};

} // namespace karat
