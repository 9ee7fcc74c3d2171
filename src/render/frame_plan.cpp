#include "render/frame_plan.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"

#include <algorithm>

namespace karat {

FramePlan::FramePlan(World& world, const Textures& textures, Problems& problems)
    : world_(&world.impl()), textures_(&textures), problems_(&problems),
      camera_type_(&world_->store.types.get(world.id<Camera2D>())),
      effects_type_(&world_->store.types.get(world.id<PostProcess>())),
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

PlannedPass& FramePlan::empty_pass() {
    const PlannedPass& last = passes.back();
    if (last.view_count > 0 || last.effects) {
        passes.push_back({last.surface});
    }
    return passes.back();
}

void FramePlan::add_view(const View& view) {
    PlannedPass& pass = passes.back().effects ? empty_pass() : passes.back();
    ++pass.view_count;
    views.push_back(view);
}

void FramePlan::add_view_over(const Surface& surface, PixelRect area, const CameraBelow& camera) {
    if (over_cameras != nullptr) {
        View view = flat_view(surface, Canvas());
        view.viewport = area;
        view.below = camera;
        add_view(view);
    }
}

void FramePlan::add_camera(const Surface& surface, const PlacedCamera& placed) {
    View view = camera_view(surface, placed.camera, placed.pose);
    const PixelRect area = view.viewport;
    if (area.width <= 0 || area.height <= 0) {
        if (!is_finite(inverse(view.to_pixels).position)) {
            report_camera(placed.entity, "its zoom, scale or position is zero, NaN or infinite");
        }
        return;
    }
    if (const auto* effects = world_->store.find<PostProcess>(placed.entity, *effects_type_)) {
        PlannedPass& pass = empty_pass();
        pass.effects = *effects;
        pass.area = area;
        pass.view_count = 1;
        view.to_pixels.position -= Vec2{static_cast<float>(area.x), static_cast<float>(area.y)};
        view.surface.pixels = {area.width, area.height};
        view.viewport = {0, 0, area.width, area.height};
        views.push_back(view);
    } else {
        add_view(view);
    }
    add_view_over(surface, area,
                  {camera_projection(placed.camera, placed.pose, surface.logical_size)});
}

void FramePlan::add_scene(const Surface& surface, const SceneCamera& camera) {
    const PixelRect area = viewport_pixels(camera.viewport, surface.pixels);
    if (area.width > 0 && area.height > 0) {
        const auto* effects = world_->store.find<PostProcess>(camera.entity, *effects_type_);
        PlannedPass& pass = empty_pass();
        pass.effects = effects != nullptr ? *effects : PostProcess();
        pass.area = area;
        pass.scene = &camera;
        add_view_over(surface, area, {.camera_3d = camera.entity});
    }
}

void FramePlan::add_surface(const Surface& surface, std::optional<Color> clear,
                            const DrawQueue& queue) {
    const auto queued = std::ranges::find(queue.targets(), surface.target, &QueuedTarget::target);
    const bool is_queued = queued != queue.targets().end();
    passes.push_back({surface, is_queued && queued->clear ? queued->clear : clear});

    auto next_scene = scenes_.begin();
    const auto add_scenes_up_to = [&](std::int32_t order) {
        for (; next_scene != scenes_.end() && (*next_scene)->order <= order; ++next_scene) {
            if ((*next_scene)->target == surface.target) {
                add_scene(surface, **next_scene);
            }
        }
    };
    for (const PlacedCamera& placed : cameras_) {
        if (placed.camera.target == surface.target) {
            add_scenes_up_to(placed.camera.order);
            add_camera(surface, placed);
        }
    }
    add_scenes_up_to(INT32_MAX);
    if (surface.target == Texture() && !has_camera(Texture())) {
        add_view(flat_view(surface, Canvas()));
        add_view_over(surface, views.back().viewport, {});
    }
    if (is_queued) {
        add_view(flat_view(surface, {surface.target, Space::Screen}));
    }
}

void FramePlan::add_target(Texture target, const DrawQueue& queue) {
    const bool planned = std::ranges::any_of(
        passes, [&](const PlannedPass& pass) { return pass.surface.target == target; });
    const std::optional<Surface> surface = target_surface(target);
    if (surface && !planned) {
        const bool is_emptied =
            has_camera(target) || std::ranges::count(scenes_, target, &SceneCamera::target) > 0;
        add_surface(*surface, is_emptied ? std::optional(transparent) : std::nullopt, queue);
    }
}

void FramePlan::make(const Surface& screen, Color clear_color, const DrawQueue& queue,
                     std::span<const SceneCamera> scenes, float alpha) {
    passes.clear();
    views.clear();
    gather_cameras(alpha);
    scenes_.clear();
    for (const SceneCamera& camera : scenes) {
        if (camera.target != Texture() && !target_surface(camera.target)) {
            report_camera(camera.entity, "its target is not a render target of this game");
        } else {
            scenes_.push_back(&camera);
        }
    }
    std::ranges::sort(scenes_, {}, [](const SceneCamera* camera) {
        return std::pair(camera->order, handle_index(camera->entity.id));
    });
    for (const PlacedCamera& placed : cameras_) {
        add_target(placed.camera.target, queue);
    }
    for (const QueuedTarget& queued : queue.targets()) {
        add_target(queued.target, queue);
    }
    for (const SceneCamera* camera : scenes_) {
        add_target(camera->target, queue);
    }
    add_surface(screen, clear_color, queue);
}

} // namespace karat
