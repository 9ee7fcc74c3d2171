#include "render/text_instances.hpp"

#include "core/fail.hpp"
#include "text/font_library.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat {

namespace {

// How far a glyph's ink may lie from its pen, in ems.
constexpr float glyph_reach = 2;
constexpr float ligature_reach = 12;
/// Shifts and outlines come in these parts of a texel.
constexpr float glyph_steps = 4;

/// Exact for every position on a screen, and much quicker than std::round without SSE4.
float nearest_whole(float value) {
    // So large that its last digit is 1.
    constexpr float rounder = 12'582'912;
    return (value + rounder) - rounder;
}

Color faded(Color color, float opacity) {
    color.a = static_cast<std::uint8_t>(std::lround(static_cast<float>(color.a) * opacity));
    return color;
}

/// A grid of pixels that lies along the text: the surface's own, if the text is upright.
struct TextGrid {
    /// Pixels for each of the layout's units.
    Vec2 scale;
    /// The top left of the text's box.
    Vec2 origin;
    WorldTransform2D to_view;
    bool is_upright = false;

    [[nodiscard]] float snap(float pixels) const {
        return is_upright ? nearest_whole(pixels) : pixels;
    }
};

TextGrid grid_of(const View& view, const WorldTransform2D& pose) {
    // A window's two scales differ a little when its size has been rounded.
    constexpr float tolerance = 0.02F;
    const auto [across, down, origin] = compose(view.to_pixels, pose);
    if (across.y == 0 && down.x == 0 && std::abs(across.x - down.y) < across.x * tolerance) {
        return {{across.x, down.y}, origin, inverse(view.to_pixels), true};
    }
    const float scale = std::max(math::length(across), math::length(down));
    return {{scale, scale}, {}, {pose.x_axis / scale, pose.y_axis / scale, pose.position}, false};
}

/// One picture of each glyph. Lengths are in the grid's pixels.
struct TextPass {
    Color color;
    float outline = 0;
    Vec2 offset;
    /// Whether spans and colour glyphs show their own colours.
    bool is_ink = false;
};

class TextPainter {
public:
    TextPainter(const TextTarget& target, const TextLayout& layout, const TextGrid& grid,
                std::uint32_t visible_end)
        : target_(&target), layout_(&layout), grid_(grid), visible_end_(visible_end),
          em_(layout.font_size * grid.scale.y) {
        const WorldTransform2D to_grid = inverse(grid.to_view);
        const Vec2 size = target.visible.high - target.visible.low;
        visible_ = parallelogram_bounds(apply_to_point(to_grid, target.visible.low),
                                        to_grid.x_axis * size.x, to_grid.y_axis * size.y);
    }

    [[nodiscard]] bool is_sound() const {
        return em_ > 0 && is_finite(em_) && is_finite(grid_.origin + visible_.low + visible_.high);
    }

    void draw(const TextPass& pass) {
        const Bounds pens = visible_.grown((glyph_reach * em_) + pass.outline);
        const float least_x = pens.low.x - (ligature_reach * em_);
        face_ = nullptr;
        for (const TextLine& line : layout_->lines) {
            const Vec2 start = Vec2{grid_.snap(grid_.origin.x + (line.left * grid_.scale.x)),
                                    grid_.snap(grid_.snap(grid_.origin.y) +
                                               ((line.top + layout_->baseline) * grid_.scale.y))} +
                               pass.offset;
            if (start.y < pens.low.y || start.y > pens.high.y) {
                continue;
            }
            for (const PlacedGlyph& glyph :
                 std::span(layout_->glyphs).subspan(line.first_glyph, line.glyph_count)) {
                const Vec2 pen =
                    start + Vec2{glyph.pen.x * grid_.scale.x, glyph.pen.y * grid_.scale.y};
                if (pen.x >= least_x && pen.x <= pens.high.x && glyph.offset < visible_end_) {
                    draw_glyph(pass, glyph, pen);
                }
            }
        }
    }

private:
    void choose_face(const TextPass& pass, FontFace* face) {
        face_ = face;
        plan_ = face->plan(em_);
        plan_.fits = plan_.fits && grid_.is_upright;
        plan_.shifts = plan_.shifts && plan_.fits;
        const float outline = std::min(pass.outline / em_, 0.5F) * plan_.size;
        outline_ = pass.outline > 0 ? std::ceil(outline * glyph_steps) / glyph_steps : 0;
    }

