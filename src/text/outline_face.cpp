#include "text/outline_face.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>
#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <algorithm>
#include <array>
#include <cmath>

namespace karat {

namespace embedded {
std::span<const std::byte> default_font();
}

namespace {

/// FreeType counts in sixty-fourths of a pixel.
constexpr float steps_per_pixel = 64;

template <auto Destroy>
struct CallToDestroy {
    void operator()(auto* object) const { Destroy(object); }
};
template <typename Object, auto Destroy>
using OwnedBy = std::unique_ptr<Object, CallToDestroy<Destroy>>;

struct FontFile {
    std::string name;
    /// Empty for the built-in font.
    std::vector<std::byte> storage;
    std::span<const std::byte> bytes;
};

FT_Pos in_steps(float pixels) {
    return std::lround(pixels * steps_per_pixel);
}

void copy_row(const unsigned char* from, unsigned char pixel_mode, std::span<Color> row) {
    if (pixel_mode == FT_PIXEL_MODE_GRAY) {
        std::transform(from, from + row.size(), row.begin(),
                       [](std::uint8_t coverage) { return white_with(coverage); });
    } else if (pixel_mode == FT_PIXEL_MODE_MONO) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = white_with((from[x / 8] & (0x80U >> (x % 8))) != 0 ? 255 : 0);
        }
    } else if (pixel_mode == FT_PIXEL_MODE_BGRA) {
        for (Color& texel : row) {
            texel = {from[2], from[1], from[0], from[3]};
            from += 4;
        }
    }
}

void copy_bitmap(const FT_Bitmap& bitmap, FT_Int left, FT_Int top, GlyphImage& image) {
    if (bitmap.pitch < 0 || std::max(bitmap.width, bitmap.rows) > max_glyph_side + 2) {
        return;
    }
    image.reset(static_cast<std::int32_t>(bitmap.width), static_cast<std::int32_t>(bitmap.rows));
    image.offset = {static_cast<float>(left), static_cast<float>(-top)};
    image.has_colors = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    for (std::size_t y = 0; y < bitmap.rows; ++y) {
        copy_row(bitmap.buffer + (y * bitmap.pitch), bitmap.pixel_mode,
                 std::span(image.texels.pixels).subspan(y * bitmap.width, bitmap.width));
    }
}

class OutlineFace final : public FontFace {
public:
    OutlineFace(std::shared_ptr<const FontFile> file, const FaceOptions& options)
        : file_(std::move(file)), pixelated_(options.pixelated),
          language_(hb_language_from_string(options.language.c_str(), -1)) {
        open_for_drawing(options.index);
        open_for_shaping(options.index);
        // Some variable fonts would otherwise be at their thinnest.
        constexpr float regular = 400;
        set_weight(options.weight > 0 ? options.weight : regular);
        measure();
    }

    [[nodiscard]] bool has(char32_t code_point) const override {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(font_.get(), code_point, &glyph) != 0;
    }

    void shape(const ShapeRun& run, std::vector<ShapedGlyph>& glyphs) override {
        static constexpr std::array<hb_feature_t, 2> no_ligatures{
            {{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
             {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}}};
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_codepoints(
            buffer, reinterpret_cast<const hb_codepoint_t*>(run.paragraph.data()),
            static_cast<int>(run.paragraph.size()), static_cast<unsigned>(run.begin),
            static_cast<int>(run.end - run.begin));
        hb_buffer_set_direction(buffer, run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.script));
        hb_buffer_set_language(buffer, language_);
        hb_shape(font_.get(), buffer, no_ligatures.data(), run.ligatures ? 0 : no_ligatures.size());

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (unsigned index = 0; index < count; ++index) {
            const hb_glyph_position_t& place = places[index];
            glyphs.push_back({infos[index].codepoint,
                              infos[index].cluster,
                              in_ems(place.x_advance),
                              {in_ems(place.x_offset), -in_ems(place.y_offset)}});
        }
    }

    [[nodiscard]] RasterPlan plan(float pixels) const override {
        return native_size > 0 ? picture_plan(pixels, native_size, pixelated_)
                               : scalable_plan(pixels, pixelated_);
    }

    void rasterize(const GlyphRequest& request, GlyphImage& image) override {
        if (native_size > 0) {
            draw_picture(request, image);
            return;
        }
        for (GlyphRequest smaller = request; smaller.size >= 1 && !draw_outline(smaller, image);) {
            smaller.size /= 2;
            smaller.outline /= 2;
        }
    }

