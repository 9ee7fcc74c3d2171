// One font file, read by FreeType. Metrics are in font units, which no hinting changes.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

// NOLINTBEGIN(readability-identifier-naming): FreeType's names.
struct FT_LibraryRec_;
struct FT_FaceRec_;
// NOLINTEND(readability-identifier-naming)

namespace karat {

using GlyphIndex = std::uint32_t;

struct GlyphBitmap {
    PixelRect box;                          ///< From the pen on the baseline, with y down.
    std::span<const std::uint8_t> coverage; ///< Rows from the top, `pitch` bytes apart.
    std::size_t pitch = 0;
};

class FontFace {
public:
    /// `file` outlives the face.
    explicit FontFace(std::span<const std::byte> file);

    [[nodiscard]] std::int32_t units_per_em() const;
    [[nodiscard]] std::int32_t line_height() const;
    /// From the top of a line down to its baseline.
    [[nodiscard]] std::int32_t baseline() const;

    /// The font's "missing" glyph if it lacks the character.
    [[nodiscard]] GlyphIndex glyph(char32_t code_point) const;
    [[nodiscard]] std::int32_t advance(GlyphIndex glyph) const;
    [[nodiscard]] std::int32_t kerning(GlyphIndex left, GlyphIndex right) const;

    /// Draws a glyph `shift` pixels right of the pen. The bitmap lasts until the next call.
    GlyphBitmap rasterize(GlyphIndex glyph, std::int32_t size, float shift);

private:
    struct Close {
        void operator()(FT_LibraryRec_* library) const;
        void operator()(FT_FaceRec_* face) const;
    };

    std::unique_ptr<FT_LibraryRec_, Close> library_;
    std::unique_ptr<FT_FaceRec_, Close> face_;
    std::int32_t size_ = 0;
};

} // namespace karat
