#include <karat/graphics.hpp>

#include "core/fail.hpp"
#include "render/renderer.hpp"

namespace karat {

namespace {

Renderer& on_game_thread(Renderer& renderer) {
    renderer.world.impl().require_not_parallel("change graphics");
    return renderer;
}

WorldTransform2D projection_of(const Renderer& renderer, Entity entity) {
    const auto& camera = renderer.world.read<Camera2D>(entity);
    const std::optional<Surface> target = renderer.plan.target_surface(camera.target);
    return camera_projection(camera, renderer.world.world_transform_2d(entity),
                             target ? target->logical_size : renderer.window.logical_size());
}

} // namespace

const GpuCapabilities& Graphics::capabilities() const {
    return renderer_->gpu.capabilities();
}

const RenderStats& Graphics::stats() const {
    return renderer_->stats;
}

void Graphics::set_gpu_timing(bool enabled) {
    on_game_thread(*renderer_).gpu.set_timing(enabled);
}

GpuTimes Graphics::gpu_times() {
    const gpu::FrameTimes frame = on_game_thread(*renderer_).gpu.frame_times();
    GpuTimes times{.milliseconds = frame.milliseconds};
    for (const auto& [label, milliseconds] : frame.passes) {
        if (times.passes.empty() || times.passes.back().name != label) {
            times.passes.push_back({std::string(label)});
        }
        times.passes.back().milliseconds += milliseconds;
    }
    return times;
}

Texture Graphics::load_texture(std::string_view path, const TextureDef& def) {
    return on_game_thread(*renderer_).textures.load(path, def);
}

Texture Graphics::texture_of(Asset image) const {
    return renderer_->textures.of_asset(image);
}

void Graphics::set_default_texture_def(const TextureDef& def) {
    on_game_thread(*renderer_).textures.set_default_def(def);
}

Texture Graphics::create_texture(std::string_view name, const Image& image, const TextureDef& def) {
    return on_game_thread(*renderer_).textures.create(name, image, def);
}

Texture Graphics::create_render_target(std::string_view name, Size size, const TextureDef& def) {
    return on_game_thread(*renderer_).textures.create_target(name, size, def);
}

void Graphics::update_texture(Texture texture, const Image& image) {
    on_game_thread(*renderer_).textures.update(texture, image);
}

void Graphics::destroy_texture(Texture texture) {
    on_game_thread(*renderer_).textures.destroy(texture);
}

bool Graphics::has_texture(Texture texture) const {
    return renderer_->textures.has(texture);
}

Size Graphics::texture_size(Texture texture) const {
    return renderer_->textures.get(texture).size;
}

Image Graphics::read_texture(Texture texture) {
    return on_game_thread(*renderer_).textures.read(texture);
}

Image Graphics::screenshot() {
    return on_game_thread(*renderer_).screenshot();
}

void Graphics::set_clear_color(Color color) {
    on_game_thread(*renderer_).clear_color = color;
}

void Graphics::set_y_sort(std::int32_t layer, bool enabled) {
    std::set<std::int32_t>& layers = on_game_thread(*renderer_).y_sorted_layers;
    if (enabled) {
        layers.insert(layer);
    } else {
        layers.erase(layer);
    }
}

Vec2 Graphics::screen_to_world(Entity camera, Vec2 position) const {
    require_finite(position, "the screen position");
    return apply_to_point(inverse(projection_of(*renderer_, camera)), position);
}

Vec2 Graphics::world_to_screen(Entity camera, Vec2 position) const {
    require_finite(position, "the world position");
    return apply_to_point(projection_of(*renderer_, camera), position);
}

} // namespace karat
