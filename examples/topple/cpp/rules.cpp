#include "topple.hpp"

#include <algorithm>

using namespace karat;

namespace {

constexpr Vec3 start{0, 0.8F, 5};
constexpr float walking_speed = 5;
constexpr float zap_reach = 9;
constexpr float zap_speed = 9; // What it adds to anything that it hits, in metres a second.
constexpr float abyss = -12;

Collider3D box(float width, float height, float depth) {
    return {.width = width, .height = height, .depth = depth};
}

void stack_crates(World& world, Vec3 base, int rows) {
    constexpr float side = 0.9F;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows - row; ++column) {
            const float x = static_cast<float>(2 * column + row + 1 - rows) * 0.52F * side;
            const float y = (static_cast<float>(row) + 0.5F) * side;
            world.spawn(Transform3D{base.x + x, base.y + y, base.z}, Body3D{.mass = 8},
                        box(side, side, side), Crate{},
                        Paint{rgb((row + column) % 2 == 0 ? 0xF2A541 : 0xE8833A)});
        }
    }
}

void build_island(World& world) {
    world.spawn(Transform3D{.y = -0.5F}, box(island_side, 1, island_side),
                Paint{rgb(0x6FBF73), true});
    // Steps, which a character walks up by itself.
    world.spawn(Transform3D{-4.5F, 0.125F, -4.5F}, box(5, 0.25F, 5), Paint{rgb(0xB8C2CC), true});
    world.spawn(Transform3D{-5, 0.375F, -5}, box(4, 0.25F, 4), Paint{rgb(0xD3DAE0), true});
    stack_crates(world, {-5, 0.5F, -5}, 2);
    stack_crates(world, {0, 0, -3.5F}, 4);
    stack_crates(world, {4.8F, 0, -3}, 2);

    // A wrecking ball on a rope.
    world.spawn(Transform3D{.y = 1.1F}, Body3D{.mass = 300, .linear_damping = 0.1F},
                Collider3D{.shape = Shape3D::Sphere, .radius = 0.9F}, Paint{rgb(0x5B6580)},
                Joint3D{.base_anchor = {0, 10, 0}, .limited = true, .max = 8.9F});
    // A paddle, which a motor turns about its middle.
    world.spawn(Transform3D{4.2F, 0.4F, 3}, Body3D{.mass = 60}, box(4.4F, 0.6F, 0.3F),
                Paint{rgb(0xE5484D)},
                Joint3D{.kind = JointKind::Revolute,
                        .axis = {0, 1, 0},
                        .motor_speed = 1.5F,
                        .motor_force = 3000});
}

void start_round(World& world) {
    world.query<With<Paint>>().each([&](Entity entity) { world.despawn(entity); });
    world.set_resource(Round{});
    build_island(world);
    world.spawn(Transform3D{start.x, start.y, start.z},
                Collider3D{.shape = Shape3D::Capsule, .height = 1.5F, .radius = 0.4F},
                Character3D{.gravity_scale = 2, .push_force = 900}, Hero{}, Paint{rgb(0x4468D8)});
}

void walk(const Input& input, Character3D& character, Hero& hero) {
    Vec3 heading{input.action_value("right"), 0, input.action_value("nearer")};
    if (const float length = math::length3(heading); length > 0) {
        hero.facing = heading / length;
        heading = length > 1 ? hero.facing : heading;
    }
    character.velocity.x = heading.x * walking_speed;
    character.velocity.z = heading.z * walking_speed;
    if (character.on_floor && input.action_pressed("jump")) {
        character.velocity.y = 8;
    }
}

void aim_and_zap(Game& game, Entity entity, Vec3 from, Hero& hero) {
    Physics3D& physics = game.physics_3d();
    const Hit3D hit = physics.cast_ray(from, from + hero.facing * zap_reach, {.ignore = entity});
    hero.beam_end = hit.point;
    if (hero.flash > 0 || !game.input().action_down("zap")) {
        return;
    }
    hero.flash = 0.3F;
    if (const float mass = hit.found ? physics.mass(hit.body) : 0; mass > 0) {
        physics.apply_impulse_at(hit.body, hero.facing * (mass * zap_speed), hit.point);
    }
}

void control_hero(Game& game, float dt) {
    game.query<const Transform3D, Character3D, Hero>().each(
        [&](Entity entity, const Transform3D& place, Character3D& character, Hero& hero) {
            hero.flash = std::max(hero.flash - dt, 0.0F);
            walk(game.input(), character, hero);
            aim_and_zap(game, entity, position_of(place), hero);
            if (place.y < abyss) {
                character.velocity = {};
                game.physics_3d().teleport(entity, start + Vec3{0, 4, 0});
            }
        });
}

void count_crates(World& world, double dt) {
    world.query<const Transform3D, With<Crate>>().each(
        [&](Entity entity, const Transform3D& place) {
            if (place.y < abyss) {
                world.despawn(entity);
            }
        });
    if (world.count<With<Crate>>() > 0) {
        world.resource<Round>().seconds += dt;
    }
}

} // namespace

void add_rules(Game& game) {
    start_round(game.world());
    game.fixed_update([&game](double dt) {
        if (game.input().action_pressed("restart")) {
            start_round(game.world());
        }
        control_hero(game, static_cast<float>(dt));
        count_crates(game.world(), dt);
    });
}
