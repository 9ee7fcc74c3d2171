// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The `struct_size` of this version's [`karat_TweenDef`].
pub const KARAT_TWEEN_DEF_STRUCT_SIZE: u64 = 72;
/// How a tween moves. It starts from the value that its field has when its delay ends.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_TweenDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// How long one way takes. 0 jumps.
    pub seconds: f64,
    /// The shape of the move.
    pub ease: karat_Ease,
    /// For `Ease::Bezier`: x1, y1, x2 and y2.
    pub bezier: karat_Vec4,
    /// Seconds that it waits before its first play.
    pub delay: f64,
    /// How many more times it plays. -1 is for ever.
    pub repeats: i32,
    /// Whether each play goes there and back.
    pub yoyo: karat_Bool,
    /// Whether the value is added to the one at the start.
    pub relative: karat_Bool,
    /// A tween that must finish first. Cancelling that one cancels this one.
    pub after: karat_Entity,
    /// Whether its target is despawned when it finishes.
    pub despawn: karat_Bool,
    /// Any number; it comes back in the event.
    pub tag: i32,
}
const _: () = assert!(size_of::<karat_TweenDef>() == 72);
impl Default for karat_TweenDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_TWEEN_DEF_STRUCT_SIZE,
            seconds: 1.0,
            ease: KARAT_EASE_LINEAR,
            bezier: karat_Vec4 { x: 0.25, y: 0.1, z: 0.25, w: 1.0 },
            delay: 0.0,
            repeats: 0,
            yoyo: 0,
            relative: 0,
            after: karat_Entity { id: 0 },
            despawn: 0,
            tag: 0,
        }
    }
}

/// A running tween. Its entity is despawned when it finishes, or when its target or field is gone.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Tween {
    /// Whose field it moves.
    pub target: karat_Entity,
    /// Such as "Transform2D.x".
    pub field: karat_String,
    /// The tween that it is still waiting for.
    pub after: karat_Entity,
    /// How long one way takes.
    pub seconds: f64,
    /// Seconds that it waits before its first play.
    pub delay: f64,
    /// Seconds of its delay and of its current play.
    pub elapsed: f64,
    /// The first number at the start, once it has started.
    pub from_x: f64,
    /// The second.
    pub from_y: f64,
    /// The third.
    pub from_z: f64,
    /// The fourth.
    pub from_w: f64,
    /// The first number at the end.
    pub to_x: f64,
    /// The second.
    pub to_y: f64,
    /// The third.
    pub to_z: f64,
    /// The fourth.
    pub to_w: f64,
    /// For `Ease::Bezier`: x1, y1, x2 and y2.
    pub bezier: karat_Vec4,
    /// How many plays follow this one. -1 is for ever.
    pub repeats: i32,
    /// Any number; it comes back in the event.
    pub tag: i32,
    /// The shape of the move.
    pub ease: karat_Ease,
    /// Whether each play goes there and back.
    pub yoyo: karat_Bool,
    /// Whether the start is added to the end when it starts.
    pub relative: karat_Bool,
    /// Whether its target is despawned when it finishes.
    pub despawn: karat_Bool,
    /// Whether it stands still, and leaves its field alone.
    pub paused: karat_Bool,
    /// Whether it has read its field.
    pub started: karat_Bool,
}
const _: () = assert!(size_of::<karat_Tween>() == 144);
impl Default for karat_Tween {
    #[inline]
    fn default() -> Self {
        Self {
            target: karat_Entity { id: 0 },
            field: karat_String { id: 0 },
            after: karat_Entity { id: 0 },
            seconds: 1.0,
            delay: 0.0,
            elapsed: 0.0,
            from_x: 0.0,
            from_y: 0.0,
            from_z: 0.0,
            from_w: 0.0,
            to_x: 0.0,
            to_y: 0.0,
            to_z: 0.0,
            to_w: 0.0,
            bezier: karat_Vec4 { x: 0.25, y: 0.1, z: 0.25, w: 1.0 },
            repeats: 0,
            tag: 0,
            ease: KARAT_EASE_LINEAR,
            yoyo: 0,
            relative: 0,
            despawn: 0,
            paused: 0,
            started: 0,
        }
    }
}

/// The event that a tween sends at its end. One that is cancelled sends none.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_TweenFinished {
    /// The tween, which is gone by now.
    pub tween: karat_Entity,
    /// Whose field it moved.
    pub target: karat_Entity,
    /// The tween's tag.
    pub tag: i32,
}
const _: () = assert!(size_of::<karat_TweenFinished>() == 24);
impl Default for karat_TweenFinished {
    #[inline]
    fn default() -> Self {
        Self {
            tween: karat_Entity { id: 0 },
            target: karat_Entity { id: 0 },
            tag: 0,
        }
    }
}
