// The runner's rules, with a menu and one fault, which its argument names.
#include "debug/rules.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace {

constexpr std::uint64_t faulty_tick = 20;

void commit_fault(karat::Game& game, karat::Entity runner, std::string_view fault) {
    if (fault == "clock") {
        const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
        game.world().get<karat::test::Runner>(runner).speed = static_cast<float>(now % 10'000'000);
    } else if (fault == "crash") {
        static_cast<void>(std::fputs("last words\n", stderr));
        std::abort();
    } else if (fault == "hang") {
        std::this_thread::sleep_for(std::chrono::minutes(1));
    } else if (fault == "quit") {
        game.quit();
    } else if (fault == "error") {
        game.world().resource<karat::test::Score>().points = -1;
        KARAT_ASSERT(game.world().read<karat::test::Runner>(runner).speed > 1, "too slow");
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view fault = argc > 1 ? argv[1] : "";
    return karat::report_errors([&] {
        karat::Game game({.title = "Runner", .width = 96, .height = 64, .workers = 0});
        KARAT_ASSERT(fault != "setup", "no set-up");
        const karat::Entity runner = karat::test::add_runner_rules(game);
        game.fixed_update([&](double) {
            if (game.world().tick() == faulty_tick) {
                game.log().warning("here it comes");
                commit_fault(game, runner, fault);
            }
        });
        if (fault == "menu") {
            game.ui().add({}, karat::WidgetKind::Button, {.text = "Bonus", .command = "bonus"});
        }
        game.debug_draw().circle({}, 1);
        game.log().info(game.debugger().available() ? "with a debugger" : "shipped");
        game.run();
    });
}
