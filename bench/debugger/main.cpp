// What the debugger costs a game of 5,000 moving sprites. Run controls choose what is on.
#include "measure.hpp"

#include <karat/debugger.hpp>
#include <karat/game.hpp>

namespace karat::bench {

namespace {

constexpr std::size_t sprite_count = 5000;
constexpr int frame_count = 3000;

void measure(std::string_view scene) {
    Game game({.workers = 0, .window = WindowKind::Headless, .renderer = RendererKind::Null});
    game.world().spawn_many(sprite_count, Transform2D{}, Sprite{.size = {8, 8}});
    game.fixed_update([&](double) {
        game.query<Transform2D>().each([](Transform2D& place) { place.x += 0.125F; });
    });
    // The mean, since the history's snapshots fall in few frames.
    const Stopwatch stopwatch;
    for (int frame = 0; frame < frame_count; ++frame) {
        game.step();
    }
    double ms = stopwatch.milliseconds() / frame_count;
    const std::uint64_t hash = game.world().hash();
    if (scene == "rewind") {
        // The tick just before a keyframe is the furthest from the one before.
        ms = median_ms(50, [&] { game.debugger().rewind(frame_count - 31); });
    }
    print_result(ms, fmt::format("{:016x}", hash));
}

} // namespace

} // namespace karat::bench

int main(int argc, char** argv) {
    return karat::report_errors([&] {
        KARAT_ASSERT(argc == 3, "usage: bench_debugger SCENE SUBJECT");
        karat::bench::measure(argv[1]);
    });
}
