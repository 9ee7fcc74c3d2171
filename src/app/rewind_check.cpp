#include "app/rewind_check.hpp"

#include "core/fail.hpp"
#include "ecs/pieces.hpp"
#include "ecs/world_impl.hpp"
#include "input/input_driver.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace karat {

void RewindCheck::before_tick() {
    // After a restore of the game's own, the kept ticks no longer lead here.
    if (parts_.world.impl().restore_count != restores_) {
        ticks_.clear();
    }
    if (ticks_.empty()) {
        parts_.world.save(start_);
        start_hashes_ = parts_.world.state_hashes();
        wanted_ticks_ = static_cast<std::size_t>(random_.integer(1, most_ticks_));
    }
}

void RewindCheck::after_tick(double dt, const std::function<void()>& load_again) {
    auto& [world, schedule, input] = parts_;
    restores_ = world.impl().restore_count;
    ticks_.push_back({input.tick_input(), world.state_hashes()});
    // A load ends the stretch, since a later tick may overwrite its slot.
    if (ticks_.size() < wanted_ticks_ && !load_again) {
        return;
    }
    const std::vector<KeptTick> ticks = std::exchange(ticks_, {});
    world.restore(start_);
    compare(start_hashes_, "at once");
    for (const KeptTick& kept : ticks) {
        const std::uint64_t number = world.tick();
        input.begin_substituted_tick(kept.input);
        const TickInputEnd end(input);
        if (load_again && &kept == &ticks.back()) {
            load_again();
        } else {
            schedule.run_tick(dt, true);
        }
        compare(kept.hashes, fmt::format("after tick {}", number));
    }
    ++rewinds_;
}

void RewindCheck::compare(const std::vector<StateHash>& expected, std::string_view when) const {
    const std::vector<StateHash> found = parts_.world.state_hashes();
    if (found == expected) {
        return;
    }
    const Pieces names = differing_pieces(found, expected);
    fail(ErrorCode::InvalidState,
         fmt::format("rewinding to tick {} gave another world {}: it differs in '{}'",
                     start_.tick(), when, fmt::join(names, "', '")),
         "look for a tick that reads or keeps a variable of your own, or frame code that changes "
         "the world, which KARAT_DIAGNOSTICS=1 names");
}

} // namespace karat
