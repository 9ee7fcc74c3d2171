#include "ecs/rig.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat::test {
namespace {

class Trees : public Fixture {
public:
    template <typename... Ts>
    EntityRef spawn_under(Entity parent, const Ts&... components) {
        const EntityRef child = world.spawn(components...);
        child.set_parent(parent);
        return child;
    }
    Vec2 propagated(Entity entity) {
        world.propagate_transforms();
        return world.read<WorldTransform2D>(entity).position;
    }
};

TEST_F(Trees, KeepChildrenInOrder) {
    const Entity root = world.spawn();
    const Entity a = spawn_under(root);
    const Entity b = spawn_under(root);
    const Entity c = spawn_under(root);
    EXPECT_EQ(world.children(root), (Entities{a, b, c}));
    world.set_parent(a, root);
    world.set_parent(c, {});
    EXPECT_EQ(world.children(root), (Entities{b, a}));
    EXPECT_EQ(world.parent(a), root);
    EXPECT_FALSE(world.parent(c));
    world.despawn_batch(Entities{a, b});
    EXPECT_FALSE(world.has<Children>(root));
}

TEST_F(Trees, RefuseCyclesAndEditsOfTheirLinks) {
    const Entity root = world.spawn(Transform2D{});
    const Entity leaf = spawn_under(spawn_under(root));
    const auto invalid = [](const std::function<void()>& action) {
        return fails_with(action, ErrorCode::InvalidArgument);
    };
    EXPECT_TRUE(invalid([&] { world.set_parent(root, leaf); }));
    EXPECT_TRUE(invalid([&] { world.set_parent(leaf, leaf); }));
    EXPECT_TRUE(invalid([&] { world.get<Parent>(leaf).entity = leaf; }));
    EXPECT_TRUE(invalid([&] { world.remove<Children>(root); }));
    EXPECT_TRUE(invalid([&] { world.spawn(Parent{root}); }));
    EXPECT_TRUE(invalid([&] { matching<WorldTransform2D>(world); }));
}

TEST_F(Trees, DropAQueuedLinkThatWouldMakeACycle) {
    const Entities pair = world.spawn_many(2, Health{});
    {
        const QueryRun run(world, world.query<Health>().id());
        world.set_parent(pair[0], pair[1]);
        world.set_parent(pair[1], pair[0]);
    }
    EXPECT_EQ(world.parent(pair[0]), pair[1]);
    EXPECT_FALSE(world.parent(pair[1]));
}

TEST_F(Trees, AreDespawnedWhole) {
    const Entity root = world.spawn();
    const Entity branch = spawn_under(root);
    const Entity sibling = spawn_under(root);
    const Entity leaf = spawn_under(spawn_under(branch));
    world.despawn(branch);
    EXPECT_FALSE(world.alive(leaf));
    EXPECT_EQ(world.children(root), Entities{sibling});
    EXPECT_EQ(world.entity_count(), 2U);
}

TEST_F(Trees, AreClonedWholeWithTheirInnerReferences) {
    const Entity outside = world.spawn();
    const EntityRef root = spawn_under(outside);
    const Entity gun = spawn_under(root, Target{outside});
    spawn_under(root, Target{root});
    root.add(Target{gun});

    const EntityRef copy = root.clone();
    const Entities parts = world.children(copy);
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(world.children(outside), (Entities{root, copy}));
    EXPECT_EQ(copy.read<Target>().entity, parts[0]);
    EXPECT_EQ(world.read<Target>(parts[0]).entity, outside);
    EXPECT_EQ(world.read<Target>(parts[1]).entity, copy.id());
    EXPECT_EQ(root.read<Target>().entity, gun);
}

TEST_F(Trees, ScaleThenRotateThenMoveIn2D) {
    const auto quarter = static_cast<float>(math::pi / 2);
    const Entity root = world.spawn(Transform2D{.x = 100, .rotation = quarter, .scale_x = 2});
    const Entity leaf = spawn_under(spawn_under(root, Transform2D{.x = 10}), Transform2D{.y = 5});
    const Vec2 position = propagated(leaf);
    EXPECT_NEAR(position.x, 95, 1e-4);
    EXPECT_NEAR(position.y, 20, 1e-4);
    EXPECT_EQ(world.world_transform_2d(leaf).position, position);
}

TEST_F(Trees, ScaleThenRotateThenMoveIn3D) {
    const Quat turn = math::quat_from_axis_angle(math::normalize3({1, 2, 3}), 0.7F);
    const Entity root = world.spawn(Transform3D{.x = 1, .z = 4, .rotation = turn, .scale_y = 2});
    const Entity leaf = spawn_under(root, Transform3D{.x = 3, .y = 4, .z = 5});
    tick();
    const Vec3 position = world.read<WorldTransform3D>(leaf).position;
    EXPECT_LT(math::distance3(position, Vec3{1, 0, 4} + math::rotate3({3, 8, 5}, turn)), 1e-5);
    EXPECT_EQ(world.world_transform_3d(leaf).position, position);
}

TEST_F(Trees, ArePropagatedBeforeAndAfterEachTick) {
    const EntityRef root = world.spawn(Transform2D{.x = 1});
    const EntityRef leaf = spawn_under(root, Transform2D{.x = 10});
    float during = 0;
    add({}, [&] {
        during = leaf.read<WorldTransform2D>().position.x;
        root.get<Transform2D>().x = 2;
    });
    tick();
    EXPECT_EQ(during, 11);
    EXPECT_EQ(leaf.read<WorldTransform2D>().position.x, 12);
}

TEST_F(Trees, InheritThroughEntitiesWithNoTransform) {
    const Entity left = world.spawn(Transform2D{.x = 1});
    const Entity right = world.spawn(Transform2D{.x = 2});
    const EntityRef group = spawn_under(left);
    const Entity leaf = spawn_under(group, Transform2D{.x = 10});
    EXPECT_EQ(propagated(leaf).x, 11);
    group.set_parent(right);
    EXPECT_EQ(propagated(leaf).x, 12);
    group.add(Transform2D{.x = 100});
    EXPECT_EQ(propagated(leaf).x, 112);
    group.remove<Transform2D>();
    EXPECT_EQ(propagated(leaf).x, 12);
    world.set_parent(leaf, {});
    EXPECT_FALSE(world.has<WorldTransform2D>(leaf));
    EXPECT_EQ(world.world_transform_2d(leaf).position.x, 10);
}

TEST_F(Trees, AreRecomputedOnlyNearWhatMoved) {
    const Entities roots = world.spawn_many(1024, Transform2D{});
    for (const Entity root : roots) {
        spawn_under(root, Transform2D{});
    }
    const auto recomputed = [&] {
        world.propagate_transforms();
        return matching<Changed<WorldTransform2D>>(world).size();
    };
    EXPECT_EQ(recomputed(), 2048U);
    EXPECT_EQ(recomputed(), 0U);
    world.get<Transform2D>(roots[300]).x = 1;
    EXPECT_EQ(recomputed(), 512U);
}

TEST_F(Trees, MayBeVeryDeep) {
    const Entity root = world.spawn(Transform2D{});
    Entity leaf = root;
    for (int i = 0; i < 50000; ++i) {
        leaf = spawn_under(leaf, Transform2D{.x = 1});
    }
    EXPECT_EQ(propagated(leaf).x, 50000);
    world.clone(root);
    world.despawn(root);
    EXPECT_EQ(world.entity_count(), 50001U);
}

TEST_F(Trees, PassNaNOnAndRecover) {
    const EntityRef root = world.spawn(Transform2D{.x = INFINITY, .rotation = NAN});
    const Entity leaf = spawn_under(root, Transform2D{.x = 1});
    EXPECT_TRUE(std::isnan(propagated(leaf).x));
    root.add(Transform2D{});
    EXPECT_EQ(propagated(leaf).x, 1);
}

} // namespace
} // namespace karat::test
