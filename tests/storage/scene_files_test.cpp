#include "storage/binary_scene.hpp"
#include "storage/rig.hpp"

#include <karat/activity.hpp>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <map>

namespace karat::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::map<std::string, Entity> by_id(const std::vector<SpawnedEntity>& spawned) {
    std::map<std::string, Entity> entities;
    for (const auto& [id, entity] : spawned) {
        entities[id] = entity;
    }
    return entities;
}

/// Made in the order in which a file's entities are, so that the hashes can be compared.
void build_scene(World& world, Asset asset = {}) {
    const Entity boss = world.spawn(Transform2D{.x = 4}, Boss{});
    const Entity pet = world.spawn(Transform2D{.y = 2}, Health{3, boss});
    world.set_parent(pet, boss);
    Everything all = everything(world, pet);
    all.asset = asset;
    world.spawn(all);
    world.set_resource(Health{99, boss});
}

void write_guard(const Studio& studio) {
    studio.write("parts/sword.prefab.json", R"({"entities": [
        {"id": "blade", "components": {"Health": {"points": 1, "healer": "gem"}},
         "children": [{"id": "gem", "components": {"Everything": {"asset": "gem.sum"}}}]}]})");
    studio.write("parts/gem.sum", R"({"value": 5})");
    studio.write("guard.prefab.json", R"({"entities": [
        {"id": "guard", "components": {"Transform2D": {"x": 1, "y": 2}, "Boss": {}, "Health": {}},
         "children": [{"id": "sword", "prefab": "parts\\sword.prefab.json",
                       "overrides": {"gem": {"Everything": {"other": "guard", "i8": 1}}}}]}]})");
}

TEST(SceneFiles, EveryFieldTypeComesBackFromBothForms) {
    Studio studio;
    studio.write("art/a.sum", R"({"value": 2})");
    build_scene(studio.world, studio.assets.load("art/a.sum"));
    const SceneContents contents{.resources = {"Health"}};
    studio.scenes.write(studio.world, "levels/a.scene.json", contents);
    studio.scenes.write(studio.world, "levels/b.scene", contents);
    studio.scenes.convert("levels/a.scene.json", "levels/c.scene");
    studio.scenes.convert("levels/b.scene", "levels/d.scene.json");
    for (const char* name : {"a.scene.json", "b.scene", "c.scene", "d.scene.json"}) {
        World copy;
        studio.scenes.instantiate(copy, fmt::format("levels/{}", name));
        EXPECT_EQ(copy.state_hashes(), studio.world.state_hashes()) << name;
    }
    const std::string json = studio.registry.files.read_text("levels/a.scene.json");
    EXPECT_EQ(studio.registry.files.read_text("levels/d.scene.json"), json);
    EXPECT_THAT(json, HasSubstr(R"("asset": "../art/a.sum")"));
    EXPECT_THAT(json, HasSubstr(R"("f32": 0.1,)"));
    EXPECT_LT(studio.registry.files.read("levels/b.scene").size(), json.size());
}

TEST(SceneFiles, AreWrittenAsVersionOne) {
    Studio studio;
    build_scene(studio.world);
    for (const char* name : {"all.scene.json", "all.scene"}) {
        studio.scenes.write(studio.world, name, {.resources = {"Health"}});
        EXPECT_TRUE(is_version_one(name, studio.registry.files.read(name)));
    }
}

TEST(SceneFiles, FloatsComeBackExactlyFromJson) {
    Studio studio;
    Random random(4);
    std::vector<float> floats{7.038531e-26F, -7.038531e-26F, 1e15F, 1e19F, 16777216};
    std::generate_n(std::back_inserter(floats), 2000,
                    [&] { return std::bit_cast<float>(random.bits()); });
    for (const float value : floats) {
        studio.world.spawn(Everything{.f32 = value, .f64 = value / 3.0});
    }
    studio.scenes.write(studio.world, "a.scene.json");
    World copy;
    studio.scenes.instantiate(copy, "a.scene.json");
    EXPECT_EQ(copy.hash(), studio.world.hash());
}

