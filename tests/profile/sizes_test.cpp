// Snapshots' sizes and the counts of memory, against what the allocator has given out.
#include "app/rig.hpp"
#include "support/allocations.hpp"

#include <karat/physics_2d.hpp>
#include <karat/physics_3d.hpp>
#include <karat/profiler.hpp>
#include <karat/tilemap.hpp>
#include <karat/ui.hpp>
#include <karat/worlds.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace karat::test {
namespace {

struct Ledger {
    ListOf<std::int32_t> entries;
};
KARAT_COMPONENT(Ledger, entries);

/// The size that a snapshot gives, over what it frees when it ends after `move_on`.
double size_over_truth(Game& game, const std::function<void()>& move_on) {
    Snapshot snapshot;
    game.world().save(snapshot);
    const auto size = static_cast<double>(snapshot.size());
    move_on();
    const std::size_t before = bytes_in_use();
    snapshot = {};
    return size / static_cast<double>(before - bytes_in_use());
}

/// How much a count grows in `work`, over how much the heap does.
double growth_over_truth(Game& game, std::string_view name, const std::function<void()>& work) {
    const auto counted = [&] {
        const std::vector<MemoryUse> uses = game.profiler().memory();
        return std::ranges::find(uses, name, &MemoryUse::name)->bytes;
    };
    const std::uint64_t counted_before = counted();
    const std::size_t before = bytes_in_use();
    work();
    return static_cast<double>(counted() - counted_before) /
           static_cast<double>(bytes_in_use() - before);
}

/// In rows that touch, so that there are contacts too.
void spawn_bodies(Game& game, bool in_3d) {
    for (int index = 0; index < 500; ++index) {
        const auto place = static_cast<float>(index) * 0.99F;
        if (in_3d) {
            game.spawn(Transform3D{.x = place}, Body3D{}, Collider3D{});
        } else {
            game.spawn(Transform2D{.x = place * Collider2D().width}, Body2D{}, Collider2D{});
        }
    }
}

TEST(SnapshotSize, CountsEachPhysicsProvider) {
    for (const PhysicsKind kind : {PhysicsKind::Automatic, PhysicsKind::Simple}) {
        for (const bool in_3d : {false, true}) {
            GameConfig config = quiet_config();
            config.physics_2d = config.physics_3d = kind;
            Game game(config);
            spawn_bodies(game, in_3d);
            game.step();
            EXPECT_NEAR(size_over_truth(game, [&] { game.step(); }), 1, 0.05)
                << static_cast<int>(kind) << in_3d;
        }
    }
}

TEST(SnapshotSize, CountsValuesThatTheWorldHasLetGo) {
    Game game(quiet_config());
    const EntityRef book = game.spawn(Ledger{});
    std::vector<std::int32_t> entries(100'000);
    game.schedule().add_system({}, [&](double) {
        ++entries[0];
        book.get<Ledger>().entries = game.world().values().list<std::int32_t>(entries);
    });
    game.step();
    const auto until_collected = [&] {
        for (int frame = 0; frame < 10; ++frame) {
            game.step();
        }
    };
    EXPECT_NEAR(size_over_truth(game, until_collected), 1, 0.05);
}

TEST(SnapshotSize, CountsTileEdits) {
    Game game(quiet_config());
    TileMaps& maps = game.tile_maps();
    const Texture picture = game.graphics().create_render_target("tiles", {16, 16});
    const Asset map = maps.create("map", {.grid = {.width = 256, .height = 256},
                                          .tilesets = {maps.create_tileset("set", {picture})},
                                          .layers = {"ground"}});
    const Entity level = game.spawn(Transform2D{}, TileMap{map});
    maps.set_tiles(level, 1, {0, 0, 256, 256}, std::array{1U});
    EXPECT_NEAR(size_over_truth(game, [&] { maps.revert(level); }), 1, 0.05);
}

TEST(SnapshotSize, CountsSideWorlds) {
    Game game(quiet_config());
    game.worlds().add({.name = "cellar"}).world().spawn_many(10'000, Transform2D{});
    Snapshot snapshot;
    const std::size_t before = bytes_in_use();
    game.world().save(snapshot);
    EXPECT_NEAR(static_cast<double>(snapshot.size()) / static_cast<double>(bytes_in_use() - before),
                1, 0.05);
}

TEST(Memory, CountsMostOfWhatEachPartAllocates) {
    Game game(quiet_config());
    game.step();
    spawn_bodies(game, false);
    EXPECT_NEAR(growth_over_truth(game, "physics", [&] { game.step(); }), 0.8, 0.2);

    EXPECT_NEAR(
        growth_over_truth(game, "world", [&] { game.world().spawn_many(10'000, Transform2D{}); }),
        1, 0.05);

    game.ui().add({}, WidgetKind::Box);
    const auto add_widgets = [&] {
        for (int widget = 0; widget < 1000; ++widget) {
            game.ui().add({}, WidgetKind::Label, {.text = "Play"});
        }
    };
    EXPECT_NEAR(growth_over_truth(game, "interface", add_widgets), 0.9, 0.1);
}

} // namespace
} // namespace karat::test
