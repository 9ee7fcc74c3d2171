#include "render3d/resources.hpp"

namespace karat::render3d {

void Resources::prepare() {
    if (default_sky) {
        return;
    }
    GpuProvider& gpu = renderer.gpu;
    no_array = make_array_texture(gpu, 1);
    no_atlas = {
        gpu, gpu.create_texture(
                 {.size = {1, 1}, .render_target = true, .format = gpu::TextureFormat::Depth16})};
    renderer.post.prepare();
    for (const gpu::Cull cull : {gpu::Cull::Back, gpu::Cull::Front}) {
        pipelines.shadow.get({.cull = cull});
    }
    pipelines.sky.get(sky_key);
    for (int blend = 0; blend <= static_cast<int>(BlendMode::Replace); ++blend) {
        pipelines.billboard.get(billboard_key(static_cast<BlendMode>(blend)));
    }
    auto sky = std::make_unique<SkyAsset>(gpu, gradient_panorama({}));
    sky->upload();
    default_sky = std::move(sky);
}

} // namespace karat::render3d