TEST(SceneFiles, AFileAsWindowsSavesItLoadsAlike) {
    Studio studio;
    studio.write("mes pièces/a.sum", R"({"value": 2})");
    studio.write("a.scene.json",
                 "\xEF\xBB\xBF{\r\n// A note.\r\n\"entities\": [{\"components\":\r\n"
                 R"({"Everything": {"i8": 3.0, "asset": ".\\mes pièces\\a.sum"}}}]})");
    const auto& made = studio.world.read<Everything>(studio.scenes.spawn("a.scene.json"));
    EXPECT_EQ(made.i8, 3);
    EXPECT_EQ(made.asset, studio.assets.load("mes pièces/a.sum"));
}

TEST(SceneFiles, FilesOfVersionOneStillLoad) {
    Studio studio;
    build_scene(studio.world);
    studio.registry.files.mount(absolute_path("tests/storage/version-1"));
    for (const char* name : {"all.scene.json", "all.scene"}) {
        World copy;
        studio.scenes.instantiate(copy, name);
        EXPECT_EQ(copy.state_hashes(), studio.world.state_hashes()) << name;
    }
}

TEST(SceneFiles, PartOfAWorldIsWrittenReadably) {
    Studio studio;
    World& world = studio.world;
    const Entity outside = world.spawn();
    const Entity root = world.spawn(Health{3, outside}, InScene{world.values().string("cave")},
                                    Paused{.by_scene = true}, Hidden{}, Boss{});
    const Entity child = world.spawn(Everything{.mood = Mood::Angry, .other = root});
    world.set_parent(child, root);
    studio.scenes.name_values("Everything.mood", std::vector<std::string>{"calm", "angry"});
    EXPECT_EQ(studio.scenes.to_json(world, {.roots = {child, root}, .without = {"Boss"}}), R"({
  "version": 1,
  "entities": [
    {
      "id": "e1",
      "components": {
        "Health": {"points": 3, "healer": null},
        "Hidden": {}
      },
      "children": [
        {
          "id": "e2",
          "components": {
            "Everything": {"mood": "angry", "other": "e1"}
          }
        }
      ]
    }
  ]
}
)");
}

TEST(SceneFiles, AChainDeeperThanJsonAllowsComesBack) {
    Studio studio;
    Entity last;
    for (std::int32_t depth = 0; depth < 300; ++depth) {
        const Entity next = studio.world.spawn(Health{depth});
        studio.world.set_parent(next, std::exchange(last, next));
    }
    studio.scenes.write(studio.world, "chain.prefab.json");
    studio.write("a.scene.json", R"({"entities": [{"prefab": "chain.prefab.json"}]})");
    World copy;
    studio.scenes.instantiate(copy, "a.scene.json");
    EXPECT_EQ(copy.hash(), studio.world.hash());
}

