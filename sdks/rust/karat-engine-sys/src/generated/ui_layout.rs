// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a Length's value counts.
pub type karat_LengthUnit = u8;
/// The interface's pixels, before it is scaled.
pub const KARAT_LENGTH_UNIT_PIXELS: karat_LengthUnit = 0;
/// Hundredths of the parent's size.
pub const KARAT_LENGTH_UNIT_PERCENT: karat_LengthUnit = 1;
/// Nothing: the layout decides.
pub const KARAT_LENGTH_UNIT_AUTO: karat_LengthUnit = 2;

/// The way that a box's children follow each other, which is its main axis.
pub type karat_FlexDirection = u8;
/// Left to right.
pub const KARAT_FLEX_DIRECTION_ROW: karat_FlexDirection = 0;
/// Top to bottom.
pub const KARAT_FLEX_DIRECTION_COLUMN: karat_FlexDirection = 1;
/// Right to left.
pub const KARAT_FLEX_DIRECTION_ROW_REVERSE: karat_FlexDirection = 2;
/// Bottom to top.
pub const KARAT_FLEX_DIRECTION_COLUMN_REVERSE: karat_FlexDirection = 3;

/// What happens to children that do not fit on one line.
pub type karat_FlexWrap = u8;
/// They shrink, and then overflow.
pub const KARAT_FLEX_WRAP_NO_WRAP: karat_FlexWrap = 0;
/// They start a new line, below or to the right.
pub const KARAT_FLEX_WRAP_WRAP: karat_FlexWrap = 1;
/// They start a new line, above or to the left.
pub const KARAT_FLEX_WRAP_WRAP_REVERSE: karat_FlexWrap = 2;

/// How spare room is shared among the children on a line, or among lines.
pub type karat_Justify = u8;
/// They are packed where the direction starts.
pub const KARAT_JUSTIFY_START: karat_Justify = 0;
/// They are packed in the middle.
pub const KARAT_JUSTIFY_CENTER: karat_Justify = 1;
/// They are packed where the direction ends.
pub const KARAT_JUSTIFY_END: karat_Justify = 2;
/// The room goes between them.
pub const KARAT_JUSTIFY_SPACE_BETWEEN: karat_Justify = 3;
/// Each gets the same room on both of its sides.
pub const KARAT_JUSTIFY_SPACE_AROUND: karat_Justify = 4;
/// The room between them and at the ends is the same.
pub const KARAT_JUSTIFY_SPACE_EVENLY: karat_Justify = 5;
/// Lines grow to fill the room. For children it is the same as Start.
pub const KARAT_JUSTIFY_STRETCH: karat_Justify = 6;

/// Where a child goes across its line.
pub type karat_FlexAlign = u8;
/// As the parent's `align_items` says. There, it is the same as Stretch.
pub const KARAT_FLEX_ALIGN_AUTO: karat_FlexAlign = 0;
/// At the top of a row, or the left of a column.
pub const KARAT_FLEX_ALIGN_START: karat_FlexAlign = 1;
/// In the middle.
pub const KARAT_FLEX_ALIGN_CENTER: karat_FlexAlign = 2;
/// At the bottom of a row, or the right of a column.
pub const KARAT_FLEX_ALIGN_END: karat_FlexAlign = 3;
/// It fills the line, unless it has a size of its own.
pub const KARAT_FLEX_ALIGN_STRETCH: karat_FlexAlign = 4;

/// Whether a box takes part in its parent's lines.
pub type karat_Positioning = u8;
/// It does. Its insets then move it without moving anything else.
pub const KARAT_POSITIONING_FLOW: karat_Positioning = 0;
/// It does not, and its insets measure from the parent's edges.
pub const KARAT_POSITIONING_ABSOLUTE: karat_Positioning = 1;

/// Whether a box is laid out.
pub type karat_Display = u8;
/// It is.
pub const KARAT_DISPLAY_FLEX: karat_Display = 0;
/// It and all that it holds take no room, and are not shown.
pub const KARAT_DISPLAY_NONE: karat_Display = 1;

