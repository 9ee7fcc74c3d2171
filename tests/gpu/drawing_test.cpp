#include "gpu/conformance.hpp"
#include "support/allocations.hpp"

#include <cstring>

namespace karat::test {
namespace {

Color grey(std::uint8_t level) {
    return {level, level, level, 255};
}

TEST_P(GpuConformance, DescribesItself) {
    const GpuCapabilities& capabilities = provider->capabilities();
    EXPECT_TRUE(GetParam().name.starts_with(capabilities.provider));
    EXPECT_EQ(capabilities.renders, capabilities.provider != "null");
    EXPECT_EQ(capabilities.renders, !capabilities.device.empty());
    EXPECT_GE(capabilities.max_texture_size, 2048);
    EXPECT_GE(capabilities.max_buffer_size, 128U << 20U);
    const std::vector<Color> row(capabilities.max_texture_size, red);
    EXPECT_TRUE(shows(make_texture({.size = {capabilities.max_texture_size, 1}}, row), row));
}

TEST_P(GpuConformance, TexturesStartClearAndTakeRegions) {
    const gpu::Texture texture = provider->create_texture({.size = {3, 3}});
    EXPECT_TRUE(shows(texture, std::vector<Color>(9, clear)));
    provider->write_texture(texture, 0, {1, 1, 2, 2}, std::array{red, green, blue, white});
    provider->write_texture(texture, 0, {3, 3, 0, 0}, {});
    EXPECT_TRUE(shows(texture, {clear, clear, clear, clear, red, green, clear, blue, white}));
}

TEST_P(GpuConformance, APassClearsOrKeepsItsTarget) {
    const gpu::Texture target = make_target({2, 1});
    const Color stored{200, 100, 10, 50};
    provider->begin_frame(0);
    pass(target, stored, {});
    end();
    begin({{.place = {0, 0, 0.5F, 1}, .color = red}});
    pass(target, std::nullopt, {quad_draw({2, 1})});
    end();
    EXPECT_TRUE(shows(target, {red, stored}));
}

TEST_P(GpuConformance, InstancesAreDrawnInOrderWithYUp) {
    const gpu::Texture target = make_target({2, 2});
    begin({{.place = {0, 0, 1, 0.5F}, .color = red},
           {.place = {0.5F, 0, 0.5F, 0.5F}, .color = green},
           {.place = {0.5F, 0.5F, -0.5F, 0.5F}, .color = blue}}); // Faces backward.
    gpu::Draw draw = quad_draw({2, 2});
    draw.instance_count = 3;
    pass(target, black, {draw});
    end();
    EXPECT_TRUE(shows(target, {red, green, blue, black}));
}

TEST_P(GpuConformance, AScissorCutsOnlyItsOwnDraw) {
    const gpu::Texture target = make_target({3, 1});
    begin({{.place = {0, 0, 1, 1}, .color = red}, {.place = {0, 0, 1, 1}, .color = green}});
    gpu::Draw cut = quad_draw({3, 1});
    cut.scissor = PixelRect{1, 0, 1, 1};
    gpu::Draw next = quad_draw({1, 1});
    next.vertex_buffers[1].offset += sizeof(Quad);
    pass(target, black, {cut, next});
    end();
    EXPECT_TRUE(shows(target, {green, red, black}));
}

TEST_P(GpuConformance, EachDrawHasItsOwnOffsetsTextureAndViewport) {
    const gpu::Texture target = make_target({3, 2});
    const gpu::Texture dark = make_texture({.size = {1, 1}}, {grey(100)});
    const Rect oversized{-5, -5, 11, 11};
    begin({{.place = oversized}, {.place = oversized, .color = red}});
    const auto at = [&](std::int32_t x, std::int32_t y) {
        gpu::Draw draw = quad_draw({});
        draw.viewport = {x, y, 1, 1};
        return draw;
    };
    std::array draws{at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 1)};
    draws[1].vertex_buffers[1].offset += sizeof(Quad);
    draws[2].uniforms.offset = gpu::uniform_alignment;
    draws[3].textures = {dark};
    draws[5].instance_count = 0;
    draws[6].viewport.width = 0;
    provider->render_pass({.target = target, .clear = blue, .draws = draws});
    end();
    EXPECT_TRUE(shows(target, {white, red, green, grey(100), white, blue}));
}

TEST_P(GpuConformance, PipelinesWithOtherInputsShareAPass) {
    gpu::PipelineDef def = quad_pipeline();
    def.fragment = {embedded::two_textures_frag()};
    def.uniform_size = 2 * sizeof(Vec4);
    def.texture_count = 2;
    def.topology = gpu::Topology::Triangles;
    const gpu::Texture target = make_target({3, 1});
    const gpu::Texture first = make_texture({.size = {1, 1}}, {grey(10)});
    gpu::Draw mixed = quad_draw({});
    mixed.pipeline = provider->create_pipeline(def);
    mixed.viewport = {1, 0, 1, 1};
    mixed.vertex_count = 3;
    gpu::Draw last = quad_draw({});
    last.viewport = {2, 0, 1, 1};

    // The second round's texture takes the slot of the first's.
    for (const std::uint8_t level : {70, 170}) {
        mixed.textures = {first, make_texture({.size = {1, 1}}, {grey(level)})};
        begin({{.place = {0, 0, 2, 2}}});
        pass(target, black, {quad_draw({1, 1}), mixed, last});
        end();
        provider->destroy(mixed.textures[1]);
        EXPECT_TRUE(shows(target, {white, {10, 10, level, 255}, white}));
    }
}

TEST_P(GpuConformance, BlendModesTakePremultipliedAlpha) {
    const Color under{100, 50, 200, 200};
    const Color over{102, 51, 0, 102};
    const gpu::Texture target = make_target({1, 1});
    for (const auto& [mode, expected] : {std::pair{BlendMode::Alpha, Color{162, 81, 120, 222}},
                                         {BlendMode::Add, {202, 101, 200, 200}},
                                         {BlendMode::Multiply, {100, 40, 120, 200}},
                                         {BlendMode::Screen, {162, 91, 200, 222}},
                                         {BlendMode::Replace, over}}) {
        pipeline = provider->create_pipeline(quad_pipeline(mode));
        begin({{.color = over}});
        pass(target, under, {quad_draw({1, 1})});
        end();
        EXPECT_TRUE(shows(target, {expected})) << static_cast<int>(mode);
    }
}

TEST_P(GpuConformance, FiltersAndWrapsApplyOnBothAxes) {
    struct Case {
        Filter filter;
        Wrap wrap;
        float extent;
        std::vector<Color> expected;
    };
    const Color light = grey(200);
    for (const auto& [filter, wrap, extent, expected] :
         {Case{Filter::Nearest, Wrap::Clamp, 1, {black, black, light, light}},
          Case{Filter::Linear, Wrap::Clamp, 1, {black, grey(50), grey(150), light}},
          Case{Filter::Nearest, Wrap::Clamp, 2, {black, light, light, light}},
          Case{Filter::Nearest, Wrap::Repeat, 2, {black, light, black, light}},
          Case{Filter::Nearest, Wrap::Mirror, 2, {black, light, light, black}}}) {
        for (const auto& [from, to] : {std::pair<Size, Size>{{2, 1}, {4, 1}}, {{1, 2}, {1, 4}}}) {
            const gpu::Texture target = make_target(to);
            gpu::Draw draw = quad_draw(to);
            draw.textures = {
                make_texture({.size = from, .filter = filter, .wrap = wrap}, {black, light})};
            begin({{.source = {0, 0, extent, extent}}});
            pass(target, red, {draw});
            end();
            EXPECT_TRUE(shows(target, expected));
        }
    }
}

TEST_P(GpuConformance, SmallDrawsReadSmallMipLevels) {
    const gpu::Texture texture =
        make_texture({.size = {4, 4}, .mip_levels = 3}, std::vector<Color>(16, red));
    provider->write_texture(texture, 1, {0, 0, 2, 2}, std::vector<Color>(4, green));
    provider->write_texture(texture, 2, {0, 0, 1, 1}, std::array{blue});
    for (const auto& [side, expected] : {std::pair{4, red}, {2, green}, {1, blue}}) {
        const gpu::Texture target = make_target({side, side});
        gpu::Draw draw = quad_draw({side, side});
        draw.textures = {texture};
        begin({{}});
        pass(target, black, {draw});
        end();
        EXPECT_TRUE(shows(target, std::vector<Color>(side * side, expected)));
    }
}

TEST_P(GpuConformance, APassReadsAnEarlierOneTheRightWayUp) {
    const std::vector<Color> picture{red, green, blue, white};
    const gpu::Texture middle = provider->create_texture(
        {.size = {2, 2}, .mip_levels = 2, .filter = Filter::Nearest, .render_target = true});
    const gpu::Texture target = make_target({2, 2});
    gpu::Draw first = quad_draw({2, 2});
    first.textures = {make_texture({.size = {2, 2}}, picture)};
    gpu::Draw second = quad_draw({2, 2});
    second.textures = {middle};
    begin({{}});
    pass(middle, black, {first});
    pass(target, black, {second});
    end();
    EXPECT_TRUE(shows(middle, picture));
    EXPECT_TRUE(shows(target, picture));
}

TEST_P(GpuConformance, FramesInFlightKeepTheirOwnStagingAsItGrows) {
    constexpr std::int32_t frames = 12;
    const gpu::Texture target = make_target({frames, 1});
    begin({{}});
    end();
    std::vector<Color> expected;
    for (std::int32_t frame = 0; frame < frames; ++frame) {
        const std::size_t size = std::size_t{1028} << (frame % 10);
        const std::span<std::byte> staging = provider->begin_frame(size);
        ASSERT_EQ(staging.size(), size);
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(staging.data()) % 16, 0U);
        std::memset(staging.data(), 0, size);
        const Quad quad{.color = expected.emplace_back(grey(20 * frame))};
        std::memcpy(staging.last(sizeof(quad)).data(), &quad, sizeof(quad));
        gpu::Draw draw = quad_draw({});
        draw.viewport = {frame, 0, 1, 1};
        provider->copy_to_buffer(size - sizeof(quad), draw.vertex_buffers[1], sizeof(quad));
        pass(target, std::nullopt, {draw});
        end();
    }
    EXPECT_TRUE(shows(target, expected));
}

