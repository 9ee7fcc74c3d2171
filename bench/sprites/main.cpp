#include "measure.hpp"
#include "sprites/scene.hpp"

#include <karat/error.hpp>

#include <map>

int main(int argc, char** argv) {
    using namespace karat::bench;
    return karat::report_errors([&] {
        const std::map<std::string, Result (*)()> runs{
            {"sprites floor", sprites_on_the_floor},
            {"sprites karat-cpp", sprites_in_karat},
            {"sprites karat-cpp-interpolated", sprites_interpolated},
            {"sprites-gpu karat-cpp", sprites_on_the_gpu},
            {"sprite-storm karat-cpp", sprite_storm}};
        const auto run = runs.find(argc == 3 ? fmt::format("{} {}", argv[1], argv[2]) : "");
        KARAT_ASSERT(run != runs.end(), "usage: bench_sprites SCENE SUBJECT");
        const Result result = run->second();
        print_result(result.ms, fmt::format("{:.0f}", result.position_sum * tick_rate));
    });
}