/// What happens to content that does not fit in a box.
pub type karat_Overflow = u8;
/// It shows. The box does not shrink below its content, unless it has a minimum.
pub const KARAT_OVERFLOW_VISIBLE: karat_Overflow = 0;
/// It is cut off, and the box may shrink to nothing.
pub const KARAT_OVERFLOW_HIDDEN: karat_Overflow = 1;
/// The same, and it can be scrolled into view.
pub const KARAT_OVERFLOW_SCROLL: karat_Overflow = 2;

/// A point of a box.
pub type karat_Anchor = u8;
/// No point.
pub const KARAT_ANCHOR_NONE: karat_Anchor = 0;
/// The top left corner.
pub const KARAT_ANCHOR_TOP_LEFT: karat_Anchor = 1;
/// The middle of the top edge.
pub const KARAT_ANCHOR_TOP: karat_Anchor = 2;
/// The top right corner.
pub const KARAT_ANCHOR_TOP_RIGHT: karat_Anchor = 3;
/// The middle of the left edge.
pub const KARAT_ANCHOR_LEFT: karat_Anchor = 4;
/// The middle.
pub const KARAT_ANCHOR_CENTER: karat_Anchor = 5;
/// The middle of the right edge.
pub const KARAT_ANCHOR_RIGHT: karat_Anchor = 6;
/// The bottom left corner.
pub const KARAT_ANCHOR_BOTTOM_LEFT: karat_Anchor = 7;
/// The middle of the bottom edge.
pub const KARAT_ANCHOR_BOTTOM: karat_Anchor = 8;
/// The bottom right corner.
pub const KARAT_ANCHOR_BOTTOM_RIGHT: karat_Anchor = 9;

/// A distance. A number stands for pixels, and scripts may also write "50%" or "auto".
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Length {
    /// How many of the unit.
    pub value: f32,
    /// What the value counts.
    pub unit: karat_LengthUnit,
}
const _: () = assert!(size_of::<karat_Length>() == 8);
impl Default for karat_Length {
    #[inline]
    fn default() -> Self {
        Self {
            value: 0.0,
            unit: KARAT_LENGTH_UNIT_PIXELS,
        }
    }
}

/// A length for each side of a box. One length stands for all sides, two for the vertical and the
/// horizontal ones, and three for the top, both sides and the bottom: 8, {8, 16} or "0 auto".
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Edges {
    /// Above.
    pub top: karat_Length,
    /// To the right.
    pub right: karat_Length,
    /// Below.
    pub bottom: karat_Length,
    /// To the left.
    pub left: karat_Length,
}
const _: () = assert!(size_of::<karat_Edges>() == 32);
impl Default for karat_Edges {
    #[inline]
    fn default() -> Self {
        Self {
            top: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
            right: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
            bottom: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
            left: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
        }
    }
}

