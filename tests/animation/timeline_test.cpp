#include "animation/timeline.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace karat::test {
namespace {

constexpr Flicks length = 7;

/// Moves one flick at a time, and lists the times of the marks that it lands on.
std::vector<Flicks> walk(std::span<const Mark> marks, LoopMode mode, Flicks from, Flicks to) {
    const auto modulo = [](Flicks value, Flicks period) {
        return ((value % period) + period) % period;
    };
    std::vector<Flicks> met;
    const Flicks direction = to > from ? 1 : -1;
    for (Flicks position = from; position != to;) {
        position += direction;
        std::vector<Flicks> times{position};
        if (mode == LoopMode::PingPong) {
            times = {length - std::abs(length - modulo(position, 2 * length))};
        } else if (mode == LoopMode::Loop && modulo(position, length) == 0) {
            times = direction > 0 ? std::vector<Flicks>{length, 0} : std::vector<Flicks>{0, length};
        } else if (mode == LoopMode::Loop) {
            times = {modulo(position, length)};
        }
        for (const Flicks time : times) {
            met.insert(met.end(),
                       static_cast<std::size_t>(std::ranges::count(marks, time, &Mark::time)),
                       time);
        }
    }
    return met;
}

TEST(Timeline, AnyStepMeetsTheMarksThatAWalkDoes) {
    const std::vector<Mark> marks{{0}, {2}, {2}, {3}, {6}, {length}};
    std::mt19937 random(1);
    for (const LoopMode mode : {LoopMode::Once, LoopMode::Loop, LoopMode::PingPong}) {
        const Timeline timeline(length, mode);
        Flicks position = 0;
        for (int move = 0; move < 3000; ++move) {
            const Flicks to = position + static_cast<Flicks>(random() % 81) - 40;
            std::vector<Flicks> met;
            timeline.cross(marks, position, to,
                           [&](const Mark& mark) { met.push_back(mark.time); });
            ASSERT_EQ(met, walk(marks, mode, position, to)) << "from " << position << " to " << to;
            position = timeline.wrap(to);
        }
    }
}

} // namespace
} // namespace karat::test
