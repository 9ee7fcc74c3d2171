// A match whose ticks the game's own code runs.
#pragma once

#include "net/strategy.hpp"

namespace karat::net {

class CustomStrategy final : public Strategy {
public:
    /// `own` is read in each frame.
    CustomStrategy(Match match, Roster roster, const std::shared_ptr<NetStrategy>& own)
        : match_(std::move(match)), roster_(std::move(roster)), own_(&own),
          first_tick_(match_.world.tick()) {}

    void receive(std::int32_t player, Topic topic, ByteReader& in) override;
    void run_ticks(std::int32_t due) override;

    std::vector<std::byte> take_input();
    void give_input(std::int32_t player, Bytes input);
    void run_tick(bool is_resimulation);

private:
    /// With the tick before, so that a press is one whichever tick ran last.
    struct Step {
        Intent before;
        Intent now;
    };

    Match match_;
    Roster roster_;
    const std::shared_ptr<NetStrategy>* own_;
    std::uint64_t first_tick_;
    Intent last_taken_;
    std::array<Step, max_players> steps_;
    TickInput input_;
};

} // namespace karat::net
