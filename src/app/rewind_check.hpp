// KARAT_CHECK_REWIND: every few ticks, goes back and runs them again to see that they repeat.
#pragma once

#include "input/player_input.hpp"

#include <karat/schedule.hpp>
#include <karat/world.hpp>

#include <functional>
#include <vector>

namespace karat {

class InputDriver;

class RewindCheck {
public:
    struct Parts {
        World& world;
        Schedule& schedule;
        InputDriver& input;
    };

    /// Each rewind goes back from 1 to `most_ticks` ticks, at random.
    RewindCheck(const Parts& parts, std::int32_t most_ticks, std::uint64_t seed)
        : parts_(parts), most_ticks_(most_ticks), random_(seed) {}

    void before_tick();
    /// Throws if it is time to rewind, and a tick ends differently than it first did.
    /// `load_again` is given if a load has taken the place of the tick.
    void after_tick(double dt, const std::function<void()>& load_again);

    [[nodiscard]] std::uint64_t rewinds() const { return rewinds_; }

private:
    struct KeptTick {
        TickInput input;
        std::vector<StateHash> hashes;
    };

    void compare(const std::vector<StateHash>& expected, std::string_view when) const;

    Parts parts_;
    std::int32_t most_ticks_;
    Random random_;
    Snapshot start_;
    std::vector<StateHash> start_hashes_;
    /// Those since `start_`.
    std::vector<KeptTick> ticks_;
    std::size_t wanted_ticks_ = 0;
    /// The world's count after the last kept tick.
    std::uint64_t restores_ = 0;
    std::uint64_t rewinds_ = 0;
};

} // namespace karat
