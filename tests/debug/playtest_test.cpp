// Playing a game that is another process.
#include "debug/rig.hpp"
#include "remote/child_process.hpp"
#include "support/eventually.hpp"

#include <sys/stat.h>

namespace karat::test {
namespace {

using testing::HasSubstr;

PlaytestDef sample(const char* fault = "") {
    return {.command = {SAMPLE_GAME, fault}, .environment = {"KARAT_RENDERER=null"}};
}

TEST(Playtests, PlayRewindEditAndReplay) {
    const Scratch scratch;
    Playtest game(sample());
    EXPECT_EQ(game.status().tick, 0);
    game.hold("right");
    EXPECT_FALSE(game.run_until("Runner and Transform2D.x >= 50", 10));
    EXPECT_TRUE(game.run_until("Runner and Transform2D.x >= 50"));
    const PlayStatus first = game.status();
    EXPECT_EQ(first.tick, 50);

    game.rewind(10);
    EXPECT_EQ(game.step(40).hash, first.hash);
    game.rewind(10);
    game.set_number("Runner", "Runner.speed", 2);
    const PlayStatus edited = game.step(40);
    EXPECT_EQ(game.number("Runner", "Transform2D.x"), 90);
    EXPECT_EQ(game.compare(10, 50).at(0).field, "Transform2D.x");
    EXPECT_EQ(game.logs().back().message, "here it comes");

    game.save_recording(scratch / "run.jsonl");
    const PlayStatus replayed = game.replay(scratch / "run.jsonl");
    EXPECT_EQ(replayed.hash, edited.hash);
    EXPECT_EQ(replayed.differing_tick, -1);
    EXPECT_TRUE(fails_with([&] { game.replay(scratch / "none.jsonl"); }, ErrorCode::InvalidState,
                           {"none.jsonl"}));
    EXPECT_EQ(game.status().tick, 50);
    EXPECT_EQ(game.finish(), 0);
    EXPECT_TRUE(fails_with([&] { game.step(); }, ErrorCode::InvalidState, {"finished"}));
}

TEST(Playtests, FindManyAndWorkTheInterface) {
    Playtest game(sample("menu"));
    for (std::int32_t count = 0; count < 210; ++count) {
        game.spawn(R"({"Pebble": {}})");
    }
    EXPECT_EQ(game.find("Pebble").size(), 210);
    EXPECT_THAT(game.widgets(), HasSubstr(R"(button "Bonus")"));
    game.click("Bonus");
    EXPECT_TRUE(game.run_until("Score.points == 1", 5));
    EXPECT_TRUE(fails_with([&] { game.click("Malus"); }, ErrorCode::BadFormat, {"widgets"}));
}

TEST(Playtests, ALaunchedGameWritesItsFilesForWhereItWasLeft) {
    const Scratch scratch;
    PlaytestDef def = sample();
    def.environment.push_back("KARAT_RECORD=" + scratch / "run.jsonl");
    Playtest game(def);
    game.tap("space");
    game.step(70);
    const std::uint64_t hash = game.rewind(33).hash;
    game.finish();
    EXPECT_EQ(replayed_hash(scratch / "run.jsonl"), hash);
}

TEST(Playtests, AnErrorPausesTheGameBeforeItsTick) {
    const Scratch scratch;
    Playtest game(sample("error"));
    EXPECT_TRUE(fails_with([&] { game.step(100); }, ErrorCode::Assertion,
                           {"paused at tick 20", "too slow", "main.cpp"}));
    EXPECT_THAT(game.status().error, HasSubstr("too slow"));
    EXPECT_EQ(game.number("", "Score.points"), 0);
    game.save_recording(scratch / "bug.jsonl");

    game.set_number("Runner", "Runner.speed", 2);
    EXPECT_EQ(game.step(10).tick, 30);
    EXPECT_EQ(game.status().error, "");
    EXPECT_TRUE(fails_with([&] { game.replay(scratch / "bug.jsonl"); }, ErrorCode::Assertion));
}

TEST(Playtests, SayWhatBecameOfAGame) {
    using enum ErrorCode;
    Playtest crashing(sample("crash"));
    for (std::int32_t attempt = 0; attempt < 2; ++attempt) {
        EXPECT_TRUE(fails_with([&] { crashing.step(100); }, InvalidState,
                               {"crashed with signal 6", "last words"}));
    }
    EXPECT_THAT(crashing.output(), HasSubstr("last words"));
    EXPECT_EQ(crashing.finish(), 134);

    Playtest quitting(sample("quit"));
    const PlayStatus last = quitting.step(100);
    EXPECT_TRUE(last.ended);
    EXPECT_EQ(last.tick, 21);
    EXPECT_TRUE(fails_with([&] { quitting.step(); }, InvalidState, {"ended with status 0"}));

    EXPECT_TRUE(fails_with([] { Playtest(sample("setup")); }, InvalidState,
                           {"ended with status 1", "no set-up"}));
    EXPECT_TRUE(fails_with([] { Playtest({.command = {"no-such-game"}}); }, NotFound));
    EXPECT_TRUE(fails_with([] { Playtest({.command = {SAMPLE_GAME}, .folder = "/no/such"}); },
                           InvalidState, {"/no/such"}));
}

TEST(Playtests, AGameInAWindowIsSteppedAndRewoundToo) {
    if (!XServer::available()) {
        GTEST_SKIP() << XServer::requirement;
    }
    XServer server;
    PlaytestDef def = sample();
    def.headless = false;
    Playtest game(def);
    EXPECT_FALSE(server.xdotool({"search", "--sync", "--name", "^Runner$"}).empty());
    EXPECT_EQ(game.step(30).tick, 30);
    EXPECT_EQ(game.rewind(10).tick, 10);
    EXPECT_EQ(game.finish(), 0);
}

TEST(Playtests, AGameThatHangsIsKilled) {
    PlaytestDef def = sample("hang");
    def.timeout_seconds = 3;
    Playtest game(def);
    EXPECT_TRUE(fails_with([&] { game.step(100); }, ErrorCode::InvalidState, {"has hung"}));
    EXPECT_EQ(game.finish(), 137);
}

TEST(Playtests, RunningTwiceFindsAClock) {
    EXPECT_TRUE(run_twice(sample(), 40).same);
    const RunComparison result = run_twice(sample("clock"), 40);
    EXPECT_FALSE(result.same);
    EXPECT_EQ(result.ticks, 21);
    ASSERT_EQ(result.differences.size(), 1);
    EXPECT_THAT(difference_text(result.differences[0]),
                testing::StartsWith("entity 1v1 (Runner): Runner.speed is "));
}

/// A game that was not started by a play-test.
class Attaching : public testing::Test {
protected:
    /// Returns its process, once it is running.
    std::int64_t start(const char* program, const char* attach) {
        write_text_file(scratch / "output", "");
        process.emplace(remote::ChildProcess::Def{
            .command = {"/bin/sh", "-c", R"(echo $$; exec "$0")", program},
            .environment = {"KARAT_HEADLESS=1", "KARAT_RENDERER=null", attach},
            .output_file = scratch / "output"});
        EXPECT_TRUE(
            eventually([&] { return output().find("here it comes") != std::string::npos; }));
        return std::stoll(output());
    }
    std::string output() { return read_text_file(scratch / "output"); }
    static bool is_offered(std::int64_t id) {
        return std::ranges::count(attachable_games(), id) > 0;
    }

