// A loaded sprite sheet, whatever file or call it came from.
#pragma once

#include "assets/loader.hpp"
#include "core/memory_size.hpp"

#include <karat/sheets.hpp>

#include <map>
#include <optional>

namespace karat {

class World;

constexpr std::size_t max_sheet_frames = 65536;

struct SheetData : AssetData {
    static constexpr std::string_view kind = "sheet";

    /// Takes over from the data that it replaces. With no frames, it becomes a stand-in.
    bool activate(Activation& activation) override;
    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override {
        return capacity_bytes(frames, tags, slices);
    }
    /// Takes the place of a tag of the same name.
    void add_tag(const SheetTag& tag);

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
    /// Whether its file or image failed, so that it has one frame: a chequerboard.
    bool stands_in = false;

protected:
    /// Keeps the tags that were added to `earlier`, and moves the sprites that show its frames to
    /// the frames of the same names.
    void succeed(const SheetData& earlier, World& world);

private:
    std::vector<SheetTag> added_tags_;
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

/// Whether `apply_frame` would change nothing.
inline bool shows_frame(const SheetFrame& frame, const Sprite& sprite) {
    return sprite.source == frame.source && sprite.texture == frame.texture &&
           sprite.rotated == frame.rotated && sprite.trim_left == frame.trim_left &&
           sprite.trim_top == frame.trim_top && sprite.trim_right == frame.trim_right &&
           sprite.trim_bottom == frame.trim_bottom &&
           (!frame.scaled || sprite.size == frame.size) &&
           (!frame.has_pivot || (sprite.origin == frame.pivot && sprite.flip_about_origin));
}

} // namespace karat
