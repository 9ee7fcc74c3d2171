#include "audio/hearing.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"
#include "render/renderer.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat::audio {

namespace {

constexpr double default_min_distance = 200;

double falloff_gain(Falloff falloff, double distance, double nearest, double farthest) {
    if (falloff == Falloff::None || distance <= nearest) {
        return 1;
    }
    const double rest = distance < farthest ? (farthest - distance) / (farthest - nearest) : 0;
    return falloff == Falloff::Linear ? rest : nearest / distance * std::min(4 * rest, 1.0);
}

} // namespace

Hearing::Hearing(Renderer& renderer)
    : renderer_(&renderer),
      camera_type_(&renderer.world.impl().store.types.get(renderer.world.id<Camera2D>())),
      cameras_(&renderer.world.impl().queries.get(
          renderer.world.query<const Camera2D, const Transform2D, Without<Hidden>>().id())) {}

/// The one that draws first, since later ones are usually insets.
std::optional<WorldTransform2D> Hearing::screen_camera(float alpha) const {
    std::optional<WorldTransform2D> found;
    std::int32_t order = 0;
    for (const Table* table : cameras_->tables) {
        const Camera2D* cameras = table->find(*camera_type_)->as<Camera2D>();
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Camera2D& camera = cameras[row];
            // A script's column view can put any byte in a flag.
            const bool is_active =
                detail::bytes_of(camera)[offsetof(Camera2D, active)] != std::byte{0};
            if (is_active && camera.target == Texture() && (!found || camera.order < order)) {
                found = PoseColumn(renderer_->world.impl(), *table).at(row, alpha);
                order = camera.order;
            }
        }
    }
    return found;
}

void Hearing::begin_frame(float alpha) {
    renderer_->world.impl().propagate();
    ears_ = renderer_->window.layout().logical_size * 0.5F;
    right_ = {1, 0};
    if (const std::optional<WorldTransform2D> camera = screen_camera(alpha)) {
        const Vec2 down = camera->y_axis / math::length(camera->y_axis);
        if (is_finite(down) && is_finite(camera->position)) {
            ears_ = camera->position;
            right_ = {down.y, -down.x};
        }
    }
    if (listener && follow(*listener, alpha)) {
        ears_ = listener->position;
    }
}

bool Hearing::follow(Place& place, float alpha) const {
    if (!place.entity) {
        return true;
    }
    const World::Impl& world = renderer_->world.impl();
    const Location location = world.store.locate(place.entity);
    if (location.table != nullptr &&
        location.table->find(*world.store.transform_2d.local) != nullptr) {
        const Vec2 position = PoseColumn(world, *location.table).at(location.row, alpha).position;
        place.position = is_finite(position) ? position : place.position;
    }
    return world.store.entities.alive(place.entity);
}

Heard Hearing::hear(Vec2 position, const PlayOptions& options) const {
    const double nearest = options.min_distance > 0 ? options.min_distance : default_min_distance;
    const double farthest = options.max_distance > 0 ? options.max_distance : 10 * nearest;
    const double x = double{position.x} - ears_.x;
    const double y = double{position.y} - ears_.y;
    const double distance = std::sqrt((x * x) + (y * y));
    // The listener hovers above the world, so a sound that passes close does not leap across.
    const double pan =
        ((x * right_.x) + (y * right_.y)) / std::sqrt((distance * distance) + (nearest * nearest));
    return {static_cast<float>(
                falloff_gain(options.falloff, distance, std::min(nearest, farthest), farthest)),
            static_cast<float>(pan)};
}

} // namespace karat::audio
