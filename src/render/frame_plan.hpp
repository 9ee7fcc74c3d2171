// Decides which surfaces a frame draws to, in what order, and through which views.
#pragma once

#include "ecs/world_impl.hpp"
#include "render/draw_queue.hpp"
#include "render/scene_drawer.hpp"
#include "render/textures.hpp"
#include "render/view.hpp"

#include <karat/post_process.hpp>

#include <optional>
#include <vector>

namespace karat {

class InstanceSource;

struct PlannedPass {
    Surface surface;
    std::optional<Color> clear;
    /// How many of the plan's views are this pass's.
    std::size_t view_count = 0;

    /// With these, it is one camera's alone, which is drawn apart and then laid over `area`.
    std::optional<PostProcess> effects;
    PixelRect area;
    /// If that is a 3D camera, it has no views.
    const SceneCamera* scene = nullptr;
};

class FramePlan {
public:
    FramePlan(World& world, const Textures& textures, Problems& problems);

    /// Render targets come first, so that the screen can show them in the same frame.
    void make(const Surface& screen, Color clear_color, const DrawQueue& queue,
              std::span<const SceneCamera> scenes, float alpha);
    /// Empty if `target` is not a render target.
    [[nodiscard]] std::optional<Surface> target_surface(Texture target) const;

    void report_camera(Entity camera, std::string_view cause);

    std::vector<PlannedPass> passes;
    std::vector<View> views;
    /// If set, it gets a view over each camera's picture, which effects do not reach. Only its
    /// `collect` is called.
    InstanceSource* over_cameras = nullptr;

private:
    struct PlacedCamera {
        Entity entity;
        Camera2D camera;
        WorldTransform2D pose;
    };

    void gather_cameras(float alpha);
    [[nodiscard]] bool has_camera(Texture target) const;
    void add_target(Texture target, const DrawQueue& queue);
    void add_surface(const Surface& surface, std::optional<Color> clear, const DrawQueue& queue);
    /// The latest pass, if nothing is in it yet, or else a new one on the same surface.
    PlannedPass& empty_pass();
    void add_view(const View& view);
    void add_view_over(const Surface& surface, PixelRect area, const CameraBelow& camera);
    void add_camera(const Surface& surface, const PlacedCamera& placed);
    void add_scene(const Surface& surface, const SceneCamera& camera);

    World::Impl* world_;
    const Textures* textures_;
    Problems* problems_;
    const ComponentType* camera_type_;
    const ComponentType* effects_type_;
    const QueryState* query_;
    std::vector<PlacedCamera> cameras_;
    /// In the order in which they draw.
    std::vector<const SceneCamera*> scenes_;
};

} // namespace karat