TEST(SceneFiles, NestedPrefabsTakeOverridesFromTheOutsideIn) {
    Studio studio;
    write_guard(studio);
    studio.write("captain.prefab.json", R"({"entities": [{"prefab": "guard.prefab.json",
        "components": {"Health": {"points": 50}}}]})");
    studio.write("town.scene.json", R"({"entities": [
        {"id": "ann", "prefab": "guard.prefab.json",
         "components": {"Transform2D": {"x": 10}, "Boss": null, "Health": {"healer": "bo/sword/gem"}},
         "overrides": {"sword/gem": {"Everything": {"i8": 2}, "Boss": {}}}},
        {"id": "bo", "prefab": "captain.prefab.json"},
        {"id": "cy", "prefab": "guard.prefab.json", "overrides": {"sword": null}},
        {"id": "tassel", "parent": "ann/sword", "components": {"Health": {"healer": "cy/sword/gem"}}}]})");
    World& world = studio.world;
    const auto made = by_id(studio.scenes.instantiate(world, "town.scene.json", {.y = 100}));
    ASSERT_EQ(world.entity_count(), 8U);
    const Entity ann = made.at("ann");
    EXPECT_EQ(world.read<Transform2D>(ann).x, 10);
    EXPECT_EQ(world.read<Transform2D>(ann).y, 102);
    EXPECT_FALSE(world.has<Boss>(ann));
    EXPECT_EQ(world.read<Health>(ann).healer, made.at("bo/sword/gem"));
    EXPECT_EQ(world.read<Health>(made.at("bo")).points, 50);
    EXPECT_EQ(world.read<Health>(made.at("bo/sword")).healer, made.at("bo/sword/gem"));

    const Entity gem = made.at("ann/sword/gem");
    EXPECT_TRUE(world.has<Boss>(gem));
    EXPECT_EQ(world.read<Everything>(gem).i8, 2);
    EXPECT_EQ(world.read<Everything>(gem).other, ann);
    EXPECT_EQ(world.read<Everything>(made.at("bo/sword/gem")).i8, 1);
    EXPECT_THAT(world.children(made.at("ann/sword")), ElementsAre(gem, made.at("tassel")));
    EXPECT_THAT(world.children(made.at("cy")), ElementsAre());
    EXPECT_EQ(world.read<Health>(made.at("tassel")).healer, Entity());

    const Asset asset = world.read<Everything>(gem).asset;
    EXPECT_EQ(studio.total(asset), 5);
    studio.scenes.spawn("town.scene.json");
    studio.scenes.unload("town.scene.json");
    EXPECT_THAT(studio.assets.loaded(), ElementsAre());
    EXPECT_THAT(studio.errors, ElementsAre());
}

TEST(SceneFiles, SpawningInAQueryReusesIdsAndKeepsReferences) {
    Studio studio;
    write_guard(studio);
    World& world = studio.world;
    const Entity holder = world.spawn(Boss{});
    world.despawn_batch(world.spawn_many(2, Health{}));
    Entity guard;
    world.query<With<Boss>>().each(
        [&](Entity) { guard = studio.scenes.spawn("guard.prefab.json", {.parent = holder}); });
    EXPECT_EQ(world.parent(guard), holder);
    const Entity sword = world.children(guard).at(0);
    EXPECT_EQ(world.read<Health>(sword).healer, world.children(sword).at(0));
}

TEST(SceneFiles, TheParentMayBeAsNewAsItsQuery) {
    Studio studio;
    write_guard(studio);
    World& world = studio.world;
    world.spawn(Boss{});
    Entity holder;
    world.query<With<Boss>>().each([&](Entity) {
        holder = world.spawn();
        studio.scenes.spawn("guard.prefab.json", {.parent = holder});
    });
    EXPECT_EQ(world.children(holder).size(), 1U);
    world.despawn(holder);
    EXPECT_TRUE(fails_with([&] { studio.scenes.spawn("guard.prefab.json", {.parent = holder}); },
                           ErrorCode::StaleHandle));
    EXPECT_EQ(world.entity_count(), 1U);
}

TEST(SceneFiles, WritingAPrefabChangesTheScenesThatUseIt) {
    Studio studio;
    write_guard(studio);
    studio.write("a.scene.json", R"({"entities": [{"prefab": "guard.prefab.json"}]})");
    const Entity first = studio.scenes.spawn("a.scene.json");
    studio.world.get<Health>(first).points = 4;
    studio.scenes.write(studio.world, "guard.prefab.json", {.roots = {first}});
    EXPECT_EQ(studio.world.read<Health>(studio.scenes.spawn("a.scene.json")).points, 4);
}

