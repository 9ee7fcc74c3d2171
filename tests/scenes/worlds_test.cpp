#include "scenes/rig.hpp"

namespace karat::test {

namespace {

struct Pack {
    String name;
    Entity favourite;
    ListOf<Entity> friends;
    MapOf<String, String> notes;
};
KARAT_COMPONENT(Pack, name, favourite, friends, notes);

struct Bell {
    std::int32_t strokes = 0;
};
KARAT_COMPONENT(Bell, strokes);

/// Adds a random number to each Counter in each tick.
void add_counting(SideWorld& side) {
    side.schedule().add_system({.name = "count"}, [&world = side.world()](double) {
        world.query<Counter>().each(
            [&](Counter& counter) { counter.value += world.random().integer(1, 1000); });
    });
}

/// A ball that falls onto a floor.
Entity drop_ball(World& world) {
    world.spawn(Transform2D{.y = 100}, Collider2D{.width = 200, .height = 20});
    return world.spawn(Transform2D(), Body2D(), Collider2D{.shape = Shape2D::Circle, .radius = 10});
}

GameConfig sixty_ticks() {
    GameConfig config = quiet_config();
    config.tick_rate = 60;
    return config;
}

class WorldsTest : public testing::Test, public SceneRig {
public:
    WorldsTest() : SceneRig(sixty_ticks()) {}

