// Errors, callbacks and lifetimes in the C API.
#include "c_api/c_game.hpp"

#include <thread>

namespace karat::test {
namespace {

void raise_at_line_7(void*, double) {
    karat_ErrorInfo error = karat_error_info_default();
    error.code = KARAT_ERROR_CODE_CALLBACK;
    error.message = "out of cheese";
    error.file = "game.c";
    error.line = 7;
    karat_raise(&error);
}

TEST(CErrors, AreStructuredAndTheFirstStays) {
    EXPECT_EQ(karat_read_text_file("no/such.txt"), nullptr);
    EXPECT_FALSE(karat_game_run({}));
    EXPECT_EQ(karat_math_sqrt(9), 3) << "calls still work";
    const karat_ErrorInfo* error = karat_last_error();
    ASSERT_NE(error, nullptr);
    EXPECT_STREQ(error->file, "no/such.txt");
    EXPECT_STREQ(error->context, "in karat_read_text_file");
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_NOT_FOUND));
    EXPECT_EQ(karat_report_error(), 0);
}

TEST(CErrors, BelongToTheirThread) {
    std::thread([] { karat_game_run({}); }).join();
    EXPECT_EQ(karat_last_error(), nullptr);
    karat_raise(nullptr);
    EXPECT_EQ(karat_report_error(), 1);
    EXPECT_EQ(karat_last_error(), nullptr);
}

TEST(CErrors, TravelFromACallbackToTheCallThatRanIt) {
    CGame game;
    bool later_system_ran = false;
    game.add_system(raise_at_line_7, nullptr);
    game.add_system([](void* ran, double) { *static_cast<bool*>(ran) = true; }, &later_system_ran);
    EXPECT_FALSE(karat_game_run(game.game));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_CALLBACK, "game.c:7: out of cheese"));
    EXPECT_FALSE(later_system_ran);
}

TEST(CErrors, TravelFromWorkerThreads) {
    CGame game;
    karat_SystemDef def = karat_system_def_default();
    def.parallel = true;
    for (int i = 0; i < 8; ++i) {
        karat_schedule_add_system(karat_game_schedule(game.game), &def, {.call = raise_at_line_7});
    }
    karat_game_step(game.game);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_CALLBACK, "out of cheese"));
}

TEST(CErrors, StopAGameUnlessTheCallbackClearsThem) {
    CGame game;
    bool clears = true;
    const auto system = [](void* clear, double) {
        karat_world_despawn({}, {});
        if (*static_cast<bool*>(clear)) {
            karat_clear_error();
        }
    };
    game.add_system(system, &clears);
    EXPECT_TRUE(karat_game_step(game.game));
    clears = false;
    EXPECT_FALSE(karat_game_step(game.game));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE, "in karat_world_despawn"));
}

TEST(CObjects, CannotBeDestroyedFromTheirOwnCallbacks) {
    CGame game;
    game.add_system([](void* user, double) { karat_game_destroy(*static_cast<karat_Game*>(user)); },
                    &game.game);
    karat_game_step(game.game);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_INVALID_STATE, "call quit"));
    karat_schedule_run_tick(karat_game_schedule(game.game), 0.1, false);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_INVALID_STATE, "call quit"));
}

TEST(CObjects, EndWithWhatTheyCameFrom) {
    CGame game;
    game.spawn_camera();
    EXPECT_EQ(karat_game_world(game.game).id, game.world.id);
    EXPECT_FALSE(karat_world_destroy(game.world));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_INVALID_ARGUMENT, "belongs to a Game"));

    const karat_QueryRun run = karat_query_run_create(game.world, game.transforms());
    ASSERT_TRUE(karat_query_run_next(run));
    const auto* place = static_cast<karat_Transform2D*>(karat_query_run_column(run, 0).data);
    const karat_KeptMemory kept = karat_query_run_keep_column(run, 0);
    EXPECT_TRUE(karat_game_destroy(game.game));
    EXPECT_FALSE(karat_query_run_next(run));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE, "QueryRun"));
    EXPECT_EQ(place->scale_x, 1);
    EXPECT_TRUE(karat_kept_memory_destroy(kept));
}

TEST(CObjects, AGameIsWholeWhileItsPluginsShutDown) {
    CGame game;
    karat_PluginDef def = karat_plugin_def_default();
    def.name = "saver";
    const auto shut_down = [](void* user) {
        static_cast<CGame*>(user)->spawn_camera();
        raise_at_line_7(nullptr, 0);
    };
    karat_game_add_plugin(game.game, &def, {.call = [](void*) {}},
                          {.call = shut_down, .user = &game});
    EXPECT_FALSE(karat_game_destroy(game.game));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_CALLBACK));
    karat_game_frame(game.game);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE)) << "it is destroyed all the same";
}

TEST(CResults, HoldAllThatTheyPointTo) {
    const karat_ComponentInfo* info = nullptr;
    {
        const CGame game;
        info = karat_world_component_info(game.world, game.transform);
    }
    ASSERT_EQ(info->def->fields.count, 5);
    EXPECT_STREQ(info->def->fields.data[2].name, "rotation");
    EXPECT_EQ(info->offsets.data[2], offsetof(karat_Transform2D, rotation));
    EXPECT_TRUE(karat_free(info));
    EXPECT_FALSE(karat_free(&info));
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE));
}

TEST(CStructs, FromANewerHeaderAreRefused) {
    karat_GameConfig config = quiet_config();
    ++config.struct_size;
    EXPECT_EQ(karat_game_create(&config).id, 0);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_UNSUPPORTED, "newer Karat"));
}

} // namespace
} // namespace karat::test
