#include "animation/timeline.hpp"

#include "core/fail.hpp"

namespace karat {

Flicks checked_flicks(double seconds, std::string_view what) {
    if (!(seconds >= 0 && seconds <= max_animation_seconds)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is {}, but it must be from 0 to a million", what, seconds));
    }
    return to_flicks(seconds);
}

Timeline Timeline::resized(Flicks length) const {
    const LoopMode looping = turns_ ? LoopMode::PingPong : LoopMode::Loop;
    return {length, loops_ ? looping : LoopMode::Once};
}

Flicks Timeline::resized_position(Flicks position, Flicks length) const {
    if (length == length_ || length_ == 0) {
        return position;
    }
    const std::int64_t passes = whole_lengths(position, length_);
    const double rest = fraction(position - (passes * length_), length_);
    return (passes * length) + round_flicks(rest * static_cast<double>(length));
}

std::span<const Mark> Timeline::marks_in_pass(std::span<const Mark> marks, std::int64_t pass,
                                              bool mirrored, Flicks low, Flicks high) const {
    const Flicks start = pass * length_;
    Flicks earliest = low - start;
    Flicks latest = high - start;
    if (mirrored) {
        // The marks at the turning points belong to the passes on either side.
        earliest = std::max<Flicks>(start + length_ - high, 1);
        latest = std::min(start + length_ - low, length_ - 1);
    }
    const auto first = std::ranges::lower_bound(marks, earliest, {}, &Mark::time);
    return {first, std::ranges::upper_bound(first, marks.end(), latest, {}, &Mark::time)};
}

} // namespace karat
