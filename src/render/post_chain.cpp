#include "render/post_chain.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"
#include "render/renderer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace karat {

namespace embedded {
std::span<const std::byte> post_vert();
std::span<const std::byte> shrink_frag();
std::span<const std::byte> spread_frag();
std::span<const std::byte> blur_frag();
std::span<const std::byte> grade_frag();
std::span<const std::byte> fxaa_frag();
} // namespace embedded

/// The block of shaders/post.glsl.
struct PostChain::Uniforms {
    Vec4 background;
    Vec4 start;
    Vec2 direction;
    float sigma = 0;
    float threshold = 0;
    float bloom = 0;
    float exposure = 1;
    float lut_size = 0;
    float lut_strength = 0;
    std::uint32_t tone_map = 0;
    std::uint32_t is_encoded = 0;
    Vec2 padding;
};

namespace {

/// In texels. A wider blur is made on a smaller picture.
constexpr float max_sigma = 3;
constexpr std::size_t max_bloom_levels = 8;

/// A component can hold any number.
float within_or(float value, float most, float otherwise) {
    return value >= 0 ? std::min(value, most) : otherwise;
}

Size halved(Size size) {
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

PixelRect all_of(Size size) {
    return {0, 0, size.width, size.height};
}

ToneMap tone_map_of(ToneMap wanted, bool is_light) {
    if (wanted == ToneMap::Automatic || wanted > ToneMap::Reinhard) {
        return is_light ? ToneMap::Neutral : ToneMap::None;
    }
    return wanted;
}

Vec4 channels_of(Color color) {
    const auto channel = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
    return {channel(color.r), channel(color.g), channel(color.b), channel(color.a)};
}

} // namespace

gpu::TextureFormat light_format(const GpuProvider& gpu) {
    return gpu.capabilities().float_targets ? gpu::TextureFormat::Rgba16Float
                                            : gpu::TextureFormat::Rgba8;
}

Color start_of_light(Color background) {
    // Roughly is enough, since grade.frag makes up the difference.
    const auto light = [](std::uint8_t code) {
        return static_cast<std::uint8_t>(std::lround(255 * std::pow(code / 255.0, 2.2)));
    };
    return background.a == 255
               ? Color{light(background.r), light(background.g), light(background.b), 0}
               : transparent;
}

void PostChain::prepare() {
    if (pipelines_[Fxaa] != gpu::Pipeline()) {
        return;
    }
    GpuProvider& gpu = renderer_->gpu;
    const auto make = [&](Effect effect, std::span<const std::byte> fragment, BlendMode blend) {
        pipelines_[effect] = gpu.create_pipeline(
            {.vertex = {embedded::post_vert()},
             .fragment = {fragment},
             .blend = blend,
             .uniform_size = sizeof(Uniforms),
             .texture_count = effect == Grade ? 3U : 1U,
             .target_format = effect < Grade ? light_format(gpu) : gpu::TextureFormat::Rgba8});
    };
    make(Shrink, embedded::shrink_frag(), BlendMode::Replace);
    make(Spread, embedded::spread_frag(), BlendMode::Add);
    make(Blur, embedded::blur_frag(), BlendMode::Replace);
    make(Grade, embedded::grade_frag(), BlendMode::Alpha);
    make(Fxaa, embedded::fxaa_frag(), BlendMode::Alpha);
}

gpu::Draw PostChain::draw_of(Effect effect, PixelRect area, const Uniforms& uniforms) {
    return {.pipeline = pipelines_[effect],
            .viewport = area,
            .uniforms = renderer_->graph.add_uniforms(detail::bytes_of(uniforms)),
            .vertex_count = 3};
}

GraphTarget PostChain::filter(std::string_view label, Effect effect, GraphTarget source, Size size,
                              const Uniforms& uniforms) {
    RenderGraph& graph = renderer_->graph;
    const GraphTarget result = graph.create({size, light_format(renderer_->gpu)});
    graph.add_pass(label, result, transparent);
    graph.cover_all();
    graph.add_draw(draw_of(effect, all_of(size), uniforms), std::array{GraphRead{0, source}});
    return result;
}

GraphTarget PostChain::blur(GraphTarget picture, float pixels) {
    Size size = renderer_->graph.size(picture);
    float sigma = pixels / 2;
    while (sigma > max_sigma) {
        size = halved(size);
        sigma /= 2;
        picture = filter("blur", Shrink, picture, size, {});
    }
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}}) {
        picture = filter("blur", Blur, picture, size, {.direction = direction, .sigma = sigma});
    }
    return picture;
}

GraphTarget PostChain::bloom(GraphTarget picture, const Uniforms& first, float& strength) {
    RenderGraph& graph = renderer_->graph;
    Size size = graph.size(picture);
    // Down to about 8 rows, so that the glow covers as much of a picture of any size.
    const std::size_t count = std::clamp<std::size_t>(
        std::bit_width(static_cast<std::uint32_t>(size.height) / 16), 1, max_bloom_levels);
    std::array<GraphTarget, max_bloom_levels> levels{};
    for (std::size_t level = 0; level < count; ++level) {
        size = halved(size);
        picture = filter("bloom", Shrink, picture, size, level == 0 ? first : Uniforms());
        levels[level] = picture;
    }
    for (std::size_t level = count - 1; level > 0; --level) {
        graph.add_pass("bloom", levels[level - 1], std::nullopt);
        graph.add_draw(draw_of(Spread, all_of(graph.size(levels[level - 1])), {}),
                       std::array{GraphRead{0, levels[level]}});
    }
    strength *= 2 / static_cast<float>(count);
    return levels[0];
}

