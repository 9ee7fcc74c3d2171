#include "c_api/c_game.hpp"

#include <string>

namespace karat::test {
namespace {

class CScenes : public testing::Test, public CGame {
protected:
    CScenes() {
        karat_file_system_add_text_file(
            karat_assets_files(karat_game_assets(game)), "cave.scene.json",
            R"({"entities": [{"components": {"Transform2D": {}, "Body2D": {}, "Collider2D": {}}}]})");
    }

    void step(int frames) const {
        for (int frame = 0; frame < frames; ++frame) {
            karat_game_step(game);
        }
    }

    karat_Scenes scenes = karat_game_scenes(game);
};

TEST_F(CScenes, ASceneComesFromItsFileBehindATransition) {
    karat_SceneDef def = karat_scene_def_default();
    def.name = "cave";
    def.file = "cave.scene.json";
    karat_scenes_define(scenes, &def);
    std::string heard;
    const auto enter = [](void* user, karat_TextView argument) {
        static_cast<std::string*>(user)->append(argument.data, argument.count);
    };
    karat_scenes_on(scenes, "cave", KARAT_SCENE_MOMENT_ENTER, {enter, &heard, nullptr});
    float cover = 0;
    const auto draw = [](void* user, karat_TransitionFrame frame) {
        *static_cast<float*>(user) = frame.cover;
    };
    karat_scenes_define_transition(scenes, "own", {draw, &cover, nullptr});

    karat_SceneChange change = karat_scene_change_default();
    change.argument = "north";
    change.transition = "own";
    change.cover_ticks = 4;
    karat_scenes_go_to(scenes, "cave", &change);
    step(2);
    EXPECT_EQ(cover, 0.5F);
    EXPECT_EQ(karat_world_entity_count(world), 0);
    step(3);
    EXPECT_EQ(heard, "north");
    EXPECT_EQ(karat_world_entity_count(world), 1);

    karat_scenes_pop(scenes, nullptr);
    step(1);
    EXPECT_EQ(karat_world_entity_count(world), 0);
    karat_scenes_push(scenes, "caev", nullptr);
    EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_NOT_FOUND, "cave"));
}

TEST_F(CScenes, ASideWorldTicksAndRewindsWithTheGame) {
    karat_SideWorldDef def = karat_side_world_def_default();
    def.name = "town";
    const karat_World town =
        karat_side_world_world(karat_worlds_add(karat_game_worlds(game), &def));
    const karat_Entity crate =
        karat_scene_files_spawn(karat_game_scene_files(game), "cave.scene.json", nullptr);
    karat_move_entity(town, world, crate);
    EXPECT_EQ(karat_world_entity_count(world), 0);

    const karat_Snapshot snapshot = karat_snapshot_create();
    karat_world_save(world, snapshot);
    const std::uint64_t before = karat_world_hash(town);
    step(10);
    const std::uint64_t after = karat_world_hash(town);
    EXPECT_NE(after, before);
    karat_world_restore(world, snapshot);
    EXPECT_EQ(karat_world_hash(town), before);
    step(10);
    EXPECT_EQ(karat_world_hash(town), after);
    karat_snapshot_destroy(snapshot);
    EXPECT_STREQ(karat_last_error_text(), nullptr);
}

} // namespace
} // namespace karat::test
