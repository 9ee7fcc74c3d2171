// Packs glyph bitmaps onto shelves in one picture that grows to the right and downward.
#pragma once

#include <karat/image.hpp>

#include "text/font_face.hpp"

#include <optional>
#include <vector>

namespace karat {

class GlyphAtlas {
public:
    /// Clear texels around each glyph, so that filtering fades its edge and reads no neighbour.
    static constexpr std::int32_t border = 1;

    explicit GlyphAtlas(std::int32_t max_size) : max_size_(max_size) {}

    /// Where the glyph went, border included. Nothing if the atlas is full.
    std::optional<PixelRect> add(const GlyphBitmap& bitmap);
    void clear();

    [[nodiscard]] bool past_half_full() const { return bottom() > max_size_ / 2; }
    [[nodiscard]] const Image& image() const { return image_; }
    std::optional<PixelRect> take_dirty_region();

private:
    struct Shelf {
        std::int32_t y = 0;
        std::int32_t height = 0;
        std::int32_t used_width = 0;
    };

    [[nodiscard]] std::int32_t bottom() const;
    Shelf* find_shelf(Size cell);
    bool grow();
    void mark_dirty(PixelRect region);

    std::int32_t max_size_;
    Image image_;
    std::vector<Shelf> shelves_;
    std::optional<PixelRect> dirty_;
};

} // namespace karat
