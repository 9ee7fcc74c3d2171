// What only C++ can see of zones: threads and allocations.
#include "app/rig.hpp"
#include "support/allocations.hpp"

#include <karat/files.hpp>
#include <karat/profiler.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <latch>
#include <thread>

namespace karat::test {
namespace {

double calls_of(Game& game, std::string_view name) {
    const std::vector<ZoneTime> zones = game.profiler().zones();
    const auto found = std::ranges::find(zones, name, &ZoneTime::name);
    return found != zones.end() ? found->calls : 0;
}

TEST(Zones, ASteadyFrameAllocatesNothing) {
    Game game(quiet_config());
    game.profiler().set_enabled(true);
    game.schedule().add_system({.name = "think"}, [&](double) {
        game.profiler().begin_zone("a name that is too long for a short string");
        game.profiler().end_zone();
    });
    const auto run = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
    };
    run(5);
    EXPECT_EQ(count_allocations([&] { run(250); }), 0U);
    EXPECT_EQ(calls_of(game, "a name that is too long for a short string"), 1);
}

TEST(Zones, EachThreadHasItsOwnNestingAndItsOwnTrack) {
    GameConfig config = quiet_config();
    config.workers = 1;
    Game game(config);
    if (game.jobs().worker_count() == 0) {
        GTEST_SKIP() << "this build has no threads";
    }
    Profiler& profiler = game.profiler();
    const std::string path = testing::TempDir() + "karat-threads-trace.json";
    profiler.start_trace(path);
    std::latch both_inside(2);
    for (const char* name : {"left", "right"}) {
        game.schedule().add_system({.name = name, .parallel = true}, [&](double) {
            profiler.begin_zone("left open");
            both_inside.arrive_and_wait();
            for (int step = 0; step < 10'000; ++step) {
                profiler.begin_zone("step");
                profiler.end_zone();
            }
        });
    }
    game.step();
    EXPECT_EQ(calls_of(game, "left"), 1);
    EXPECT_EQ(calls_of(game, "right"), 1);
    EXPECT_EQ(calls_of(game, "left open"), 2);
    EXPECT_EQ(calls_of(game, "step"), 20'000);

    profiler.stop_trace();
    const std::string trace = read_text_file(path);
    const auto times_in_trace = [&](std::string_view text) {
        int times = 0;
        for (std::size_t at = 0; (at = trace.find(text, at + 1)) != std::string::npos;) {
            ++times;
        }
        return times;
    };
    EXPECT_EQ(times_in_trace(R"("name":"step")"), 20'000);
    EXPECT_EQ(times_in_trace(R"("tid":5,"name":"thread_name","args":{"name":"worker 1"})"), 1);
    EXPECT_EQ(times_in_trace(R"("tid":5,"ts")"), 10'002);
}

TEST(Zones, ABackgroundZoneCountsInTheFrameInWhichItEnds) {
    Game game(quiet_config());
    game.profiler().set_enabled(true);
    game.step();
    std::latch begun(1);
    std::latch may_end(1);
    std::thread background([&] {
        game.profiler().begin_zone("bake");
        begun.count_down();
        may_end.wait();
        game.profiler().end_zone();
    });
    begun.wait();
    game.step();
    game.step();
    EXPECT_EQ(calls_of(game, "bake"), 0);
    may_end.count_down();
    background.join();
    game.step();
    EXPECT_EQ(calls_of(game, "bake"), 0.25);
}

} // namespace
} // namespace karat::test
