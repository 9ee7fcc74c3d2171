// Whole frames of a game: the step, the components and the contact events.
#include "physics_3d/scene.hpp"
#include "sprites/frames.hpp"

#include <karat/game.hpp>
#include <karat/physics_3d.hpp>

namespace karat::bench {
namespace {

void play_in(const Room& room) {
    Game game({.tick_rate = tick_rate,
               .workers = 0,
               .window = WindowKind::Headless,
               .renderer = RendererKind::Null,
               .physics_3d = PhysicsKind::Jolt});
    game.physics_3d().set_settings({.gravity = room.gravity, .sleeping = false});
    const auto collider = [&](Shape3D shape, Vec3 size) {
        return Collider3D{.shape = shape,
                          .width = size.x,
                          .height = size.y,
                          .depth = size.z,
                          .radius = size.x / 2,
                          .friction = room.friction,
                          .restitution = room.restitution};
    };
    for (const auto& [position, size] : room.walls) {
        game.spawn(Transform3D{position.x, position.y, position.z}, collider(Shape3D::Box, size));
    }
    for (const auto& [position, velocity, round] : room.movers) {
        game.spawn(
            Transform3D{position.x, position.y, position.z}, Body3D{.velocity = velocity},
            collider(round ? Shape3D::Sphere : Shape3D::Box, {body_side, body_side, body_side}));
    }

    const double ms = mean_frame_ms([&] { game.step(); });
    double checksum = 0;
    game.query<const Transform3D, const Body3D>().each(
        [&](const Transform3D& place, const Body3D& body) {
            KARAT_ASSERT(!body.asleep, "all must be awake");
            checksum += sum_of({place.x, place.y, place.z}, place.rotation);
        });
    print_result(ms, fmt::format("{}", checksum));
}

} // namespace
} // namespace karat::bench

int main(int argc, char** argv) {
    return karat::report_errors([&] {
        KARAT_ASSERT(argc == 3, "usage: bench_physics_3d SCENE SUBJECT");
        karat::bench::play_in(karat::bench::room_of(argv[1]));
    });
}
