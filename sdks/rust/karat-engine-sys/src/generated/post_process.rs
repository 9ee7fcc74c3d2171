// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// How light of any brightness is fitted into what a screen can show.
pub type karat_ToneMap = u8;
/// `Neutral` for a 3D camera, and `None` for a 2D one.
pub const KARAT_TONE_MAP_AUTOMATIC: karat_ToneMap = 0;
/// What is too bright is cut off.
pub const KARAT_TONE_MAP_NONE: karat_ToneMap = 1;
/// Khronos PBR Neutral: colours stay true until they near white.
pub const KARAT_TONE_MAP_NEUTRAL: karat_ToneMap = 2;
/// Like film, with more contrast.
pub const KARAT_TONE_MAP_ACES: karat_ToneMap = 3;
/// Soft, and never quite white.
pub const KARAT_TONE_MAP_REINHARD: karat_ToneMap = 4;

/// Goes on an entity with a Camera2D or a Camera3D. The effects run in the order of the fields.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_PostProcess {
    /// How far it spreads, in logical units.
    pub blur: f32,
    /// Multiplies the light.
    pub exposure: f32,
    /// How much bright things glow. Try 0.3.
    pub bloom: f32,
    /// The brightness that glows; white is 1.
    pub bloom_threshold: f32,
    /// How light becomes colours.
    pub tone_map: karat_ToneMap,
    /// Grades the colours. It is a row of N squares of N texels: red grows to the right in each,
    /// green downward, and blue from square to square. Null is none.
    pub lut: karat_Texture,
    /// From 0 to 1.
    pub lut_strength: f32,
    /// Whether to smooth jagged edges.
    pub fxaa: karat_Bool,
    /// Materials, each of which draws the picture once more as if it were a sprite.
    pub passes: karat_List,
}
const _: () = assert!(size_of::<karat_PostProcess>() == 48);
impl Default for karat_PostProcess {
    #[inline]
    fn default() -> Self {
        Self {
            blur: 0.0,
            exposure: 1.0,
            bloom: 0.0,
            bloom_threshold: 1.0,
            tone_map: KARAT_TONE_MAP_AUTOMATIC,
            lut: karat_Texture { id: 0 },
            lut_strength: 1.0,
            fxaa: 0,
            passes: karat_List { id: 0 },
        }
    }
}
