// A loaded sprite sheet, whatever file or call it came from.
#pragma once

#include "assets/loader.hpp"

#include <karat/sheets.hpp>

#include <map>
#include <optional>

namespace karat {

/// A sheet that failed to load has one frame, a chequerboard, and no tags.
struct SheetData : AssetData {
    static constexpr std::string_view kind = "sheet";

    [[nodiscard]] std::optional<std::int32_t> find_frame(std::string_view name) const {
        const auto found = frame_numbers.find(name);
        return found != frame_numbers.end() ? std::optional(found->second) : std::nullopt;
    }

    /// Null if there is none.
    [[nodiscard]] const SheetTag* find_tag(std::string_view name) const {
        for (const SheetTag& tag : tags) {
            if (tag.name == name) {
                return &tag;
            }
        }
        return nullptr;
    }

    /// Never empty.
    std::vector<SheetFrame> frames;
    /// Each has at least one frame.
    std::vector<SheetTag> tags;
    std::vector<SheetSlice> slices;
    std::map<std::string, std::int32_t, std::less<>> frame_numbers;
};

/// Shows a frame. The sprite keeps its origin unless the frame has a pivot, and its size unless the
/// sheet is scaled.
inline void apply_frame(const SheetFrame& frame, Sprite& sprite) {
    sprite.texture = frame.texture;
    sprite.source = frame.source;
    sprite.rotated = frame.rotated;
    sprite.trim_left = frame.trim_left;
    sprite.trim_top = frame.trim_top;
    sprite.trim_right = frame.trim_right;
    sprite.trim_bottom = frame.trim_bottom;
    if (frame.scaled) {
        sprite.size = frame.size;
    }
    if (frame.has_pivot) {
        sprite.origin = frame.pivot;
        sprite.flip_about_origin = true;
    }
}

} // namespace karat
