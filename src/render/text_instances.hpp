// Turns a layout into pictures from the glyph atlas, rasterised for the pixels that they cover.
#pragma once

#include "render/instance.hpp"
#include "render/view.hpp"
#include "text/glyph_cache.hpp"
#include "text/text_layout.hpp"

#include <vector>

namespace karat {

/// Where text is going.
struct TextTarget {
    const View& view;
    /// Glyphs that lie well outside it are neither rasterised nor appended.
    Bounds visible;
    GlyphCache& glyphs;
    std::vector<Instance>& instances;
};

/// A rectangle that holds all that is drawn of a text, from the top left of its box.
Rect ink_limits(const TextLayout& layout, const TextPaint& paint);

/// Appends shadows, then outlines, then glyphs. `pose` takes the text's box to the view's
/// coordinates. Upright text is moved onto the nearest pixels.
void append_text(const TextTarget& target, const TextLayout& layout, const TextPaint& paint,
                 const WorldTransform2D& pose);

} // namespace karat
