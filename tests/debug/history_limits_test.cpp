// The history across saves and reloads, and at the end of its memory.
#include "app/reload_rig.hpp"
#include "debug/rig.hpp"

namespace karat::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// The runner saves at every tenth tick, and past x = 45 is sent back to the start.
class RewindingCheckpoints : public testing::Test {
protected:
    RewindingCheckpoints() {
        rig.game.saves().save("start");
        rig.game.fixed_update([this](double) {
            if (rig.world.tick() % 10 == 0) {
                rig.game.saves().save("auto", fmt::to_string(rig.world.tick()));
            }
            if (rig.x() > 45) {
                rig.game.saves().load("start");
            }
        });
        rig.call("input", R"({"hold": "right"})");
    }

    [[nodiscard]] GameConfig config() const {
        GameConfig own = runner_config();
        own.user_folder = scratch.folder;
        return own;
    }

    Scratch scratch;
    RunnerRig rig{config()};
};

TEST_F(RewindingCheckpoints, TicksThatRunAgainWriteNoSave) {
    rig.play(35);
    const std::vector<std::byte> newest = read_file(scratch / "saves/auto.save");
    rig.debugger.rewind(5);
    rig.play(10);
    EXPECT_EQ(read_file(scratch / "saves/auto.save"), newest);
}

TEST_F(RewindingCheckpoints, LoadsFollowAnEdit) {
    rig.play(50);
    ASSERT_EQ(rig.x(), 3);
    rig.debugger.rewind(40);
    rig.call("edit", R"({"entity": "Runner", "values": {"Transform2D.x": 0}})");
    rig.play(20);
    EXPECT_EQ(rig.x(), 20);

    rig.debugger.rewind(10);
    rig.call("edit", R"({"entity": "Runner", "values": {"Transform2D.x": 44}})");
    rig.play(10);
    EXPECT_EQ(rig.x(), 7);
}

TEST(RewindingSaves, CrossesALoad) {
    const Scratch scratch;
    GameConfig config = runner_config();
    config.user_folder = scratch.folder;
    RunnerRig rig(config);
    rig.call("input", R"({"hold": "right"})");
    rig.play(10);
    rig.game.saves().save("slot");
    rig.play(10);
    rig.game.saves().load("slot");
    const std::uint64_t hash = rig.play(6);
    ASSERT_EQ(rig.x(), 15);

    rig.game.saves().save("slot");
    rig.debugger.rewind(24);
    EXPECT_EQ(rig.x(), 13);
    rig.debugger.rewind(3);
    EXPECT_EQ(rig.play(23), hash);
}

TEST(RewindingReloads, PlaysTheSameInputWithNewCode) {
    ReloadRig rig;
    const auto script = [&](std::int32_t step) {
        return [&rig, step] {
            rig.world.set_resource(Counter{});
            rig.add({.name = "count"}, [&rig, step] {
                rig.world.resource<Counter>().value += rig.game.input().pressed(Key::A) ? step : 0;
            });
        };
    };
    rig.start(script(1));
    rig.tick(40);
    rig.keys->tap(Key::A);
    rig.tick(40);
    rig.game.debugger().rewind(35);
    ASSERT_TRUE(rig.reload(script(100)));
    rig.game.debugger().resume();
    rig.tick(45);
    EXPECT_EQ(rig.world.read_resource<Counter>().value, 100);
    EXPECT_THAT(rig.complaints, IsEmpty());
}

TEST(RewindingReloads, LeavesTheErrorScreen) {
    ReloadRig rig;
    rig.start([&] {
        rig.world.set_resource(Counter{});
        rig.add({.name = "count"}, [&] {
            if (++rig.world.resource<Counter>().value == 10) {
                fail_at_line(3);
            }
        });
    });
    rig.tick(12);
    ASSERT_TRUE(rig.reloader.paused());
    EXPECT_EQ(rig.game.debugger().history().tick, 9);
    rig.game.debugger().rewind(4);
    EXPECT_FALSE(rig.reloader.paused());
    rig.game.debugger().call("edit", R"({"values": {"Counter.value": 50}})");
    rig.game.debugger().resume();
    rig.tick(10);
    EXPECT_EQ(rig.world.read_resource<Counter>().value, 60);
}

