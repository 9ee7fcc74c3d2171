#include "app/physics_setup.hpp"

#include "app/game_impl.hpp"
#include "app/provider_choice.hpp"
#include "tile_colliders/tile_collider_system.hpp"

#include <limits>
#include <utility>

namespace karat {

namespace {

void start_overlay(Draw& draw, Space space) {
    draw.set_target({});
    draw.set_space(space);
    draw.set_layer(std::numeric_limits<std::int32_t>::max());
    draw.set_blend(BlendMode::Alpha);
    draw.set_material();
    draw.reset_clip();
}

/// Clip space without its depth: x and y, and the w that divides them.
Vec3 to_clip_space(const Mat4& matrix, Vec3 point) {
    const auto column = [](Vec4 v) { return Vec3{v.x, v.y, v.w}; };
    return (column(matrix.x) * point.x) + (column(matrix.y) * point.y) +
           (column(matrix.z) * point.z) + column(matrix.w);
}

void draw_projected(Draw& draw, const WireLine3D& line, const Mat4& matrix, Vec2 screen) {
    constexpr float nearest = 0.01F;
    Vec3 back = to_clip_space(matrix, line.start);
    Vec3 front = to_clip_space(matrix, line.end);
    if (back.z > front.z) {
        std::swap(back, front);
    }
    if (!(front.z > nearest)) {
        return;
    }
    if (back.z < nearest) {
        back = math::lerp3(back, front, (nearest - back.z) / (front.z - back.z));
    }
    const auto on_screen = [&](Vec3 clip) {
        return Vec2{(1 + (clip.x / clip.z)) * screen.x, (1 - (clip.y / clip.z)) * screen.y} / 2;
    };
    draw.line(on_screen(back), on_screen(front), 1, line.color);
}

} // namespace

PhysicsFactories choose_physics(const GameConfig& config, Providers& injected, Jobs& jobs) {
    return {injected.physics_2d ? std::move(injected.physics_2d) : physics_factory_2d(config),
            injected.physics_3d ? std::move(injected.physics_3d) : physics_factory_3d(config, jobs),
            config.pixels_per_metre};
}

void draw_wireframes(const PhysicsSystem& physics, Draw& draw, Vec2 screen) {
    if (physics.shows_wireframe_2d()) {
        start_overlay(draw, Space::World);
        for (const WireLine2D& line : physics.api_2d.wireframe()) {
            draw.line(line.start, line.end, 1, line.color);
        }
    }
    if (const std::optional<Mat4> matrix = physics.wireframe_view_3d()) {
        start_overlay(draw, Space::Screen);
        for (const WireLine3D& line : physics.api_3d.wireframe()) {
            draw_projected(draw, line, *matrix, screen);
        }
    }
}

std::shared_ptr<TileColliderSystem> Game::Impl::make_tile_colliders() const {
    auto system = std::make_shared<TileColliderSystem>(*maps, physics->attachments_2d());
    physics->before_sync_2d([colliders = system.get()] { colliders->sync(); });
    return system;
}

Physics2D& Game::physics_2d() {
    return impl_->physics->api_2d;
}

Physics3D& Game::physics_3d() {
    return impl_->physics->api_3d;
}

} // namespace karat
