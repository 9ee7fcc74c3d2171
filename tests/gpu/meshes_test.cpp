#include "gpu/conformance.hpp"

#include <cstring>

namespace karat::test {
namespace {

using gpu::BufferUsage;
using Indices = std::vector<std::uint32_t>;

struct Vertex {
    Vec2 position;
    Color color;
};

gpu::PipelineDef mesh_pipeline(gpu::Topology topology = gpu::Topology::Triangles) {
    using enum gpu::VertexFormat;
    return {.vertex = {embedded::mesh_vert()},
            .fragment = {embedded::color_frag()},
            .vertex_buffers = {{.stride = sizeof(Vertex),
                                .attributes = {{0, Float2, 0},
                                               {1, Unorm8x4, offsetof(Vertex, color)}}}},
            .topology = topology};
}

/// Runs anticlockwise around the whole viewport.
std::vector<Vertex> cover(Color color) {
    return {{{-1, -1}, color}, {{3, -1}, color}, {{-1, 3}, color}};
}

gpu::Draw pixel_draw(gpu::Pipeline pipeline, std::int32_t x, gpu::Buffer mesh,
                     gpu::BufferSlice indices = {}) {
    return {.pipeline = pipeline,
            .viewport = {x, 0, 1, 1},
            .vertex_buffers = {{{mesh}}},
            .vertex_count = 3,
            .indices = indices};
}

TEST_P(GpuConformance, IndicesHave32BitsAndStartAtTheirOffset) {
    constexpr std::uint32_t far = 70'000;
    const gpu::Buffer mesh = provider->create_buffer({.size = (far + 3) * sizeof(Vertex)});
    const std::vector<Vertex> first = cover(red);
    const std::vector<Vertex> last = cover(green);
    provider->write_buffer({mesh}, std::as_bytes(std::span(first)));
    provider->write_buffer({mesh, far * sizeof(Vertex)}, std::as_bytes(std::span(last)));
    const gpu::Buffer written =
        make_buffer(BufferUsage::Index, Indices{0, 1, 2, far, far + 1, far + 2});
    const gpu::Buffer copied = provider->create_buffer({BufferUsage::Index, 12});
    const gpu::Texture target = make_target({4, 1});
    pipeline = provider->create_pipeline(mesh_pipeline());

    const Indices staged{far + 2, far, far + 1};
    std::memcpy(provider->begin_frame(12).data(), staged.data(), 12);
    provider->copy_to_buffer(0, {copied}, 12);
    pass(target, black,
         {pixel_draw(pipeline, 0, mesh, {written}), pixel_draw(pipeline, 1, mesh, {written, 12}),
          pixel_draw(pipeline, 2, mesh), pixel_draw(pipeline, 3, mesh, {copied})});
    end();
    EXPECT_TRUE(shows(target, {red, green, red, green}));
}

TEST_P(GpuConformance, AWriteToABufferIsSeenOnlyByLaterFrames) {
    const gpu::Buffer mesh = make_buffer(BufferUsage::Vertex, cover(white));
    const gpu::Texture target = make_target({4, 1});
    pipeline = provider->create_pipeline(mesh_pipeline());
    const std::vector colors{red, green, blue, black};
    for (std::int32_t x = 0; x < 4; ++x) {
        const std::vector<Vertex> next = cover(colors[x]);
        provider->write_buffer({mesh}, std::as_bytes(std::span(next)));
        provider->begin_frame(0);
        pass(target, std::nullopt, {pixel_draw(pipeline, x, mesh)});
        end();
    }
    EXPECT_TRUE(shows(target, colors));
}

TEST_P(GpuConformance, AnticlockwiseTrianglesFaceTheFrontAndEitherFaceCanBeCulled) {
    const gpu::Buffer mesh = make_buffer(BufferUsage::Vertex, cover(white));
    const gpu::Buffer clockwise = make_buffer(BufferUsage::Index, Indices{0, 2, 1});
    const gpu::Texture target = make_target({2, 1});
    using Case = std::pair<gpu::Cull, std::vector<Color>>;
    for (const auto& [cull, expected] :
         {Case{gpu::Cull::Back, {green, black}}, Case{gpu::Cull::Front, {black, red}},
          Case{gpu::Cull::None, {green, red}}}) {
        gpu::PipelineDef def = mesh_pipeline();
        def.fragment = {embedded::facing_frag()};
        def.cull = cull;
        pipeline = provider->create_pipeline(def);
        provider->begin_frame(0);
        pass(target, black,
             {pixel_draw(pipeline, 0, mesh), pixel_draw(pipeline, 1, mesh, {clockwise})});
        end();
        EXPECT_TRUE(shows(target, expected)) << static_cast<int>(cull);
    }
}

TEST_P(GpuConformance, LinesAndPointsAreOnePixelWide) {
    constexpr float third = 2.0F / 3;
    const gpu::Buffer line =
        make_buffer<Vertex>(BufferUsage::Vertex, {{{-2, third}, red}, {{2, third}, red}});
    const gpu::Buffer dots =
        make_buffer<Vertex>(BufferUsage::Vertex, {{{0, 0}, green}, {{third, -third}, blue}});
    const gpu::Texture target = make_target({3, 3});
    const auto draw = [&](gpu::Topology topology, gpu::Buffer mesh) {
        return gpu::Draw{.pipeline = provider->create_pipeline(mesh_pipeline(topology)),
                         .viewport = {0, 0, 3, 3},
                         .vertex_buffers = {{{mesh}}},
                         .vertex_count = 2};
    };
    const gpu::Draw lines = draw(gpu::Topology::Lines, line);
    gpu::Draw points = draw(gpu::Topology::Points, dots);
    points.indices = {make_buffer(BufferUsage::Index, Indices{1, 0})};
    provider->begin_frame(0);
    pass(target, black, {lines, points});
    end();
    EXPECT_TRUE(shows(target, {red, red, red, black, green, black, black, black, blue}));
}

TEST_P(GpuConformance, ThreeVertexBuffersGiveChannelsOf16Bits) {
    using enum gpu::VertexFormat;
    const auto for_each_corner = [&](std::array<std::uint16_t, 4> channels) {
        return gpu::BufferSlice{make_buffer(BufferUsage::Vertex, std::vector(4, channels))};
    };
    const gpu::Draw draw{.pipeline = provider->create_pipeline(
                             {.vertex = {embedded::packed_vert()},
                              .fragment = {embedded::color_frag()},
                              .vertex_buffers = {{.stride = 8, .attributes = {{0, Snorm16x4, 0}}},
                                                 {.stride = 8, .attributes = {{1, Unorm16x4, 0}}},
                                                 {.stride = 8, .attributes = {{2, Uint16x4, 0}}}},
                              .topology = gpu::Topology::TriangleStrip,
                              .blend = BlendMode::Replace}),
                         .viewport = {0, 0, 3, 1},
                         .vertex_buffers = {for_each_corner({0x8001, 0xC000, 0x4000, 0x7FFF}),
                                            for_each_corner({0xFFFF, 0xC000, 0x4000, 0x8000}),
                                            for_each_corner({40010, 40020, 40030, 40040})},
                         .vertex_count = 4,
                         .instance_count = 3};
    const gpu::Texture target = make_target({3, 1});
    provider->begin_frame(0);
    pass(target, black, {draw});
    end();
    EXPECT_TRUE(shows(target, {{0, 64, 191, 255}, {255, 191, 64, 128}, {10, 20, 30, 40}}));
}

} // namespace
} // namespace karat::test