TEST(HistoryBudget, ThinsOutThePastAndThenDropsIt) {
    GameConfig config = runner_config();
    config.history_megabytes = 2;
    RunnerRig rig(config);
    rig.world.spawn_many(4000, Pebble{});
    std::vector<std::uint64_t> hashes;
    std::size_t snapshot_size = 0;
    for (std::int32_t stretch = 0; stretch < 200; ++stretch) {
        rig.call("input", R"({"tap": "right", "tap_ticks": 9})");
        hashes.push_back(rig.play(50));
        ASSERT_LE(rig.debugger.history().bytes, 2U << 20U);
        Snapshot snapshot;
        rig.world.save(snapshot);
        snapshot_size = snapshot.size();
    }
    const DebugHistory history = rig.debugger.history();
    EXPECT_GT(history.first_tick, 0);
    // Far more than the same memory would reach with a keyframe for every 30 ticks.
    EXPECT_GT(history.tick - history.first_tick, 4 * 30 * history.budget / snapshot_size);
    const std::uint64_t oldest = (history.first_tick + 49) / 50;
    rig.debugger.rewind(oldest * 50);
    EXPECT_EQ(rig.world.hash(), hashes[oldest - 1]);
    EXPECT_TRUE(fails_with([&] { rig.debugger.rewind(0); }, ErrorCode::InvalidArgument,
                           {"tick 0 is not in the history"}));
}

TEST(HistoryBudget, AWorldThatIsTooLargePlaysOnWithout) {
    GameConfig config = runner_config();
    config.history_megabytes = 1;
    RunnerRig rig(config);
    rig.world.spawn_many(100'000, Pebble{});
    rig.play(3);
    EXPECT_EQ(rig.tick(), 3);
    EXPECT_THAT(rig.complaints, Contains(HasSubstr("does not fit in the 1 MB")));
    EXPECT_TRUE(
        fails_with([&] { rig.debugger.rewind(1); }, ErrorCode::InvalidState, {"KARAT_HISTORY"}));
}

TEST(HistoryBudget, ComparingDoesNotDropThePresent) {
    GameConfig config = runner_config();
    config.history_megabytes = 2;
    RunnerRig rig(config);
    rig.world.spawn_many(6000, Pebble{});
    rig.call("input", R"({"hold": "right"})");
    rig.play(8000);
    const DebugHistory full = rig.debugger.history();
    rig.debugger.rewind(full.first_tick + 1);
    rig.call("edit", R"({"values": {"Score.points": 1}})");
    EXPECT_FALSE(rig.debugger.compare(full.first_tick, full.last_tick).empty());
    rig.play(5);
    EXPECT_EQ(rig.x(), full.first_tick + 6);
}

class RewindingNewCode : public testing::Test, public ReloadRig {
protected:
    Script counting_by(std::int32_t step) {
        return [this, step] {
            world.set_resource(Counter{});
            add({.name = "count"}, [this, step] { world.resource<Counter>().value += step; });
        };
    }
    std::int32_t value_after_replay() {
        game.debugger().rewind(0);
        game.debugger().resume();
        tick(100);
        return world.read_resource<Counter>().value;
    }
};

TEST_F(RewindingNewCode, IsNeverGivenTheOldCodesWorld) {
    start(counting_by(1));
    tick(20);
    ASSERT_TRUE(reload(counting_by(10)));
    tick(80);
    EXPECT_EQ(value_after_replay(), 1000);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(RewindingNewCode, KeepsEditsIfItDoesTheSame) {
    start(counting_by(1));
    tick(50);
    game.debugger().call("edit", R"({"values": {"Counter.value": 5000}})");
    tick(50);
    ASSERT_TRUE(reload());
    EXPECT_EQ(value_after_replay(), 5050);
}

} // namespace
} // namespace karat::test
