#include "text/bitmap_face.hpp"

#include "image/pixels.hpp"
#include "text/characters.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace karat {

namespace {

struct BitmapPage {
    Image image;
    /// Whether it is white on black, and not on transparency.
    bool is_grey = false;

    [[nodiscard]] Color at(std::int64_t x, std::int64_t y) const {
        const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
        return inside ? image.pixels[static_cast<std::size_t>((y * image.width) + x)]
                      : white_with(0);
    }
};

struct BitmapFile {
    BmFont font;
    std::vector<BitmapPage> pages;
};

/// One channel may hold both: the upper half of its values is the glyph, and the lower the outline.
Color texel_from_channel(const BmFont& font, std::uint8_t value) {
    if (font.outline <= 0 || font.alpha != BmFont::Channel::GlyphAndOutline) {
        return {.a = value};
    }
    const auto light = static_cast<std::uint8_t>(std::max((2 * value) - 255, 0));
    return {light, light, light, static_cast<std::uint8_t>(std::min(2 * value, 255))};
}

/// A glyph's texel with straight alpha, from however its font uses the channels.
Color glyph_texel(const BmFont& font, const BmGlyph& glyph, const BitmapPage& page, Color texel) {
    if (font.packed && glyph.channels != 15) {
        const std::uint8_t blue_or_green = (glyph.channels & 1) != 0 ? texel.b : texel.g;
        const std::uint8_t red_or_alpha = (glyph.channels & 4) != 0 ? texel.r : texel.a;
        return texel_from_channel(font, (glyph.channels & 3) != 0 ? blue_or_green : red_or_alpha);
    }
    if (page.is_grey) {
        return texel_from_channel(font, std::max({texel.r, texel.g, texel.b}));
    }
    return texel;
}

/// From 0 to 1, where a half is the glyph's edge. `at` is in texels of its rectangle.
float distance_at(const BmGlyph& glyph, const BitmapPage& page, Vec2 at) {
    const Vec2 corner{std::floor(at.x - 0.5F), std::floor(at.y - 0.5F)};
    const Vec2 fraction = at - corner - Vec2{0.5F, 0.5F};
    const auto channel = [&](std::uint8_t Color::* member) {
        const auto value = [&](std::int32_t right, std::int32_t down) {
            const std::int64_t x =
                std::clamp(static_cast<std::int32_t>(corner.x) + right, 0, glyph.width - 1);
            const std::int64_t y =
                std::clamp(static_cast<std::int32_t>(corner.y) + down, 0, glyph.height - 1);
            return static_cast<float>(page.at(glyph.x + x, glyph.y + y).*member) / 255;
        };
        return std::lerp(std::lerp(value(0, 0), value(1, 0), fraction.x),
                         std::lerp(value(0, 1), value(1, 1), fraction.x), fraction.y);
    };
    const float red = channel(&Color::r);
    const float green = channel(&Color::g);
    const float median = std::clamp(channel(&Color::b), std::min(red, green), std::max(red, green));
    // The field is in the colours, in the opacity, or in both.
    return std::min(median, channel(&Color::a));
}

class BitmapFace final : public FontFace {
public:
    BitmapFace(std::shared_ptr<const BitmapFile> file, bool pixelated)
        : file_(std::move(file)), font_(&file_->font), pixelated_(pixelated || !font_->smooth) {
        native_size = static_cast<float>(font_->size);
        metrics = {in_ems(font_->line_height), in_ems(font_->base)};
        const std::int32_t height = font_->size * 2 / 3;
        box_ = {.width = font_->size / 2,
                .height = height,
                .x_offset = 1,
                .y_offset = font_->base - height,
                .advance = (font_->size / 2) + 2};
    }

    [[nodiscard]] bool has(char32_t code_point) const override {
        return font_->find(code_point) != nullptr;
    }

    void shape(const ShapeRun& run, std::vector<ShapedGlyph>& glyphs) override {
        std::optional<char32_t> previous;
        for (std::size_t step = 0; step < run.end - run.begin; ++step) {
            const std::size_t index = run.right_to_left ? run.end - 1 - step : run.begin + step;
            const char32_t code_point =
                run.right_to_left ? mirrored(run.paragraph[index]) : run.paragraph[index];
            if (is_invisible(code_point)) {
                continue;
            }
            if (previous) {
                glyphs.back().advance += in_ems(font_->kerning(*previous, code_point));
            }
            previous = code_point;
            const std::uint32_t glyph = index_of(code_point);
            glyphs.push_back(
                {glyph, static_cast<std::uint32_t>(index), in_ems(glyph_at(glyph).advance)});
        }
    }

    [[nodiscard]] RasterPlan plan(float pixels) const override {
        if (font_->distance_range > 0) {
            return scalable_plan(pixels, false);
        }
        return picture_plan(pixels, native_size, pixelated_);
    }