    Scratch scratch;
    std::optional<remote::ChildProcess> process;
};

TEST_F(Attaching, OneAtATimeAndTheGamePlaysOn) {
    const std::int64_t id = start(SAMPLE_GAME, "KARAT_ATTACH=1");
    EXPECT_TRUE(is_offered(id));
    struct stat folder{};
    ASSERT_EQ(stat(fmt::format("/tmp/karat-{}", geteuid()).c_str(), &folder), 0);
    EXPECT_EQ(folder.st_mode & 0777U, 0700U);

    std::uint64_t paused_at = 0;
    {
        Playtest game({.process = id});
        game.pause();
        paused_at = game.status().tick;
        EXPECT_EQ(game.rewind(paused_at - 5).tick, paused_at - 5);
        EXPECT_TRUE(fails_with([&] { Playtest({.process = id}); }, ErrorCode::InvalidState,
                               {"another debugger"}));
    }
    Playtest again({.process = id});
    EXPECT_TRUE(eventually([&] { return again.status().tick > paused_at; }));
}

TEST_F(Attaching, IsOffUnlessAskedFor) {
    const std::int64_t id = start(SAMPLE_GAME, "KARAT_ATTACH=");
    EXPECT_FALSE(is_offered(id));
    EXPECT_TRUE(
        fails_with([&] { Playtest({.process = id}); }, ErrorCode::NotFound, {"KARAT_ATTACH"}));
}

TEST_F(Attaching, IsAbsentFromAShippedGame) {
    EXPECT_FALSE(is_offered(start(SHIPPED_GAME, "KARAT_ATTACH=1")));
    EXPECT_THAT(output(), HasSubstr("built without the debugger"));
    const auto has = [](const char* program, std::string_view words) {
        const std::vector<std::byte> bytes = read_file(program);
        return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size())
                   .find(words) != std::string_view::npos;
    };
    for (const char* words : {"a debugger can attach", "/tmp/karat-"}) {
        EXPECT_TRUE(has(SAMPLE_GAME, words)) << words;
        EXPECT_FALSE(has(SHIPPED_GAME, words)) << words;
    }
}

} // namespace
} // namespace karat::test
