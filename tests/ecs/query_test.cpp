#include "ecs/rig.hpp"

#include <array>
#include <memory>
#include <stdexcept>

namespace karat::test {
namespace {

using Queries = Fixture;
using DuringAQuery = Fixture;

TEST_F(Queries, FilterWithAndWithout) {
    const Query early = world.query<const Position, Without<Frozen>>().id();
    const Entity still = world.spawn(Position{});
    const Entity moving = world.spawn(Position{}, Velocity{1, 2});
    const Entity frozen = world.spawn(Position{}, Velocity{1, 2}, Frozen{});
    world.query<Position, const Velocity, Without<Frozen>>().each(
        [](Position& position, const Velocity& velocity) { position.y += velocity.y; });
    EXPECT_EQ(world.read<Position>(moving).y, 2);
    EXPECT_EQ(world.read<Position>(frozen).y, 0);
    EXPECT_EQ(matching<With<Frozen>>(world), Entities{frozen});
    EXPECT_EQ(visit(world, early), (Entities{still, moving}));
    EXPECT_EQ(world.count(early), 2U);
    EXPECT_EQ((world.query<const Position, Without<Frozen>>().id()), early);
}

TEST_F(Queries, GiveOptionalComponentsAsPointers) {
    const Entity plain = world.spawn(Position{});
    const Entity full = world.spawn(Position{}, Health{1}, Velocity{5, 0});
    world.query<Position, Optional<Health>, Optional<const Velocity>>().each(
        [&](Entity entity, Position& position, Health* health, const Velocity* velocity) {
            EXPECT_EQ(health != nullptr, entity == full);
            position.x = velocity != nullptr ? velocity->x : -1;
            if (health != nullptr) {
                health->points = 2;
            }
        });
    EXPECT_EQ(world.read<Position>(plain).x, -1);
    EXPECT_EQ(world.read<Position>(full).x, 5);
    EXPECT_EQ(world.read<Health>(full).points, 2);
}

TEST_F(Queries, HandOutWholeAlignedColumns) {
    world.spawn_many(1000, Position{}, Health{});
    const std::array terms{QueryTerm{world.id<Position>(), TermKind::Write},
                           QueryTerm{world.id<Health>(), TermKind::Read},
                           QueryTerm{world.id<Frozen>(), TermKind::Without}};
    QueryRun run(world, world.make_query(terms));
    EXPECT_TRUE(fails_with([&] { return run.column(0); }, ErrorCode::InvalidState));
    ASSERT_TRUE(run.next());
    const ColumnView view = run.column(0);
    EXPECT_EQ(view.count, 1000U);
    EXPECT_EQ(view.stride, sizeof(Position));
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(view.data) % 64, 0U);
    EXPECT_TRUE(view.writable);
    EXPECT_FALSE(run.column(1).writable);
    EXPECT_TRUE(fails_with([&] { return run.column(2); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { return run.column(3); }, ErrorCode::InvalidArgument));
    EXPECT_FALSE(run.next());
    EXPECT_FALSE(run.next());
    EXPECT_TRUE(fails_with([&] { return run.entities(); }, ErrorCode::InvalidState));
}

TEST_F(Queries, GiveSpansABatchAtATime) {
    world.spawn_many(3, Health{});
    world.spawn_many(5, Health{}, Frozen{});
    Numbers sizes;
    world.query<const Health>().each_batch(
        [&](std::span<const Entity> entities, std::span<const Health> healths) {
            EXPECT_EQ(entities.size(), healths.size());
            sizes.push_back(static_cast<std::int32_t>(healths.size()));
        });
    EXPECT_TRUE(std::ranges::is_permutation(sizes, Numbers{3, 5}));
}

TEST_F(Queries, VisitEachRowOnceWhenSharedAmongWorkers) {
    const Entities many = world.spawn_many((detail::rows_per_job * 3) + 7, Health{}, Target{});
    const Entities few = world.spawn_many(5, Health{}, Target{}, Frozen{});
    Jobs workers(3);
    world.query<Health, Target>().each_parallel(workers,
                                                [](Entity entity, Health& health, Target& target) {
                                                    ++health.points;
                                                    target.entity = entity;
                                                });
    std::size_t right = 0;
    world.query<const Health, const Target>().each(
        [&](Entity entity, Health health, Target target) {
            right += health.points == 101 && target.entity == entity ? 1 : 0;
        });
    EXPECT_EQ(right, many.size() + few.size());
}

TEST_F(Queries, RefuseAnUnknownKindOfTerm) {
    const std::array terms{QueryTerm{world.id<Health>(), TermKind{8}}};
    EXPECT_TRUE(fails_with([&] { world.make_query(terms); }, ErrorCode::InvalidArgument, {"term"}));
}

TEST_F(Queries, SeeChangesByChunkAndOnlyOnce) {
    const Entities all = world.spawn_many(600, Health{}, Position{});
    EXPECT_EQ(matching<Changed<Health>>(world), all);
    std::ignore = world.read<Health>(all[0]);
    world.get<Position>(all[0]).x = 1;
    matching<const Health>(world);
    EXPECT_EQ(matching<Changed<Health>>(world), Entities{});

    world.get<Health>(all[300]).points = 1;
    EXPECT_EQ(matching<Changed<Health>>(world), Entities(all.begin() + 256, all.begin() + 512));
    world.add(all[0], Health{2});
    world.get<Health>(all[599]).points = 1;
    EXPECT_EQ(matching<Changed<Health>>(world).size(), 256U + 88U);
    matching<Health>(world);
    EXPECT_EQ(matching<Changed<Health>>(world), all);
}

TEST_F(Queries, DoNotSeeTheirOwnWritesButOthersDo) {
    const Entities all = world.spawn_many(3, Health{});
    matching<Changed<Health>>(world);
    EXPECT_EQ((matching<Health, Changed<Health>>(world)), all);
    EXPECT_EQ((matching<Health, Changed<Health>>(world)), Entities{});
    EXPECT_EQ(matching<Changed<Health>>(world), all);
}

TEST_F(Queries, SeeExactlyWhatWasAdded) {
    const Entities old = world.spawn_many(300, Health{});
    EXPECT_EQ(matching<Added<Health>>(world), old);
    const Entity spawned = world.spawn(Health{});
    const Entity gained = world.spawn(Position{});
    world.add(gained, Health{});
    world.add(old[0], Health{1});
    world.add(old[1], Position{});
    world.despawn(old[2]);
    world.remove<Health>(old[3]);
    world.add(old[3], Health{});
    EXPECT_EQ(matching<Added<Health>>(world), (Entities{old[3], spawned, gained}));
    EXPECT_EQ(matching<Added<Health>>(world), Entities{});
}

TEST_F(Queries, TrackChangesForEachSystem) {
    std::array<std::size_t, 2> seen{};
    add({}, [&] { seen[0] += matching<Added<Health>>(world).size(); });
    add({}, [&] { world.spawn(Health{}); });
    add({}, [&] { seen[1] += matching<Added<Health>>(world).size(); });
    tick(5);
    EXPECT_EQ(seen[0], 4U);
    EXPECT_EQ(seen[1], 5U);
}

TEST(KeptColumns, OutliveTheirTableAndTheirWorld) {
    auto world = std::make_unique<World>();
    const Entity entity = world->spawn(Health{42});
    auto run = std::make_unique<QueryRun>(*world, world->query<Health>().id());
    ASSERT_TRUE(run->next());
    const auto* health = reinterpret_cast<const Health*>(run->column(0).data);
    const Entity* entities = run->entities().data();
    const KeptMemory column = run->keep_column(0);
    const KeptMemory ids = run->keep_entities();
    run.reset();
    world->spawn_many(10000, Health{});
    world.reset();
    World other;
    other.spawn(Health{7});
    EXPECT_EQ(health->points, 42);
    EXPECT_EQ(*entities, entity);
}

TEST(KeptColumns, CanBeWrittenWithoutHarmOnceTheTableHasGrown) {
    World world;
    const Entity entity = world.spawn(Health{42});
    QueryRun run(world, world.query<Health, Optional<Position>>().id());
    EXPECT_TRUE(fails_with([&] { return run.keep_column(0); }, ErrorCode::InvalidState));
    ASSERT_TRUE(run.next());
    EXPECT_TRUE(fails_with([&] { return run.keep_column(2); }, ErrorCode::InvalidArgument));
    const KeptMemory absent = run.keep_column(1);
    const KeptMemory column = run.keep_column(0);
    auto* health = reinterpret_cast<Health*>(run.column(0).data);
    run.end();
    EXPECT_TRUE(fails_with([&] { return run.keep_entities(); }, ErrorCode::InvalidState));

    health->points = 43;
    EXPECT_EQ(world.read<Health>(entity).points, 43) << "it is the column itself, not a copy";
    world.spawn_many(10000, Health{});
    const std::uint64_t hash = world.hash();
    health->points = -1;
    EXPECT_EQ(world.hash(), hash);
}

TEST_F(DuringAQuery, StructuralChangesWaitForItsEnd) {
    const Entities originals = world.spawn_many(100, Health{7});
    Entities spawned;
    world.query<Health>().each([&](Entity entity, Health& health) {
        const EntityRef fresh = world.spawn(health);
        fresh.add(Frozen{});
        EXPECT_TRUE(fresh.alive());
        EXPECT_FALSE(fresh.has<Health>());
        spawned.push_back(fresh);
        world.despawn(entity);
        health.points = 0;
        EXPECT_EQ(world.entity_count(), 100U);
    });
    ASSERT_EQ(spawned.size(), 100U);
    EXPECT_EQ((matching<Health, With<Frozen>>(world)), spawned);
    EXPECT_EQ(world.read<Health>(spawned[99]).points, 7);
    EXPECT_FALSE(world.alive(originals[0]));
}

TEST_F(DuringAQuery, AnInnerQueryAppliesNothing) {
    const Entity entity = world.spawn(Health{});
    world.query<Health>().each([&](Health&) {
        world.query<Health>().each([&](Health&) { world.add(entity, Position{}); });
        EXPECT_TRUE(fails_with([&] { return world.read<Position>(entity); }, ErrorCode::NotFound,
                               {"when the query ends"}));
    });
    EXPECT_TRUE(world.has<Position>(entity));
}

TEST_F(DuringAQuery, ChangesToAnEntityThatIsGoneAreDropped) {
    const Entity entity = world.spawn(Health{});
    world.query<Health>().each([&](Health&) {
        world.despawn(entity);
        world.despawn(entity);
        world.add(entity, Position{});
        world.clone(entity);
        world.spawn().set_parent(entity);
    });
    EXPECT_EQ(world.entity_count(), 0U);
}

TEST_F(DuringAQuery, AnExceptionStillEndsIt) {
    const Entity entity = world.spawn(Health{});
    const auto failing = [&](Health&) {
        world.despawn(entity);
        throw std::runtime_error("stop");
    };
    EXPECT_THROW(world.query<Health>().each(failing), std::runtime_error);
    EXPECT_FALSE(world.alive(entity));
}

TEST_F(DuringAQuery, ThatASystemLeavesOpenTheSystemsEndEndsIt) {
    const Query query = world.query<const Health>().id();
    for (const bool parallel : {false, true}) {
        const Entity entity = world.spawn(Health{});
        std::unique_ptr<QueryRun> leaked;
        add({.name = "leak", .parallel = parallel, .access = access<const Health>(world)}, [&] {
            leaked = std::make_unique<QueryRun>(world, query);
            world.despawn(entity);
        });
        tick();
        EXPECT_FALSE(world.alive(entity));
        EXPECT_FALSE(leaked->next());
        leaked.reset();

        const QueryRun later(world, query);
        EXPECT_FALSE(world.spawn(Position{}).has<Position>());
    }
}

} // namespace
} // namespace karat::test