TEST(SceneFiles, AGainedFieldHasItsDefaultAndALostOneIsNamedOnce) {
    Studio studio;
    studio.write("a.scene.json", R"({"entities": [{"components": {"Health": {"armour": 2}}}]})");
    studio.scenes.spawn("a.scene.json");
    EXPECT_EQ(studio.world.read<Health>(studio.scenes.spawn("a.scene.json")).points, 10);
    EXPECT_THAT(studio.errors, ElementsAre(HasSubstr("Health.armour")));
}

TEST(SceneFiles, AMistakeNamesItsPlaceAndChangesNothing) {
    Studio studio;
    write_guard(studio);
    studio.write("loop.prefab.json",
                 R"({"entities": [{"children": [{"prefab": "back.prefab.json"}]}]})");
    studio.write("back.prefab.json", R"({"entities": [{"prefab": "loop.prefab.json"}]})");
    studio.write("two.prefab.json", R"({"entities": [{}, {}]})");
    studio.write("sick.prefab.json", R"({"entities": [{"children": [
        {"id": "arm", "components": {"Health": {"points": true}}}]}]})");
    const std::uint64_t hash = studio.world.hash();
    const std::vector<std::array<std::string_view, 3>> mistakes{
        {R"("components": {"Health": {"points": "many"}})", "entity 'x'", "Health.points"},
        {R"("components": {"Everything": {"text": null}})", "Everything.text", "is null"},
        {R"("components": {"Everything": {"i8": 128}})", "Everything.i8", "-128 to 127"},
        {R"("components": {"Everything": {"f32": 1e39}})", "Everything.f32", "too large"},
        {R"("components": {"Everything": {"vec3": [1, 2]}})", "Everything.vec3", "3 numbers"},
        {R"("components": {"Everything": {"nested": {"a": []}}})", "nested.a", "no i16"},
        {R"("components": {"Everything": {"friends": ["y"]}})", "friends[0]", "\"y\""},
        {R"("components": {"Helth": {}})", "bad.scene.json:2", "Helth"},
        {R"("components": {"Parent": {}})", "Parent", "only by the engine"},
        {R"("component": {})", "component", "not a known key"},
        {R"("children": [{"id": "x"}])", "children[0].id", "earlier"},
        {R"("parent": "x")", "parent", "must come earlier"},
        {R"("prefab": "none.prefab.json")", "prefab", "does not exist"},
        {R"("prefab": "two.prefab.json")", "two.prefab.json", "not a prefab"},
        {R"("prefab": "loop.prefab.json")", "hold itself",
         "loop.prefab.json -> back.prefab.json -> loop.prefab.json"},
        {R"("prefab": "sick.prefab.json")", "sick.prefab.json:2", "entity 'x/arm'"},
        {R"("prefab": "guard.prefab.json", "overrides": {"axe": {}})", "overrides.axe", "none"},
    };
    for (const auto& [mistake, where, why] : mistakes) {
        studio.scenes.unload("bad.scene.json");
        studio.registry.update();
        studio.write("bad.scene.json", fmt::format(R"({{"resources": {{"Health": {{}}}}, "entities":
            [{{"components": {{"Boss": {{}}}}}}, {{"id": "x", {}}}]}})",
                                                   mistake));
        EXPECT_TRUE(fails_with([&] { studio.scenes.spawn("bad.scene.json"); }, ErrorCode::BadFormat,
                               {where, why}));
        EXPECT_EQ(studio.world.hash(), hash) << mistake;
    }
}

TEST(SceneFiles, AFailedWriteNamesTheFieldAndKeepsTheFile) {
    Studio studio;
    studio.write("a.scene.json", "{}");
    studio.world.spawn(Everything{.asset = {5}});
    EXPECT_TRUE(fails_with([&] { studio.scenes.write(studio.world, "a.scene.json"); },
                           ErrorCode::StaleHandle,
                           {"a.scene.json", "entity 0v1", "Everything.asset"}));
    EXPECT_EQ(studio.registry.files.read_text("a.scene.json"), "{}");
}

