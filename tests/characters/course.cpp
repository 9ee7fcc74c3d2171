#include "characters/course.hpp"

#include "providers/physics/box2d/factory.hpp"
#include "providers/physics/simple/factory.hpp"

#ifdef KARAT_WITH_JOLT
#include "providers/physics/jolt/factory.hpp"
#endif

namespace karat::test {

namespace {

constexpr float half_depth = 10;

PhysicsFactories factories_for(const Variant& variant, [[maybe_unused]] Jobs& jobs) {
    PhysicsFactories factories{[] { return make_simple_physics_2d(64); }, make_simple_physics_3d};
    if (!variant.is_simple) {
        factories.make_2d = [] { return make_box2d_physics(64); };
#ifdef KARAT_WITH_JOLT
        factories.make_3d = [&jobs] { return make_jolt_physics(jobs); };
#endif
    }
    return factories;
}

} // namespace

std::vector<Variant> shaped_variants() {
    return {{"box2d_box"},
            {.name = "box2d_capsule", .is_round = true},
#ifdef KARAT_WITH_JOLT
            {.name = "jolt_box", .is_3d = true},
            {.name = "jolt_capsule", .is_3d = true, .is_round = true}
#endif
    };
}

std::vector<Variant> all_variants() {
    std::vector<Variant> variants = shaped_variants();
    variants.push_back({.name = "simple_2d", .is_simple = true});
    variants.push_back({.name = "simple_3d", .is_3d = true, .is_simple = true, .is_round = true});
    return variants;
}

Course::Course() : physics(world, schedule, factories_for(GetParam(), jobs)) {
    physics.api_2d.set_gravity(pixels({0, -course_gravity}));
    physics.api_3d.set_gravity({0, -course_gravity, 0});
}

Entity Course::block(float left, float bottom, float right, float top, bool one_way) {
    const Vec2 size = Vec2{right - left, top - bottom} * unit;
    const Entity entity =
        is_3d ? world.spawn(Transform3D{}, Collider3D{.width = size.x,
                                                      .height = size.y,
                                                      .depth = 2 * half_depth,
                                                      .one_way = one_way})
              : world.spawn(Transform2D{},
                            Collider2D{.width = size.x, .height = size.y, .one_way = one_way});
    put(entity, Vec2{left + right, bottom + top} / 2);
    return entity;
}

Entity Course::wedge(const std::vector<Vec2>& corners) {
    std::vector<Vec2> flat;
    std::vector<Vec3> solid;
    for (const Vec2 corner : corners) {
        flat.push_back(pixels(corner));
        solid.push_back({corner.x, corner.y, -half_depth});
        solid.push_back({corner.x, corner.y, half_depth});
    }
    Values& values = world.values();
    if (is_3d) {
        return world.spawn(Transform3D{},
                           Collider3D{.shape = Shape3D::Hull, .points = values.list<Vec3>(solid)});
    }
    return world.spawn(Transform2D{},
                       Collider2D{.shape = Shape2D::Polygon, .points = values.list<Vec2>(flat)});
}

Entity Course::terrain(const std::vector<Vec2>& points) {
    std::vector<Vec2> line{pixels(points[0])};
    std::vector<Vec3> triangles;
    for (std::size_t index = 1; index < points.size(); ++index) {
        line.push_back(pixels(points[index]));
        const Vec3 from{points[index - 1].x, points[index - 1].y, 0};
        const Vec3 to{points[index].x, points[index].y, 0};
        const Vec3 out{0, 0, half_depth};
        triangles.insert(triangles.end(),
                         {from + out, to + out, to - out, from + out, to - out, from - out});
    }
    Values& values = world.values();
    if (is_3d) {
        return world.spawn(Transform3D{}, Collider3D{.shape = Shape3D::Mesh,
                                                     .points = values.list<Vec3>(triangles)});
    }
    return world.spawn(Transform2D{},
                       Collider2D{.shape = Shape2D::Chain, .points = values.list<Vec2>(line)});
}

Entity Course::drive(Entity collider, Vec2 velocity, float spin) {
    if (is_3d) {
        world.add(collider, Body3D{BodyKind::Kinematic, {velocity.x, velocity.y, 0}, {0, 0, spin}});
    } else {
        world.add(collider, Body2D{BodyKind::Kinematic, pixels(velocity), -spin});
    }
    return collider;
}

Entity Course::loosen(Entity collider, float mass) {
    if (is_3d) {
        world.add(collider, Body3D{.mass = mass});
    } else {
        world.add(collider, Body2D{.mass = mass});
    }
    return collider;
}

Entity Course::add_character(Vec2 place) {
    const bool is_round = GetParam().is_round;
    const Entity entity =
        is_3d ? world.spawn(Transform3D{},
                            Collider3D{.shape = is_round ? Shape3D::Capsule : Shape3D::Box,
                                       .width = 0.5F,
                                       .depth = 0.5F,
                                       .radius = 0.25F},
                            Character3D{.step_height = 0.2F, .snap_distance = 0.2F})
              : world.spawn(Transform2D{},
                            Collider2D{.shape = is_round ? Shape2D::Capsule : Shape2D::Box,
                                       .width = unit / 2,
                                       .height = unit,
                                       .radius = unit / 4},
                            Character2D{.step_height = 0.2F * unit,
                                        .snap_distance = 0.2F * unit,
                                        .push_force = 300 * unit});
    put(entity, place + Vec2{0, 0.5F});
    return entity;
}

void Course::stand_at(Vec2 place) {
    hero = add_character(place);
    for (std::int32_t tick = 0; tick < 120 && !state().on_floor; ++tick) {
        run(1);
    }
    ASSERT_TRUE(state().on_floor);
}

Vec2 Course::middle_of(Entity entity) {
    if (is_3d) {
        const auto& transform = world.read<Transform3D>(entity);
        return {transform.x, transform.y};
    }
    const auto& transform = world.read<Transform2D>(entity);
    return {transform.x / unit, -transform.y / unit};
}

void Course::put(Entity entity, Vec2 middle) {
    if (is_3d) {
        world.get<Transform3D>(entity) = {.x = middle.x, .y = middle.y};
    } else {
        world.get<Transform2D>(entity) = {pixels(middle).x, pixels(middle).y};
    }
}

void Course::set_velocity(Entity character, Vec2 velocity) {
    if (is_3d) {
        world.get<Character3D>(character).velocity = {velocity.x, velocity.y, 0};
    } else {
        world.get<Character2D>(character).velocity = pixels(velocity);
    }
}

Character3D Course::state() {
    if (is_3d) {
        return world.read<Character3D>(hero);
    }
    const auto& flat = world.read<Character2D>(hero);
    return {.velocity = metres(flat.velocity),
            .drop_through = flat.drop_through,
            .on_floor = flat.on_floor,
            .on_wall = flat.on_wall,
            .on_ceiling = flat.on_ceiling,
            .crushed = flat.crushed,
            .floor = flat.floor,
            .wall = flat.wall,
            .ceiling = flat.ceiling,
            .floor_normal = metres(flat.floor_normal) * unit,
            .wall_normal = metres(flat.wall_normal) * unit,
            .ceiling_normal = metres(flat.ceiling_normal) * unit,
            .floor_point = metres(flat.floor_point),
            .wall_point = metres(flat.wall_point),
            .ceiling_point = metres(flat.ceiling_point),
            .floor_velocity = metres(flat.floor_velocity),
            .moved = metres(flat.moved),
            .air_time = flat.air_time,
            .landing_speed = flat.landing_speed / unit};
}

void Course::run(std::int32_t ticks, const std::function<void()>& after_each) {
    for (std::int32_t tick = 0; tick < ticks && !HasFailure(); ++tick) {
        schedule.run_tick(1.0 / 60);
        if (after_each) {
            after_each();
        }
    }
}

void Course::walk(float speed, std::int32_t ticks, const std::function<void()>& after_each) {
    for (std::int32_t tick = 0; tick < ticks; ++tick) {
        set_velocity(hero, {speed, state().velocity.y});
        run(1, after_each);
    }
}

std::function<void()> Course::stays_on_floor() {
    return [this] { EXPECT_TRUE(state().on_floor) << "at " << feet().x << ", " << feet().y; };
}

} // namespace karat::test
