// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// How a camera flattens the world.
pub type karat_Projection = u8;
/// Farther things are smaller.
pub const KARAT_PROJECTION_PERSPECTIVE: karat_Projection = 0;
/// Things keep their size at any distance.
pub const KARAT_PROJECTION_ORTHOGRAPHIC: karat_Projection = 1;

/// Shows the 3D world from its entity, which looks along its own -z with y up.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Camera3D {
    /// How it flattens the world.
    pub projection: karat_Projection,
    /// In perspective: radians from top to bottom.
    pub field_of_view: f32,
    /// Orthographic: metres from top to bottom.
    pub height: f32,
    /// Metres to the nearest thing that it shows.
    pub z_near: f32,
    /// Metres to the farthest.
    pub z_far: f32,
    /// Where it draws, as fractions of the screen or target.
    pub viewport: karat_Rect,
    /// A render target, which is emptied each frame. Null: the screen.
    pub target: karat_Texture,
    /// Fills the viewport first.
    pub background: karat_Color,
    /// Higher orders draw later. At the same order, 2D does.
    pub order: i32,
    /// It sees what shares a bit with this.
    pub layers: u32,
    /// Whether it draws.
    pub active: karat_Bool,
}
const _: () = assert!(size_of::<karat_Camera3D>() == 64);
impl Default for karat_Camera3D {
    #[inline]
    fn default() -> Self {
        Self {
            projection: KARAT_PROJECTION_PERSPECTIVE,
            field_of_view: 1.0,
            height: 10.0,
            z_near: 0.1,
            z_far: 1000.0,
            viewport: karat_Rect { x: 0.0, y: 0.0, width: 1.0, height: 1.0 },
            target: karat_Texture { id: 0 },
            background: karat_Color { r: 0, g: 0, b: 0, a: 0 },
            order: 0,
            layers: 4294967295,
            active: 1,
        }
    }
}

/// Keeps its entity's Transform3D looking at a point. Dragging with the left button goes round the
/// point, dragging with another moves it, and the wheel comes closer.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_OrbitCamera {
    /// What it looks at, in its parent's metres.
    pub target: karat_Vec3,
    /// Metres from the target.
    pub distance: f32,
    /// Radians round the target. At 0 it looks along -z.
    pub yaw: f32,
    /// Radians above the target, less than a quarter turn.
    pub pitch: f32,
    /// How near the wheel can bring it, in metres.
    pub min_distance: f32,
    /// How far the wheel can take it, in metres.
    pub max_distance: f32,
    /// Radians for each logical unit of dragging.
    pub sensitivity: f32,
    /// Whether the mouse moves it.
    pub takes_input: karat_Bool,
}
const _: () = assert!(size_of::<karat_OrbitCamera>() == 40);
impl Default for karat_OrbitCamera {
    #[inline]
    fn default() -> Self {
        Self {
            target: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            distance: 5.0,
            yaw: 0.0,
            pitch: 0.3,
            min_distance: 0.01,
            max_distance: 1000.0,
            sensitivity: 0.005,
            takes_input: 1,
        }
    }
}

/// Moves its entity's Transform3D with W, A, S and D, up with Space and down with Ctrl. Shift
/// hurries, and the mouse looks around while its right button is held.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_FlyCamera {
    /// Metres a second.
    pub speed: f32,
    /// Multiplies the speed while Shift is held.
    pub hurry: f32,
    /// Radians for each logical unit that the mouse moves.
    pub sensitivity: f32,
    /// Whether the keys and the mouse move it.
    pub takes_input: karat_Bool,
}
const _: () = assert!(size_of::<karat_FlyCamera>() == 16);
impl Default for karat_FlyCamera {
    #[inline]
    fn default() -> Self {
        Self {
            speed: 5.0,
            hurry: 4.0,
            sensitivity: 0.003,
            takes_input: 1,
        }
    }
}
