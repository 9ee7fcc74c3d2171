#include "debug/rig.hpp"

namespace karat::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Rewinding : public testing::Test, public RunnerRig {
protected:
    /// Returns the hash at each tick, from 0.
    std::vector<std::uint64_t> play_about(std::uint64_t ticks) {
        std::vector<std::uint64_t> hashes{world.hash()};
        Random random(5);
        while (hashes.size() <= ticks) {
            if (random.integer(0, 9) == 0) {
                call("input", R"({"tap": ["space", "right"], "tap_ticks": 7})");
            }
            hashes.push_back(play(1));
        }
        return hashes;
    }

    Scratch scratch;
};

TEST_F(Rewinding, ReachesEveryTickAndPlaysForwardToTheFirstHash) {
    const std::vector<std::uint64_t> hashes = play_about(200);
    ASSERT_GT(world.count<Pebble>(), 5);
    for (const std::uint64_t wanted : {199, 0, 1, 29, 30, 31, 200, 77}) {
        debugger.rewind(wanted);
        EXPECT_EQ(world.hash(), hashes[wanted]) << wanted;
    }
    EXPECT_TRUE(debugger.paused());
    for (std::uint64_t wanted = 78; wanted <= 200; ++wanted) {
        ASSERT_EQ(play(1), hashes[wanted]) << wanted;
    }
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Rewinding, KeepsTheInputAfterAnEditAndTheEditAfterARewind) {
    call("input", R"({"hold": "right"})");
    play(100);
    debugger.rewind(40);
    call("edit", R"({"entity": "Runner", "values": {"Runner.speed": 3}})");
    const std::uint64_t edited = play(60);
    EXPECT_EQ(x(), 40 + (60 * 3));

    debugger.rewind(10);
    EXPECT_EQ(world.read<Runner>(runner).speed, 1);
    EXPECT_EQ(play(90), edited);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Rewinding, NewInputTakesOverInTheMiddleOfATap) {
    call("input", R"({"tap": "right", "tap_ticks": 50})");
    play(100);
    debugger.rewind(20);
    call("input", R"({"tap": "space"})");
    EXPECT_EQ(debugger.history().last_tick, 20);
    play(80);
    EXPECT_EQ(x(), 50);
    EXPECT_EQ(world.read<Runner>(runner).jumps, 1);
}

TEST_F(Rewinding, CommandsOfFrameCodeAreNotSentTwice) {
    game.update([&](double) { game.input().send_command("bonus"); });
    const std::uint64_t hash = play(50);
    debugger.rewind(10);
    EXPECT_EQ(play(40), hash);
    play(1);
    EXPECT_EQ(world.read_resource<Score>().points, 50);
}

TEST_F(Rewinding, ASnapshotOutlivesItsBranch) {
    call("input", R"({"hold": "right"})");
    const std::uint64_t hash = play(50);
    call("snapshot", R"({"name": "far"})");
    debugger.rewind(5);
    call("input", R"({"release": "right"})");
    play(10);

    EXPECT_EQ(call("compare", R"({"first": "far"})")["differences"][0]["first"], 50);
    call("rewind", R"({"snapshot": "far"})");
    EXPECT_EQ(world.hash(), hash);
    play(5);
    EXPECT_EQ(x(), 55);
    EXPECT_TRUE(fails_with([&] { call("rewind", R"({"snapshot": "near"})"); }, ErrorCode::NotFound,
                           {"'near'", "far"}));
}

/// However one has wandered, the recording leads to the same world.
TEST(Recording, FollowsAnyWalkThroughTime) {
    const Scratch scratch;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        RunnerRig rig;
        rig.call("snapshot", R"({"name": "mark"})");
        for (std::int32_t move = 0; move < 40; ++move) {
            const DebugHistory history = rig.debugger.history();
            const auto any_tick = static_cast<std::uint64_t>(
                random.integer(static_cast<std::int32_t>(history.first_tick),
                               static_cast<std::int32_t>(history.last_tick)));
            switch (random.integer(0, 9)) {
            case 0:
                rig.call("input", R"({"tap": ["space", "right"], "tap_ticks": 25})");
                break;
            case 1:
                rig.call("edit", fmt::format(R"({{"entity": "Runner", "values": )"
                                             R"({{"Runner.speed": {}}}}})",
                                             move));
                break;
            case 2:
                rig.call("spawn", R"({"values": {"Pebble": {"weight": 7}}})");
                break;
            case 3:
            case 4:
                rig.debugger.rewind(any_tick);
                break;
            case 5:
                rig.call(move % 2 == 0 ? "snapshot" : "rewind",
                         move % 2 == 0 ? R"({"name": "mark"})" : R"({"snapshot": "mark"})");
                break;
            case 6:
                static_cast<void>(rig.debugger.compare(any_tick, history.tick));
                break;
            default:
                rig.play(static_cast<std::uint64_t>(random.integer(1, 45)));
            }
        }
        rig.play(1);
        rig.call("edit", R"({"values": {"Score.points": 3}})");
        const std::uint64_t hash = rig.world.hash();
        rig.debugger.save_recording(scratch / "walk.jsonl");
        EXPECT_EQ(replayed_hash(scratch / "walk.jsonl"), hash);
        EXPECT_THAT(rig.complaints, IsEmpty());
    }
}

