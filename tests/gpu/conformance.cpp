#include "gpu/conformance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace karat::test {

namespace {

constexpr std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::size_t uniforms_size = gpu::uniform_alignment + (2 * sizeof(Vec4));

std::string to_text(Color color) {
    return fmt::format("({}, {}, {}, {})", color.r, color.g, color.b, color.a);
}

} // namespace

INSTANTIATE_TEST_SUITE_P(Providers, GpuConformance, testing::ValuesIn(providers()), case_name);
INSTANTIATE_TEST_SUITE_P(OpenGL, GpuConformance, testing::ValuesIn(opengl_providers()), case_name);

void GpuConformance::start(const ProviderSetup& setup) {
    provider.reset();
    provider = GetParam().make(setup, log);
    if (!provider) {
        GTEST_SKIP() << "there is no driver for " << GetParam().name;
    }
    vertices = provider->create_buffer({.size = sizeof(corners) + (max_quads * sizeof(Quad))});
    uniforms = provider->create_buffer({.usage = gpu::BufferUsage::Uniform, .size = uniforms_size});
    blank = make_texture({.size = {1, 1}}, {white});
    pipeline = provider->create_pipeline(quad_pipeline());
}

gpu::PipelineDef GpuConformance::quad_pipeline(BlendMode blend, gpu::Depth depth) {
    using enum gpu::VertexFormat;
    return {.vertex = {embedded::quad_vert()},
            .fragment = {embedded::one_texture_frag()},
            .vertex_buffers = {{.stride = sizeof(Vec2), .attributes = {{0, Float2, 0}}},
                               {.stride = sizeof(Quad),
                                .per_instance = true,
                                .attributes = {{1, Float4, offsetof(Quad, place)},
                                               {2, Float4, offsetof(Quad, source)},
                                               {3, Unorm8x4, offsetof(Quad, color)},
                                               {4, Float, offsetof(Quad, depth)}}}},
            .topology = gpu::Topology::TriangleStrip,
            .blend = blend,
            .uniform_size = sizeof(Vec4),
            .texture_count = 1,
            .depth = depth};
}

gpu::Texture GpuConformance::make_target(Size size) {
    return provider->create_texture({.size = size, .render_target = true});
}

gpu::Texture GpuConformance::make_texture(const gpu::TextureDef& def,
                                          const std::vector<Color>& texels) {
    const gpu::Texture texture = provider->create_texture(def);
    provider->write_texture(texture, 0, {0, 0, def.size.width, def.size.height}, texels);
    return texture;
}

void GpuConformance::begin(std::initializer_list<Quad> quads) {
    const std::size_t quads_size = quads.size() * sizeof(Quad);
    const std::size_t quads_offset = uniforms_size + sizeof(corners);
    const std::span<std::byte> staging = provider->begin_frame(quads_offset + quads_size);
    const std::array<Vec4, 2> tints{{{1, 1, 1, 1}, {0, 1, 0, 1}}};
    std::memcpy(staging.data(), tints.data(), sizeof(Vec4));
    std::memcpy(&staging[gpu::uniform_alignment], &tints[1], sizeof(Vec4));
    std::memcpy(&staging[uniforms_size], corners.data(), sizeof(corners));
    std::memcpy(&staging[quads_offset], quads.begin(), quads_size);
    provider->copy_to_buffer(0, {uniforms}, uniforms_size);
    provider->copy_to_buffer(uniforms_size, {vertices}, sizeof(corners));
    provider->copy_to_buffer(quads_offset, {vertices, sizeof(corners)}, quads_size);
}

gpu::Draw GpuConformance::quad_draw(Size size) const {
    return {.pipeline = pipeline,
            .viewport = {0, 0, size.width, size.height},
            .vertex_buffers = {{{vertices}, {vertices, sizeof(corners)}}},
            .uniforms = {uniforms},
            .textures = {blank},
            .vertex_count = corners.size()};
}

void GpuConformance::pass(gpu::Texture target, std::optional<Color> clear_color,
                          std::initializer_list<gpu::Draw> draws) {
    provider->render_pass({.target = target, .clear = clear_color, .draws = draws});
}

testing::AssertionResult GpuConformance::shows(gpu::Texture texture,
                                               const std::vector<Color>& expected) {
    std::vector<Color> texels(expected.size(), Color{9, 99, 199, 9});
    provider->read_texture(texture, texels);
    const bool renders = provider->capabilities().renders;
    for (std::size_t index = 0; index < texels.size(); ++index) {
        const Color got = texels[index];
        const Color want = renders ? expected[index] : clear;
        const int difference = std::max({std::abs(got.r - want.r), std::abs(got.g - want.g),
                                         std::abs(got.b - want.b), std::abs(got.a - want.a)});
        if (difference > (renders ? 1 : 0)) {
            return testing::AssertionFailure()
                   << "texel " << index << " is " << to_text(got) << ", not " << to_text(want);
        }
    }
    return testing::AssertionSuccess();
}

} // namespace karat::test
