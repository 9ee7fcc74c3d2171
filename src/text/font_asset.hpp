// What a loader of fonts returns.
#pragma once

#include "assets/loader.hpp"
#include "text/bmfont.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace karat {

constexpr std::string_view font_kind = "font";

/// Reads the font's pages too, as parts of the asset: glyphs are copied to the atlas, so pages are
/// not textures. A page that is missing or damaged is reported, and the font loads without it.
/// `facts` are what `describe` returns.
std::unique_ptr<AssetData> make_bitmap_font(LoadContext& context, BmFont font,
                                            std::vector<Fact> facts);

/// For `Loader::fallback`: a font that draws as the default one does.
std::unique_ptr<AssetData> make_fallback_font();

} // namespace karat
