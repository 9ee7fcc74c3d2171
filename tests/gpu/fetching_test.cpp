#include "gpu/conformance.hpp"
#include "support/allocations.hpp"

namespace karat::test {
namespace {

using gpu::BufferUsage;
using Row = std::array<Vec4, 5>;

constexpr std::uint32_t palette_size = 1024;
constexpr std::int32_t last_row = 1023;
constexpr gpu::TextureDef rows_def{.size = {5, last_row + 1},
                                   .format = gpu::TextureFormat::Rgba32Float};

/// A row for fetched.vert, whose last four vertices cover one half of the viewport.
Row half(float left, float entry) {
    const float z = 1'000'000 + entry;
    return {{{}, {left, -1, z, 0}, {left + 1, -1, z, 0}, {left, 1, z, 0}, {left + 1, 1, z, 0}}};
}

/// It has an attribute, two textures and a block that its shaders do not use.
gpu::PipelineDef fetching_pipeline() {
    using enum gpu::TextureUse;
    using gpu::VertexFormat;
    return {.vertex = {embedded::fetched_vert()},
            .fragment = {embedded::palette_frag()},
            .vertex_buffers = {{.stride = 8,
                                .per_instance = true,
                                .attributes = {{0, VertexFormat::Uint32, 0},
                                               {7, VertexFormat::Float, 4}}}},
            .uniform_size = palette_size * sizeof(Vec4),
            .texture_count = 3,
            .parameter_size = sizeof(Vec4),
            .texture_uses = {Compared, Fetched, Fetched}};
}

/// Draws the first and the last row. Entries 1000 and 1001 of the palette are red and green.
class Fetching : public GpuConformance {
protected:
    void prepare() {
        std::vector<Vec4> palette(palette_size);
        palette[1000] = {1, 0, 0, 1};
        palette[1001] = {0, 1, 0, 1};
        palette.back() = {1, 1, 1, 1};
        rows = provider->create_texture(rows_def);
        const gpu::Texture depths = provider->create_texture(
            {.size = {1, 1}, .render_target = true, .format = gpu::TextureFormat::Depth16});
        draw = {.pipeline = provider->create_pipeline(fetching_pipeline()),
                .viewport = {0, 0, 2, 1},
                .vertex_buffers = {{{make_buffer<std::uint32_t>(BufferUsage::Vertex,
                                                                {0, 0, last_row, 0})}}},
                .uniforms = {make_buffer(BufferUsage::Uniform, palette)},
                .parameters = {uniforms},
                .textures = {depths, rows, blank},
                .vertex_count = 6,
                .instance_count = 2,
                .indices = {make_buffer<std::uint32_t>(BufferUsage::Index, {1, 2, 3, 3, 2, 4})}};
    }

    void write_row(std::int32_t y, const Row& row) {
        provider->write_blocks(rows, 0, {0, y, 5, 1}, std::as_bytes(std::span(row)));
    }

    void frame(gpu::Texture target) {
        provider->begin_frame(0);
        pass(target, black, {draw});
        end();
    }

    gpu::Texture rows;
    gpu::Draw draw;
};

INSTANTIATE_TEST_SUITE_P(Providers, Fetching, testing::ValuesIn(providers()), case_name);
INSTANTIATE_TEST_SUITE_P(OpenGL, Fetching, testing::ValuesIn(opengl_providers()), case_name);

TEST_P(Fetching, AVertexStageReadsTheFloatsThatWereWrittenBeforeItsFrame) {
    prepare();
    const std::array targets{make_target({2, 1}), make_target({2, 1}), make_target({2, 1})};
    write_row(0, half(-1, 1000));
    frame(targets[0]);
    write_row(last_row, half(0, 1001));
    frame(targets[1]);
    write_row(0, half(-1, 1001));
    write_row(last_row, half(0, 1000));
    frame(targets[2]);
    EXPECT_TRUE(shows(targets[0], {red, black}));
    EXPECT_TRUE(shows(targets[1], {red, green}));
    EXPECT_TRUE(shows(targets[2], {green, red}));
}

TEST_P(Fetching, WritesOutlastTheGrowthAndTrimmingOfTheirMemory) {
    prepare();
    const gpu::Texture target = make_target({2, 1});
    const std::vector<Vec4> large(std::size_t{1} << 17U);
    write_row(0, half(-1, 1000));
    make_buffer(BufferUsage::Vertex, large);
    for (int count = 0; count < 250; ++count) {
        write_row(last_row, half(0, count % 2 == 0 ? 1000 : 1001));
        frame(target);
    }
    EXPECT_TRUE(shows(target, {red, green}));
}

TEST_P(Fetching, ASteadyTimedFrameWithWritesAllocatesNothing) {
#ifdef KARAT_VALIDATE_VULKAN
    if (GetParam().name == "vulkan") {
        GTEST_SKIP() << "a debug build always has the validation layer, which allocates";
    }
#endif
    start({.checked = false}); // The checks allocate.
    prepare();
    provider->set_timing(true);
    const gpu::Texture target = make_target({2, 1});
    const Row row = half(-1, 1000);
    const auto frames = [&] {
        for (int count = 0; count < 8; ++count) {
            write_row(0, row);
            provider->write_buffer({vertices}, std::as_bytes(std::span(row)));
            frame(target);
            std::ignore = provider->frame_times();
        }
        provider->wait_idle();
    };
    frames();
    EXPECT_EQ(count_allocations(frames), 0U);
}

} // namespace
} // namespace karat::test
