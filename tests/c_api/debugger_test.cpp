#include "c_api/c_game.hpp"

namespace karat::test {
namespace {

class CDebugger : public testing::Test, public CGame {};

TEST_F(CDebugger, RewindsItsOwnGame) {
    const karat_Debugger debugger = karat_game_debugger(game);
    karat_debugger_keep_history(debugger);
    karat_game_step(game);
    const std::uint64_t hash = karat_world_hash(world);
    karat_game_step(game);
    karat_debugger_rewind(debugger, 1);
    EXPECT_EQ(karat_world_hash(world), hash);
    EXPECT_TRUE(karat_debugger_holds(debugger, "tick == 1"));
    EXPECT_STREQ(karat_last_error_text(), nullptr);
}

TEST_F(CDebugger, PlaysAnother) {
    const char* const command = SAMPLE_GAME;
    const char* const variable = "KARAT_RENDERER=null";
    karat_PlaytestDef def = karat_playtest_def_default();
    def.command = {&command, 1};
    def.environment = {&variable, 1};
    const karat_Playtest other = karat_playtest_create(&def);
    karat_playtest_hold(other, "right");
    EXPECT_TRUE(karat_playtest_run_until(other, "Runner and Transform2D.x == 7", 100));
    EXPECT_EQ(karat_playtest_number(other, "Runner", "Transform2D.x"), 7);
    karat_playtest_destroy(other);
    EXPECT_STREQ(karat_last_error_text(), nullptr);
}

} // namespace
} // namespace karat::test
