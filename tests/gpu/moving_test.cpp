#include "gpu/conformance.hpp"
#include "providers/gpu/null/factory.hpp"
#include "render/movable_gpu.hpp"

namespace karat::test {
namespace {

TEST_P(GpuConformance, IndicesFloatTargetsAndTimingSurviveAMove) {
    auto owned = std::make_unique<MovableGpu>(make_null_gpu_provider());
    MovableGpu& movable = *owned;
    std::unique_ptr<GpuProvider> next = std::exchange(provider, std::move(owned));
    provider->set_timing(true);
    const gpu::Texture target = make_target({1, 1});
    const gpu::Texture bright = provider->create_texture(
        {.size = {1, 1}, .render_target = true, .format = gpu::TextureFormat::Rgba16Float});
    vertices = provider->create_buffer({.size = 1024});
    uniforms = provider->create_buffer({gpu::BufferUsage::Uniform, 1024});
    blank = provider->create_texture({.size = {1, 1}});
    pipeline = provider->create_pipeline(quad_pipeline());
    gpu::PipelineDef def = quad_pipeline();
    def.topology = gpu::Topology::Triangles;
    def.target_format = gpu::TextureFormat::Rgba16Float;
    gpu::Draw indexed = quad_draw({1, 1});
    indexed.pipeline = provider->create_pipeline(def);
    indexed.indices = {provider->create_buffer({gpu::BufferUsage::Index, 24})};
    indexed.vertex_count = 6;
    gpu::Draw copy = quad_draw({1, 1});
    copy.textures = {bright};

    EXPECT_TRUE(movable.move_to(std::move(next)).empty());
    const std::array<std::uint32_t, 6> indices{0, 1, 2, 2, 1, 3};
    provider->write_buffer(indexed.indices, std::as_bytes(std::span(indices)));
    provider->write_texture(blank, 0, {0, 0, 1, 1}, {&green, 1});
    begin({{}});
    provider->render_pass(
        {.target = bright, .clear = black, .draws = {&indexed, 1}, .label = "scene"});
    pass(target, black, {copy});
    end();
    EXPECT_TRUE(shows(target, {green}));
    provider->wait_idle();
    if (provider->capabilities().timestamps) {
        const gpu::FrameTimes times = provider->frame_times();
        ASSERT_EQ(times.passes.size(), 2U);
        EXPECT_EQ(times.passes[0].label, "scene");
    }
}

} // namespace
} // namespace karat::test
