#include "render3d/sky.hpp"

#include "core/memory_size.hpp"
#include "image/radiance.hpp"
#include "render3d/colors.hpp"
#include "render3d/space.hpp"

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

namespace karat::render3d {

namespace {

constexpr std::int32_t max_picture_width = 4096;
/// Near the most that 16 bits hold.
constexpr float max_light = 6e4F;

Panorama read_panorama(LoadContext& context) {
    Panorama panorama;
    if (context.has_suffix(".hdr")) {
        auto [size, texels] = decode_radiance(context.bytes(), context.file());
        panorama = {size, std::move(texels)};
    } else {
        const Image image = decode_image(context.bytes(), context.file());
        panorama.size = {image.width, image.height};
        for (const Color pixel : image.pixels) {
            panorama.texels.push_back(xyz(to_linear(pixel)));
        }
    }
    if (panorama.size.height > panorama.size.width) {
        context.fail(fmt::format("it is {} by {} pixels, and a panorama is wider than it is high",
                                 panorama.size.width, panorama.size.height));
    }
    for (Vec3& texel : panorama.texels) {
        texel = {std::min(texel.x, max_light), std::min(texel.y, max_light),
                 std::min(texel.z, max_light)};
    }
    return panorama;
}

} // namespace

SkyAsset::Level SkyAsset::packed(const Panorama& panorama) {
    Level level{panorama.size};
    level.texels.reserve(panorama.texels.size());
    for (const auto [r, g, b] : panorama.texels) {
        level.texels.push_back(glm::packHalf4x16({r, g, b, 1}));
    }
    return level;
}

SkyAsset::SkyAsset(GpuProvider& gpu, Panorama sky)
    : is_banded(sky.is_banded), gpu_(&gpu), file_size_(sky.size) {
    while (sky.size.width > std::min(max_picture_width, gpu.capabilities().max_texture_size)) {
        sky = sky.halved();
    }
    const SkyLight light = light_of(sky);
    picture_ = packed(sky);
    std::ranges::transform(light.reflections, std::back_inserter(reflections_), packed);
    irradiance = light.irradiance;
    last_level = static_cast<float>(reflections_.size() - 1);
}

void SkyAsset::fill(Owned<gpu::Texture>& texture, std::span<const Level> levels) {
    const auto count = static_cast<std::int32_t>(levels.size());
    if (!texture) {
        texture = {*gpu_, gpu_->create_texture({.size = levels.front().size,
                                                .mip_levels = count,
                                                .wrap = Wrap::Repeat,
                                                .format = gpu::TextureFormat::Rgba16Float,
                                                .wrap_v = Wrap::Clamp})};
    }
    for (std::int32_t index = 0; index < count; ++index) {
        const auto& [size, texels] = levels[index];
        gpu_->write_blocks(*texture, index, {0, 0, size.width, size.height},
                           std::as_bytes(std::span(texels)));
    }
}

std::size_t SkyAsset::memory_size() const {
    std::size_t size = capacity_bytes(picture_.texels);
    for (const Level& level : reflections_) {
        size += capacity_bytes(level.texels);
    }
    return size;
}

void SkyAsset::upload() {
    fill(picture, {&picture_, 1});
    fill(reflections, reflections_);
}

bool SkyAsset::activate(Activation& activation) {
    upload();
    activation.upload_budget -= std::ssize(std::as_bytes(std::span(picture_.texels)));
    return true;
}

std::vector<Fact> SkyAsset::describe() const {
    const Vec4 mean = irradiance[0];
    return {{"width", file_size_.width},
            {"height", file_size_.height},
            {"mean_light", std::vector<double>{mean.x, mean.y, mean.z}}};
}

Loader sky_loader(GpuProvider& gpu) {
    return {.kind = std::string(SkyAsset::kind),
            .suffixes = {".hdr"},
            .parse =
                [&gpu](LoadContext& context) {
                    return std::make_unique<SkyAsset>(gpu, read_panorama(context));
                },
            .fallback = [&gpu] { return std::make_unique<SkyAsset>(gpu, gradient_panorama({})); }};
}

} // namespace karat::render3d
