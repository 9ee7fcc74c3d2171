// Errors pause a game that can reload, and a fix resumes it.
#include "app/reload_rig.hpp"
#include "support/x_server.hpp"

#include <optional>
#include <stdexcept>

namespace karat::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ScriptError : public ReloadTest {
protected:
    /// Changes every kind of simulation state.
    void make_a_mess(Entity hero) {
        world.get<Counter>(hero).value += 1;
        world.set_resource(Counter{static_cast<std::int32_t>(world.random().integer(0, 99))});
        world.send(Counter{1});
        game.spawn(Transform2D{}).set_parent(hero);
        world.query<const Transform2D>().each(
            [&](Entity entity, const Transform2D&) { world.add(entity, Marker{}); });
    }

    bool broken = true;
};

TEST_F(ScriptError, UndoesItsTickAndPausesUntilItIsFixed) {
    Entity hero;
    start([&] {
        hero = game.spawn(Counter{});
        add({}, [&, fails = broken] {
            make_a_mess(hero);
            if (fails && world.tick() == 2) {
                world.despawn(hero);
                add({.name = "stray"});
                fail_at_line(12);
            }
        });
    });
    tick(2);
    const std::uint64_t hash = world.hash();
    const std::uint64_t frame = game.frame();
    tick(5);
    EXPECT_TRUE(reloader.paused());
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(game.frame(), frame);
    EXPECT_EQ(reloader.error().file, "main.lua");
    EXPECT_EQ(reloader.error().line, 12);
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("main.lua:12: out of cheese")));
    EXPECT_THAT(game.schedule().systems(Stage::Tick), ElementsAre("tick 1"));

    reload();
    tick();
    EXPECT_TRUE(reloader.paused()) << "that save fixed nothing";
    EXPECT_EQ(world.hash(), hash);

    broken = false;
    ASSERT_TRUE(reload());
    EXPECT_EQ(reloader.error().message, "");
    tick(2);
    EXPECT_EQ(world.read<Counter>(hero).value, 4);
}

TEST_F(ScriptError, KeepsTheEarlierTicksOfItsFrame) {
    start([&] {
        world.set_resource(Counter{});
        add({.parallel = true, .access = access<Counter>(world)}, [&] {
            if (++world.resource<Counter>().value == 3) {
                throw std::runtime_error("not an engine error");
            }
        });
    });
    game.step_by(1);
    EXPECT_EQ(world.read_resource<Counter>().value, 2);
    EXPECT_EQ(reloader.error().message, "not an engine error");
}

TEST_F(ScriptError, RepeatsTheTickWithItsInputAndItsTextures) {
    std::int32_t jumps = 0;
    start([&] {
        add({}, [&] {
            if (game.input().pressed(Key::Space)) {
                game.graphics().create_texture("dust", {1, 1, {Color()}});
                if (broken) {
                    fail_at_line(1);
                }
                ++jumps;
            }
        });
    });
    keys->tap(Key::Space);
    tick(3);
    broken = false;
    reload();
    tick(3);
    EXPECT_FALSE(reloader.paused()) << reloader.error().message;
    EXPECT_EQ(jumps, 1);
    EXPECT_TRUE(fails_with([&] { game.graphics().create_texture("dust", {1, 1, {Color()}}); },
                           ErrorCode::InvalidArgument));
}

TEST_F(ScriptError, InAFrameSystemKeepsTheTick) {
    start([&] {
        add({.stage = Stage::Draw}, [&] {
            if (broken && world.tick() == 1) {
                fail_at_line(5);
            }
        });
    });
    tick(3);
    EXPECT_TRUE(reloader.paused());
    EXPECT_EQ(world.tick(), 1U);
    broken = false;
    EXPECT_TRUE(reload());
}

TEST_F(ScriptError, InStartupIsUndoneAndRunsAgain) {
    start([&] {
        add({.stage = Stage::Startup}, [&] {
            game.spawn(Marker{});
            game.schedule().add_set({.name = "late"});
            game.add_plugin({.name = "weather"}, [&] {
                world.add_state_part(
                    {"wind", [](auto&) {}, [](auto) {}, [] { return std::uint64_t{0}; }});
            });
            if (broken) {
                fail_at_line(2);
            }
        });
    });
    EXPECT_EQ(reloader.error().line, 2) << reloader.error().message;
    EXPECT_EQ(world.entity_count(), 0U);
    broken = false;
    ASSERT_TRUE(reload()) << reloader.error().message;
    EXPECT_EQ(world.entity_count(), 1U);
}