gpu::Texture PostChain::lut_of(Texture lut, Uniforms& uniforms) {
    const TextureEntry& entry = renderer_->textures.for_drawing(lut);
    if (lut == Texture() || entry.is_loading || entry.is_fallback) {
        return entry.gpu;
    }
    const auto [width, height] = entry.size;
    if (height >= 2 && width == height * height && !entry.is_target) {
        uniforms.lut_size = static_cast<float>(height);
        return entry.gpu;
    }
    renderer_->problems.report(lut.id, [&] {
        return Error({.code = ErrorCode::InvalidArgument,
                      .message = fmt::format("it is {} by {} texels, so it cannot grade colours",
                                             width, height),
                      .hint = "use an image of N squares of N texels in a row, such as 256 by 16",
                      .file = entry.name});
    });
    return renderer_->textures.for_drawing({}).gpu;
}

void PostChain::gather_user_passes(ListOf<Asset> materials) {
    user_passes_.clear();
    for (const Asset material : renderer_->world.values().items(materials)) {
        const Shading* shading = renderer_->shadings.for_drawing(material);
        DrawTextures textures{};
        if (shading != nullptr && renderer_->bind_textures(*shading, {}, 1, textures)) {
            user_passes_.push_back({shading, textures});
        }
    }
}

void PostChain::draw_user_pass(const UserPass& pass, GraphTarget source, const PostOutput& output) {
    RenderGraph& graph = renderer_->graph;
    const Size size = graph.size(source);
    const Vec2 texels{static_cast<float>(size.width), static_cast<float>(size.height)};
    ViewUniforms uniforms = flat_view({{}, size, texels}, {}).uniforms();
    uniforms.time = renderer_->shader_time();
    const Instance quad{.top_edge = {texels.x, 0},
                        .left_edge = {0, texels.y},
                        .source = {0, 0, texels.x, texels.y}};
    graph.add_draw({.pipeline = (*pass.shading->pipelines)[BlendMode::Alpha],
                    .viewport = output.area,
                    .vertex_buffers = {graph.add_vertices(detail::bytes_of(quad))},
                    .uniforms = graph.add_uniforms(detail::bytes_of(uniforms)),
                    .parameters = graph.add_uniforms(pass.shading->parameters),
                    .textures = pass.textures,
                    .vertex_count = 4},
                   std::array{GraphRead{0, source}});
}

void PostChain::add_passes(const PostProcess& effects, const PostInput& input,
                           const PostOutput& output) {
    prepare();
    RenderGraph& graph = renderer_->graph;
    const Size size = graph.size(input.picture);
    GraphTarget picture = input.picture;
    if (const float reach = within_or(effects.blur * input.pixels_per_unit, 1000, 0);
        reach > 0.5F) {
        picture = blur(picture, reach);
    }
    Uniforms uniforms{.background = channels_of(input.background),
                      .start = channels_of(start_of_light(input.background)),
                      .threshold = within_or(effects.bloom_threshold, 1e4F, 1),
                      .bloom = within_or(effects.bloom, 100, 0),
                      .exposure = within_or(effects.exposure, 1e6F, 1),
                      .lut_strength = within_or(effects.lut_strength, 1, 0),
                      .tone_map =
                          static_cast<std::uint32_t>(tone_map_of(effects.tone_map, input.is_light)),
                      .is_encoded = input.is_light ? 0U : 1U};
    const GraphTarget glow =
        uniforms.bloom > 0 ? bloom(picture, uniforms, uniforms.bloom) : picture;

    gather_user_passes(effects.passes);
    const bool smooths = flag_at(effects.fxaa);
    std::size_t steps_left = 1 + (smooths ? 1 : 0) + user_passes_.size();
    // The last step draws straight onto the surface.
    const auto begin_step = [&](std::string_view label) {
        const PostOutput step = --steps_left == 0
                                    ? output
                                    : PostOutput{graph.create({size}), transparent, all_of(size)};
        graph.add_pass(label, step.target, step.clear);
        return step;
    };

    PostOutput step = begin_step("tone map");
    if (input.background.a == 255 && step.area == all_of(graph.size(step.target))) {
        graph.cover_all();
    }
    const gpu::Texture lut = lut_of(effects.lut, uniforms);
    gpu::Draw grade = draw_of(Grade, step.area, uniforms);
    grade.textures[2] = lut;
    graph.add_draw(grade, std::array{GraphRead{0, picture}, GraphRead{1, glow}});
    if (smooths) {
        picture = step.target;
        step = begin_step("fxaa");
        graph.add_draw(draw_of(Fxaa, step.area, {}), std::array{GraphRead{0, picture}});
    }
    for (const UserPass& pass : user_passes_) {
        picture = step.target;
        step = begin_step("user pass");
        draw_user_pass(pass, picture, step);
    }
}

} // namespace karat
