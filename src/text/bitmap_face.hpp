// A BMFont as a face. Its glyphs are copied from their pages to the atlas, so they batch with any
// other text and can have outlines.
#pragma once

#include "text/bmfont.hpp"
#include "text/font_face.hpp"

namespace karat {

/// There is an image for each page. An empty one leaves its glyphs as boxes.
std::shared_ptr<FontFace> make_bitmap_face(BmFont font, std::vector<Image> pages);

} // namespace karat