TEST_F(ScriptError, InTheFirstRunIsFixedAsIfTheGameHadStartedAfresh) {
    std::optional<QueryRun> left_open;
    start([&] {
        world.spawn_many(5, Counter{1});
        world.set_resource(Counter{1});
        left_open.emplace(world, world.query<Counter>().id());
        fail_at_line(4);
    });
    tick(2);
    EXPECT_EQ(reloader.error().line, 4);

    const auto fixed = [](World& target) { target.spawn(Counter{2}); };
    ASSERT_TRUE(reload([&] { fixed(world); })) << reloader.error().message;
    Game fresh(quiet_config());
    fixed(fresh.world());
    fresh.step_by(0);
    EXPECT_EQ(world.state_hashes(), fresh.world().state_hashes());
}

TEST_F(ScriptError, InAReloadLeavesTheGameWhole) {
    Entity hero;
    const auto good = [&] {
        hero = game.spawn(Counter{});
        add({.name = "mess"}, [&] { make_a_mess(hero); });
    };
    start(good);
    tick(3);
    const std::uint64_t hash = world.hash();
    const auto half_done = [&] {
        game.spawn(Marker{});
        good();
        make_a_mess(hero);
        add({.name = "stray"});
        game.add_plugin({.name = "weather"}, [] {});
    };
    std::int32_t runs = 0;
    const Script throws = [] { fail_at_line(9); };
    const Script reports = [&] { reloader.pause({.message = "caught by the SDK", .line = 9}); };
    const Script throws_in_its_second_run = [&] {
        if (++runs == 2) {
            fail_at_line(9);
        }
    };
    for (const Script& failure : {throws, reports, throws_in_its_second_run}) {
        EXPECT_FALSE(reload([&] {
            half_done();
            failure();
        }));
        tick();
        EXPECT_EQ(reloader.error().line, 9);
        EXPECT_EQ(world.hash(), hash);
        EXPECT_THAT(game.schedule().systems(Stage::Tick), ElementsAre("mess"));
        EXPECT_FALSE(game.has_plugin("weather"));
    }
    EXPECT_EQ(reloader.reload_count(), 0U);

    ASSERT_TRUE(reload(good));
    EXPECT_EQ(world.hash(), hash);
    tick();
    EXPECT_EQ(world.read<Counter>(hero).value, 4);
}

TEST_F(ScriptError, AfterQuitEndsTheGame) {
    start([&] {
        add({}, [&] {
            game.quit();
            fail_at_line(1);
        });
    });
    EXPECT_TRUE(fails_with([&] { tick(); }, ErrorCode::Callback));
}

TEST_F(ScriptError, LetsTheWindowClose) {
    start([] { fail_at_line(1); });
    window->state.close_requested = true;
    EXPECT_FALSE(game.step_by(0));
}

TEST(ScriptErrorInACountedRun, EndsItIfNoFixComes) {
    const ScopedVariable on("KARAT_HOT_RELOAD", "1");
    const ScopedVariable frames("KARAT_FRAMES", "3");
    ReloadRig rig;
    rig.start([&] { rig.add({}, [] { fail_at_line(8); }); });
    EXPECT_TRUE(fails_with([&] { rig.tick(10); }, ErrorCode::Callback, {"main.lua:8"}));
}

TEST(AssetError, PausesUntilTheAssetIsRepaired) {
    const std::string path = testing::TempDir() + "karat tuning.toml";
    write_text_file(path, "sped = 1");
    ReloadRig rig;
    double speed = 0;
    rig.start([&] {
        rig.game.assets().load(path);
        rig.add({.name = "read"}, [&] { speed = Config(rig.game.assets(), path).number("speed"); });
    });
    rig.tick();
    EXPECT_TRUE(rig.reloader.paused());
    write_text_file(path, "speed = 2");
    rig.tick(2);
    EXPECT_FALSE(rig.reloader.paused());
    EXPECT_EQ(speed, 2);
}

} // namespace
} // namespace karat::test
