// The island, its light and the camera. The model's empty nodes say where things go.
#include "showcase.hpp"

#include <string>

using namespace karat;

namespace {

constexpr Vec3 toward_sun{-0.56F, 0.16F, -0.81F}; // As in make/sky.py.
constexpr Body3D crate_body{.mass = 5};

/// A cylinder of radius 1 and height 1, which stands on its entity and scales with it.
Collider3D unit_cylinder(World& world) {
    constexpr int sides = 26;
    std::vector<Vec3> points;
    for (int side = 0; side < sides; ++side) {
        const Vec2 rim = math::rotate({1, 0}, static_cast<float>(2 * math::pi * side / sides));
        points.push_back({rim.x, 0, rim.y});
        points.push_back({rim.x, 1, rim.y});
    }
    return {.shape = Shape3D::Hull, .points = world.values().list<Vec3>(points)};
}

void dress(Game& game, Entity island) {
    World& world = game.world();
    const Asset stone = game.assets().load("stone.material3d.toml");
    const auto each_mesh = [&](std::string_view kind, auto change) {
        for (const Entity node : nodes_of(game, island, kind)) {
            change(world.get<Mesh3D>(node));
        }
    };
    for (const std::string_view kind : {"Stone", "Paving"}) {
        each_mesh(kind, [&](Mesh3D& mesh) { mesh.material = stone; });
    }
    for (const std::string_view kind : {"Land", "Paving"}) {
        each_mesh(kind, [](Mesh3D& mesh) { mesh.layers |= ground_layer; });
    }
    for (const std::string_view kind : {"Sea", "Isles", "Grass"}) {
        each_mesh(kind, [](Mesh3D& mesh) { mesh.casts_shadow = false; });
    }
    const Asset sea = game.assets().load("sea.material3d.toml");
    each_mesh("Sea", [&](Mesh3D& mesh) { mesh.material = sea; });
}

void add_bodies(Game& game, Entity island) {
    World& world = game.world();
    const Collider3D cylinder = unit_cylinder(world);
    for (const Entity solid : nodes_of(game, island, "Solid")) {
        world.add(solid, cylinder);
    }
    for (const Entity crate : nodes_of(game, island, "Crate")) {
        world.add(crate, Mesh3D{game.assets().load("crate.glb")});
        world.add(crate, Collider3D{});
        world.add(crate, crate_body);
        // One that is pushed into the sea drops back where it started.
        game.fixed_update([&game, crate, home = position_of(world, crate)](double) {
            if (position_of(game.world(), crate).y < -3) {
                game.world().get<Body3D>(crate) = crate_body;
                game.physics_3d().teleport(crate, home + Vec3{0, 3, 0});
            }
        });
    }
}

void add_lights(Game& game, Entity island) {
    game.spawn(math::looking_at(toward_sun, {}),
               DirectionalLight{.color = rgb(0xFFB474), .intensity = 9, .shadow_distance = 50});
    // The afterglow opposite the sun, which keeps what faces the camera from being a silhouette.
    game.spawn(math::looking_at({0.5F, 0.6F, 1}, {}),
               DirectionalLight{.color = rgb(0xD8D4E8), .intensity = 1, .casts_shadow = false});

    const Vec3 lantern = position_of(game.world(), nodes_of(game, island, "Lantern").at(0));
    const Color warm = rgb(0xFFD596);
    const Asset glass =
        game.models().create_material("glass", {.emissive = warm, .emissive_strength = 6});
    game.spawn(Transform3D{lantern.x, lantern.y, lantern.z},
               Mesh3D{.model = game.models().create_cylinder("lantern", 0.13F, 0.32F, 6),
                      .material = glass,
                      .casts_shadow = false});
    game.spawn(math::looking_at(lantern, lantern + Vec3{-0.55F, -1, -0.45F}),
               SpotLight{.color = warm,
                         .intensity = 36,
                         .range = 9,
                         .inner_angle = 0.45F,
                         .outer_angle = 0.75F,
                         .casts_shadow = true});
    game.spawn(Transform3D{.y = 1.8F},
               ParticleEmitter{game.assets().load("fireflies.particles.toml")});
}

void add_sea_life(Game& game, Entity island) {
    const Entity boat = nodes_of(game, island, "Boat").at(0);
    game.animation().tween(boat, "Transform3D.y", 0.07,
                           {.seconds = 2, .ease = Ease::InOutSine, .repeats = -1, .yoyo = true});
    // Each shore is at another point of the same sound, so that they do not break together.
    const Asset surf = game.assets().load("surf.ogg");
    double start = 0;
    for (const Vec3 shore : {Vec3{-11, 0, 7}, Vec3{11, 0, 7}, Vec3{0, 0, -14}}) {
        game.audio().play_at_3d(surf, shore,
                                {.channel = AudioChannel::Ambience,
                                 .volume = 0.6F,
                                 .looping = true,
                                 .start = start,
                                 .min_distance = 6});
        start += 2.7;
    }
}

} // namespace

std::vector<Entity> nodes_of(Game& game, Entity island, std::string_view kind) {
    std::vector<Entity> nodes;
    while (const Entity node = game.animation().find(island, std::string(kind) + "." +
                                                                 std::to_string(nodes.size()))) {
        nodes.push_back(node);
    }
    return nodes;
}

bool has_full_physics(Game& game) {
    return game.physics_3d().capabilities().shapes;
}

Entity add_island(Game& game) {
    const Entity island = game.models().spawn(game.assets().load("island.glb"));
    dress(game, island);
    add_bodies(game, island);
    add_lights(game, island);
    add_sea_life(game, island);
    return island;
}

Entity add_camera(Game& game) {
    return game.spawn(math::looking_at({3.4F, 5, 23}, {-0.7F, 2.1F, 0}),
                      Camera3D{.field_of_view = 0.66F, .z_near = 0.2F}, FlyCamera{},
                      Environment3D{.sky = game.assets().load_as("sky.jpg", "sky"),
                                    .fog_color = rgb(0xE8A090),
                                    .fog_density = 0.003F},
                      PostProcess{.bloom = 0.22F});
}