/// The `struct_size` of this version's [`karat_Layout`].
pub const KARAT_LAYOUT_STRUCT_SIZE: u64 = 230;
/// How a box is sized and placed, and how it arranges its children.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Layout {
    /// Set by `default`.
    pub struct_size: u64,
    /// The way that its children follow each other.
    pub direction: karat_FlexDirection,
    /// Whether they may take several lines.
    pub wrap: karat_FlexWrap,
    /// Where they go along a line.
    pub justify: karat_Justify,
    /// Where they go across a line.
    pub align_items: karat_FlexAlign,
    /// Where the lines go, if it wraps.
    pub align_content: karat_Justify,
    /// Including padding. Auto fits the content, or stretches.
    pub width: karat_Length,
    /// Including padding. Auto fits the content, or stretches.
    pub height: karat_Length,
    /// Auto stops a box in a row from shrinking below its content.
    pub min_width: karat_Length,
    /// Auto does the same in a column.
    pub min_height: karat_Length,
    /// Auto is no limit.
    pub max_width: karat_Length,
    /// Auto is no limit.
    pub max_height: karat_Length,
    /// Width over height, for a size that is auto. 0 is none.
    pub aspect_ratio: f32,
    /// Room inside its edges. Percentages are of the parent's width. Auto is the theme's.
    pub padding: karat_Edges,
    /// Room outside them, likewise. An auto margin takes the spare room.
    pub margin: karat_Edges,
    /// Room between children, and between lines. Auto is the theme's.
    pub gap: karat_Length,
    /// The vertical gap. Auto is `gap`.
    pub row_gap: karat_Length,
    /// The horizontal gap. Auto is `gap`.
    pub column_gap: karat_Length,
    /// Its share of the spare room on its line.
    pub grow: f32,
    /// Its share, times its basis, of the room that its line lacks.
    pub shrink: f32,
    /// Its size before it grows or shrinks. Auto is its width or height.
    pub basis: karat_Length,
    /// Where it goes across its line.
    pub align_self: karat_FlexAlign,
    /// Whether it takes part in its parent's lines.
    pub position: karat_Positioning,
    /// The inset from the left.
    pub left: karat_Length,
    /// The inset from the top.
    pub top: karat_Length,
    /// The inset from the right.
    pub right: karat_Length,
    /// The inset from the bottom.
    pub bottom: karat_Length,
    /// Takes it out of its parent's lines, and pins it to this point inside the parent's padding.
    /// `position` and the insets are then ignored.
    pub anchor: karat_Anchor,
    /// Its point, with margins, that is pinned. None is `anchor`.
    pub pivot: karat_Anchor,
    /// How far to the right of the anchor the pivot is.
    pub x: karat_Length,
    /// How far below the anchor the pivot is.
    pub y: karat_Length,
    /// What happens to content that does not fit.
    pub overflow: karat_Overflow,
    /// Whether it is laid out at all.
    pub display: karat_Display,
}
const _: () = assert!(size_of::<karat_Layout>() == 232);
impl Default for karat_Layout {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LAYOUT_STRUCT_SIZE,
            direction: KARAT_FLEX_DIRECTION_ROW,
            wrap: KARAT_FLEX_WRAP_NO_WRAP,
            justify: KARAT_JUSTIFY_START,
            align_items: KARAT_FLEX_ALIGN_STRETCH,
            align_content: KARAT_JUSTIFY_STRETCH,
            width: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            height: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            min_width: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            min_height: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            max_width: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            max_height: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            aspect_ratio: 0.0,
            padding: karat_Edges { top: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO }, right: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO }, bottom: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO }, left: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO } },
            margin: karat_Edges { top: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS }, right: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS }, bottom: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS }, left: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS } },
            gap: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            row_gap: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            column_gap: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            grow: 0.0,
            shrink: 1.0,
            basis: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            align_self: KARAT_FLEX_ALIGN_AUTO,
            position: KARAT_POSITIONING_FLOW,
            left: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            top: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            right: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            bottom: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_AUTO },
            anchor: KARAT_ANCHOR_NONE,
            pivot: KARAT_ANCHOR_NONE,
            x: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
            y: karat_Length { value: 0.0, unit: KARAT_LENGTH_UNIT_PIXELS },
            overflow: KARAT_OVERFLOW_VISIBLE,
            display: KARAT_DISPLAY_FLEX,
        }
    }
}

unsafe extern "C" {
    /// A length in pixels.
    pub fn karat_pixels(value: f32) -> karat_Length;
    /// A length in hundredths of the parent's size.
    pub fn karat_percent(value: f32) -> karat_Length;
    /// Reads "12", "12px", "50%" or "auto".
    pub fn karat_parse_length(text: *const c_char) -> karat_Length;
    /// The same number of pixels on each side.
    pub fn karat_even_edges(value: f32) -> karat_Edges;
    /// Edges from one to four lengths, clockwise from the top.
    pub fn karat_edges_of(lengths: *const karat_Length, lengths_count: usize) -> karat_Edges;
    /// Reads one to four lengths with spaces between them, such as "0 auto".
    pub fn karat_parse_edges(text: *const c_char) -> karat_Edges;
}
