#include <karat/graphics_3d.hpp>

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "render3d/system.hpp"

namespace karat {

namespace {

/// A camera as it is now, with its viewport in logical units.
struct Viewpoint {
    Viewpoint(System3D& system, Entity entity) {
        const Renderer& renderer = system.resources.renderer;
        camera = renderer.world.read<Camera3D>(entity);
        const std::optional<Surface> target = renderer.plan.target_surface(camera.target);
        const Vec2 size = target ? target->logical_size : renderer.window.logical_size();
        // As it is drawn: fitted to what lies on the surface.
        const auto [x, y, width, height] = math::intersection(camera.viewport, {0, 0, 1, 1});
        area = {x * size.x, y * size.y, width * size.x, height * size.y};
        const std::optional<render3d::Lens> made = render3d::Lens::of(
            camera, renderer.world.world_transform_3d(entity), area.width / area.height);
        if (!made) {
            fail(ErrorCode::InvalidArgument, "the camera's place or numbers make no view");
        }
        lens = *made;
    }

    [[nodiscard]] Vec3 point_at(Vec2 position, float depth) const {
        require_finite(position, "the screen position");
        const Vec2 offset = position - math::center(area);
        return lens.to_world({2 * offset.x / area.width, -2 * offset.y / area.height}, depth);
    }
    [[nodiscard]] Ray ray_at(Vec2 position) const {
        const Vec3 origin = point_at(position, lens.z_near);
        return {origin, math::normalize3(point_at(position, lens.z_far) - origin)};
    }

    Camera3D camera;
    Rect area;
    render3d::Lens lens;
};

} // namespace

Asset Graphics3D::create_sky(std::string_view name, const SkyDef& def) {
    return system_->on_game_thread().create_sky(name, def);
}

const Quality3D& Graphics3D::quality() const {
    return system_->resources.quality;
}

void Graphics3D::set_quality(const Quality3D& quality) {
    if (quality.shadow_size < 64 || quality.shadow_size > 4096) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("shadow_size is {}, but it must be from 64 to 4096", quality.shadow_size));
    }
    if (!(quality.detail_error >= 0 && quality.detail_error <= 1000)) {
        fail(ErrorCode::InvalidArgument, "detail_error must be from 0 to 1000 pixels");
    }
    system_->on_game_thread().set_quality(quality);
}

const Stats3D& Graphics3D::stats() const {
    if (system_->assets.world.impl().in_tick) {
        fail(ErrorCode::InvalidState, "a tick cannot ask what frames have drawn",
             "ask in an update or draw function");
    }
    return system_->resources.stats;
}

Ray Graphics3D::screen_to_ray(Entity camera, Vec2 position) const {
    return Viewpoint(*system_, camera).ray_at(position);
}

Vec3 Graphics3D::world_to_screen(Entity camera, Vec3 position) const {
    require_finite(position, "the world position");
    const Viewpoint view(*system_, camera);
    const Vec3 seen = view.lens.to_view(position);
    // A point level with the camera is infinitely far out.
    const Vec2 picture = view.lens.to_picture({seen.x, seen.y, seen.z != 0 ? seen.z : 1e-6F});
    const Vec2 middle = math::center(view.area);
    return {middle.x + (picture.x * view.area.width / 2),
            middle.y - (picture.y * view.area.height / 2), seen.z};
}

MeshHit Graphics3D::cast_ray(const Ray& ray, std::uint32_t layers) {
    require_finite(ray.origin, "the ray's origin");
    require_finite(ray.direction, "the ray's direction");
    const Vec3 direction = math::normalize3(ray.direction);
    if (direction == Vec3()) {
        fail(ErrorCode::InvalidArgument, "the ray has no direction");
    }
    return system_->on_game_thread().picker.cast({ray.origin, direction}, layers, render3d::endless,
                                                 false);
}

MeshHit Graphics3D::pick(Entity camera, Vec2 position) {
    const Viewpoint view(*system_, camera);
    const Ray ray = view.ray_at(position);
    if (!math::contains(view.area, position)) {
        return {};
    }
    const float reach = math::distance3(ray.origin, view.point_at(position, view.lens.z_far));
    return system_->on_game_thread().picker.cast(ray, view.camera.layers, reach, true);
}

} // namespace karat
