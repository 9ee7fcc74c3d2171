#include "sheets/packer.hpp"

#include "sheets/checks.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#include <stb_rect_pack.h>

namespace karat {

namespace {

constexpr std::size_t max_pages = 256;
constexpr std::int32_t max_border = 64;
/// A gibibyte of them.
constexpr std::uint64_t max_texels = std::uint64_t{1} << 28U;

std::size_t index_of(const Image& image, std::int32_t x, std::int32_t y) {
    return (static_cast<std::size_t>(y) * image.width) + x;
}

/// One texel if nothing shows, since a sprite whose source has no area shows its whole texture.
PixelRect visible_part(const Image& image) {
    std::int32_t left = image.width;
    std::int32_t top = image.height;
    std::int32_t right = 0;
    std::int32_t bottom = 0;
    for (std::int32_t y = 0; y < image.height; ++y) {
        for (std::int32_t x = 0; x < image.width; ++x) {
            if (image.pixels[index_of(image, x, y)].a > 0) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right > 0 ? PixelRect{left, top, right - left, bottom - top} : PixelRect{0, 0, 1, 1};
}

Image crop(const Image& image, PixelRect part) {
    Image cropped{part.width, part.height, {}};
    cropped.pixels.reserve(index_of(cropped, 0, part.height));
    for (std::int32_t y = part.y; y < part.y + part.height; ++y) {
        const Color* row = &image.pixels[index_of(image, part.x, y)];
        cropped.pixels.insert(cropped.pixels.end(), row, row + part.width);
    }
    return cropped;
}

void paste(const Image& picture, Rect place, std::int32_t extrude, Image& page) {
    const auto left = static_cast<std::int32_t>(place.x);
    const auto top = static_cast<std::int32_t>(place.y);
    for (std::int32_t y = -extrude; y < picture.height + extrude; ++y) {
        const Color* from =
            &picture.pixels[index_of(picture, 0, std::clamp(y, 0, picture.height - 1))];
        Color* to = &page.pixels[index_of(page, left - extrude, top + y)];
        to = std::fill_n(to, extrude, from[0]);
        to = std::copy_n(from, picture.width, to);
        std::fill_n(to, extrude, from[picture.width - 1]);
    }
}

} // namespace

Packer::Packer(const AtlasDef& def) : def_(def) {
    require_between(def.page_size, 1, max_image_size, "an atlas's page_size");
    require_between(def.padding, 0, max_border, "an atlas's padding");
    require_between(def.extrude, 0, max_border, "an atlas's extrude");
}

void Packer::add(std::string name, const Image& image) {
    require_frame_count(pictures_.size() + 1);
    if (std::min(image.width, image.height) < 1 ||
        std::max(image.width, image.height) > max_image_size ||
        image.pixels.size() != index_of(image, 0, image.height)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("cannot pack '{}', an image of {} by {} that holds {} pixels", name,
                         image.width, image.height, image.pixels.size()));
    }
    const PixelRect part =
        def_.trim ? visible_part(image) : PixelRect{0, 0, image.width, image.height};
    if (std::max(part.width, part.height) + (2 * def_.extrude) > def_.page_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("'{}' takes {} by {} texels, and a page has {} a side", name,
                         part.width + (2 * def_.extrude), part.height + (2 * def_.extrude),
                         def_.page_size),
             "raise page_size, or load it as a texture of its own");
    }
    const Size cell = cell_of(pictures_.emplace_back(crop(image, part)));
    texel_count_ += static_cast<std::uint64_t>(cell.width) * cell.height;
    if (texel_count_ > max_texels) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("with '{}', the atlas has more than {} texels", name, max_texels),
             "make several atlases");
    }
    atlas_.frames.push_back(
        {.name = std::move(name),
         .source = {0, 0, static_cast<float>(part.width), static_cast<float>(part.height)},
         .trim_left = static_cast<std::uint16_t>(part.x),
         .trim_top = static_cast<std::uint16_t>(part.y),
         .trim_right = static_cast<std::uint16_t>(image.width - part.x - part.width),
         .trim_bottom = static_cast<std::uint16_t>(image.height - part.y - part.height),
         .size = {static_cast<float>(image.width), static_cast<float>(image.height)}});
}

Size Packer::cell_of(const Image& picture) const {
    const std::int32_t extra = (2 * def_.extrude) + def_.padding;
    return {picture.width + extra, picture.height + extra};
}

/// A power of two that leaves the page about square.
std::int32_t Packer::page_width(std::span<const std::size_t> waiting) const {
    std::int64_t area = 0;
    std::int32_t widest = 0;
    for (const std::size_t index : waiting) {
        const Size cell = cell_of(pictures_[index]);
        area += std::int64_t{cell.width} * cell.height;
        widest = std::max(widest, cell.width - def_.padding);
    }
    std::int32_t width = 1;
    // Gaps take some room too.
    while (width < widest || std::int64_t{width} * width < area + (area / 4)) {
        width *= 2;
    }
    return std::min(width, def_.page_size);
}

std::vector<std::size_t> Packer::fill_page(std::span<const std::size_t> waiting) {
    // The padding of the last row and column falls outside the page.
    std::vector<stbrp_node> nodes(page_width(waiting) + def_.padding);
    const auto width = static_cast<int>(nodes.size());
    stbrp_context context;
    stbrp_init_target(&context, width, def_.page_size + def_.padding, nodes.data(), width);

    std::vector<std::size_t> placed;
    std::vector<std::size_t> left_over;
    Image page;
    std::optional<Size> refused;
    for (const std::size_t index : waiting) {
        const Size cell = cell_of(pictures_[index]);
        stbrp_rect rect{.w = cell.width, .h = cell.height};
        // One at a time, since stb's own sort orders equal sizes differently on each platform.
        if (cell == refused || stbrp_pack_rects(&context, &rect, 1) == 0) {
            refused = cell;
            left_over.push_back(index);
            continue;
        }
        placed.push_back(index);
        atlas_.frames[index].source.x = static_cast<float>(rect.x + def_.extrude);
        atlas_.frames[index].source.y = static_cast<float>(rect.y + def_.extrude);
        atlas_.page_numbers[index] = atlas_.pages.size();
        page.width = std::max(page.width, rect.x + cell.width - def_.padding);
        page.height = std::max(page.height, rect.y + cell.height - def_.padding);
    }
    page.pixels.assign(index_of(page, 0, page.height), {0, 0, 0, 0});
    for (const std::size_t index : placed) {
        paste(pictures_[index], atlas_.frames[index].source, def_.extrude, page);
        pictures_[index] = {};
    }
    atlas_.pages.push_back(std::move(page));
    return left_over;
}

PackedAtlas Packer::pack() && {
    if (pictures_.empty()) {
        fail(ErrorCode::InvalidArgument, "there are no images to pack");
    }
    std::set<std::string_view> names;
    for (const SheetFrame& frame : atlas_.frames) {
        if (!names.insert(frame.name).second) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("two of the images to pack are named '{}'", frame.name));
        }
    }
    std::vector<std::size_t> waiting(pictures_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::sort(waiting, {}, [&](std::size_t index) {
        return std::tuple(-pictures_[index].height, -pictures_[index].width, index);
    });
    atlas_.page_numbers.resize(pictures_.size());
    while (!waiting.empty()) {
        if (atlas_.pages.size() == max_pages) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("the atlas needs more than {} pages", max_pages), "raise page_size");
        }
        waiting = fill_page(waiting);
    }
    return std::move(atlas_);
}

} // namespace karat
