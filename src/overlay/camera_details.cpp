#include "overlay/camera_details.hpp"

#include "overlay/widgets.hpp"

#include <karat/camera_3d.hpp>
#include <karat/math.hpp>

#include <fmt/format.h>

#include <array>

namespace karat::overlay {

namespace {

std::string point_text(Vec2 point) {
    return fmt::format("{:.1f}, {:.1f}", point.x, point.y);
}

std::string point_text(Vec3 point) {
    return fmt::format("{:.2f}, {:.2f}, {:.2f}", point.x, point.y, point.z);
}

std::string size_text(Size size) {
    return fmt::format("{} × {}", size.width, size.height);
}

void show_view(Workbench& bench, Entity entity, const Camera2D& camera, Vec2 pointer) {
    const WorldTransform2D pose = bench.world.world_transform_2d(entity);
    pair("position", point_text(pose.position));
    pair("zoom", fmt::format("{:.4g}", camera.zoom));
    pair("rotation", fmt::format("{:.1f}°", math::degrees(math::angle_of(pose.x_axis))));
    if (camera.target == Texture()) {
        pair("under the mouse",
             point_text(bench.session.parts.graphics.screen_to_world(entity, pointer)));
    }
}

void show_view(Workbench& bench, Entity entity, const Camera3D& camera, Vec2 /*pointer*/) {
    const WorldTransform3D pose = bench.world.world_transform_3d(entity);
    pair("position", point_text(pose.position));
    pair("looks along", point_text(math::normalize3(Vec3() - pose.z_axis)));
    if (camera.projection == Projection::Perspective) {
        pair("field of view", fmt::format("{:.1f}°", math::degrees(camera.field_of_view)));
    } else {
        pair("height", fmt::format("{:.4g} m, orthographic", camera.height));
    }
    pair("depth", fmt::format("{:.4g} to {:.6g} m", camera.z_near, camera.z_far));
}

/// Returns whether there are any.
template <typename Camera, typename Transform>
bool show_cameras(Workbench& bench, const char* kind, Vec2 pointer) {
    const std::vector<Entity> entities = debug::find_entities(bench.session.scope(), kind);
    for (const Entity entity : entities) {
        const Camera camera = bench.world.read<Camera>(entity);
        heading(kind);
        if (!begin_pairs(bench.label_of(entity).c_str())) {
            continue;
        }
        pair_name("entity");
        if (link(bench.label_of(entity))) {
            bench.select(entity);
        }
        const char* surface = camera.target == Texture() ? "the screen" : "a texture";
        pair("draws to", camera.active ? surface : "nothing: it is not active");
        if (bench.world.has<Transform>(entity)) {
            show_view(bench, entity, camera, pointer);
        }
        const auto [x, y, width, height] = camera.viewport;
        pair("viewport", fmt::format("{:.3g}, {:.3g}, {:.3g} × {:.3g}", x, y, width, height));
        ImGui::EndTable();
    }
    return !entities.empty();
}

} // namespace

void show_camera_details(Workbench& bench) {
    const ImVec2 mouse = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2();
    const Vec2 pointer = bench.canvas.game.to_logical({mouse.x, mouse.y});
    const bool has_3d = bench.parts.graphics_3d != nullptr &&
                        show_cameras<Camera3D, Transform3D>(bench, "Camera3D", pointer);
    if (!show_cameras<Camera2D, Transform2D>(bench, "Camera2D", pointer) && !has_3d) {
        wrapped_label("There is no camera, so the screen shows the world from (0, 0).");
    }

    heading("Window");
    if (begin_pairs("window")) {
        constexpr std::array policies{"letterbox", "stretch", "expand", "pixel perfect", "native"};
        constexpr std::array vsyncs{"on", "off", "adaptive", "mailbox"};
        const Window& window = bench.parts.renderer.window;
        const Vec2 logical = window.logical_size();
        pair("pixels", fmt::format("{}, {:.3g} to the point", size_text(window.pixel_size()),
                                   window.density()));
        pair("logical size", fmt::format("{:.5g} × {:.5g}, {}", logical.x, logical.y,
                                         policies[static_cast<std::size_t>(window.aspect())]));
        pair("drawn at", size_text(window.layout().render_size));
        pair("vsync", vsyncs[static_cast<std::size_t>(window.vsync())]);
        pair("mouse", point_text(pointer));
        ImGui::EndTable();
    }
}

} // namespace karat::overlay
