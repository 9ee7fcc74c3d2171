// Hot reload through the C API, as an SDK drives it.
#include "c_api/c_game.hpp"

#include <cstdlib>

namespace karat::test {
namespace {

struct Script {
    karat_Game game{};
    bool broken = false;
    int live_systems = 0;
    int ticks = 0;
};

void run_script(void* user) {
    Script& script = *static_cast<Script*>(user);
    const karat_SystemDef def = karat_system_def_default();
    ++script.live_systems;
    karat_schedule_add_system(karat_game_schedule(script.game), &def,
                              {[](void* own, double) { ++static_cast<Script*>(own)->ticks; }, user,
                               [](void* own) { --static_cast<Script*>(own)->live_systems; }});
    if (script.broken) {
        karat_ErrorInfo error = karat_error_info_default();
        error.message = "out of cheese";
        error.line = 7;
        karat_raise(&error);
    }
}

TEST(CReload, PausesOnARaisedErrorResumesAndReleasesOldSystems) {
    karat_GameConfig config = quiet_config();
    config.run_controls = true;
    setenv("KARAT_HOT_RELOAD", "1", 1);
    Script script{karat_game_create(&config)};
    unsetenv("KARAT_HOT_RELOAD");
    karat_log_set_level(karat_game_engine_log(script.game), KARAT_LOG_LEVEL_OFF);
    const karat_Reloader reloader = karat_game_reloader(script.game);
    karat_reloader_set_callback(reloader, {run_script, &script, nullptr});
    run_script(&script);
    karat_game_step(script.game);

    script.broken = true;
    karat_reloader_request_reload(reloader);
    EXPECT_TRUE(karat_game_step(script.game));
    EXPECT_TRUE(karat_reloader_paused(reloader));
    EXPECT_STREQ(karat_reloader_error(reloader)->message, "out of cheese");
    EXPECT_EQ(karat_reloader_error(reloader)->line, 7);

    script.broken = false;
    karat_reloader_request_reload(reloader);
    karat_game_step(script.game);
    EXPECT_FALSE(karat_reloader_paused(reloader));
    EXPECT_EQ(script.ticks, 2);
    EXPECT_EQ(script.live_systems, 1);

    karat_game_destroy(script.game);
    EXPECT_EQ(script.live_systems, 0);
    EXPECT_EQ(karat_last_error_text(), nullptr);
}

} // namespace
} // namespace karat::test
