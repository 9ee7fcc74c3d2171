#include "render/frame_plan.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"

#include <algorithm>

namespace karat {

FramePlan::FramePlan(World& world, const Textures& textures, Problems& problems)
    : world_(&world.impl()), textures_(&textures), problems_(&problems),
      camera_type_(&world_->store.types.get(world.id<Camera2D>())),
      query_(&world_->queries.get(world.query<const Camera2D, Without<Hidden>>().id())) {}

std::optional<Surface> FramePlan::target_surface(Texture target) const {
    const TextureEntry* entry = textures_->find(target);
    if (entry == nullptr || !entry->is_target) {
        return std::nullopt;
    }
    const auto [width, height] = entry->size;
    return Surface{target, entry->size, {static_cast<float>(width), static_cast<float>(height)}};
}

void FramePlan::report_camera(Entity camera, std::string_view cause) {
    problems_->report(camera.id, [&] {
        return Error(
            {.code = ErrorCode::InvalidArgument,
             .message = fmt::format("the camera on entity {}v{} shows nothing: {}",
                                    handle_index(camera.id), handle_generation(camera.id), cause)});
    });
}

void FramePlan::gather_cameras(float alpha) {
    cameras_.clear();
    for (const Table* table : query_->tables) {
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Entity entity = table->entities()[row];
            const Camera2D& camera = table->find(*camera_type_)->as<Camera2D>()[row];
            if (!camera.active) {
                continue;
            }
            if (table->find(*world_->store.transform_2d.local) == nullptr) {
                report_camera(entity, "it has no Transform2D");
            } else if (camera.target != Texture() && !target_surface(camera.target)) {
                report_camera(entity, "its target is not a render target of this game");
            } else {
                cameras_.push_back({entity, camera, PoseColumn(*world_, *table).at(row, alpha)});
            }
        }
    }
    std::ranges::sort(cameras_, {}, [](const PlacedCamera& placed) {
        return std::pair(placed.camera.order, handle_index(placed.entity.id));
    });
}

bool FramePlan::has_camera(Texture target) const {
    return std::ranges::any_of(
        cameras_, [&](const PlacedCamera& placed) { return placed.camera.target == target; });
}

void FramePlan::add_pass(const Surface& surface, std::optional<Color> clear,
                         const DrawQueue& queue) {
    const std::size_t first_view = views.size();
    if (surface.target == Texture() && !has_camera(Texture())) {
        views.push_back(flat_view(surface, Canvas()));
    }
    for (const PlacedCamera& placed : cameras_) {
        if (placed.camera.target != surface.target) {
            continue;
        }
        const View view = camera_view(surface, placed.camera, placed.pose);
        if (view.viewport.width > 0 && view.viewport.height > 0) {
            views.push_back(view);
        } else if (!is_finite(inverse(view.to_pixels).position)) {
            report_camera(placed.entity, "its zoom, scale or position is zero, NaN or infinite");
        }
    }
    const auto queued = std::ranges::find(queue.targets(), surface.target, &QueuedTarget::target);
    if (queued != queue.targets().end()) {
        views.push_back(flat_view(surface, {surface.target, Space::Screen}));
        clear = queued->clear ? queued->clear : clear;
    }
    passes.push_back({surface, clear, views.size() - first_view});
}

void FramePlan::add_target(Texture target, const DrawQueue& queue) {
    const bool planned = std::ranges::any_of(
        passes, [&](const PlannedPass& pass) { return pass.surface.target == target; });
    const std::optional<Surface> surface = target_surface(target);
    if (surface && !planned) {
        add_pass(*surface, has_camera(target) ? std::optional(Color{0, 0, 0, 0}) : std::nullopt,
                 queue);
    }
}

void FramePlan::make(const Surface& screen, Color clear_color, const DrawQueue& queue,
                     float alpha) {
    passes.clear();
    views.clear();
    gather_cameras(alpha);
    for (const PlacedCamera& placed : cameras_) {
        add_target(placed.camera.target, queue);
    }
    for (const QueuedTarget& queued : queue.targets()) {
        add_target(queued.target, queue);
    }
    add_pass(screen, clear_color, queue);
}

} // namespace karat
