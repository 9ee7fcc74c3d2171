#include "text/glyph_atlas.hpp"

#include "text/glyph_image.hpp"

#include <algorithm>

namespace karat {

namespace {

constexpr std::int32_t first_atlas_side = 512;

/// The first texel of a row of a region.
template <typename Picture>
auto row_start(Picture& image, PixelRect region, std::int32_t row) {
    return image.pixels.begin() + ((std::ptrdiff_t{region.y} + row) * image.width) + region.x;
}

} // namespace

std::optional<AtlasSlot> GlyphAtlas::add(const Image& glyph) {
    const Size size{glyph.width + (2 * border), glyph.height + (2 * border)};
    const std::int32_t bands = (size.height + band_height - 1) / band_height;
    std::optional<std::size_t> band;
    do {
        band = find_room(bands, size.width);
        band = band || size.width > image_.width ? band : open_shelf(bands);
    } while (!band && grow());
    if (!band) {
        return std::nullopt;
    }

    Shelf& shelf = shelves_[*band];
    const PixelRect cell{shelf.used_width, static_cast<std::int32_t>(*band) * band_height,
                         size.width, size.height};
    shelf.used_width += size.width;
    use(shelf);
    has_patches_ = true;
    for (std::int32_t row = 0; row < cell.height; ++row) {
        std::fill_n(row_start(image_, cell, row), cell.width, white_with(0));
    }
    for (std::int32_t row = 0; row < glyph.height; ++row) {
        std::copy_n(row_start(glyph, {}, row), glyph.width,
                    row_start(image_, cell, row + border) + border);
    }
    return AtlasSlot{cell, shelf.id};
}

std::optional<std::size_t> GlyphAtlas::find_room(std::int32_t bands, std::int32_t width) const {
    for (std::size_t band = 0; band < shelves_.size(); band += shelves_[band].bands) {
        const Shelf& shelf = shelves_[band];
        const bool is_snug = shelf.bands >= bands && shelf.bands <= bands + (bands / 3);
        if (shelf.id != 0 && is_snug && shelf.used_width + width <= image_.width) {
            return band;
        }
    }
    return std::nullopt;
}

/// The larger the picture is, the sooner old glyphs go so that it need not grow.
std::uint64_t GlyphAtlas::newest_to_evict() const {
    constexpr std::int32_t small_side = 1024;
    constexpr std::uint64_t patient_frames = 120;
    if (image_.height > small_side || image_.height == max_side_) {
        return frame_ - 1;
    }
    return image_.height == small_side ? frame_ - std::min(frame_, patient_frames) : 0;
}

std::optional<std::size_t> GlyphAtlas::open_shelf(std::int32_t bands) {
    // Of all runs of shelves that are high enough, the one whose latest use is earliest.
    std::optional<std::size_t> best;
    std::size_t best_end = 0;
    std::uint64_t limit = newest_to_evict() + 1;
    for (std::size_t start = 0; start + bands <= shelves_.size() && limit > 0;
         start += shelves_[start].bands) {
        std::size_t end = start;
        std::uint64_t latest = 0;
        for (; end < start + bands; end += shelves_[end].bands) {
            latest = std::max(latest, shelves_[end].last_frame);
        }
        if (latest < limit) {
            best = start;
            best_end = end;
            limit = latest;
        }
    }
    if (best) {
        std::ranges::fill(std::span(shelves_).subspan(*best, best_end - *best), Shelf());
        shelves_[*best] = {.bands = bands, .id = ++last_shelf_id_};
    }
    return best;
}

bool GlyphAtlas::grow() {
    if (image_.height >= max_side_) {
        return false;
    }
    Image grown{.width = image_.width, .height = image_.height};
    if (image_.pixels.empty()) {
        grown.width = grown.height = std::min(first_atlas_side, max_side_);
    } else {
        (grown.width == grown.height ? grown.width : grown.height) *= 2;
    }
    grown.pixels.assign(static_cast<std::size_t>(grown.width) * grown.height, white_with(0));
    for (std::int32_t row = 0; row < image_.height; ++row) {
        std::copy_n(row_start(image_, {}, row), image_.width, row_start(grown, {}, row));
    }
    image_ = std::move(grown);
    shelves_.resize(image_.height / band_height);
    patch_.reserve(static_cast<std::size_t>(first_atlas_side) * band_height * 16);
    for (Shelf& shelf : shelves_) {
        shelf.sent_width = 0;
    }
    has_patches_ = true;
    return true;
}

void GlyphAtlas::clear() {
    std::ranges::fill(shelves_, Shelf());
    bands_in_use_ = 0;
}

void GlyphAtlas::end_frame() {
    ++frame_;
    bands_in_use_ = 0;
}

std::optional<AtlasPatch> GlyphAtlas::take_patch() {
    for (std::size_t band = 0; has_patches_ && band < shelves_.size();
         band += shelves_[band].bands) {
        Shelf& shelf = shelves_[band];
        if (shelf.sent_width == shelf.used_width) {
            continue;
        }
        const PixelRect region{shelf.sent_width, static_cast<std::int32_t>(band) * band_height,
                               shelf.used_width - shelf.sent_width, shelf.bands * band_height};
        shelf.sent_width = shelf.used_width;
        patch_.clear();
        for (std::int32_t row = 0; row < region.height; ++row) {
            const auto start = row_start(image_, region, row);
            patch_.insert(patch_.end(), start, start + region.width);
        }
        return AtlasPatch{region, patch_};
    }
    has_patches_ = false;
    return std::nullopt;
}

} // namespace karat
