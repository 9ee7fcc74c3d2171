#include "gpu/conformance.hpp"
#include "support/errors.hpp"

namespace karat::test {
namespace {

using gpu::Depth;

constexpr gpu::TextureDef deep_row{.size = {3, 1}, .render_target = true, .depth = true};

/// A quad over one pixel of that row.
Quad column(std::int32_t x, Color color, float depth) {
    return {.place = {static_cast<float>(x) / 3, 0, 1.0F / 3, 1}, .color = color, .depth = depth};
}

TEST_P(GpuConformance, APassThatCoversAllStillClearsTheDepth) {
    const gpu::Texture target = provider->create_texture(deep_row);
    pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Replace, Depth::TestAndWrite));
    for (const auto& [color, depth] : {std::pair(red, 0.25F), std::pair(green, 0.75F)}) {
        begin({{.color = color, .depth = depth}});
        const std::array draws{quad_draw(deep_row.size)};
        provider->render_pass(
            {.target = target, .clear = blue, .draws = draws, .covers_all = true});
        end();
        EXPECT_TRUE(shows(target, {color, color, color}));
    }
}

TEST_P(GpuConformance, EachDepthModeTestsAndWritesAsItSays) {
    struct Case {
        Depth mode;
        std::vector<Color> drawn;
        Color under_later_draw;
    };
    const gpu::Texture target = provider->create_texture(deep_row);
    pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, Depth::TestAndWrite));
    for (const auto& [mode, drawn, under_later_draw] :
         {Case{Depth::Ignore, {green, green, green}, blue},
          Case{Depth::Test, {green, green, red}, blue},
          Case{Depth::TestAndWrite, {green, green, red}, green}}) {
        gpu::Draw probes = quad_draw(deep_row.size);
        probes.pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, mode));
        probes.vertex_buffers[1].offset += sizeof(Quad);
        probes.instance_count = 3;
        begin({{.color = red, .depth = 0.5F},
               column(0, green, 0.25F),
               column(1, green, 0.5F),
               column(2, green, 0.75F)});
        pass(target, black, {quad_draw(deep_row.size), probes});
        end();
        EXPECT_TRUE(shows(target, drawn)) << static_cast<int>(mode);

        begin({column(0, blue, 0.375F)});
        pass(target, std::nullopt, {quad_draw(deep_row.size)});
        end();
        EXPECT_TRUE(shows(target, {under_later_draw, drawn[1], drawn[2]}))
            << static_cast<int>(mode);
    }
}

TEST_P(GpuConformance, DepthStartsAtOneAndIsClearedWithTheColour) {
    const gpu::Texture target = provider->create_texture(deep_row);
    pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, Depth::TestAndWrite));
    gpu::Draw both = quad_draw(deep_row.size);
    both.instance_count = 2;
    begin({column(0, red, 1), column(1, green, 0)});
    pass(target, std::nullopt, {both});
    end();
    EXPECT_TRUE(shows(target, {red, green, clear}));

    // The last draw before the clear writes no depth, which must not stop the clear from doing so.
    gpu::Draw reading = quad_draw(deep_row.size);
    reading.pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, Depth::Test));
    begin({{.color = blue, .depth = 1}});
    pass(target, std::nullopt, {reading});
    pass(target, black, {reading});
    end();
    EXPECT_TRUE(shows(target, {blue, blue, blue}));
}

TEST_P(GpuConformance, ClipSpaceRunsFromZeroToOneInDepth) {
    const gpu::Texture target = make_target(deep_row.size);
    gpu::Draw draw = quad_draw(deep_row.size);
    draw.instance_count = 3;
    begin({column(0, red, -0.25F), column(1, red, 0.5F), column(2, red, 1.25F)});
    pass(target, black, {draw});
    end();
    EXPECT_TRUE(shows(target, {black, red, black}));
}

TEST_P(GpuConformance, APipelineAndItsTargetAgreeOnDepth) {
    const gpu::Texture deep = provider->create_texture(deep_row);
    const gpu::Texture flat = make_target(deep_row.size);
    const gpu::Draw plain = quad_draw(deep_row.size);
    gpu::Draw tested = plain;
    tested.pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, Depth::Ignore));
    begin({{}});
    EXPECT_TRUE(fails_with([&] { pass(deep, black, {plain}); }, ErrorCode::InvalidArgument,
                           {"has a depth buffer"}));
    EXPECT_TRUE(fails_with([&] { pass(flat, black, {tested}); }, ErrorCode::InvalidArgument,
                           {"has no depth buffer"}));
    end();
}

} // namespace
} // namespace karat::test
