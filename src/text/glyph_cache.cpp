#include "text/glyph_cache.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace karat {

namespace {

constexpr std::size_t first_table_size = 2048;
/// Glyphs up to this size may use the last of the atlas.
constexpr float modest_glyph_size = 24;

std::size_t hash_of_glyph(std::uint32_t face, const GlyphRequest& request) {
    const auto bits = [](float value) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(value)};
    };
    const std::uint64_t mixed =
        ((std::uint64_t{face} << 24U) + request.glyph) * 0x9E3779B97F4A7C15U +
        (bits(request.size) * 0xC2B2AE3D27D4EB4FU) +
        ((bits(request.shift) + (bits(request.outline) >> 7U)) * 0x165667B19E3779F9U);
    return static_cast<std::size_t>(mixed >> 40U);
}

} // namespace

GlyphCache::GlyphCache(std::int32_t max_texture_size)
    : atlas(static_cast<std::int32_t>(
          std::bit_floor(static_cast<std::uint32_t>(std::min(max_texture_size, max_atlas_side))))) {
}

CachedGlyph& GlyphCache::place_of(std::uint32_t face, const GlyphRequest& request) {
    const std::size_t mask = table_.size() - 1;
    for (std::size_t index = hash_of_glyph(face, request);; ++index) {
        CachedGlyph& glyph = table_[index & mask];
        if (glyph.face == 0 || (glyph.face == face && glyph.request == request)) {
            return glyph;
        }
    }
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

// NOLINTNEXTLINE(misc-no-recursion): each call is for a smaller glyph.
const CachedGlyph& GlyphCache::find(FontFace& face, const GlyphRequest& request) {
    if (table_.empty()) [[unlikely]] {
        constexpr std::size_t usual_glyph_area = std::size_t{128} * 128;
        image_.texels.pixels.reserve(usual_glyph_area);
        rebuild_table();
    }
    const CachedGlyph& known = place_of(face.id, request);
    if (is_live(known)) [[likely]] {
        if (known.slot.cell.width > 0) {
            atlas.use(known.slot);
        }
        return known;
    }
    const bool may_add = request.size <= modest_glyph_size || !atlas.is_crowded();
    const CachedGlyph* added = may_add ? add(face, request) : nullptr;
    return added != nullptr ? *added : find_smaller(face, request);
}

// NOLINTNEXTLINE(misc-no-recursion)
const CachedGlyph& GlyphCache::find_smaller(FontFace& face, GlyphRequest request) {
    constexpr float least_size = 6;
    fell_short_ = true;
    const float size = std::min(request.size / 2, modest_glyph_size);
    if (size < least_size) {
        return blank_;
    }
    return find(
        face,
        {.glyph = request.glyph, .size = size, .outline = request.outline * size / request.size});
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

} // namespace karat
