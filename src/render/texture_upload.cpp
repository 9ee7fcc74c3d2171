#include "render/texture_upload.hpp"

#include "core/fail.hpp"
#include "image/blocks.hpp"
#include "image/dds.hpp"
#include "image/pixels.hpp"

#include <algorithm>
#include <utility>

namespace karat {

namespace {

/// Empty if a shader could not make the right colour of it.
std::optional<TexelForm> form_on_gpu(const Dds& dds) {
    using enum gpu::TextureFormat;
    switch (dds.layout.format) {
    case Bc4:
        return TexelForm::Grey;
    case Bc4Signed:
        return TexelForm::SignedGrey;
    case Bc5Signed:
        return TexelForm::Signed;
    case Bc6h:
    case Bc6hSigned:
        return TexelForm::Straight;
    case Bc1: // Its transparent texels are black.
    case Bc5:
        return TexelForm::Premultiplied;
    case Rgba8:
        return std::nullopt;
    default:
        return dds.alpha == DdsAlpha::Premultiplied ? TexelForm::Premultiplied
                                                    : TexelForm::Straight;
    }
}

} // namespace

Texels Texels::from_image(Image image, bool mipmaps) {
    premultiply(image.pixels);
    return from_premultiplied(std::move(image), mipmaps);
}

Texels Texels::from_premultiplied(Image image, bool mipmaps) {
    Texels texels{.size = {image.width, image.height}};
    texels.images.push_back(std::move(image));
    texels.set_mipmaps(mipmaps);
    return texels;
}

Texels Texels::from_dds(const Dds& dds, const GpuCapabilities& gpu) {
    Texels texels{.size = dds.size, .has_fixed_levels = true};
    const std::optional<TexelForm> form = form_on_gpu(dds);
    // Padding another size would misplace its mip levels, and break wrapping.
    if (form && gpu.block_compression && dds.size.width % gpu::block_side == 0 &&
        dds.size.height % gpu::block_side == 0) {
        texels.format = dds.layout.format;
        texels.form = *form;
        for (const std::span<const std::byte> level : dds.levels) {
            texels.blocks.emplace_back(level.begin(), level.end());
        }
        return texels;
    }
    for (std::size_t level = 0; level < dds.levels.size(); ++level) {
        Image& image = texels.images.emplace_back(dds.decode(level));
        if (dds.alpha == DdsAlpha::Straight) {
            premultiply(image.pixels);
        }
    }
    return texels;
}

std::int32_t Texels::level_count() const {
    return static_cast<std::int32_t>(images.size() + blocks.size());
}

void Texels::set_mipmaps(bool mipmaps) {
    if (has_fixed_levels) {
        return;
    }
    const std::int32_t wanted = mipmaps ? mip_count(size) : 1;
    while (level_count() < wanted) {
        images.push_back(half_size(images.back()));
    }
    images.resize(wanted);
}

void require_texture_size(const GpuProvider& gpu, std::string_view name, Size size) {
    const std::int32_t limit = gpu.capabilities().max_texture_size;
    const bool is_empty = size.width < 1 || size.height < 1;
    if (is_empty || size.width > limit || size.height > limit) {
        fail(
            is_empty ? ErrorCode::InvalidArgument : ErrorCode::LimitExceeded,
            fmt::format("the texture '{}' is {} by {}, and a side must be from 1 to {} on this GPU",
                        name, size.width, size.height, limit));
    }
}

TextureUpload::TextureUpload(GpuProvider& gpu, std::string name, Texels texels,
                             const TextureDef& def)
    : gpu_(&gpu), texels_(std::move(texels)), entry_{.name = std::move(name),
                                                     .def = def,
                                                     .size = texels_.size,
                                                     .has_fixed_levels = texels_.has_fixed_levels,
                                                     .format = texels_.format,
                                                     .form = texels_.form} {
    require_texture_size(gpu, entry_.name, entry_.size);
    texels_.set_mipmaps(def.mipmaps);
    entry_.gpu = gpu.create_texture({.size = entry_.size,
                                     .mip_levels = texels_.level_count(),
                                     .filter = gpu_filter(def),
                                     .wrap = def.wrap,
                                     .format = entry_.format});
}

TextureUpload::~TextureUpload() {
    try {
        if (entry_.gpu != gpu::Texture()) {
            gpu_->destroy(entry_.gpu);
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the provider frees the rest.
    }
}

std::int64_t TextureUpload::send(std::int64_t budget) {
    std::int64_t sent = 0;
    while (!is_done() && sent < budget) {
        sent += send_strip(budget - sent);
    }
    return sent;
}

std::int64_t TextureUpload::send_strip(std::int64_t budget) {
    // Bounds the provider's own copy of a strip.
    constexpr std::int64_t largest_strip = std::int64_t{32} << 20U;
    const std::int32_t width = std::max(texels_.size.width >> level_, 1);
    const std::int32_t height = std::max(texels_.size.height >> level_, 1);
    const bool is_compressed = texels_.images.empty();
    const std::int32_t row_height = is_compressed ? gpu::block_side : 1;
    const auto row_size = static_cast<std::int32_t>(
        is_compressed ? compressed_size(texels_.format, {width, 1}) : width * sizeof(Color));
    const std::int32_t rows_left = (height - top_ + row_height - 1) / row_height;
    const auto rows = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(std::min(budget, largest_strip) / row_size, 1, rows_left));

    const PixelRect region{0, top_, width, std::min(rows * row_height, height - top_)};
    const auto strip_of = [&](const auto& level, std::size_t row_length) {
        return std::span(level).subspan(top_ / row_height * row_length, rows * row_length);
    };
    if (is_compressed) {
        gpu_->write_blocks(entry_.gpu, level_, region, strip_of(texels_.blocks[level_], row_size));
    } else {
        gpu_->write_texture(entry_.gpu, level_, region,
                            strip_of(texels_.images[level_].pixels, width));
    }
    top_ += region.height;
    if (top_ == height) {
        top_ = 0;
        ++level_;
    }
    return std::int64_t{rows} * row_size;
}

TextureEntry TextureUpload::take() {
    if (!texels_.has_fixed_levels) {
        entry_.copy = std::move(texels_.images.front());
    }
    return std::exchange(entry_, {});
}

} // namespace karat
