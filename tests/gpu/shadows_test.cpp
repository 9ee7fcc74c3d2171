#include "gpu/conformance.hpp"

namespace karat::test {
namespace {

constexpr gpu::TextureFormat depth32 = gpu::TextureFormat::Depth16;
constexpr Color yellow = rgb(0xFFFF00);

gpu::PipelineDef casting(gpu::PipelineDef def) {
    def.fragment = {embedded::cutout_frag()};
    def.depth = gpu::Depth::TestAndWrite;
    def.target_format = depth32;
    return def;
}

gpu::PipelineDef comparing(gpu::PipelineDef def) {
    def.fragment = {embedded::shadow_frag()};
    def.texture_uses = {gpu::TextureUse::Compared};
    return def;
}

TEST_P(GpuConformance, ADepthAtlasHoldsClipSpaceDepthsWithRowZeroAtTheTop) {
    const gpu::Texture atlas = provider->create_texture(
        {.size = {2, 2}, .filter = Filter::Nearest, .render_target = true, .format = depth32});
    const gpu::Texture target = make_target({2, 2});
    const gpu::Pipeline caster = provider->create_pipeline(casting(quad_pipeline()));
    const auto cast = [&](std::size_t quad, PixelRect viewport) {
        gpu::Draw draw = quad_draw({});
        draw.pipeline = caster;
        draw.viewport = viewport;
        draw.vertex_buffers[1].offset += quad * sizeof(Quad);
        return draw;
    };
    gpu::Draw probe = quad_draw({2, 2});
    probe.pipeline = provider->create_pipeline(comparing(quad_pipeline()));
    probe.textures = {atlas};

    // The probe's depths are 0.396, 0.4 and 0.404.
    begin({{.color = {101, 102, 103, 255}},
           {.place = {0, 0, 1, 0.5F}, .depth = 0.398F},
           {.depth = 0.402F},
           {.depth = 0.394F},
           {.color = clear, .depth = 0}});
    pass(atlas, black, {cast(1, {0, 0, 1, 2}), cast(2, {0, 0, 2, 1})});
    pass(atlas, std::nullopt, {cast(3, {1, 1, 1, 1}), cast(4, {0, 0, 2, 2})});
    pass(target, blue, {probe});
    end();
    EXPECT_TRUE(shows(target, {red, yellow, white, black}));
}

TEST_P(GpuConformance, ADepthTextureStartsAtOneAndAnyClearRestoresThat) {
    const gpu::Texture depths =
        provider->create_texture({.size = {1, 1}, .render_target = true, .format = depth32});
    const std::array targets{make_target({1, 1}), make_target({1, 1}), make_target({1, 1})};
    gpu::Draw cast = quad_draw({1, 1});
    cast.pipeline = provider->create_pipeline(casting(quad_pipeline()));
    gpu::Draw probe = quad_draw({1, 1});
    probe.pipeline = provider->create_pipeline(comparing(quad_pipeline()));
    probe.textures = {depths};
    begin({{.color = white, .depth = 0.5F}});
    pass(targets[0], blue, {probe});
    pass(depths, std::nullopt, {cast});
    pass(targets[1], blue, {probe});
    pass(depths, clear, {});
    pass(targets[2], blue, {probe});
    end();
    EXPECT_TRUE(shows(targets[0], {white}));
    EXPECT_TRUE(shows(targets[1], {black}));
    EXPECT_TRUE(shows(targets[2], {white}));
}

TEST_P(GpuConformance, ALinearDepthTextureBlendsItsAnswers) {
    const gpu::Texture depths =
        provider->create_texture({.size = {2, 2}, .render_target = true, .format = depth32});
    const gpu::Texture target = make_target({1, 1});
    gpu::Draw cast = quad_draw({1, 1});
    cast.pipeline = provider->create_pipeline(casting(quad_pipeline()));
    gpu::Draw probe = quad_draw({1, 1});
    probe.pipeline = provider->create_pipeline(comparing(quad_pipeline()));
    probe.textures = {depths};
    begin({{.color = {0, 200, 200, 255}, .depth = 0.5F}});
    pass(depths, black, {cast});
    pass(target, black, {probe});
    end();
    EXPECT_TRUE(shows(target, {{255, 191, 191, 255}}));
}

} // namespace
} // namespace karat::test