    void rasterize(const GlyphRequest& request, GlyphImage& image) override {
        const BmGlyph& glyph = glyph_at(request.glyph);
        const std::int32_t longest = std::max(glyph.width, glyph.height);
        if (glyph.width <= 0 || glyph.height <= 0 || longest > 2 * max_glyph_side) {
            return;
        }
        const BitmapPage& page = file_->pages[glyph.page];
        const bool is_box = &glyph == &box_ || page.image.pixels.empty();
        if (font_->distance_range > 0 && !is_box) {
            draw_field(glyph, page, request, image);
        } else {
            draw_picture(glyph, is_box ? nullptr : &page, image);
            resize_glyph(image, request.size);
        }
        if (request.outline > 0) {
            grow_glyph(image, request.outline * image.size / request.size, pixelated_);
        }
    }

    [[nodiscard]] std::shared_ptr<FontFace> variant(const FaceOptions& options) const override {
        return std::make_shared<BitmapFace>(file_, options.pixelated);
    }

private:
    [[nodiscard]] float in_ems(std::int32_t pixels) const {
        return static_cast<float>(pixels) / native_size;
    }

    /// One past the font's glyphs is the box.
    [[nodiscard]] std::uint32_t index_of(char32_t code_point) const {
        const BmGlyph* glyph = font_->find(code_point);
        glyph = glyph != nullptr ? glyph : font_->find(BmFont::missing_glyph);
        return static_cast<std::uint32_t>(glyph != nullptr ? glyph - font_->glyphs.data()
                                                           : std::ssize(font_->glyphs));
    }

    [[nodiscard]] const BmGlyph& glyph_at(std::uint32_t index) const {
        return index < font_->glyphs.size() ? font_->glyphs[index] : box_;
    }

    [[nodiscard]] Vec2 offset_of(const BmGlyph& glyph) const {
        return {static_cast<float>(glyph.x_offset),
                static_cast<float>(glyph.y_offset) - static_cast<float>(font_->base)};
    }

    /// With no page, it draws the edge of the glyph's rectangle.
    void draw_picture(const BmGlyph& glyph, const BitmapPage* page, GlyphImage& image) const {
        image.reset(glyph.width, glyph.height);
        image.offset = offset_of(glyph);
        image.size = native_size;
        for (std::int32_t y = 0; y < glyph.height; ++y) {
            for (std::int32_t x = 0; x < glyph.width; ++x) {
                if (page != nullptr) {
                    const Color texel =
                        page->at(std::int64_t{glyph.x} + x, std::int64_t{glyph.y} + y);
                    image.at(x, y) = glyph_texel(*font_, glyph, *page, texel);
                } else if (x == 0 || y == 0 || x == glyph.width - 1 || y == glyph.height - 1) {
                    image.at(x, y) = Color();
                }
            }
        }
        premultiply(image.texels.pixels);
    }

    void draw_field(const BmGlyph& glyph, const BitmapPage& page, const GlyphRequest& request,
                    GlyphImage& image) const {
        const Vec2 size{static_cast<float>(glyph.width), static_cast<float>(glyph.height)};
        image.size =
            std::min(request.size, native_size * (max_glyph_side - 2) / std::max(size.x, size.y));
        const float scale = image.size / native_size;
        const Vec2 corner = (offset_of(glyph) * scale) + Vec2{request.shift, 0};
        image.offset = {std::floor(corner.x), std::floor(corner.y)};
        const Vec2 inset = corner - image.offset;
        image.reset(static_cast<std::int32_t>(std::ceil(inset.x + (size.x * scale))),
                    static_cast<std::int32_t>(std::ceil(inset.y + (size.y * scale))));
        const float range = std::max(font_->distance_range * scale, 1.0F);
        for (std::int32_t y = 0; y < image.texels.height; ++y) {
            for (std::int32_t x = 0; x < image.texels.width; ++x) {
                const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                const float inside =
                    (distance_at(glyph, page, (middle - inset) / scale) - 0.5F) * range;
                image.at(x, y) = white_with(static_cast<std::uint8_t>(
                    std::lround(std::clamp(inside + 0.5F, 0.0F, 1.0F) * 255)));
            }
        }
    }

    std::shared_ptr<const BitmapFile> file_;
    const BmFont* font_;
    bool pixelated_;
    /// Stands for a character that no font has.
    BmGlyph box_;
};

} // namespace

std::shared_ptr<FontFace> make_bitmap_face(BmFont font, std::vector<Image> pages) {
    auto file = std::make_shared<BitmapFile>(BitmapFile{.font = std::move(font)});
    for (Image& image : pages) {
        const bool is_grey = std::ranges::all_of(image.pixels, [](Color texel) {
            return texel.a == 255 && texel.r == texel.g && texel.g == texel.b;
        });
        file->pages.push_back({std::move(image), is_grey});
    }
    return std::make_shared<BitmapFace>(std::move(file), false);
}

} // namespace karat
