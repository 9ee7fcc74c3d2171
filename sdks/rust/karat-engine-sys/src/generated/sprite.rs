// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A picture on the GPU, from Graphics. The default is plain white, one texel in size.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Texture {
    /// A hash of the texture's path or name, so it is the same in every run and language.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_Texture>() == 8);
impl Default for karat_Texture {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

/// A textured rectangle. Within one layer, sprites are grouped by texture, so give those that
/// overlap different layers, or sort their layer by y.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Sprite {
    /// The picture. Without one, the sprite is a rectangle of `tint`.
    pub texture: karat_Texture,
    /// The part to show, in texels. With no area, all of it.
    pub source: karat_Rect,
    /// Pixels, before scaling. A side of 0 is as long as the source's.
    pub size: karat_Vec2,
    /// The point at the entity's position: (0, 0) is the top left.
    pub origin: karat_Vec2,
    /// Multiplies the texture.
    pub tint: karat_Color,
    /// Higher layers cover lower ones.
    pub layer: i32,
    /// How it combines with what is under it.
    pub blend: karat_BlendMode,
    /// Mirrors the picture left to right, in place.
    pub flip_x: karat_Bool,
    /// Mirrors the picture top to bottom, in place.
    pub flip_y: karat_Bool,
    /// Whether it is drawn.
    pub visible: karat_Bool,
    /// Makes flips mirror it about `origin`, not in place.
    pub flip_about_origin: karat_Bool,
    /// Whether `source` holds the picture a quarter turn clockwise.
    pub rotated: karat_Bool,
    /// Transparent texels left of the picture that `source` leaves out. They count towards `size`
    /// and `origin`, so a trimmed picture stands where the whole one would.
    pub trim_left: u16,
    /// The same, above it.
    pub trim_top: u16,
    /// The same, right of it.
    pub trim_right: u16,
    /// The same, below it.
    pub trim_bottom: u16,
    /// A custom shader with its parameters. Null: the usual look.
    pub material: karat_Asset,
}
const _: () = assert!(size_of::<karat_Sprite>() == 72);
impl Default for karat_Sprite {
    #[inline]
    fn default() -> Self {
        Self {
            texture: karat_Texture { id: 0 },
            source: karat_Rect { x: 0.0, y: 0.0, width: 0.0, height: 0.0 },
            size: karat_Vec2 { x: 0.0, y: 0.0 },
            origin: karat_Vec2 { x: 0.5, y: 0.5 },
            tint: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            layer: 0,
            blend: KARAT_BLEND_MODE_ALPHA,
            flip_x: 0,
            flip_y: 0,
            visible: 1,
            flip_about_origin: 0,
            rotated: 0,
            trim_left: 0,
            trim_top: 0,
            trim_right: 0,
            trim_bottom: 0,
            material: karat_Asset { id: 0 },
        }
    }
}

/// Shows the world, centred on its entity and turned with it. While no camera draws to the screen,
/// the screen shows the world from (0, 0) to its logical size.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Camera2D {
    /// Logical units for each pixel of the world.
    pub zoom: f32,
    /// Where it draws, as fractions of the screen or target.
    pub viewport: karat_Rect,
    /// A render target, which is emptied each frame. Null: the screen.
    pub target: karat_Texture,
    /// Fills the viewport first.
    pub background: karat_Color,
    /// Higher orders draw later.
    pub order: i32,
    /// The lowest layer that it sees.
    pub min_layer: i32,
    /// The highest layer that it sees.
    pub max_layer: i32,
    /// Whether it draws.
    pub active: karat_Bool,
}
const _: () = assert!(size_of::<karat_Camera2D>() == 56);
impl Default for karat_Camera2D {
    #[inline]
    fn default() -> Self {
        Self {
            zoom: 1.0,
            viewport: karat_Rect { x: 0.0, y: 0.0, width: 1.0, height: 1.0 },
            target: karat_Texture { id: 0 },
            background: karat_Color { r: 0, g: 0, b: 0, a: 0 },
            order: 0,
            min_layer: -2147483648,
            max_layer: 2147483647,
            active: 1,
        }
    }
}
