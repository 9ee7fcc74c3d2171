// Scenes whose entities come from scene files.
#include "scenes/rig.hpp"

namespace karat::test {

namespace {

/// A file with a counter that has a child, a map of its own, and one that all such files share.
std::string room_file(std::string_view name) {
    return fmt::format(R"({{"entities": [
        {{"components": {{"Counter": {{"value": 3}}}}, "children": [{{"components": {{"Marker": {{}}}}}}]}},
        {{"components": {{"TileMap": {{"map": "{}.tmx"}}}}}},
        {{"components": {{"TileMap": {{"map": "shared.tmx"}}}}}}]}})",
                       name);
}

class RoomRig : public SceneRig {
public:
    explicit RoomRig(const GameConfig& config = quiet_config()) : SceneRig(config) {
        world.id<Counter>();
        world.id<Marker>();
        for (const std::string name : {"cave", "hall", "shared"}) {
            files.add_text_file(name + ".tmx",
                                R"(<map width="1" height="1" tilewidth="8" tileheight="8"/>)");
        }
        for (const std::string name : {"cave", "hall"}) {
            files.add_text_file(name + ".scene.json", room_file(name));
            scenes.define({.name = name, .file = name + ".scene.json", .unload_assets = true});
        }
    }

    std::vector<std::string> loaded_maps() {
        std::vector<std::string> paths;
        for (const Asset asset : game.assets().loaded()) {
            if (const std::string path = game.assets().info(asset).path; path.ends_with(".tmx")) {
                paths.push_back(path);
            }
        }
        return paths;
    }
    /// The scene of each child that a file made.
    std::vector<std::string> owners() {
        std::vector<std::string> names;
        world.query<With<Marker>>().each(
            [&](Entity entity) { names.push_back(scenes.scene_of(entity)); });
        std::ranges::sort(names);
        return names;
    }

    FileSystem& files = game.assets().files();
};

class RoomTest : public testing::Test, public RoomRig {};

TEST_F(RoomTest, AFilesEntitiesAreThereForEnterAndGoWithTheirScene) {
    std::vector<std::string> at_enter;
    scenes.on("hall", SceneMoment::Enter, [&](std::string_view) { at_enter = owners(); });
    scenes.go_to("cave");
    scenes.load("hall");
    tick();
    EXPECT_THAT(at_enter, ElementsAre("cave", "hall"));
    scenes.unload("hall");
    tick();
    EXPECT_THAT(owners(), ElementsAre("cave"));
    EXPECT_EQ(world.entity_count(), 4);
}

TEST_F(RoomTest, AssetsGoWithTheLastSceneThatNamesThem) {
    scenes.go_to("cave");
    tick();
    EXPECT_THAT(loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));
    scenes.go_to("hall");
    tick();
    EXPECT_THAT(loaded_maps(), ElementsAre("hall.tmx", "shared.tmx"));
    scenes.go_to("title");
    tick();
    EXPECT_THAT(loaded_maps(), IsEmpty());
    scenes.go_to("cave");
    tick();
    EXPECT_THAT(loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(RoomTest, AssetsStayUnlessTheSceneAsks) {
    scenes.define({.name = "cave", .file = "cave.scene.json"});
    scenes.go_to("cave");
    scenes.go_to("title");
    tick(2);
    EXPECT_THAT(loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));
}

TEST_F(RoomTest, ASnapshotKeepsTheAssetsOfItsScenes) {
    scenes.go_to("cave");
    tick();
    Snapshot snapshot;
    world.save(snapshot);
    scenes.go_to("title");
    tick(3);
    world.restore(snapshot);
    snapshot = {};
    tick(2);
    EXPECT_THAT(loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));

    world.save(snapshot);
    scenes.go_to("title");
    tick(3);
    EXPECT_THAT(loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));
    world.save(snapshot);
    tick();
    EXPECT_THAT(loaded_maps(), IsEmpty());
}

TEST_F(RoomTest, ASavedGameBringsTheEntitiesAndTheirAssetsWithoutTheFile) {
    count_in_ticks();
    scenes.go_to("cave");
    tick(2);
    RoomRig other;
    other.files.add_text_file("cave.scene.json", "gone");
    other.count_in_ticks();
    other.game.saves().from_bytes(other.world, game.saves().to_bytes(world));
    tick();
    other.tick();
    EXPECT_EQ(other.world.hash(), world.hash());
    EXPECT_THAT(other.loaded_maps(), ElementsAre("cave.tmx", "shared.tmx"));
}

TEST_F(RoomTest, AFileWrittenFromOneSceneCanFillAnother) {
    scenes.go_to("cave");
    scenes.push("pause", {.hide_below = true});
    tick();
    files.add_text_file("hall.scene.json", game.scene_files().to_json(world));
    game.assets().reload(game.assets().load("hall.scene.json"));
    scenes.go_to("hall");
    tick();
    EXPECT_THAT(owners(), ElementsAre("hall"));
    world.query<With<Paused>>().each([](Entity) { ADD_FAILURE() << "it is still paused"; });
}

TEST_F(RoomTest, AMissingFileIsNamed) {
    scenes.define({.name = "cave", .file = "caev.scene.json"});
    scenes.go_to("cave");
    EXPECT_TRUE(fails_with([&] { tick(); }, ErrorCode::NotFound, {"caev.scene.json"}));
}

TEST(RoomReload, AMistakeInAFileLeavesTheEarlierSceneUntilItIsFixed) {
    RoomRig rig(reloading_config());
    rig.files.add_text_file("hall.scene.json",
                            R"({"entities": [{"components": {"Cuonter": {}}}]})");
    rig.start([] {});
    rig.scenes.go_to("cave");
    rig.tick();
    rig.scenes.go_to("hall");
    rig.tick();
    EXPECT_THAT(rig.reloader.error().message, testing::HasSubstr("Cuonter"));
    EXPECT_THAT(rig.owners(), ElementsAre("cave"));

    rig.files.add_text_file("hall.scene.json", room_file("hall"));
    rig.game.assets().reload(rig.game.assets().load("hall.scene.json"));
    ASSERT_TRUE(rig.reload());
    rig.tick(3);
    EXPECT_THAT(rig.owners(), ElementsAre("hall"));
    // The reload's own snapshot may hold the cave's.
    EXPECT_THAT(rig.loaded_maps(), testing::IsSupersetOf({"hall.tmx", "shared.tmx"}));
}

} // namespace

} // namespace karat::test
