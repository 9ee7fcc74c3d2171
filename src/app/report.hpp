// What KARAT_REPORT writes.
#pragma once

#include <karat/game.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace karat {

/// What a Game cannot be asked for.
struct RunFacts {
    std::vector<float> frame_ms;
    std::uint64_t rewinds = 0;
    /// The first that ended otherwise than its recording says.
    std::optional<std::uint64_t> differing_tick;
};

void write_report(std::string_view path, Game& game, RunFacts run);

} // namespace karat