    SideWorld& town = game.worlds().add({.name = "town"});
};

TEST_F(WorldsTest, EachRunsItsOwnStagesAndHasItsOwnRandomNumbers) {
    SideWorld& cave = game.worlds().add({.name = "cave"});
    std::string order;
    add({}, [&] { order += "game "; });
    for (SideWorld* side : {&town, &cave}) {
        for (const Stage stage : {Stage::Startup, Stage::Tick, Stage::Update}) {
            side->schedule().add_system({.stage = stage}, [&, side, stage](double) {
                order += fmt::format("{}{} ", side->name(), static_cast<int>(stage));
            });
        }
    }
    tick();
    EXPECT_EQ(order, "cave0 town0 game cave3 town3 cave5 town5 ");
    EXPECT_NE(town.world().random().bits(), cave.world().random().bits());
    EXPECT_EQ(&game.worlds().add({.name = "cave"}), &cave);
    EXPECT_THAT(game.worlds().names(), ElementsAre("cave", "town"));
}

TEST_F(WorldsTest, OneStandsStillWhenStoppedOrWhenItsSceneDoes) {
    game.worlds().add({.name = "town", .scene = "level"});
    tick();
    scenes.go_to("level");
    tick(2);
    scenes.push("pause");
    tick();
    EXPECT_EQ(town.world().tick(), 2);
    scenes.pop();
    town.set_running(false);
    tick();
    EXPECT_EQ(town.world().tick(), 2);
}

TEST_F(WorldsTest, EachHasItsOwnPhysics) {
    const Entity ball = drop_ball(town.world());
    const Entity own = world.spawn(Transform2D(), Body2D(), Collider2D());
    tick(90);
    EXPECT_NEAR(town.world().read<Transform2D>(ball).y, 80, 1);
    EXPECT_GT(world.read<Transform2D>(own).y, 200);
    EXPECT_EQ(town.physics_2d().cast_ray({0, 0}, {0, 100}).entity, ball);
    EXPECT_FALSE(game.physics_2d().cast_ray({0, 0}, {0, 100}).found);
    town.clear();
    EXPECT_FALSE(town.physics_2d().cast_ray({0, 0}, {0, 100}).found);
}

TEST_F(WorldsTest, EachHasItsOwnMapsWithTheirCollidersAndPaths) {
    game.assets().files().add_text_file("wall.tmx", R"(
        <map width="3" height="1" tilewidth="32" tileheight="32">
          <tileset firstgid="1" name="plain" tilewidth="32" tileheight="32"><tile id="0"/></tileset>
          <layer id="1" name="Wall" width="3" height="1">
            <properties><property name="solid" type="bool" value="true"/></properties>
            <data encoding="csv">0,1,0</data>
          </layer>
        </map>)");
    const TileMap wall{.map = game.assets().load("wall.tmx")};
    const Entity own = world.spawn(Transform2D(), wall, TileCollider());
    const Entity map = copy_entity(town.world(), world, own);
    const Entity ball = town.world().spawn(Transform2D{.x = 48, .y = -30}, Body2D(),
                                           Collider2D{.shape = Shape2D::Circle, .radius = 10});
    const auto height = [&] { return town.world().read<Transform2D>(ball).y; };
    tick(60);
    EXPECT_NEAR(height(), -10, 1);
    EXPECT_FALSE(town.paths().find(map, {0, 0}, {2, 0}).reached);
    Snapshot snapshot;
    world.save(snapshot);

    town.tile_maps().set_tile(map, 1, {1, 0}, 0);
    const std::vector<std::byte> saved = game.saves().to_bytes(world);
    tick(60);
    EXPECT_GT(height(), 100);
    EXPECT_TRUE(town.paths().find(map, {0, 0}, {2, 0}).reached);
    EXPECT_EQ(game.tile_maps().tile(own, 1, {1, 0}), 1);

    world.restore(snapshot);
    tick(60);
    EXPECT_NEAR(height(), -10, 1);
    game.saves().from_bytes(world, saved);
    EXPECT_EQ(town.tile_maps().tile(map, 1, {1, 0}), 0);
}

TEST_F(WorldsTest, SnapshotsThatAreSavedAgainDoNotDisturbOthers) {
    const Entity counter = town.world().spawn(Counter());
    std::array<Snapshot, 3> ring;
    for (std::int32_t value = 0; value < 9; ++value) {
        town.world().get<Counter>(counter).value = value;
        world.save(ring[static_cast<std::size_t>(value) % ring.size()]);
    }
    for (std::int32_t value = 6; const Snapshot& snapshot : ring) {
        world.restore(snapshot);
        EXPECT_EQ(town.world().read<Counter>(counter).value, value++);
    }
}

TEST_F(WorldsTest, TheGamesSnapshotAndHashCoverThem) {
    const Entity counter = town.world().spawn(Counter());
    drop_ball(town.world());
    add_counting(town);
    tick(10);
    Snapshot snapshot;
    world.save(snapshot);
    tick(40);
    const std::uint64_t hash = world.hash();
    ++town.world().get<Counter>(counter).value;
    EXPECT_NE(world.hash(), hash);

    town.set_running(false);
    world.restore(snapshot);
    tick(40);
    EXPECT_EQ(world.hash(), hash);

    World& late = game.worlds().add({.name = "late"}).world();
    late.spawn(Counter());
    world.restore(snapshot);
    EXPECT_EQ(late.entity_count(), 0);
}

TEST_F(WorldsTest, ASavedGameCoversThemAndTheStack) {
    town.world().spawn(Counter());
    add_counting(town);
    game.worlds().add({.name = "cave"}).set_running(false);
    scenes.go_to("level", {.argument = "2"});
    tick();
    scenes.push("pause", {.transition = "fade"});
    tick(5);
    const std::vector<std::byte> saved = game.saves().to_bytes(world);

    SceneRig other(sixty_ticks());
    other.world.id<Counter>();
    add_counting(other.game.worlds().add({.name = "town"}));
    other.game.saves().from_bytes(other.world, saved);
    EXPECT_THAT(other.complaints, ElementsAre(testing::HasSubstr("'cave'")));
    other.game.worlds().add({.name = "cave"});
    other.game.saves().from_bytes(other.world, saved);
    EXPECT_EQ(other.world.hash(), world.hash());
    tick(50);
    other.tick(50);
    EXPECT_EQ(other.world.hash(), world.hash());
    EXPECT_THAT(other.heard(),
                ElementsAre("show level 2", "suspend level", "enter pause", "show pause"));
}

TEST_F(WorldsTest, SystemsOfEachWorldAreReadersOfTheOthersEvents) {
    std::array<std::int32_t, 3> heard_by{};
    const auto listen = [&](std::size_t index) {
        for (const Bell& bell : town.world().events<Bell>()) {
            heard_by[index] += bell.strokes;
        }
    };
    town.schedule().add_system({.name = "same name"}, [&](double) {
        town.world().send(Bell{1});
        listen(0);
    });
    add({.name = "same name"}, [&] { listen(1); });
    add({.stage = Stage::Update}, [&] { listen(2); });
    tick(3);
    EXPECT_THAT(heard_by, ElementsAre(3, 2, 3));

    // The game's tick has yet to hear the last one, and must again after a restore.
    Snapshot snapshot;
    world.save(snapshot);
    tick();
    world.restore(snapshot);
    tick();
    EXPECT_EQ(heard_by[1], 4);
}

TEST_F(WorldsTest, ATreeMovesWithItsTextsAndLinks) {
    scenes.go_to("level");
    tick();
    Values& values = world.values();
    const Entity stranger = newest;
    const Entity hero = world.spawn(Transform2D{.x = 5}, Hidden());
    const Entity dog = world.spawn(Transform2D{.x = 2}, Pack{.favourite = stranger});
    world.set_parent(dog, hero);
    world.add(hero, Pack{values.string("Zoë"), dog, values.list({stranger, dog}),
                         values.set(MapOf<String, String>(), values.string("owes"),
                                    values.string("two coins"))});
    scenes.push("pause");
    tick();

    World& there = town.world();
    const Entity moved = move_entity(there, world, hero);
    EXPECT_FALSE(world.alive(dog));
    const Pack& pack = there.read<Pack>(moved);
    EXPECT_THAT(there.children(moved), ElementsAre(pack.favourite));
    EXPECT_EQ(there.world_transform_2d(pack.favourite).position.x, 7);
    EXPECT_EQ(there.read<Pack>(pack.favourite).favourite, Entity());
    EXPECT_EQ(there.values().text(pack.name), "Zoë");
    EXPECT_THAT(there.values().items(pack.friends), ElementsAre(Entity(), pack.favourite));
    EXPECT_EQ(there.values().text(there.values().items(pack.notes)[0]), "two coins");
    EXPECT_TRUE(there.has<Hidden>(moved));
    EXPECT_FALSE(there.has<Paused>(moved));

    EXPECT_EQ(scenes.scene_of(copy_entity(world, there, moved)), "pause");
    EXPECT_TRUE(there.alive(moved));
}

TEST_F(WorldsTest, EntitiesCanMoveWhileBothWorldsRunQueries) {
    town.world().spawn(Counter{1});
    world.spawn(Marker());
    town.schedule().add_system({}, [&](double) {
        world.query<With<Marker>>().each([&](Entity) {
            town.world().query<const Counter>().each([&](Entity entity, const Counter&) {
                newest = move_entity(world, town.world(), entity);
            });
        });
    });
    tick();
    EXPECT_EQ(count_of(newest), 1);
    EXPECT_EQ(town.world().entity_count(), 0);
}

TEST_F(WorldsTest, MistakesAreNamedAndChangeNothing) {
    EXPECT_TRUE(fails_with([&] { game.worlds().get("twon"); }, ErrorCode::NotFound, {"town"}));
    town.world().declare({.name = "Counter", .fields = {{"other", FieldType::F64}}});
    const Entity entity = world.spawn(Counter());
    EXPECT_TRUE(fails_with([&] { move_entity(town.world(), world, entity); },
                           ErrorCode::InvalidArgument, {"Counter", "other fields"}));
    EXPECT_TRUE(world.alive(entity));
    EXPECT_EQ(town.world().entity_count(), 0);
    EXPECT_TRUE(fails_with([&] { move_entity(world, world, entity); }, ErrorCode::InvalidArgument));
    add({}, [&] { game.worlds().add({.name = "late"}); });
    EXPECT_TRUE(fails_with([&] { tick(); }, ErrorCode::InvalidState, {"set-up"}));
}

TEST_F(ReloadTest, SideWorldsKeepTheirStateAndGainWhatIsNew) {
    Entity counter;
    const auto edition = [&](std::int32_t step, bool has_more) {
        return [&, step, has_more] {
            SideWorld& town = game.worlds().add({.name = "town"});
            if (has_more) {
                town.world().spawn(Marker());
                game.worlds().add({.name = "cave"}).world().spawn(Marker());
            }
            counter = town.world().spawn(Counter());
            town.schedule().add_system({}, [&, step](double) {
                town.world().get<Counter>(counter).value += step;
                if (step == 100) {
                    fail_at_line(1);
                }
            });
            if (step == 0) {
                fail_at_line(2);
            }
        };
    };
    start(edition(1, false));
    tick(2);
    World& town = game.worlds().get("town").world();
    EXPECT_FALSE(reload(edition(0, true)));
    EXPECT_EQ(town.entity_count(), 1);
    ASSERT_TRUE(reload(edition(100, true)));
    tick();
    EXPECT_TRUE(reloader.paused());
    ASSERT_TRUE(reload(edition(10, true)));
    tick();
    EXPECT_EQ(town.read<Counter>(counter).value, 12);
    EXPECT_EQ(town.entity_count(), 2);
    EXPECT_EQ(game.worlds().get("cave").world().entity_count(), 1);
}

} // namespace

} // namespace karat::test
