// How text looks, and the component that puts it in the world. Fonts are in fonts.hpp.
//
//     draw.text("Press [color=gold]E[/color] to open", {20, 20}, {.size = 32, .markup = true});
//     game.spawn(karat::Transform2D{.x = 200, .y = 80},
//                karat::Text{.text = game.world().values().string("Inn"), .outline = 2});
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/geometry.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/values.hpp>

#include <cstdint>

namespace karat {

/// Where lines sit in their text's box, and which part of the box stands at the text's position.
enum class TextAlign : std::uint8_t {
    Left,   ///< At the left, which is at the position.
    Center, ///< In the middle, which is at the position.
    Right,  ///< At the right, which is at the position.
    Start,  ///< On the side where reading starts. The box's left edge is at the position.
    End,    ///< On the side where reading ends. The box's left edge is at the position.
};

/// Which height of a text's box stands at its position.
enum class VerticalAlign : std::uint8_t {
    Top,      ///< The top of the first line.
    Middle,   ///< Halfway down the box.
    Baseline, ///< The line that the first letters stand on.
    Bottom,   ///< The bottom of the last line.
};

/// Which way a paragraph reads. Words of the other direction are put in order within it.
enum class TextDirection : std::uint8_t {
    Automatic, ///< As its first letter does.
    LeftToRight,
    RightToLeft,
};

/// How text is laid out and how it looks. Lengths are in pixels.
struct KARAT_EXTENSIBLE TextStyle {
    float size = 24;                    ///< The height of the font's em square.
    Color color;                        ///< Its opacity also fades spans, outline and shadow.
    TextAlign align = TextAlign::Start; ///< Where lines sit, across.
    VerticalAlign vertical_align = VerticalAlign::Top; ///< Which height is at the position.
    Asset font;                                        ///< Null is the default font.
    /// The width of the box, at which lines wrap. 0 is as wide as the longest line.
    float width = 0;
    float line_spacing = 1;     ///< Multiplies the distance from one line to the next.
    float letter_spacing = 0;   ///< Added after each character, except in joined scripts.
    std::int32_t max_lines = 0; ///< Longer text ends in an ellipsis. 0 is no limit.
    TextDirection direction = TextDirection::Automatic; ///< Which way paragraphs read.
    float outline = 0;                                  ///< The width of a line around the glyphs.
    Color outline_color{0, 0, 0, 255};                  ///< The outline's colour.
    Vec2 shadow;                                        ///< The shadow's offset. (0, 0) is none.
    Color shadow_color{0, 0, 0, 160};                   ///< The shadow's colour.
    /// Whether `[color=#RRGGBB]` and `[/color]` mark coloured spans. `[[` is then a bracket.
    bool markup = false;
};

/// Text in the world. It needs a Transform2D, and covers the sprites of its layer. Lengths are in
/// pixels, before scaling.
struct Text {
    String text;                        ///< What it says.
    float size = 24;                    ///< The height of the font's em square.
    Color color;                        ///< Its opacity also fades spans, outline and shadow.
    TextAlign align = TextAlign::Start; ///< Where lines sit, across.
    VerticalAlign vertical_align = VerticalAlign::Top; ///< Which height is at the position.
    Asset font;                                        ///< Null is the default font.
    float width = 0;            ///< Where lines wrap. 0 is as wide as the longest line.
    float line_spacing = 1;     ///< Multiplies the distance from one line to the next.
    float letter_spacing = 0;   ///< Added after each character, except in joined scripts.
    std::int32_t max_lines = 0; ///< Longer text ends in an ellipsis. 0 is no limit.
    TextDirection direction = TextDirection::Automatic; ///< Which way paragraphs read.
    float outline = 0;                                  ///< The width of a line around the glyphs.
    Color outline_color{0, 0, 0, 255};                  ///< The outline's colour.
    Vec2 shadow;                                        ///< The shadow's offset. (0, 0) is none.
    Color shadow_color{0, 0, 0, 160};                   ///< The shadow's colour.
    bool markup = false;                                ///< Whether tags mark coloured spans.
    bool visible = true;                                ///< Whether it is drawn.
    BlendMode blend = BlendMode::Alpha;                 ///< How it combines with what is under it.
    std::int32_t layer = 0;                             ///< Higher layers cover lower ones.
    Asset material; ///< A custom shader with its parameters. Null: the usual look.
};
KARAT_COMPONENT(Text, text, size, color, align, vertical_align, font, width, line_spacing,
                letter_spacing, max_lines, direction, outline, outline_color, shadow, shadow_color,
                markup, visible, blend, layer, material);

} // namespace karat
