// Sprite sheets: many pictures in few textures, with names, timings and tags.
//
//     const karat::Asset hero = game.assets().load("hero.json");   // From Aseprite.
//     game.spawn(karat::Transform2D{}, game.sheets().sprite(hero, 0));
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>
#include <karat/sprite.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class Renderer;

/// One picture of a sheet. A Sprite has the same fields for where it lies.
struct SheetFrame {
    std::string name;             ///< As in the file. A grid's frames are named "0", "1" and so on.
    Texture texture;              ///< The page that holds it.
    Rect source;                  ///< The texels that it covers there.
    bool rotated = false;         ///< Whether it lies there a quarter turn clockwise.
    std::uint16_t trim_left = 0;  ///< Transparent texels that were cut from its left.
    std::uint16_t trim_top = 0;   ///< The same, from its top.
    std::uint16_t trim_right = 0; ///< The same, from its right.
    std::uint16_t trim_bottom = 0; ///< The same, from its bottom.
    Vec2 size;                     ///< Pixels, upright and untrimmed.
    bool scaled = false;           ///< Whether the sheet was resized, so a texel is not a pixel.
    bool has_pivot = false;        ///< Whether the sheet gives it a pivot.
    Vec2 pivot{0.5F, 0.5F};        ///< As a Sprite's `origin`.
    float duration = 0;            ///< Seconds. 0 if the sheet does not say.
};

/// The order in which a tag's frames play.
enum class TagDirection : std::uint8_t {
    Forward,         ///< First to last.
    Reverse,         ///< Last to first.
    PingPong,        ///< First to last, then back.
    PingPongReverse, ///< Last to first, then back.
};

/// A named run of frames, such as a walk.
struct SheetTag {
    std::string name;                               ///< The first of a name is the one found.
    std::vector<std::int32_t> frames;               ///< Indices, from 0, in forward order.
    TagDirection direction = TagDirection::Forward; ///< How they play.
    /// How often they play, where each way of a ping-pong counts once. 0 is for ever.
    std::int32_t repeats = 0;
};

/// A named rectangle on the frames, such as a hit box. It has one of these for each change.
struct SheetSlice {
    std::string name;       ///< As in the file.
    std::int32_t frame = 0; ///< The frame from which it holds.
    Rect bounds;            ///< Pixels from the top left of the untrimmed frame.
    Rect center; ///< The middle of a nine-slice, from the top left of `bounds`, or empty.
    bool has_pivot = false; ///< Whether it has a pivot.
    Vec2 pivot;             ///< Pixels from the top left of `bounds`.
    std::string data;       ///< The artist's own text.
};

/// A game's sprite sheets. Each call waits for its sheet to load.
class Sheets {
public:
    KARAT_CPP_ONLY explicit Sheets(Renderer& renderer) : renderer_(&renderer) {}

    /// How many frames a sheet has.
    [[nodiscard]] std::int32_t frame_count(Asset sheet) const;
    /// The frame with this index, from 0.
    [[nodiscard]] SheetFrame frame(Asset sheet, std::int32_t index) const;

private:
    Renderer* renderer_;
};

} // namespace karat
