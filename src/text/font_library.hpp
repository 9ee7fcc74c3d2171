// Turns a font's handle into the faces that draw it. Fonts is its public face.
#pragma once

#include "text/font_face.hpp"

#include <karat/asset.hpp>

#include <unordered_map>

namespace karat {

class AssetRegistry;

/// A font's faces, then the default font's, then the built-in one.
class FontChain {
public:
    /// The first face that has all of a grapheme cluster, so that marks stay with their letter.
    /// Failing that, the first that has its letter, or else the first of all.
    [[nodiscard]] std::uint16_t face_for(std::span<const char32_t> cluster) const;
    [[nodiscard]] bool covers(std::span<const char32_t> cluster) const;

    std::vector<std::shared_ptr<FontFace>> faces;
};

class FontLibrary {
public:
    explicit FontLibrary(AssetRegistry& registry);

    /// Waits if the font is loading. A handle that is stale or of another kind is reported, and
    /// gives the default font's. The chain is the same object until one of its fonts changes.
    const std::shared_ptr<const FontChain>& chain(Asset font);
    /// Counts changes to chains that have been asked for.
    std::uint64_t version();

    /// Throws unless the handle is null or a font's.
    void require_font(Asset font) const;
    void set_default(Asset font);
    [[nodiscard]] Asset default_font() const { return default_; }

    AssetRegistry& assets;

private:
    /// Null unless it is a font that has finished loading.
    [[nodiscard]] const std::vector<std::shared_ptr<FontFace>>* faces_of(Asset font) const;
    FontChain gather(Asset font);
    void drop_outdated_chains();

    std::unordered_map<std::uint64_t, std::shared_ptr<const FontChain>> chains_;
    /// Opened on first use, so that a game with no text never starts FreeType.
    std::shared_ptr<FontFace> built_in_;
    Asset default_;
    /// Whether the default font has stood in for a handle, which may yet be loaded.
    bool has_stood_in_ = false;
    std::uint64_t version_ = 0;
    std::uint64_t assets_version_ = 0;
    std::uint32_t last_face_id_ = 0;
};

} // namespace karat
