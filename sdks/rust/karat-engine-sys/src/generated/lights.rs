// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Light from far away, as the sun's. A camera takes the 4 brightest, and shadows from one.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_DirectionalLight {
    /// Its hue.
    pub color: karat_Color,
    /// Lux. At pi, a white surface that faces it shows as white.
    pub intensity: f32,
    /// Whether things shade each other from it.
    pub casts_shadow: karat_Bool,
    /// Metres from the camera at which its shadows end.
    pub shadow_distance: f32,
    /// Shadow maps along that distance, from 1 to 4.
    pub cascades: i32,
}
const _: () = assert!(size_of::<karat_DirectionalLight>() == 20);
impl Default for karat_DirectionalLight {
    #[inline]
    fn default() -> Self {
        Self {
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            intensity: 3.0,
            casts_shadow: 1,
            shadow_distance: 60.0,
            cascades: 3,
        }
    }
}

/// Light in all directions, which weakens with the square of the distance. It casts no shadow.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_PointLight {
    /// Its hue.
    pub color: karat_Color,
    /// Candela, which is lux at one metre.
    pub intensity: f32,
    /// Metres at which it has faded out. 0 is where it grows too faint.
    pub range: f32,
}
const _: () = assert!(size_of::<karat_PointLight>() == 12);
impl Default for karat_PointLight {
    #[inline]
    fn default() -> Self {
        Self {
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            intensity: 10.0,
            range: 10.0,
        }
    }
}

/// A cone of light.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SpotLight {
    /// Its hue.
    pub color: karat_Color,
    /// Candela, which is lux at one metre.
    pub intensity: f32,
    /// Metres at which it has faded out. 0 is where it grows too faint.
    pub range: f32,
    /// Radians from its axis at which it starts to fade.
    pub inner_angle: f32,
    /// Radians from its axis at which it ends, up to a quarter turn.
    pub outer_angle: f32,
    /// A camera takes shadows from the 8 nearest that cast them.
    pub casts_shadow: karat_Bool,
}
const _: () = assert!(size_of::<karat_SpotLight>() == 24);
impl Default for karat_SpotLight {
    #[inline]
    fn default() -> Self {
        Self {
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            intensity: 40.0,
            range: 20.0,
            inner_angle: 0.4,
            outer_angle: 0.6,
            casts_shadow: 0,
        }
    }
}

/// The surroundings of a Camera3D, on the same entity. A camera without one is lit by the default
/// sky, but does not show it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Environment3D {
    /// It lights the scene and shows in reflections. Null: a clear day.
    pub sky: karat_Asset,
    /// Multiplies the sky's light.
    pub intensity: f32,
    /// Turns the sky about y, in radians.
    pub rotation: f32,
    /// Whether the sky is the background.
    pub shows_sky: karat_Bool,
    /// Whether that has a disc for the brightest DirectionalLight.
    pub shows_sun: karat_Bool,
    /// Even light from all around, beside the sky's.
    pub ambient: karat_Color,
    /// What far things fade to.
    pub fog_color: karat_Color,
    /// Each metre multiplies what shows through by exp(-this).
    pub fog_density: f32,
}
const _: () = assert!(size_of::<karat_Environment3D>() == 32);
impl Default for karat_Environment3D {
    #[inline]
    fn default() -> Self {
        Self {
            sky: karat_Asset { id: 0 },
            intensity: 1.0,
            rotation: 0.0,
            shows_sky: 1,
            shows_sun: 1,
            ambient: karat_Color { r: 0, g: 0, b: 0, a: 255 },
            fog_color: karat_Color { r: 196, g: 210, b: 224, a: 255 },
            fog_density: 0.0,
        }
    }
}