TEST_F(Rewinding, NamesWhatDoesNotRepeat) {
    std::int32_t hidden = 0;
    game.fixed_update([&](double) { world.get<Runner>(runner).jumps = ++hidden; });
    play(45);
    debugger.rewind(30);
    play(15);
    EXPECT_THAT(complaints,
                Contains(HasSubstr("(Runner): Runner.jumps is 45 in the first and 60")));
    EXPECT_EQ(call("status")["differing_tick"], 44);
}

TEST_F(Rewinding, CrossesTheGamesOwnRestore) {
    call("input", R"({"hold": "right"})");
    play(10);
    Snapshot own;
    world.save(own);
    play(10);
    world.restore(own);
    const std::uint64_t hash = play(5);
    EXPECT_EQ(tick(), 25);
    EXPECT_EQ(world.tick(), 15);

    debugger.rewind(19);
    EXPECT_EQ(x(), 19);
    EXPECT_EQ(play(6), hash);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Rewinding, TakingOverKeepsTheGamesCommandAndNotATools) {
    play(5);
    game.input().send_command("bonus");
    call("input", R"({"events": [{"command": "another"}]})");
    play(5);
    debugger.rewind(5);
    debugger.take_over();
    play(5);
    EXPECT_EQ(world.read_resource<Score>().points, 1);
}

TEST_F(Rewinding, ASnapshotHasWhatWasOnItsWayAndItsOwnWorld) {
    call("input", R"({"tap": "right", "tap_ticks": 10})");
    play(5);
    game.input().send_command("bonus");
    world.get<Runner>(runner).speed = 2;
    call("snapshot", R"({"name": "mark"})");
    const std::uint64_t hash = play(20);
    call("rewind", R"({"snapshot": "mark"})");
    EXPECT_EQ(play(20), hash);

    debugger.rewind(0);
    debugger.take_over();
    call("rewind", R"({"snapshot": "mark"})");
    EXPECT_EQ(play(20), hash);
}

TEST_F(Rewinding, KeepsWhatTheStartupStageMade) {
    game.schedule().add_system({.stage = Stage::Startup}, [&](double) { world.spawn(Pebble{}); });
    call("snapshot", R"({"name": "early"})");
    const std::uint64_t hash = play(10);
    debugger.rewind(5);
    EXPECT_EQ(play(5), hash);
}

TEST(RewindingChecked, AnEditIsNoFault) {
    const ScopedVariable check("KARAT_CHECK_REWIND", "20");
    RunnerRig rig;
    for (std::int32_t edit = 0; edit < 10; ++edit) {
        rig.play(3);
        rig.call("spawn", R"({"values": {"Pebble": {}}})");
    }
    rig.play(20);
    EXPECT_EQ(rig.world.count<Pebble>(), 10);
}

TEST(RewindingScripts, AHeadlessRunEndsWhenItsScriptIsTakenOver) {
    const Scratch scratch;
    write_text_file(scratch / "in.jsonl", R"({"tick": 500, "end": true})");
    const ScopedVariable input("KARAT_INPUT", scratch / "in.jsonl");
    RunnerRig rig;
    rig.play(10);
    rig.debugger.rewind(5);
    rig.debugger.take_over();
    EXPECT_FALSE(rig.game.step());
}

TEST(Pausing, StopsTicksAndNotFrames) {
    Desk desk;
    Debugger& debugger = desk.game.debugger();
    std::vector<double> frames;
    desk.game.update([&](double dt) { frames.push_back(dt); });
    desk.game.fixed_update([&](double) {
        if (desk.game.world().tick() == 1) {
            debugger.pause();
        }
    });
    desk.game.step_by(1);
    desk.game.step_by(1);
    EXPECT_EQ(desk.game.world().tick(), 2);
    debugger.step();
    desk.game.step_by(1);
    desk.game.step_by(1);
    EXPECT_EQ(desk.game.world().tick(), 3);

    debugger.resume();
    debugger.set_time_scale(0.25);
    desk.game.step_by(2);
    debugger.set_time_scale(10);
    desk.game.step_by(1);
    EXPECT_EQ(desk.game.world().tick(), 3 + 2 + 40);
    EXPECT_THAT(frames, testing::ElementsAre(1, 0, 0.25, 0, 0.5, 10));
}

TEST(Pausing, APlayerWhoTakesOverHoldsNothing) {
    Desk desk;
    const Entity runner = add_runner_rules(desk.game);
    desk.game.debugger().keep_history();
    desk.game.input().inject({.key = Key::Right, .down = true});
    desk.game.step_by(2);
    bool rewinds = true;
    desk.game.update([&](double) {
        if (std::exchange(rewinds, false)) {
            desk.game.debugger().rewind(3);
            desk.game.debugger().take_over();
            desk.game.debugger().resume();
        }
    });
    desk.game.step_by(0);
    desk.game.step_by(1);
    EXPECT_EQ(desk.game.debugger().history().last_tick, 7);
    EXPECT_EQ(desk.game.world().read<Transform2D>(runner).x, 3);
}

TEST(HistoryOff, NothingIsKeptUntilItIsAskedFor) {
    Game game(runner_config());
    add_runner_rules(game);
    game.step();
    EXPECT_FALSE(game.debugger().history().kept);
    game.debugger().keep_history();
    game.step();
    EXPECT_EQ(game.debugger().history().first_tick, 1);
    EXPECT_TRUE(fails_with([&] { game.debugger().save_recording("late.jsonl"); },
                           ErrorCode::InvalidState, {"first tick"}));
}

} // namespace
} // namespace karat::test
