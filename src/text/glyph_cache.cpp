#include "text/glyph_cache.hpp"

#include "core/fail.hpp"
#include "text/font_face.hpp"
#include "text/glyph_atlas.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace embedded {
std::span<const std::byte> default_font();
}

namespace {

constexpr std::int64_t spaces_per_tab = 4;

// Rounding small glyphs to whole pixels would space them unevenly, so they are rasterised at
// quarter-pixel shifts.
constexpr std::int32_t max_shifted_size = 32;
constexpr std::int32_t shifts_per_pixel = 4;

/// Zero-width spaces, joiners, direction marks, variation selectors and the byte-order mark.
bool is_invisible(char32_t code_point) {
    return (code_point >= 0x200B && code_point <= 0x200F) ||
           (code_point >= 0xFE00 && code_point <= 0xFE0F) || code_point == 0xFEFF;
}

/// Calls `visit(line, index)` for each line, and returns their number.
template <typename Visit>
std::int64_t for_each_line(std::string_view text, Visit visit) {
    for (std::int64_t index = 0;; ++index) {
        const std::size_t end = text.find_first_of("\r\n");
        visit(text.substr(0, end), index);
        if (end == std::string_view::npos) {
            return index + 1;
        }
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
}

/// Calls `visit(glyph, pen)` for each glyph, and returns the line's width, both in font units.
template <typename Visit>
std::int64_t for_each_glyph(const FontFace& face, std::string_view line, Visit visit) {
    std::int64_t pen = 0;
    std::optional<GlyphIndex> previous;
    while (!line.empty()) {
        const char32_t code_point = take_code_point(line);
        if (code_point == U'\t') {
            const std::int64_t tab_width = spaces_per_tab * face.advance(face.glyph(U' '));
            pen += tab_width - (pen % tab_width);
            previous.reset();
        } else if (!is_invisible(code_point)) {
            const GlyphIndex glyph = face.glyph(code_point);
            pen += previous ? face.kerning(*previous, glyph) : 0;
            visit(glyph, pen);
            pen += face.advance(glyph);
            previous = glyph;
        }
    }
    return pen;
}

std::int64_t line_width(const FontFace& face, std::string_view line) {
    return for_each_glyph(face, line, [](GlyphIndex, std::int64_t) {});
}

/// A text's box, in font units.
struct Extent {
    std::int64_t width = 0;
    std::int64_t height = 0;

    [[nodiscard]] Vec2 scaled(double pixels_per_unit) const {
        return {static_cast<float>(static_cast<double>(width) * pixels_per_unit),
                static_cast<float>(static_cast<double>(height) * pixels_per_unit)};
    }
};

Extent text_extent(const FontFace& face, std::string_view text) {
    std::int64_t width = 0;
    const std::int64_t lines = for_each_line(text, [&](std::string_view line, std::int64_t) {
        width = std::max(width, line_width(face, line));
    });
    return {width, lines * face.line_height()};
}

struct GlyphKey {
    GlyphIndex glyph = 0;
    std::int16_t size = 0;
    std::int16_t shift = 0;

    friend auto operator<=>(GlyphKey, GlyphKey) = default;
};

struct CachedGlyph {
    GlyphKey key;
    PixelRect cell; ///< No area for a blank glyph, or one that did not fit.
    Vec2 offset;    ///< From the pen to the cell's corner.
    std::uint64_t last_frame = 0;

    [[nodiscard]] std::int32_t area() const { return cell.width * cell.height; }
};

} // namespace

struct GlyphCache::Impl {
    std::optional<FontFace> lazy_face;
    GlyphAtlas atlas{max_atlas_size};
    /// Sorted by key. Unlike a map, it takes a new glyph without allocating.
    std::vector<CachedGlyph> glyphs;
    std::uint64_t frame = 1;
    std::int32_t cached_area = 0;
    std::int32_t area_used_this_frame = 0;
    bool overflowed = false;

    FontFace& face() {
        if (!lazy_face) {
            constexpr std::size_t usual_glyph_count = 2048;
            glyphs.reserve(usual_glyph_count);
            lazy_face.emplace(embedded::default_font());
        }
        return *lazy_face;
    }

