// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Where lines sit in their text's box, and which part of the box stands at the text's position.
pub type karat_TextAlign = u8;
/// At the left, which is at the position.
pub const KARAT_TEXT_ALIGN_LEFT: karat_TextAlign = 0;
/// In the middle, which is at the position.
pub const KARAT_TEXT_ALIGN_CENTER: karat_TextAlign = 1;
/// At the right, which is at the position.
pub const KARAT_TEXT_ALIGN_RIGHT: karat_TextAlign = 2;
/// On the side where reading starts. The box's left edge is at the position.
pub const KARAT_TEXT_ALIGN_START: karat_TextAlign = 3;
/// On the side where reading ends. The box's left edge is at the position.
pub const KARAT_TEXT_ALIGN_END: karat_TextAlign = 4;

/// Which height of a text's box stands at its position.
pub type karat_VerticalAlign = u8;
/// The top of the first line.
pub const KARAT_VERTICAL_ALIGN_TOP: karat_VerticalAlign = 0;
/// Halfway down the box.
pub const KARAT_VERTICAL_ALIGN_MIDDLE: karat_VerticalAlign = 1;
/// The line that the first letters stand on.
pub const KARAT_VERTICAL_ALIGN_BASELINE: karat_VerticalAlign = 2;
/// The bottom of the last line.
pub const KARAT_VERTICAL_ALIGN_BOTTOM: karat_VerticalAlign = 3;

/// Which way a paragraph reads. Words of the other direction are put in order within it.
pub type karat_TextDirection = u8;
/// As its first letter does.
pub const KARAT_TEXT_DIRECTION_AUTOMATIC: karat_TextDirection = 0;
/// `left_to_right`.
pub const KARAT_TEXT_DIRECTION_LEFT_TO_RIGHT: karat_TextDirection = 1;
/// `right_to_left`.
pub const KARAT_TEXT_DIRECTION_RIGHT_TO_LEFT: karat_TextDirection = 2;

/// The `struct_size` of this version's [`karat_TextStyle`].
pub const KARAT_TEXT_STYLE_STRUCT_SIZE: u64 = 73;
/// How text is laid out and how it looks. Lengths are in pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_TextStyle {
    /// Set by `default`.
    pub struct_size: u64,
    /// The height of the font's em square.
    pub size: f32,
    /// Its opacity also fades spans, outline and shadow.
    pub color: karat_Color,
    /// Where lines sit, across.
    pub align: karat_TextAlign,
    /// Which height is at the position.
    pub vertical_align: karat_VerticalAlign,
    /// Null is the default font.
    pub font: karat_Asset,
    /// The width of the box, at which lines wrap. 0 is as wide as the longest line.
    pub width: f32,
    /// Multiplies the distance from one line to the next.
    pub line_spacing: f32,
    /// Added after each character, except in joined scripts.
    pub letter_spacing: f32,
    /// Longer text ends in an ellipsis. 0 is no limit.
    pub max_lines: i32,
    /// Which way paragraphs read.
    pub direction: karat_TextDirection,
    /// The width of a line around the glyphs.
    pub outline: f32,
    /// The outline's colour.
    pub outline_color: karat_Color,
    /// The shadow's offset. (0, 0) is none.
    pub shadow: karat_Vec2,
    /// The shadow's colour.
    pub shadow_color: karat_Color,
    /// Whether `[color=#RRGGBB]` and `[/color]` mark coloured spans. `[[` is then a bracket.
    pub markup: karat_Bool,
}
const _: () = assert!(size_of::<karat_TextStyle>() == 80);
impl Default for karat_TextStyle {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_TEXT_STYLE_STRUCT_SIZE,
            size: 24.0,
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            align: KARAT_TEXT_ALIGN_START,
            vertical_align: KARAT_VERTICAL_ALIGN_TOP,
            font: karat_Asset { id: 0 },
            width: 0.0,
            line_spacing: 1.0,
            letter_spacing: 0.0,
            max_lines: 0,
            direction: KARAT_TEXT_DIRECTION_AUTOMATIC,
            outline: 0.0,
            outline_color: karat_Color { r: 0, g: 0, b: 0, a: 255 },
            shadow: karat_Vec2 { x: 0.0, y: 0.0 },
            shadow_color: karat_Color { r: 0, g: 0, b: 0, a: 160 },
            markup: 0,
        }
    }
}

/// Text in the world. It needs a Transform2D, and covers the sprites of its layer. Lengths are in
/// pixels, before scaling.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Text {
    /// What it says.
    pub text: karat_String,
    /// The height of the font's em square.
    pub size: f32,
    /// Its opacity also fades spans, outline and shadow.
    pub color: karat_Color,
    /// Where lines sit, across.
    pub align: karat_TextAlign,
    /// Which height is at the position.
    pub vertical_align: karat_VerticalAlign,
    /// Null is the default font.
    pub font: karat_Asset,
    /// Where lines wrap. 0 is as wide as the longest line.
    pub width: f32,
    /// Multiplies the distance from one line to the next.
    pub line_spacing: f32,
    /// Added after each character, except in joined scripts.
    pub letter_spacing: f32,
    /// Longer text ends in an ellipsis. 0 is no limit.
    pub max_lines: i32,
    /// Which way paragraphs read.
    pub direction: karat_TextDirection,
    /// The width of a line around the glyphs.
    pub outline: f32,
    /// The outline's colour.
    pub outline_color: karat_Color,
    /// The shadow's offset. (0, 0) is none.
    pub shadow: karat_Vec2,
    /// The shadow's colour.
    pub shadow_color: karat_Color,
    /// Whether tags mark coloured spans.
    pub markup: karat_Bool,
    /// Whether it is drawn.
    pub visible: karat_Bool,
    /// How it combines with what is under it.
    pub blend: karat_BlendMode,
    /// Higher layers cover lower ones.
    pub layer: i32,
    /// A custom shader with its parameters. Null: the usual look.
    pub material: karat_Asset,
}
const _: () = assert!(size_of::<karat_Text>() == 88);
impl Default for karat_Text {
    #[inline]
    fn default() -> Self {
        Self {
            text: karat_String { id: 0 },
            size: 24.0,
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            align: KARAT_TEXT_ALIGN_START,
            vertical_align: KARAT_VERTICAL_ALIGN_TOP,
            font: karat_Asset { id: 0 },
            width: 0.0,
            line_spacing: 1.0,
            letter_spacing: 0.0,
            max_lines: 0,
            direction: KARAT_TEXT_DIRECTION_AUTOMATIC,
            outline: 0.0,
            outline_color: karat_Color { r: 0, g: 0, b: 0, a: 255 },
            shadow: karat_Vec2 { x: 0.0, y: 0.0 },
            shadow_color: karat_Color { r: 0, g: 0, b: 0, a: 160 },
            markup: 0,
            visible: 1,
            blend: KARAT_BLEND_MODE_ALPHA,
            layer: 0,
            material: karat_Asset { id: 0 },
        }
    }
}
