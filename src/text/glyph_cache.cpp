#include "text/glyph_cache.hpp"

#include "core/memory_size.hpp"

#include <algorithm>
#include <utility>

namespace karat {

namespace {

constexpr std::size_t first_table_size = 2048;
/// Glyphs up to this size may use the last of the atlas.
constexpr float modest_glyph_size = 24;

} // namespace

GlyphCache::GlyphCache(std::int32_t max_texture_size)
    : atlas(static_cast<std::int32_t>(
          std::bit_floor(static_cast<std::uint32_t>(std::min(max_texture_size, max_atlas_side))))) {
}

/// Blank glyphs are dropped too, since nothing else ever evicts them.
void GlyphCache::rebuild_table() {
    const auto is_kept = [&](const CachedGlyph& glyph) {
        return is_live(glyph) && glyph.slot.cell.width > 0;
    };
    count_ = std::ranges::count_if(table_, is_kept);
    std::swap(table_, old_table_);
    table_.assign(std::max({first_table_size, old_table_.size(), std::bit_ceil(count_ * 3)}), {});
    for (const CachedGlyph& glyph : old_table_) {
        if (is_kept(glyph)) {
            place_of(glyph.face, glyph.request) = glyph;
        }
    }
}

const CachedGlyph* GlyphCache::add(FontFace& face, const GlyphRequest& request) {
    image_.reset(0, 0);
    image_.has_colors = false;
    face.rasterize(request, image_);
    ++rasterized;
    AtlasSlot slot;
    if (!image_.texels.pixels.empty()) {
        const std::optional<AtlasSlot> added = atlas.add(image_.texels);
        if (!added) {
            return nullptr;
        }
        slot = *added;
    }
    if (count_ >= table_.size() / 2) {
        rebuild_table();
    }
    CachedGlyph& glyph = place_of(face.id, request);
    count_ += glyph.face == 0 ? 1 : 0;
    const Vec2 border{GlyphAtlas::border, GlyphAtlas::border};
    glyph = {face.id, request, slot, image_.offset - border, image_.size, image_.has_colors};
    return &glyph;
}

const CachedGlyph& GlyphCache::find_new(FontFace& face, GlyphRequest request) {
    constexpr float least_size = 6;
    if (table_.empty()) {
        constexpr std::size_t usual_glyph_area = std::size_t{128} * 128;
        image_.texels.pixels.reserve(usual_glyph_area);
        rebuild_table();
    }
    do {
        const CachedGlyph* glyph = find_known(face.id, request);
        if (glyph == nullptr && (request.size <= modest_glyph_size || !atlas.is_crowded())) {
            glyph = add(face, request);
        }
        if (glyph != nullptr) {
            return *glyph;
        }
        fell_short_ = true;
        const float size = std::min(request.size / 2, modest_glyph_size);
        request = {
            .glyph = request.glyph, .size = size, .outline = request.outline * size / request.size};
    } while (request.size >= least_size);
    return blank_;
}

void GlyphCache::end_frame() {
    // One glyph in use keeps a whole shelf, so starting afresh may make room. A frame that simply
    // needs too much would pay for that in vain, so it is rare.
    constexpr std::uint64_t frames_between_clearings = 300;
    ++frames_since_clearing_;
    if (std::exchange(fell_short_, false) && frames_since_clearing_ >= frames_between_clearings) {
        atlas.clear();
        frames_since_clearing_ = 0;
    }
    atlas.end_frame();
}

std::size_t GlyphCache::memory_size() const {
    return capacity_bytes(atlas.image().pixels, table_, old_table_, image_.texels.pixels);
}

} // namespace karat
