// Finds a glyph in the atlas, and draws it there first if it must.
//
// Each frame: call `find` any number of times, upload the atlas's patches, and call `end_frame`.
#pragma once

#include "text/font_face.hpp"
#include "text/glyph_atlas.hpp"

#include <bit>

namespace karat {

struct CachedGlyph {
    std::uint32_t face = 0; ///< Its id. 0 marks a free place in the table.
    GlyphRequest request;
    /// No area for a blank glyph.
    AtlasSlot slot;
    /// From the pen to the cell's corner, in texels.
    Vec2 offset;
    /// Texels to the em, which can be fewer than were asked for.
    float size = 0;
    bool has_colors = false;
};

class GlyphCache {
public:
    static constexpr std::int32_t max_atlas_side = 4096;

    /// The atlas grows to the largest power of two that `max_texture_size` allows.
    explicit GlyphCache(std::int32_t max_texture_size);

    /// The result lasts until the next call, and its cell until the frame ends. When a frame needs
    /// more than the atlas holds, further glyphs are smaller than asked, and at last blank.
    const CachedGlyph& find(FontFace& face, const GlyphRequest& request) {
        const CachedGlyph* known = table_.empty() ? nullptr : find_known(face.id, request);
        return known != nullptr ? *known : find_new(face, request);
    }
    void end_frame();
    [[nodiscard]] std::size_t memory_size() const;

    GlyphAtlas atlas;
    /// How many glyphs have been drawn.
    std::uint64_t rasterized = 0;

private:
    [[nodiscard]] bool is_live(const CachedGlyph& glyph) const {
        return glyph.face != 0 && (glyph.slot.cell.width == 0 || atlas.holds(glyph.slot));
    }
    /// Where the glyph is, or else where it would go.
    CachedGlyph& place_of(std::uint32_t face, const GlyphRequest& request) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        const auto form =
            std::bit_cast<std::uint32_t>(request.size + request.shift + (request.outline * 7));
        const std::uint64_t key =
            (std::uint64_t{(face << 16U) + request.glyph} << 20U) + (form >> 12U);
        for (auto index = static_cast<std::size_t>((key * golden_ratio) >> 40U);; ++index) {
            CachedGlyph& glyph = table_[index & (table_.size() - 1)];
            if (glyph.face == 0 || (glyph.face == face && glyph.request == request)) {
                return glyph;
            }
        }
    }
    /// Keeps the glyph for this frame. Null unless it has been drawn and is still in the atlas.
    const CachedGlyph* find_known(std::uint32_t face, const GlyphRequest& request) {
        const CachedGlyph& glyph = place_of(face, request);
        if (!is_live(glyph)) {
            return nullptr;
        }
        if (glyph.slot.cell.width > 0) {
            atlas.use(glyph.slot);
        }
        return &glyph;
    }
    /// Null if there is no room.
    const CachedGlyph* add(FontFace& face, const GlyphRequest& request);
    const CachedGlyph& find_new(FontFace& face, GlyphRequest request);
    void rebuild_table();

    /// Open addressing, because a map would allocate for each new glyph.
    std::vector<CachedGlyph> table_;
    std::vector<CachedGlyph> old_table_;
    std::size_t count_ = 0;
    GlyphImage image_;
    CachedGlyph blank_;
    /// Whether this frame has added a glyph that was smaller than asked, or has left one out.
    bool fell_short_ = false;
    std::uint64_t frames_since_clearing_ = 0;
};

} // namespace karat
