#include "gpu/conformance.hpp"
#include "support/errors.hpp"

#include <functional>

namespace karat::test {
namespace {

using enum ErrorCode;

/// One change that makes a valid value invalid, and what the error says about it.
template <typename Value>
struct Mistake {
    void (*make)(Value&);
    std::string_view phrase;
    ErrorCode code = InvalidArgument;
};

template <typename Value, typename Use>
void expect_refused(const Value& valid, Use use, std::initializer_list<Mistake<Value>> mistakes) {
    for (const Mistake<Value>& mistake : mistakes) {
        Value value = valid;
        mistake.make(value);
        EXPECT_TRUE(fails_with([&] { use(value); }, mistake.code, {mistake.phrase}))
            << mistake.phrase;
    }
    use(valid);
}

TEST_P(GpuConformance, RefusesBadBuffers) {
    expect_refused(gpu::BufferDef{.size = 4},
                   [&](const auto& def) { provider->create_buffer(def); },
                   {{[](auto& def) { def.size = 0; }, "size is 0"},
                    {[](auto& def) { def.size = 6; }, "multiple of 4"},
                    {[](auto& def) { def.size = SIZE_MAX - 3; }, "limit", LimitExceeded},
                    {[](auto& def) { def.usage = gpu::BufferUsage{3}; }, "usage"}});
}

TEST_P(GpuConformance, RefusesBadTextures) {
    expect_refused(gpu::TextureDef{.size = {4, 1}, .mip_levels = 3},
                   [&](const auto& def) { provider->create_texture(def); },
                   {{[](auto& def) { def.size.height = 0; }, "no area"},
                    {[](auto& def) { def.size.width = -4; }, "no area"},
                    {[](auto& def) { def.size.height = INT32_MAX; }, "limit", LimitExceeded},
                    {[](auto& def) { def.mip_levels = 0; }, "mip levels"},
                    {[](auto& def) { def.mip_levels = 4; }, "mip levels"},
                    {[](auto& def) { def.filter = Filter{2}; }, "filter"},
                    {[](auto& def) { def.wrap = Wrap{3}; }, "wrap"},
                    {[](auto& def) { def.depth = true; }, "only a render target"}});
}

TEST_P(GpuConformance, RefusesBadPipelines) {
    expect_refused(
        quad_pipeline(), [&](const auto& def) { provider->create_pipeline(def); },
        {{[](auto& def) { def.vertex = {}; }, "vertex shader is not SPIR-V"},
         {[](auto& def) { def.fragment.spirv = def.fragment.spirv.subspan(4); }, "not SPIR-V"},
         {[](auto& def) { def.blend = BlendMode{5}; }, "blend"},
         {[](auto& def) { def.topology = gpu::Topology{4}; }, "topology"},
         {[](auto& def) { def.depth = gpu::Depth{4}; }, "depth mode"},
         {[](auto& def) { def.texture_count = gpu::max_textures + 1; }, "textures", LimitExceeded},
         {[](auto& def) { def.uniform_size = 1U << 20U; }, "uniform", LimitExceeded},
         {[](auto& def) { def.vertex_buffers.resize(4); }, "vertex buffers", LimitExceeded},
         {[](auto& def) { def.vertex_buffers[0].stride = 4; }, "stride"},
         {[](auto& def) { def.vertex_buffers[0].stride = 10; }, "multiple of 4"},
         {[](auto& def) { def.vertex_buffers[0].attributes.clear(); }, "no attributes"},
         {[](auto& def) { def.vertex_buffers[0].attributes[0].location = 1; }, "location 1"},
         {[](auto& def) { def.vertex_buffers[0].attributes[0].format = gpu::VertexFormat{9}; },
          "vertex format"}});
}

TEST_P(GpuConformance, ShadersThatDoNotFitTheirPipelineAreErrors) {
    if (!provider->capabilities().renders) {
        GTEST_SKIP() << "this provider compiles no shaders";
    }
    std::vector<gpu::PipelineDef> defs(5, quad_pipeline());
    defs[0].vertex.spirv = defs[0].vertex.spirv.first(400);
    defs[1].fragment = defs[1].vertex;
    defs[2].texture_count = 0;
    defs[3].uniform_size = 4;
    defs[4].vertex_buffers.pop_back();
    for (const gpu::PipelineDef& def : defs) {
        EXPECT_TRUE(fails_with([&] { provider->create_pipeline(def); }, ErrorCode::Graphics));
    }
    EXPECT_TRUE(shows(blank, {white}));
}

TEST_P(GpuConformance, RefusesBadWritesAndReads) {
    struct Write {
        std::int32_t level = 1;
        PixelRect region{0, 0, 2, 1};
    };
    const gpu::Texture texture = provider->create_texture({.size = {4, 1}, .mip_levels = 2});
    std::array<Color, 2> texels;
    expect_refused(
        Write{},
        [&](Write write) { provider->write_texture(texture, write.level, write.region, texels); },
        {{[](auto& write) { write.level = 2; }, "mip level 2"},
         {[](auto& write) { write.level = -1; }, "mip level -1"},
         {[](auto& write) { write.region.x = 1; }, "not inside"},
         {[](auto& write) { write.region.y = INT32_MAX; }, "not inside"},
         {[](auto& write) { write.region.width = 1; }, "2 texels"}});
    EXPECT_TRUE(fails_with([&] { provider->read_texture(texture, texels); }, InvalidArgument));
}

TEST_P(GpuConformance, RefusesBadCopies) {
    struct Copy {
        std::size_t from = 0;
        gpu::BufferSlice to;
        std::size_t size = 16;
    };
    EXPECT_TRUE(fails_with([&] { provider->begin_frame(SIZE_MAX); }, LimitExceeded));
    provider->begin_frame(16);
    expect_refused(Copy{.to = {vertices}},
                   [&](Copy copy) { provider->copy_to_buffer(copy.from, copy.to, copy.size); },
                   {{[](auto& copy) { copy.from = 4; }, "staging area"},
                    {[](auto& copy) { copy.from = SIZE_MAX - 3; }, "staging area"},
                    {[](auto& copy) { copy.size = 2; }, "multiple of 4"},
                    {[](auto& copy) { copy.to.offset = 2; }, "multiple of 4"},
                    {[](auto& copy) { copy.to.offset = 4096; }, "the buffer"},
                    {[](auto& copy) { copy.to.buffer = {}; }, "null", StaleHandle}});
    end();
}

TEST_P(GpuConformance, RefusesBadDrawsAndFinishesTheFrame) {
    const gpu::Texture target = make_target({1, 1});
    begin({{.color = red}});
    gpu::Draw draw = quad_draw({1, 1});
    EXPECT_TRUE(fails_with([&] { pass(blank, black, {}); }, InvalidArgument, {"render target"}));
    draw.textures = {target};
    EXPECT_TRUE(fails_with([&] { pass(target, black, {draw}); }, InvalidArgument, {"draws to"}));

    draw.textures = {blank};
    draw.instance_count = max_quads; // Up to the last byte of the buffer.
    expect_refused(draw, [&](const auto& attempt) { pass(target, black, {attempt}); },
                   {{[](auto& bad) { ++bad.instance_count; }, "vertex buffer"},
                    {[](auto& bad) { bad.vertex_count = UINT32_MAX; }, "vertex buffer"},
                    {[](auto& bad) { bad.vertex_buffers[0].offset = 2; }, "multiple of 4"},
                    {[](auto& bad) { bad.vertex_buffers[0] = bad.uniforms; }, "another usage"},
                    {[](auto& bad) { bad.uniforms = bad.vertex_buffers[0]; }, "another usage"},
                    {[](auto& bad) { bad.uniforms.offset = 16; }, "multiple of 256"},
                    {[](auto& bad) { bad.uniforms.offset = 512; }, "uniform buffer"},
                    {[](auto& bad) { bad.viewport.x = -1; }, "viewport"},
                    {[](auto& bad) { bad.viewport.height = 2; }, "viewport"},
                    {[](auto& bad) { bad.scissor = PixelRect{0, 0, 1, 2}; }, "scissor"},
                    {[](auto& bad) { bad.pipeline = {}; }, "pipeline", StaleHandle},
                    {[](auto& bad) { bad.vertex_buffers[1] = {}; }, "buffer", StaleHandle},
                    {[](auto& bad) { bad.textures = {}; }, "texture", StaleHandle}});
    end();
    EXPECT_TRUE(shows(target, {red}));
}

TEST_P(GpuConformance, RefusesBadTargets) {
    using enum gpu::TextureFormat;
    const auto create = [&](const auto& def) { provider->create_texture(def); };
    expect_refused(gpu::TextureDef{.size = {4, 4}, .render_target = true, .multisampled = true},
                   create,
                   {{[](auto& def) { def.render_target = false; }, "can be multisampled"},
                    {[](auto& def) { def.format = Rgba8Srgb; }, "cannot be Rgba8Srgb"},
                    {[](auto& def) { def.format = Rgba32Float; }, "cannot be Rgba32Float"},
                    {[](auto& def) { def.format = Depth16; }, "cannot be multisampled"},
                    {[](auto& def) { def.wrap_v = Wrap{3}; }, "wrap"}});
    expect_refused(gpu::TextureDef{.size = {4, 4}, .render_target = true, .format = Depth16},
                   create,
                   {{[](auto& def) { def.render_target = false; }, "must be a render target"},
                    {[](auto& def) { def.depth = true; }, "its own depth buffer"},
                    {[](auto& def) { def.mip_levels = 2; }, "1 mip level"}});

    gpu::PipelineDef depth_only = quad_pipeline(BlendMode::Alpha, gpu::Depth::TestAndWrite);
    depth_only.fragment = {embedded::cutout_frag()};
    depth_only.target_format = Depth16;
    expect_refused(depth_only, [&](const auto& def) { provider->create_pipeline(def); },
                   {{[](auto& def) { def.depth = gpu::Depth::None; }, "Depth::None"},
                    {[](auto& def) { def.multisampled = true; }, "cannot be multisampled"},
                    {[](auto& def) { def.target_format = Bc1; }, "cannot be compressed"},
                    {[](auto& def) { def.target_format = gpu::TextureFormat{15}; }, "format"},
                    {[](auto& def) { def.cull = gpu::Cull{3}; }, "cull mode"},
                    {[](auto& def) { def.texture_uses[0] = gpu::TextureUse{3}; }, "texture use"}});
}

TEST_P(GpuConformance, RefusesATargetThatDoesNotFitThePass) {
    const gpu::Texture smooth =
        provider->create_texture({.size = {1, 1}, .render_target = true, .multisampled = true});
    const gpu::Texture depths = provider->create_texture(
        {.size = {1, 1}, .render_target = true, .format = gpu::TextureFormat::Depth16});
    const gpu::Draw draw = quad_draw({1, 1});
    begin({{}});
    EXPECT_TRUE(
        fails_with([&] { pass(smooth, std::nullopt, {}); }, InvalidArgument, {"must clear"}));
    EXPECT_TRUE(
        fails_with([&] { pass(smooth, black, {draw}); }, InvalidArgument, {"multisampled"}));
    EXPECT_TRUE(fails_with([&] { pass(depths, black, {draw}); }, InvalidArgument,
                           {"for Rgba8", "is Depth16"}));
    EXPECT_TRUE(fails_with([&] { provider->end_frame(gpu::Presentation{depths}); }, InvalidArgument,
                           {"presented"}));
}

TEST_P(GpuConformance, RefusesWhatATexturesFormatDoesNotAllow) {
    using enum gpu::TextureFormat;
    const gpu::Texture floats = provider->create_texture({.size = {1, 1}, .format = Rgba32Float});
    const gpu::Texture depths =
        provider->create_texture({.size = {1, 1}, .render_target = true, .format = Depth16});
    const auto refused = [](const std::function<void()>& call, std::string_view phrase) {
        EXPECT_TRUE(fails_with(std::cref(call), InvalidArgument, {phrase})) << phrase;
    };
    std::array<Color, 1> texel;
    const std::array<std::byte, 8> bytes{};
    refused([&] { provider->write_texture(floats, 0, {0, 0, 1, 1}, texel); }, "in blocks");
    refused([&] { provider->write_texture(depths, 0, {0, 0, 1, 1}, texel); }, "only be drawn to");
    refused([&] { provider->write_blocks(floats, 0, {0, 0, 1, 1}, bytes); }, "8 bytes");
    refused([&] { provider->write_blocks(depths, 0, {0, 0, 1, 1}, bytes); }, "one of floats");
    refused([&] { provider->read_texture(floats, texel); }, "Rgba32Float cannot be read back");

    gpu::PipelineDef comparing = quad_pipeline();
    comparing.texture_uses = {gpu::TextureUse::Compared};
    if (provider->capabilities().renders) {
        // Its shader samples. So does this pipeline, whose shader compares.
        gpu::PipelineDef sampling = quad_pipeline();
        sampling.fragment = {embedded::shadow_frag()};
        EXPECT_TRUE(fails_with([&] { provider->create_pipeline(comparing); }, ErrorCode::Graphics));
        EXPECT_TRUE(fails_with([&] { provider->create_pipeline(sampling); }, ErrorCode::Graphics));
    }
    comparing.fragment = {embedded::shadow_frag()};
    const gpu::Pipeline compares = provider->create_pipeline(comparing);
    const gpu::Texture target = make_target({1, 1});
    const auto draw_with = [&](gpu::Pipeline reader, gpu::Texture texture) {
        gpu::Draw draw = quad_draw({1, 1});
        draw.pipeline = reader;
        draw.textures = {texture};
        pass(target, black, {draw});
    };
    begin({{}});
    refused([&] { draw_with(pipeline, floats); }, "needs TextureUse::Fetched");
    refused([&] { draw_with(pipeline, depths); }, "needs TextureUse::Compared");
    refused([&] { draw_with(compares, blank); }, "is not Depth16");
    end();
}

TEST_P(GpuConformance, RefusesBadWritesToBuffers) {
    struct Write {
        gpu::BufferSlice to;
        std::size_t size = 8;
    };
    const std::array<std::byte, 8> bytes{};
    const auto write_buffer = [&](Write write) {
        provider->write_buffer(write.to, std::span(bytes).first(write.size));
    };
    const Write valid{.to = {provider->create_buffer({gpu::BufferUsage::Index, 8})}};
    expect_refused(valid, write_buffer,
                   {{[](auto& write) { write.size = 6; }, "multiple of 4"},
                    {[](auto& write) { write.to.offset = 2; }, "multiple of 4"},
                    {[](auto& write) { write.to.offset = 4; }, "the buffer"},
                    {[](auto& write) { write.to.buffer = {}; }, "null", StaleHandle}});
    provider->begin_frame(0);
    EXPECT_TRUE(fails_with([&] { write_buffer(valid); }, InvalidState, {"during a frame"}));
    end();
}

TEST_P(GpuConformance, RefusesBadIndexedDraws) {
    const gpu::Texture target = make_target({1, 1});
    gpu::PipelineDef triangles = quad_pipeline();
    triangles.topology = gpu::Topology::Triangles;
    gpu::Draw strip = quad_draw({1, 1});
    strip.indices = {make_buffer<std::uint32_t>(gpu::BufferUsage::Index, {0, 1, 2, 2, 1, 3})};
    strip.vertex_count = 6;
    gpu::Draw draw = strip;
    draw.pipeline = provider->create_pipeline(triangles);
    begin({{.color = red}});
    EXPECT_TRUE(fails_with([&] { pass(target, black, {strip}); }, InvalidArgument, {"strip"}));
    expect_refused(draw, [&](const auto& attempt) { pass(target, black, {attempt}); },
                   {{[](auto& bad) { ++bad.vertex_count; }, "index buffer"},
                    {[](auto& bad) { bad.indices.offset = 4; }, "index buffer"},
                    {[](auto& bad) { bad.indices.offset = 2; }, "multiple of 4"},
                    {[](auto& bad) { bad.indices = bad.vertex_buffers[0]; }, "another usage"},
                    {[](auto& bad) { bad.vertex_buffers[0] = bad.indices; }, "another usage"},
                    {[](auto& bad) { bad.vertex_buffers[0].offset = 4096; }, "vertex buffer"},
                    {[](auto& bad) { bad.instance_count = max_quads + 1; }, "vertex buffer"}});
    end();
    EXPECT_TRUE(shows(target, {red}));
}

TEST_P(GpuConformance, RefusesCallsOutOfOrder) {
    using Calls = std::initializer_list<std::function<void()>>;
    const gpu::Texture target = make_target({1, 1});
    const auto copy = [&] { provider->copy_to_buffer(0, {vertices}, 4); };
    for (const auto& call : Calls{copy, [&] { pass(target, red, {}); }, [&] { end(); }}) {
        EXPECT_TRUE(fails_with(std::cref(call), InvalidState, {"outside a frame"}));
    }
    provider->begin_frame(4);
    std::array<Color, 1> texel;
    for (const auto& call :
         Calls{[&] { provider->begin_frame(4); }, [&] { provider->create_buffer({.size = 4}); },
               [&] { make_target({1, 1}); }, [&] { provider->create_pipeline(quad_pipeline()); },
               [&] { provider->destroy(vertices); }, [&] { provider->destroy(blank); },
               [&] { provider->destroy(pipeline); }, [&] { provider->read_texture(blank, texel); },
               [&] { provider->write_texture(blank, 0, {0, 0, 1, 1}, texel); }}) {
        EXPECT_TRUE(fails_with(std::cref(call), InvalidState, {"during a frame"}));
    }
    pass(target, red, {});
    EXPECT_TRUE(fails_with(copy, InvalidState, {"first pass"}));
    EXPECT_TRUE(fails_with([&] { provider->end_frame(gpu::Presentation{}); }, StaleHandle));
    EXPECT_TRUE(shows(target, {red}));
}

TEST_P(GpuConformance, RefusesStaleAndForeignHandles) {
    provider->destroy(blank);
    provider->destroy(vertices);
    provider->destroy(pipeline);
    const gpu::Texture successor = make_target({1, 1});
    EXPECT_TRUE(fails_with([&] { provider->destroy(blank); }, StaleHandle, {"texture"}));
    EXPECT_TRUE(fails_with([&] { provider->destroy(vertices); }, StaleHandle, {"buffer"}));
    EXPECT_TRUE(fails_with([&] { provider->destroy(pipeline); }, StaleHandle, {"pipeline"}));
    EXPECT_TRUE(fails_with([&] { std::ignore = shows(blank, {clear}); }, StaleHandle));

    const std::unique_ptr<GpuProvider> other = GetParam().make({}, log);
    const gpu::Texture foreign = other->create_texture({.size = {1, 1}});
    EXPECT_TRUE(fails_with([&] { provider->destroy(foreign); }, StaleHandle));
    EXPECT_TRUE(shows(successor, {clear}));
}

} // namespace
} // namespace karat::test
