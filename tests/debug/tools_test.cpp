#include "debug/rig.hpp"

namespace karat::test {
namespace {

class Tools : public testing::Test, public RunnerRig {
protected:
    Tools() {
        world.spawn_many(30, Pebble{5});
        world.spawn(Pebble{9}, Name{world.values().string("boulder")});
    }

    Json value(std::string_view entity, std::string_view path) {
        return call("get", Json{{"entity", entity}, {"path", path}}.dump())["value"];
    }
};

TEST_F(Tools, ConditionsAskAboutEntitiesResourcesAndEvents) {
    call("input", R"({"hold": "right"})");
    play(3);
    call("input", R"({"tap": "jump"})");
    play(1);
    for (const char* condition :
         {"Runner", "Runner and Transform2D.x==4", "Transform2D.x >= 4 and not Pebble",
          "Sprite.size.x > 7.5", "Sprite.blend == alpha", "Sprite.tint == '#ffffff'",
          "Sprite.flip_x == false", "Name.text == \"boulder\" and Pebble.weight == 9",
          "1v1 and Runner", "Score.points == 0", "Jumped", "Jumped.count == 1", "not Camera2D",
          "tick == 4", "count(Pebble.weight == 5 or Name) == 31", "Runner.bag.size == 0",
          "scene == ''", "Runner.friend_of == null", "Score.points > 0 or Runner.jumps == 1"}) {
        EXPECT_TRUE(debugger.holds(condition)) << condition;
    }
    for (const char* condition :
         {"Runner and Pebble", "Runner and Transform2D.y == 40", "not Runner", "0v1 and Runner",
          "9999v1", "Camera2D", "Camera2D.zoom == 1", "Jumped.count > 1", "tick < 4",
          "Name.text != boulder"}) {
        EXPECT_FALSE(debugger.holds(condition)) << condition;
    }
    EXPECT_EQ(call("get", R"({"path": "Jumped.count"})")["value"], Json::array({1}));
    play(1);
    EXPECT_FALSE(debugger.holds("Jumped"));
}

TEST_F(Tools, AMistakeInAConditionIsNamed) {
    using enum ErrorCode;
    const auto refuses = [&](const char* condition, ErrorCode code, const char* words) {
        return fails_with([&] { static_cast<void>(debugger.holds(condition)); }, code, {words});
    };
    EXPECT_TRUE(refuses("", InvalidArgument, "ends where a component should be"));
    EXPECT_TRUE(refuses("Rnner", NotFound, "no component named 'Rnner'"));
    EXPECT_TRUE(refuses("Runner.sped > 1", NotFound, "it has speed, jumps"));
    EXPECT_TRUE(refuses("Runner.speed = 1", InvalidArgument, "should be =="));
    EXPECT_TRUE(refuses("Runner.speed > fast", BadFormat, "speed"));
    EXPECT_TRUE(refuses("Sprite.size > 1", InvalidArgument, "size.x"));
    EXPECT_TRUE(refuses("Sprite.size.q > 1", NotFound, "no part named 'q'"));
    EXPECT_TRUE(refuses("Sprite.blend == glow", BadFormat, "multiply"));
    EXPECT_TRUE(refuses("Runner Pebble", InvalidArgument, "'Pebble' should be 'and'"));
    EXPECT_TRUE(refuses("count(Pebble > 1", InvalidArgument, "not closed"));
    EXPECT_TRUE(refuses("Name.text == 'open", InvalidArgument, "not closed"));
}

TEST_F(Tools, ListsArePaged) {
    const Json first = call("entities", R"({"query": "Pebble"})");
    EXPECT_EQ(first["total"], 31);
    EXPECT_EQ(first["entities"].size(), 25);
    const Json last =
        call("entities", R"({"query": "Pebble", "offset": 30, "values": ["Pebble.weight"]})");
    EXPECT_FALSE(last.contains("next_offset"));
    EXPECT_EQ(last["entities"],
              Json::parse(R"([{"id": "32v1", "name": "boulder", "Pebble.weight": 9}])"));
    EXPECT_EQ(call("types")["types"]["Pebble"], 31);
    EXPECT_EQ(call("types")["types"]["Score"], "resource");
    EXPECT_EQ(call("types", R"({"name": "Runner"})")["fields"]["bag"], "list of i32");
}

TEST_F(Tools, EditEveryKindOfField) {
    call("edit", R"({"entity": "Runner", "values": {
        "Runner": {"motto": "über", "bag": [1, 2], "friend_of": "32v1"}, "Runner.speed": 0.1,
        "Sprite": null, "Pebble.weight": 3}})");
    const auto& self = world.read<Runner>(runner);
    EXPECT_EQ(world.values().text(self.motto), "über");
    EXPECT_EQ(world.read<Pebble>(self.friend_of).weight, 9);
    EXPECT_FALSE(world.has<Sprite>(runner));
    EXPECT_EQ(value("Runner", "Runner"), Json::parse(R"({"speed": 0.1, "jumps": 0, "motto": "über",
                                                         "bag": [1, 2], "friend_of": "32v1"})"));
    EXPECT_TRUE(debugger.holds("Runner.speed == 0.1 and Pebble.weight == 3"));

