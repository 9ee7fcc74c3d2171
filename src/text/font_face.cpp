#include "text/font_face.hpp"

#include "core/fail.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

namespace karat {

namespace {

void check(FT_Error error, std::string_view action) {
    if (error != 0) [[unlikely]] {
        fail(ErrorCode::BadFormat,
             fmt::format("FreeType could not {}: error {:#x}", action, error));
    }
}

} // namespace

void FontFace::Close::operator()(FT_Library library) const {
    FT_Done_FreeType(library);
}

void FontFace::Close::operator()(FT_Face face) const {
    FT_Done_Face(face);
}

FontFace::FontFace(std::span<const std::byte> file) {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library), "start");
    library_.reset(library);
    FT_Face face = nullptr;
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                             static_cast<FT_Long>(file.size()), 0, &face),
          "open the font");
    face_.reset(face);
}

std::int32_t FontFace::units_per_em() const {
    return face_->units_per_EM;
}

std::int32_t FontFace::line_height() const {
    return face_->height;
}

std::int32_t FontFace::baseline() const {
    const std::int32_t line_gap = face_->height - (face_->ascender - face_->descender);
    return face_->ascender + (line_gap / 2);
}

GlyphIndex FontFace::glyph(char32_t code_point) const {
    return FT_Get_Char_Index(face_.get(), code_point);
}

std::int32_t FontFace::advance(GlyphIndex glyph) const {
    FT_Fixed units = 0;
    check(FT_Get_Advance(face_.get(), glyph, FT_LOAD_NO_SCALE, &units), "measure a glyph");
    return static_cast<std::int32_t>(units);
}

std::int32_t FontFace::kerning(GlyphIndex left, GlyphIndex right) const {
    FT_Vector units{};
    check(FT_Get_Kerning(face_.get(), left, right, FT_KERNING_UNSCALED, &units), "kern a pair");
    return static_cast<std::int32_t>(units.x);
}

GlyphBitmap FontFace::rasterize(GlyphIndex glyph, std::int32_t size, float shift) {
    if (size != size_) {
        check(FT_Set_Pixel_Sizes(face_.get(), 0, size), "scale the font");
        size_ = size;
    }
    constexpr float steps_per_pixel = 64;
    FT_Vector offset{.x = static_cast<FT_Pos>(shift * steps_per_pixel), .y = 0};
    FT_Set_Transform(face_.get(), nullptr, &offset);
    // Light hinting sharpens only vertically, so glyphs still fit their unhinted advances.
    check(FT_Load_Glyph(face_.get(), glyph,
                        FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP),
          "draw a glyph");
    const FT_GlyphSlotRec& slot = *face_->glyph;
    const auto pitch = static_cast<std::size_t>(slot.bitmap.pitch);
    return {.box = {.x = slot.bitmap_left,
                    .y = -slot.bitmap_top,
                    .width = static_cast<std::int32_t>(slot.bitmap.width),
                    .height = static_cast<std::int32_t>(slot.bitmap.rows)},
            .coverage = {slot.bitmap.buffer, pitch * slot.bitmap.rows},
            .pitch = pitch};
}

} // namespace karat