    void draw_glyph(const TextPass& pass, const PlacedGlyph& glyph, Vec2 pen) {
        if (FontFace* face = layout_->fonts->faces[glyph.face].get(); face != face_) {
            choose_face(pass, face);
        }
        float shift = 0;
        if (plan_.shifts) {
            const float x = nearest_whole(pen.x * glyph_steps) / glyph_steps;
            // Of the four steps in a pixel, this takes each to the pixel's left edge.
            pen = {nearest_whole(x - 0.375F), nearest_whole(pen.y)};
            shift = x - pen.x;
        } else if (plan_.fits) {
            pen = {nearest_whole(pen.x), nearest_whole(pen.y)};
        }
        const CachedGlyph& cached =
            target_->glyphs.find(*face_, {glyph.glyph, plan_.size, shift, outline_});
        const PixelRect cell = cached.slot.cell;
        if (cell.width == 0) {
            return;
        }
        const float texel = plan_.fits && cached.size == plan_.size ? 1 : em_ / cached.size;
        const Vec2 corner = pen + (cached.offset * texel);
        const Vec2 size{static_cast<float>(cell.width), static_cast<float>(cell.height)};
        if (!visible_.overlaps({corner, corner + (size * texel)})) {
            return;
        }
        const Vec2 source{static_cast<float>(cell.x), static_cast<float>(cell.y)};
        Instance& instance = target_->instances.emplace_back();
        instance.top_edge = grid_.to_view.x_axis * (size.x * texel);
        instance.left_edge = grid_.to_view.y_axis * (size.y * texel);
        instance.source = {source.x, source.y, source.x + size.x, source.y + size.y};
        instance.corner = apply_to_point(grid_.to_view, corner);
        instance.color = pass.color;
        if (cached.has_colors || glyph.span != 0) {
            instance.color = own_color(pass, glyph, cached);
        }
    }

    /// A span's opacity fades all that is drawn of it.
    [[nodiscard]] Color own_color(const TextPass& pass, const PlacedGlyph& glyph,
                                  const CachedGlyph& cached) const {
        const Color span = glyph.span != 0 ? layout_->span_colors[glyph.span - 1] : Color();
        Color color = pass.color;
        if (pass.is_ink) {
            color = cached.has_colors ? Color() : span;
            color.a = pass.color.a;
        }
        return faded(color, static_cast<float>(span.a) / 255);
    }

    const TextTarget* target_;
    const TextLayout* layout_;
    TextGrid grid_;
    std::uint32_t visible_end_;
    // In the grid's pixels.
    float em_;
    Bounds visible_;
    // For the face of the latest glyph.
    FontFace* face_ = nullptr;
    RasterPlan plan_;
    float outline_ = 0;
};

} // namespace

Rect ink_limits(const TextLayout& layout, const TextPaint& paint) {
    const float margin = (glyph_reach * layout.font_size) + std::abs(paint.shadow.x) +
                         std::abs(paint.shadow.y) +
                         std::max(layout.size.x - layout.box_width, 0.0F);
    return {-margin, -margin, layout.box_width + (2 * margin), layout.size.y + (2 * margin)};
}

void append_text(const TextTarget& target, const TextLayout& layout, const TextPaint& paint,
                 const WorldTransform2D& pose) {
    const Color color = faded(paint.color, std::clamp(paint.opacity, 0.0F, 1.0F));
    const TextGrid grid = grid_of(target.view, pose);
    TextPainter painter(target, layout, grid, paint.visible_end);
    if (color.a == 0 || !painter.is_sound()) {
        return;
    }
    const float opacity = static_cast<float>(color.a) / 255;
    const float outline = paint.outline_color.a > 0 ? paint.outline * grid.scale.y : 0;
    if (paint.shadow != Vec2() && paint.shadow_color.a > 0) {
        const Vec2 offset{grid.snap(paint.shadow.x * grid.scale.x),
                          grid.snap(paint.shadow.y * grid.scale.y)};
        painter.draw({faded(paint.shadow_color, opacity), outline, offset});
    }
    if (outline > 0) {
        painter.draw({faded(paint.outline_color, opacity), outline});
    }
    painter.draw({.color = color, .is_ink = true});
}

} // namespace karat