    call("edit", R"({"entity": "Runner", "values": {"Sprite.size.y": 2.5, "Sprite.tint.g": 16}})");
    EXPECT_EQ(value("Runner", "Sprite.size.y"), 2.5);
    EXPECT_EQ(value("Runner", "Sprite.tint"), "#ff10ff");

    call("edit", R"({"values": {"Score.points": 12}})");
    EXPECT_EQ(call("get")["value"]["Score"]["points"], 12);
}

TEST_F(Tools, SpawnAndDespawn) {
    game.assets().files().add_text_file(
        "rock.prefab.json",
        R"({"version": 1, "entities": [{"components": {"Transform2D": {"x": 1, "y": 2}}}]})");
    const std::string id = call("spawn", R"({"prefab": "rock.prefab.json", "parent": "Runner",
                                             "values": {"Transform2D.x": 5}})")["id"];
    EXPECT_TRUE(debugger.holds(id + " and Transform2D.x == 5 and Transform2D.y == 2"));
    EXPECT_EQ(world.children(runner).size(), 1);
    call("despawn", R"({"entity": "Runner"})");
    EXPECT_FALSE(debugger.holds(id));
}

TEST_F(Tools, AnEditThatFailsChangesNothing) {
    using enum ErrorCode;
    const std::uint64_t hash = world.hash();
    const auto refuses = [&](const char* tool, const char* arguments, ErrorCode code,
                             const char* words) {
        return fails_with([&] { call(tool, arguments); }, code, {words});
    };
    EXPECT_TRUE(refuses("edit", R"({"entity": "Runner", "values": {"Runner.speed": 2,
                                    "Runner.jumps": "many"}})",
                        BadFormat, "jumps"));
    EXPECT_TRUE(refuses("edit", R"({"entity": "Pebble", "values": {}})", InvalidArgument,
                        "31 entities match"));
    EXPECT_TRUE(refuses("edit", R"({"entity": "77v1", "values": {}})", NotFound, "no entity"));
    EXPECT_TRUE(refuses("edit", R"({"values": {"Runner.speed": 2}})", InvalidArgument,
                        "no entity was given"));
    EXPECT_TRUE(refuses("edit", R"({"entity": "Runner", "values": {"Sprite.texture": "no.png"}})",
                        NotFound, "no.png"));
    EXPECT_TRUE(refuses("edit", R"({"entity": "Runner", "valeus": {}})", BadFormat, "valeus"));
    EXPECT_TRUE(refuses("spawn", R"({"values": {"Pebble": {"wait": 1}}})", NotFound, "'wait'"));
    EXPECT_TRUE(refuses("input", R"({"hold": ["right", "rihgt"]})", BadFormat, "rihgt"));
    EXPECT_TRUE(
        refuses("input", R"({"events": [{"action": "fly", "down": true}]})", NotFound, "fly"));
    EXPECT_TRUE(refuses("get", "[1", BadFormat, "not valid JSON"));
    EXPECT_TRUE(refuses("fly", "{}", NotFound, "'fly'"));
    EXPECT_EQ(world.hash(), hash);
    play(1);
    EXPECT_EQ(x(), 0);
}

TEST_F(Tools, ComparingNamesTheEntityAndTheField) {
    play(2);
    call("input",
         R"({"events": [{"key": "right", "down": true}, {"tick": 1, "command": "bonus"}]})");
    const std::uint64_t hash = play(2);
    call("spawn", R"({"values": {"Pebble": {}}})");
    std::vector<std::string> lines;
    for (const Difference& difference : debugger.compare(2, 4)) {
        lines.push_back(difference_text(difference));
    }
    EXPECT_THAT(lines,
                testing::UnorderedElementsAre(
                    "entity 1v1 (Runner): Transform2D.x is 0 in the first and 2 in the second",
                    "Score.points is 0 in the first and 1 in the second",
                    R"(entity 33v1 (Pebble): components is null in the first and ["Pebble"])"
                    " in the second"));
    EXPECT_EQ(tick(), 4);
    EXPECT_NE(world.hash(), hash);
}

TEST_F(Tools, LogsHaveTheirTicksAndAreBounded) {
    game.log().set_listener([](LogLevel, std::string_view) {});
    play(3);
    for (std::int32_t line = 0; line < 1500; ++line) {
        game.log().info("chatter");
    }
    game.log().error("trouble \xFF");
    EXPECT_EQ(call("logs")["total"], 1000);
    EXPECT_EQ(call("logs", R"({"level": "warning"})")["lines"],
              Json::parse(R"([{"number": 1501, "tick": 3, "level": "error", "source": "game",
                               "message": "trouble \uFFFD"}])"));
}

} // namespace
} // namespace karat::test