TEST(SceneFiles, NewerVersionsAreRefusedByName) {
    Studio studio;
    studio.write("a.scene.json", R"({"version": 2, "things": []})");
    std::vector<std::byte> binary = read_file("tests/storage/version-1/all.scene");
    binary[8] = std::byte{2};
    studio.registry.files.add_file("a.scene", binary);
    for (const char* name : {"a.scene.json", "a.scene"}) {
        EXPECT_TRUE(fails_with([&] { studio.scenes.spawn(name); }, ErrorCode::Unsupported,
                               {name, "scene file of version 2"}));
    }
}

TEST(SceneFiles, PrefabsThatMultiplyAreRefused) {
    Studio studio;
    studio.write("0.prefab.json", R"({"entities": [{}]})");
    for (std::int32_t level = 1; level < 40; ++level) {
        studio.write(fmt::format("{}.prefab.json", level),
                     fmt::format(R"({{"entities": [{{"children": [{{"prefab": "{0}.prefab.json"}},
                         {{"prefab": "{0}.prefab.json"}}]}}]}})",
                                 level - 1));
    }
    EXPECT_TRUE(fails_with([&] { studio.scenes.spawn("39.prefab.json"); }, ErrorCode::LimitExceeded,
                           {"39.prefab.json", "entities"}));
}

TEST(SceneFiles, PrefabsThatNestTooDeeplyAreRefused) {
    Studio studio;
    FileSystem& files = studio.registry.files;
    files.add_text_file("0.prefab.json", R"({"entities": [{}]})");
    for (std::int32_t level = 1; level <= 128; ++level) {
        files.add_text_file(
            fmt::format("{}.prefab.json", level),
            fmt::format(R"({{"entities": [{{"prefab": "{}.prefab.json"}}]}})", level - 1));
    }
    EXPECT_TRUE(studio.scenes.spawn("127.prefab.json"));
    EXPECT_TRUE(fails_with([&] { studio.scenes.spawn("128.prefab.json"); }, ErrorCode::BadFormat,
                           {"0.prefab.json", "more than 128"}));
}

TEST(SceneFiles, ALargePrefabThatIsUsedTooOftenIsRefused) {
    Studio studio;
    studio.write("big.prefab.json",
                 fmt::format(R"({{"entities": [{{"components": {{"Note": {{"text": "{}"}}}}}}]}})",
                             std::string(1'000'000, 'a')));
    const std::vector<std::string> uses(1100, R"({"prefab": "big.prefab.json"})");
    studio.write("a.scene.json", fmt::format(R"({{"entities": [{}]}})", fmt::join(uses, ",")));
    EXPECT_TRUE(fails_with([&] { studio.scenes.spawn("a.scene.json"); }, ErrorCode::LimitExceeded,
                           {"a.scene.json", "written out"}));
}

TEST(SceneFiles, ADamagedFileLoadsOrChangesNothing) {
    Studio studio;
    Random random(1);
    for (const std::string name : {"all.scene.json", "all.scene"}) {
        const std::vector<std::byte> whole = read_file("tests/storage/version-1/" + name);
        const bool is_binary = storage::scene_envelope.fits(whole);
        std::int32_t loads = 0;
        for (std::int32_t round = 0; round < 2000; ++round) {
            std::vector<std::byte> bytes = mutated(whole, random, is_binary ? 20 : 0);
            if (is_binary) {
                storage::Envelope::seal(bytes);
            }
            studio.registry.files.add_file(name, bytes);
            World world;
            const std::uint64_t empty = world.hash();
            try {
                studio.scenes.instantiate(world, name);
                std::ignore = studio.scenes.to_json(world);
                ++loads;
            } catch (const Error& error) {
                ASSERT_THAT(error.what(), HasSubstr(name));
                ASSERT_EQ(world.hash(), empty);
            }
            studio.scenes.unload(name);
            studio.registry.update();
        }
        EXPECT_GT(loads, 20);
        EXPECT_LT(loads, 1900);
    }
}

} // namespace

} // namespace karat::test
