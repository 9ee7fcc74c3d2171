// karat run --twice: finds what keeps a game from being reproduced.
#include "app/run_controls.hpp"
#include "commands.hpp"

#include <karat/playtest.hpp>

#include <fmt/format.h>

#include <ranges>

namespace karat::cli {

int compare_two_runs(const std::vector<std::string>& command) {
    constexpr std::size_t most_shown = 10;
    const RunControls controls = RunControls::from_environment();
    // The two are stepped a tick at a time, so frames are ticks.
    PlaytestDef def{.command = command, .environment = {"KARAT_FRAMES=", "KARAT_HISTORY=0"}};
    if (!controls.renderer && controls.screenshot.empty()) {
        def.environment.emplace_back("KARAT_RENDERER=null");
    }
    const RunComparison result = run_twice(def, controls.frames.value_or(0));
    if (result.same) {
        fmt::println("The two runs are the same for {} ticks, and end with the hash {:016x}.",
                     result.ticks, result.hash);
        return 0;
    }
    if (result.ticks == 0) {
        fmt::println(stderr, "The two runs differ before the first tick:");
    } else {
        fmt::println(stderr, "The two runs first differ at tick {}:", result.ticks - 1);
    }
    for (const Difference& difference : result.differences | std::views::take(most_shown)) {
        fmt::println(stderr, "  {}", difference_text(difference));
    }
    if (result.differences.size() > most_shown) {
        fmt::println(stderr, "  and more");
    }
    fmt::println(stderr,
                 "Look in what sets that for a clock, a random generator other than the world's, "
                 "an address, or the order of an unordered container.");
    return 1;
}

} // namespace karat::cli
