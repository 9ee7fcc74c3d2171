// A loaded font, and the loaders of font files and of Karat's own descriptions of fonts.
#pragma once

#include "text/font_asset.hpp"
#include "text/font_face.hpp"

#include <karat/fonts.hpp>

namespace karat {

class FontData : public AssetData {
public:
    static constexpr std::string_view kind = font_kind;

    [[nodiscard]] std::vector<Fact> describe() const override { return facts; }
    [[nodiscard]] std::size_t memory_size() const override { return own_size; }

    /// Its own, and then those of its fallbacks. A font that failed has none.
    std::vector<std::shared_ptr<FontFace>> faces;
    std::vector<Fact> facts;
    /// Reported when the font is first used, so that one without its pages can be inspected.
    std::vector<ErrorInfo> page_errors;
    /// The bytes of its file or pages. 0 if its faces are other fonts'.
    std::size_t own_size = 0;
};

/// Reads every form of font, since an asset that is asked for by kind goes to that kind's loader.
Loader font_loader();

/// Throws if the definition is invalid. Its paths are from the root of the assets.
Loader font_recipe(const FontDef& def);

} // namespace karat