TEST_P(GpuConformance, ASubmittedFrameOutlivesItsResources) {
    const gpu::Texture target = make_target({1, 1});
    begin({{.color = green}});
    pass(target, black, {quad_draw({1, 1})});
    provider->end_frame({{.source = target, .window = {1, 1}, .destination = {0, 0, 1, 1}}});
    provider->destroy(vertices);
    provider->destroy(uniforms);
    provider->destroy(blank);
    provider->destroy(pipeline);
    provider->wait_idle();
    EXPECT_TRUE(shows(target, {green}));
    provider->begin_frame(64); // The provider itself may go in the middle of a frame.
}

TEST_P(GpuConformance, ASteadyFrameAllocatesNothing) {
#ifdef KARAT_VALIDATE_VULKAN
    if (GetParam().name == "vulkan") {
        GTEST_SKIP() << "a debug build always has the validation layer, which allocates";
    }
#endif
    start({.checked = false}); // The checks allocate.
    const gpu::Texture target = make_target({1, 1});
    const auto frames = [&] {
        for (int frame = 0; frame < 6; ++frame) {
            begin({{}, {}});
            pass(target, black, {quad_draw({1, 1}), quad_draw({1, 1})});
            end();
        }
        provider->wait_idle();
    };
    frames();
    EXPECT_EQ(count_allocations(frames), 0U);
}

} // namespace
} // namespace karat::test
