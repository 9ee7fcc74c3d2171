#include "gpu/conformance.hpp"
#include "support/errors.hpp"

namespace karat::test {
namespace {

using gpu::TextureFormat;

TEST_P(GpuConformance, AFloatTargetBlendsPastWhite) {
    const gpu::TextureDef def{
        .size = {1, 1}, .render_target = true, .format = TextureFormat::Rgba16Float};
    gpu::PipelineDef adding = quad_pipeline(BlendMode::Add);
    adding.target_format = def.format;
    if (!provider->capabilities().float_targets) {
        EXPECT_TRUE(fails_with([&] { provider->create_texture(def); }, ErrorCode::Unsupported));
        EXPECT_TRUE(fails_with([&] { provider->create_pipeline(adding); }, ErrorCode::Unsupported));
        return;
    }
    const gpu::Texture bright = provider->create_texture(def);
    const gpu::Texture target = make_target({1, 1});
    gpu::Draw light = quad_draw({1, 1});
    light.pipeline = provider->create_pipeline(adding);
    gpu::Draw dimmed = quad_draw({1, 1});
    dimmed.vertex_buffers[1].offset += sizeof(Quad);
    dimmed.textures = {bright};
    begin({{.color = {255, 51, 0, 255}}, {.color = {50, 50, 50, 255}}});
    pass(bright, blue, {light, light});
    pass(bright, std::nullopt, {light});
    pass(target, black, {dimmed});
    end();
    EXPECT_TRUE(shows(target, {{150, 30, 50, 255}}));
}

TEST_P(GpuConformance, AMultisampledTargetAveragesWhatCoversPartOfAPixel) {
    const gpu::Texture target = make_target({3, 1});
    for (const TextureFormat format : {TextureFormat::Rgba8, TextureFormat::Rgba16Float}) {
        if (format == TextureFormat::Rgba16Float && !provider->capabilities().float_targets) {
            continue;
        }
        for (const bool depth : {false, true}) {
            const gpu::Texture smooth = provider->create_texture({.size = {3, 1},
                                                                  .filter = Filter::Nearest,
                                                                  .render_target = true,
                                                                  .format = format,
                                                                  .depth = depth,
                                                                  .multisampled = true});
            gpu::PipelineDef def = quad_pipeline(BlendMode::Alpha, depth ? gpu::Depth::TestAndWrite
                                                                         : gpu::Depth::None);
            def.target_format = format;
            def.multisampled = true;
            gpu::Draw edges = quad_draw({3, 1});
            edges.pipeline = provider->create_pipeline(def);
            edges.vertex_buffers[1].offset += sizeof(Quad);
            edges.instance_count = 2;
            edges.scissor = PixelRect{0, 0, 2, 1}; // It must not hold for the averaging.
            gpu::Draw copy = quad_draw({3, 1});
            copy.textures = {smooth};

            begin({{},
                   {.place = {0, 0, 0.5F, 1}, .color = red, .depth = 0.25F},
                   {.place = {0, 0, 1.0F / 3, 1}, .color = green, .depth = 0.5F}});
            pass(smooth, white, {});
            pass(smooth, blue, {edges});
            pass(target, black, {copy});
            end();
            const std::vector<Color> expected{depth ? red : green, {128, 0, 128, 255}, blue};
            EXPECT_TRUE(shows(target, expected)) << static_cast<int>(format) << ", " << depth;
            if (format == TextureFormat::Rgba8) {
                EXPECT_TRUE(shows(smooth, expected)) << depth;
            }
        }
    }
}

} // namespace
} // namespace karat::test
