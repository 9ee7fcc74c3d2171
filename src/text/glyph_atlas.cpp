#include "text/glyph_atlas.hpp"

#include <algorithm>
#include <utility>

namespace karat {

namespace {

constexpr Color transparent{0, 0, 0, 0};
constexpr std::int32_t first_size = 512;
/// Shelf heights are multiples of this, so that glyphs of about one height share a shelf.
constexpr std::int32_t shelf_step = 8;

} // namespace

std::optional<PixelRect> GlyphAtlas::add(const GlyphBitmap& bitmap) {
    const Size size{bitmap.box.width + (2 * border), bitmap.box.height + (2 * border)};
    Shelf* shelf = find_shelf(size);
    while (shelf == nullptr) {
        if (!grow()) {
            return std::nullopt;
        }
        shelf = find_shelf(size);
    }
    const PixelRect cell{shelf->used_width, shelf->y, size.width, size.height};
    shelf->used_width += size.width;

    for (std::int32_t y = 0; y < bitmap.box.height; ++y) {
        const std::int32_t start = ((cell.y + border + y) * image_.width) + cell.x + border;
        std::ranges::transform(bitmap.coverage.subspan(y * bitmap.pitch, bitmap.box.width),
                               image_.pixels.begin() + start, [](std::uint8_t level) {
                                   return Color{level, level, level, level};
                               });
    }
    mark_dirty(cell);
    return cell;
}

void GlyphAtlas::clear() {
    const PixelRect used{0, 0, image_.width, bottom()};
    std::fill_n(image_.pixels.begin(), used.width * used.height, transparent);
    mark_dirty(used);
    shelves_.clear();
}

std::optional<PixelRect> GlyphAtlas::take_dirty_region() {
    return std::exchange(dirty_, std::nullopt);
}

std::int32_t GlyphAtlas::bottom() const {
    return shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().height;
}

GlyphAtlas::Shelf* GlyphAtlas::find_shelf(Size cell) {
    const std::int32_t height = (cell.height + shelf_step - 1) / shelf_step * shelf_step;
    for (Shelf& shelf : shelves_) {
        const bool snug = shelf.height >= height && shelf.height <= height + (height / 3);
        if (snug && shelf.used_width + cell.width <= image_.width) {
            return &shelf;
        }
    }
    if (cell.width > image_.width || bottom() + height > image_.height) {
        return nullptr;
    }
    shelves_.push_back({.y = bottom(), .height = height});
    return &shelves_.back();
}

bool GlyphAtlas::grow() {
    Image grown{.width = image_.width, .height = image_.height};
    if (image_.pixels.empty()) {
        grown.width = grown.height = first_size;
        shelves_.reserve(max_size_ / shelf_step);
    } else if (image_.height >= max_size_) {
        return false;
    } else if (image_.width == image_.height) {
        grown.width *= 2;
    } else {
        grown.height *= 2;
    }
    grown.pixels.assign(static_cast<std::size_t>(grown.width) * grown.height, transparent);
    for (std::ptrdiff_t y = 0; y < image_.height; ++y) {
        std::copy_n(image_.pixels.begin() + (y * image_.width), image_.width,
                    grown.pixels.begin() + (y * grown.width));
    }
    image_ = std::move(grown);
    mark_dirty({0, 0, image_.width, image_.height});
    return true;
}

void GlyphAtlas::mark_dirty(PixelRect region) {
    const PixelRect earlier = dirty_.value_or(region);
    const std::int32_t left = std::min(earlier.x, region.x);
    const std::int32_t top = std::min(earlier.y, region.y);
    dirty_ = {left, top, std::max(earlier.x + earlier.width, region.x + region.width) - left,
              std::max(earlier.y + earlier.height, region.y + region.height) - top};
}

} // namespace karat
