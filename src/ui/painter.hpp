// Draws the parts of widgets through the DrawQueue, snapped to pixels.
//
// Each change of texture costs a draw call. So the painter keeps a list of levels, each with one
// texture, and puts a part on the first level that has its texture and is no lower than what the
// part covers. A grid of slots then takes one call for its icons and one for its counts.
#pragma once

#include "text/text_layout.hpp"
#include "ui/theme.hpp"

#include <karat/draw.hpp>

#include <vector>

namespace karat::ui {

class WidgetTree;

class Painter {
public:
    explicit Painter(WidgetTree& tree) : tree_(&tree) {}

    /// Starts from the lowest level, and with the queue set for the screen.
    void begin();

    void fill(Rect rect, Color color, float radius = 0);
    /// A line inside the edge, a whole number of pixels wide.
    void outline(Rect rect, Color color, float radius, float width);
    /// A fill whose edge fades out over `blur`.
    void shadow(Rect rect, Color color, float radius, float blur);
    void stroke(std::span<const Vec2> points, float width, Color color);
    void picture(Texture texture, Rect source, Rect rect, Color tint);
    void nine_slice(NineSlice slice, Rect rect);
    /// With the top left of the layout's box at `position`, and the look's outline and shadow.
    void text(const SharedLayout& layout, Vec2 position, const Look& look, Color color,
              std::uint32_t visible_end = UINT32_MAX);

    /// What is drawn is cut off outside this.
    [[nodiscard]] Rect clip() const { return clip_; }
    void set_clip(Rect clip);
    /// Clips to the part of `rect` that shows, and returns the clip to go back to.
    Rect narrow_clip(Rect rect);

    /// Multiplies all that is drawn.
    float opacity = 1;
    /// That of the latest part. The next part goes on this level or a higher one.
    std::size_t level = 0;

private:
    /// Moves to the level for a texture.
    void use(Texture texture);
    /// Returns false if the shape would not show.
    bool ready_for_shape(Color color);
    [[nodiscard]] Color faded(Color color) const;

    WidgetTree* tree_;
    std::vector<Texture> levels_;
    Rect clip_;
};

/// Toward white for a `highlight` above 0, and toward black below.
Color highlighted(Color color, float highlight);

} // namespace karat::ui