    CachedGlyph rasterize(GlyphKey key) {
        const GlyphBitmap bitmap =
            face().rasterize(key.glyph, key.size, static_cast<float>(key.shift) / shifts_per_pixel);
        CachedGlyph glyph{.key = key,
                          .offset = {static_cast<float>(bitmap.box.x - GlyphAtlas::border),
                                     static_cast<float>(bitmap.box.y - GlyphAtlas::border)}};
        if (!bitmap.coverage.empty()) {
            const std::optional<PixelRect> cell = atlas.add(bitmap);
            overflowed = overflowed || !cell;
            glyph.cell = cell.value_or(PixelRect{});
            cached_area += glyph.area();
        }
        return glyph;
    }

    const CachedGlyph& use(GlyphKey key) {
        auto glyph = std::ranges::lower_bound(glyphs, key, {}, &CachedGlyph::key);
        if (glyph == glyphs.end() || glyph->key != key) {
            glyph = glyphs.insert(glyph, rasterize(key));
        }
        if (glyph->last_frame != frame) {
            glyph->last_frame = frame;
            area_used_this_frame += glyph->area();
        }
        return *glyph;
    }

    void place(GlyphIndex index, std::int32_t size, double x, double baseline,
               std::vector<GlyphQuad>& quads) {
        const double steps = size <= max_shifted_size ? shifts_per_pixel : 1;
        const double snapped = std::round(x * steps) / steps;
        const double pixel = std::floor(snapped);
        const CachedGlyph& glyph =
            use({.glyph = index,
                 .size = static_cast<std::int16_t>(size),
                 .shift = static_cast<std::int16_t>((snapped - pixel) * shifts_per_pixel)});
        if (glyph.area() > 0) {
            quads.push_back({.destination = {static_cast<float>(pixel) + glyph.offset.x,
                                             static_cast<float>(baseline) + glyph.offset.y,
                                             static_cast<float>(glyph.cell.width),
                                             static_cast<float>(glyph.cell.height)},
                             .source = glyph.cell});
        }
    }
};

std::int32_t GlyphCache::raster_size(float pixels) {
    // Written so that NaN gives 1.
    return pixels > 1 ? static_cast<std::int32_t>(
                            std::lround(std::min(pixels, static_cast<float>(max_raster_size))))
                      : 1;
}

GlyphCache::GlyphCache() : impl_(std::make_unique<Impl>()) {}

GlyphCache::~GlyphCache() = default;

Vec2 GlyphCache::measure(std::string_view text, float size) {
    require_finite(size, "the text's size");
    if (size < 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("the text's size, {}, is negative", size));
    }
    const FontFace& face = impl_->face();
    return text_extent(face, text).scaled(static_cast<double>(size) / face.units_per_em());
}

Vec2 GlyphCache::layout(std::string_view text, std::int32_t size, LineAlign align,
                        std::vector<GlyphQuad>& quads) {
    require_enum(align, LineAlign::Right, "text alignment");
    if (size < 1 || size > max_raster_size) {
        fail(
            ErrorCode::InvalidArgument,
            fmt::format("text is rasterised at sizes from 1 to {}, not {}", max_raster_size, size));
    }
    const FontFace& face = impl_->face();
    const double scale = static_cast<double>(size) / face.units_per_em();
    const Extent extent = text_extent(face, text);

    quads.clear();
    for_each_line(text, [&](std::string_view line, std::int64_t index) {
        const std::int64_t slack =
            align == LineAlign::Left ? 0 : extent.width - line_width(face, line);
        const std::int64_t left = align == LineAlign::Center ? slack / 2 : slack;
        const double baseline =
            std::round(static_cast<double>(face.baseline() + (index * face.line_height())) * scale);
        for_each_glyph(face, line, [&](GlyphIndex glyph, std::int64_t pen) {
            impl_->place(glyph, size, static_cast<double>(left + pen) * scale, baseline, quads);
        });
    });
    return extent.scaled(scale);
}

void GlyphCache::begin_frame() {
    Impl& self = *impl_;
    // Dropping old glyphs while there is still room means that no frame has to go without one.
    const bool mostly_unused = self.area_used_this_frame < self.cached_area / 2;
    if (self.overflowed || (self.atlas.past_half_full() && mostly_unused)) {
        self.atlas.clear();
        self.glyphs.clear();
        self.cached_area = 0;
        self.overflowed = false;
    }
    self.area_used_this_frame = 0;
    ++self.frame;
}

const Image& GlyphCache::atlas() const {
    return impl_->atlas.image();
}

std::optional<PixelRect> GlyphCache::take_dirty_region() {
    return impl_->atlas.take_dirty_region();
}

} // namespace karat
