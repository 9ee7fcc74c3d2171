// Packs glyphs onto shelves in one picture. It grows, and empties the shelves that have gone unused
// for longest. A shelf that the current frame uses is never emptied, and texels never move.
#pragma once

#include <karat/image.hpp>

#include <optional>
#include <span>
#include <vector>

namespace karat {

struct AtlasSlot {
    PixelRect cell; ///< With its border.
    /// Tells this use of the shelf from earlier and later ones.
    std::uint32_t shelf_id = 0;
};

struct AtlasPatch {
    PixelRect region;
    std::span<const Color> texels;
};

class GlyphAtlas {
public:
    /// Clear texels around each glyph, so that filtering fades its edge.
    static constexpr std::int32_t border = 1;

    /// `max_side` is a power of two.
    explicit GlyphAtlas(std::int32_t max_side) : max_side_(max_side) {}

    /// Nothing if what this frame uses leaves no room.
    std::optional<AtlasSlot> add(const Image& glyph);
    [[nodiscard]] bool holds(const AtlasSlot& slot) const {
        return shelf_of(slot).id == slot.shelf_id;
    }
    /// Keeps a slot that it holds for this frame.
    void use(const AtlasSlot& slot) { use(shelves_[slot.cell.y / band_height]); }
    /// Whether this frame uses most of the largest picture.
    [[nodiscard]] bool is_crowded() const {
        return bands_in_use_ * band_height > max_side_ / 4 * 3;
    }
    void clear();
    void end_frame();

    /// Premultiplied. It has no area before the first glyph.
    [[nodiscard]] const Image& image() const { return image_; }
    /// A part that the GPU lacks: after growing, every part in use. It lasts until the next call.
    std::optional<AtlasPatch> take_patch();

private:
    /// Shelves are whole bands high, so that glyphs of about one height share one.
    static constexpr std::int32_t band_height = 8;

    /// A free band is a shelf that has never been used.
    struct Shelf {
        std::int32_t bands = 1;
        std::int32_t used_width = 0;
        std::int32_t sent_width = 0;
        std::uint32_t id = 0;
        std::uint64_t last_frame = 0;
    };

    [[nodiscard]] const Shelf& shelf_of(const AtlasSlot& slot) const {
        return shelves_[slot.cell.y / band_height];
    }
    void use(Shelf& shelf) {
        bands_in_use_ += shelf.last_frame != frame_ ? shelf.bands : 0;
        shelf.last_frame = frame_;
    }
    [[nodiscard]] std::optional<std::size_t> find_room(std::int32_t bands,
                                                       std::int32_t width) const;
    std::optional<std::size_t> open_shelf(std::int32_t bands);
    [[nodiscard]] std::uint64_t newest_to_evict() const;
    bool grow();

    std::int32_t max_side_;
    Image image_;
    /// One for each band. Those under another shelf are skipped.
    std::vector<Shelf> shelves_;
    std::vector<Color> patch_;
    std::uint64_t frame_ = 1;
    std::uint32_t last_shelf_id_ = 0;
    std::int32_t bands_in_use_ = 0;
    bool has_patches_ = false;
};

} // namespace karat
