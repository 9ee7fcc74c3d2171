// The hashes that recordings carry.
#include "debug/rig.hpp"

namespace karat::test {
namespace {

class RecordedHashes : public testing::Test {
protected:
    /// Plays 150 ticks. From `fault` on, the runner is slightly faster.
    void play(std::uint64_t fault, std::size_t crowd = 0) {
        const ScopedVariable frames("KARAT_FRAMES", "150");
        const ScopedVariable reports("KARAT_REPORT", scratch / "report.json");
        Game game(runner_config());
        game.engine_log().set_level(LogLevel::Off);
        const Entity runner = add_runner_rules(game);
        game.world().spawn_many(crowd, Pebble{});
        game.fixed_update([&](double) {
            game.world().get<Runner>(runner).speed = game.world().tick() < fault ? 1 : 1.0001F;
        });
        game.run();
    }
    void record(std::size_t crowd = 0) {
        const ScopedVariable record("KARAT_RECORD", path);
        play(UINT64_MAX, crowd);
    }
    void replay(std::uint64_t fault, std::size_t crowd = 0) {
        const ScopedVariable input("KARAT_INPUT", path);
        play(fault, crowd);
    }
    Json report() { return Json::parse(read_text_file(scratch / "report.json")); }

    Scratch scratch;
    std::string path = scratch / "run.jsonl";
};

TEST_F(RecordedHashes, NameTheFirstTickThatDiffers) {
    record();
    replay(UINT64_MAX);
    EXPECT_EQ(report()["differing_tick"], nullptr);
    for (const std::uint64_t fault : {0, 59, 60, 83, 149}) {
        EXPECT_TRUE(fails_with([&] { replay(fault); }, ErrorCode::InvalidState,
                               {"run.jsonl", fmt::format("first differs at tick {} [", fault)}));
        EXPECT_EQ(report()["differing_tick"], fault);
        EXPECT_EQ(report()["ticks"], 150);
    }
}

TEST_F(RecordedHashes, AreOnlyPeriodicInALargeWorld) {
    record(20'000);
    EXPECT_TRUE(fails_with([&] { replay(83, 20'000); }, ErrorCode::InvalidState,
                           {"first differs in ticks 60 to 119"}));
}

TEST_F(RecordedHashes, AreNotComparedWhenTheyCannotBeOrAreNotWanted) {
    record();
    for (const auto& [name, value] : {std::pair("KARAT_SEED", "9"), {"KARAT_HASHES", "0"}}) {
        const ScopedVariable variable(name, value);
        replay(3);
        EXPECT_EQ(report()["differing_tick"], nullptr) << name;
    }
}

TEST_F(RecordedHashes, DamagedOnesNameTheirLine) {
    for (const char* line : {R"({"tick": 5, "hash": "12"})", R"({"tick": 5, "hash": ""})",
                             R"({"tick": 5, "hash": "0123456789abcdef", "trail": "12345"})",
                             R"({"tick": 1, "hash": "0123456789abcdef", "trail": "12345678"})",
                             R"({"tick": 1, "tool": "record", "arguments": "{}"})",
                             R"({"tick": 1, "tool": "edit", "arguments": "{"})"}) {
        write_text_file(path, fmt::format("{{\"tick\": 6, \"end\": true}}\n{}\n", line));
        EXPECT_TRUE(fails_with([&] { replayed_hash(path); }, ErrorCode::BadFormat, {"run.jsonl:2"}))
            << line;
    }
}

} // namespace
} // namespace karat::test