    [[nodiscard]] std::shared_ptr<FontFace> variant(const FaceOptions& options) const override {
        return std::make_shared<OutlineFace>(file_, options);
    }

    [[nodiscard]] std::vector<Fact> facts() const {
        const auto text = [](const char* name) { return std::string(name != nullptr ? name : ""); };
        const auto in_units = [&](float ems) {
            return std::int64_t{std::lround(ems * units_per_em_)};
        };
        return {{"family", text(face_->family_name)},
                {"style", text(face_->style_name)},
                {"faces", std::int64_t{face_->num_faces}},
                {"glyphs", std::int64_t{face_->num_glyphs}},
                {"units_per_em", in_units(1)},
                {"line_height", in_units(metrics.line_height)},
                {"base", in_units(metrics.baseline)},
                {"variable", FT_HAS_MULTIPLE_MASTERS(face_) ? 1 : 0}};
    }

private:
    [[noreturn]] void refuse(std::string message) const {
        throw Error(
            {.code = ErrorCode::BadFormat, .message = std::move(message), .file = file_->name});
    }

    [[nodiscard]] float in_ems(hb_position_t units) const {
        return static_cast<float>(units) / units_per_em_;
    }

    void open_for_drawing(std::int32_t index) {
        // One library for each face, since any thread may open one.
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) {
            throw std::bad_alloc();
        }
        library_.reset(library);
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file_->bytes.data()),
                               static_cast<FT_Long>(file_->bytes.size()), index, &face) != 0) {
            refuse(index > 0 ? fmt::format("it has no face {}", index)
                             : "it is not a TrueType or OpenType font, or it is damaged");
        }
        face_.reset(face);
        if (!FT_IS_SCALABLE(face)) {
            select_largest_pictures();
        }
    }

    /// For a font of pictures, as most fonts of emoji are.
    void select_largest_pictures() {
        const std::span sizes(face_->available_sizes, face_->num_fixed_sizes);
        const auto largest = std::ranges::max_element(sizes, {}, &FT_Bitmap_Size::y_ppem);
        if (largest == sizes.end() || largest->y_ppem <= 0 ||
            FT_Select_Size(face_.get(), static_cast<FT_Int>(largest - sizes.begin())) != 0) {
            refuse("it has neither outlines nor pictures");
        }
        native_size = static_cast<float>(largest->y_ppem) / steps_per_pixel;
    }

    void open_for_shaping(std::int32_t index) {
        const OwnedBy<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(
            reinterpret_cast<const char*>(file_->bytes.data()),
            static_cast<unsigned>(file_->bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        const OwnedBy<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), index));
        if (hb_face_get_glyph_count(face.get()) == 0) {
            refuse("it has no OpenType tables. Convert it to a TTF or OTF file");
        }
        units_per_em_ = static_cast<float>(hb_face_get_upem(face.get()));
        font_.reset(hb_font_create(face.get()));
    }

    void set_weight(float weight) {
        constexpr float fixed_one = 65536;
        constexpr hb_tag_t weight_axis = HB_TAG('w', 'g', 'h', 't');
        FT_MM_Var* variable = nullptr;
        if (FT_Get_MM_Var(face_.get(), &variable) != 0) {
            return;
        }
        std::vector<FT_Fixed> coordinates;
        for (const FT_Var_Axis& axis : std::span(variable->axis, variable->num_axis)) {
            coordinates.push_back(axis.tag == weight_axis ? std::lround(weight * fixed_one)
                                                          : axis.def);
        }
        FT_Set_Var_Design_Coordinates(face_.get(), variable->num_axis, coordinates.data());
        FT_Done_MM_Var(library_.get(), variable);
        hb_font_set_variation(font_.get(), weight_axis, weight);
    }

    void measure() {
        hb_font_extents_t extents{};
        hb_font_get_extents_for_direction(font_.get(), HB_DIRECTION_LTR, &extents);
        metrics = {.line_height = in_ems(extents.ascender - extents.descender + extents.line_gap),
                   .baseline = in_ems(extents.ascender + (extents.line_gap / 2))};
        if (metrics.line_height <= 0) {
            metrics = {.line_height = 1.2F, .baseline = 0.9F};
        }
    }

    void draw_picture(const GlyphRequest& request, GlyphImage& image) {
        if (FT_Load_Glyph(face_.get(), request.glyph, FT_LOAD_COLOR) != 0) {
            return;
        }
        const FT_GlyphSlotRec& slot = *face_->glyph;
        copy_bitmap(slot.bitmap, slot.bitmap_left, slot.bitmap_top, image);
        image.size = native_size;
        resize_glyph(image, request.size);
        if (request.outline > 0) {
            grow_glyph(image, request.outline, pixelated_);
        }
    }

    /// Returns false if the glyph is too large at this size.
    bool draw_outline(const GlyphRequest& request, GlyphImage& image) {
        if (!load_outline(request)) {
            return true;
        }
        FT_GlyphSlotRec& slot = *face_->glyph;
        FT_BBox box{};
        FT_Outline_Get_CBox(&slot.outline, &box);
        const std::int64_t side =
            std::max(std::int64_t{box.xMax} - box.xMin, std::int64_t{box.yMax} - box.yMin);
        if (side > in_steps(max_glyph_side - (2 * request.outline))) {
            return false;
        }
        FT_Outline_Translate(&slot.outline, in_steps(request.shift), 0);
        image.size = request.size;
        if (request.outline > 0 && !pixelated_ && !FT_HAS_COLOR(face_)) {
            draw_grown(request.outline, image);
        } else if (FT_Render_Glyph(&slot,
                                   pixelated_ ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL) == 0) {
            copy_bitmap(slot.bitmap, slot.bitmap_left, slot.bitmap_top, image);
            if (request.outline > 0) {
                grow_glyph(image, request.outline, pixelated_);
            }
        }
        return true;
    }

    bool load_outline(const GlyphRequest& request) {
        constexpr float largest_hinted = 64;
        if (request.size != size_) {
            size_ = FT_Set_Char_Size(face_.get(), 0, in_steps(request.size), 0, 0) == 0
                        ? request.size
                        : 0;
        }
        // Light hinting sharpens only vertically, so glyphs still fit their unhinted advances.
        const bool is_hinted =
            !pixelated_ && request.size <= largest_hinted && !FT_HAS_COLOR(face_);
        constexpr FT_Int32 outlines_in_color = FT_LOAD_NO_BITMAP | FT_LOAD_COLOR;
        const FT_Int32 hinting = is_hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
        return size_ > 0 &&
               FT_Load_Glyph(face_.get(), request.glyph, hinting | outlines_in_color) == 0 &&
               face_->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
    }

    /// Draws the loaded glyph with a stroke around it.
    void draw_grown(float radius, GlyphImage& image) {
        FT_Stroker stroker = nullptr;
        FT_Glyph glyph = nullptr;
        if (FT_Stroker_New(library_.get(), &stroker) == 0 &&
            FT_Get_Glyph(face_->glyph, &glyph) == 0) {
            FT_Stroker_Set(stroker, in_steps(radius), FT_STROKER_LINECAP_ROUND,
                           FT_STROKER_LINEJOIN_ROUND, 0);
            if (FT_Glyph_StrokeBorder(&glyph, stroker, 0, 1) == 0 &&
                FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
                const auto& drawn = *reinterpret_cast<FT_BitmapGlyph>(glyph);
                copy_bitmap(drawn.bitmap, drawn.left, drawn.top, image);
            }
        }
        FT_Done_Glyph(glyph);
        FT_Stroker_Done(stroker);
    }

    std::shared_ptr<const FontFile> file_;
    bool pixelated_;
    hb_language_t language_;
    OwnedBy<FT_LibraryRec_, FT_Done_FreeType> library_;
    OwnedBy<FT_FaceRec_, FT_Done_Face> face_;
    OwnedBy<hb_font_t, hb_font_destroy> font_;
    OwnedBy<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
    float units_per_em_ = 1;
    /// What FreeType has been set to.
    float size_ = 0;
};

} // namespace

OpenedFace open_outline_face(std::vector<std::byte> bytes, std::string file) {
    auto opened = std::make_shared<FontFile>(FontFile{std::move(file), std::move(bytes)});
    opened->bytes = opened->storage;
    const auto face = std::make_shared<OutlineFace>(std::move(opened), FaceOptions());
    return {face, face->facts()};
}

std::shared_ptr<FontFace> open_built_in_face(const FaceOptions& options) {
    const FontFile file{.name = "the built-in font", .bytes = embedded::default_font()};
    return std::make_shared<OutlineFace>(std::make_shared<FontFile>(file), options);
}

} // namespace karat
