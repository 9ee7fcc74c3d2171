// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The `struct_size` of this version's [`karat_NoiseDef`].
pub const KARAT_NOISE_DEF_STRUCT_SIZE: u64 = 48;
/// A sum of layers of noise, each finer and fainter than the last.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_NoiseDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// Chooses the pattern.
    pub seed: u64,
    /// The first layer's cells per unit of distance.
    pub frequency: f64,
    /// How many layers, from 1 to 32.
    pub octaves: i32,
    /// Each layer's frequency over the previous one's.
    pub lacunarity: f64,
    /// Each layer's strength over the previous one's, from 0 to 1.
    pub gain: f64,
}
const _: () = assert!(size_of::<karat_NoiseDef>() == 48);
impl Default for karat_NoiseDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_NOISE_DEF_STRUCT_SIZE,
            seed: 0,
            frequency: 1.0,
            octaves: 4,
            lacunarity: 2.0,
            gain: 0.5,
        }
    }
}

unsafe extern "C" {
    /// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x and y are both whole.
    pub fn karat_noise2(x: f64, y: f64, seed: u64) -> f64;
    /// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x, y and z are all
    /// whole.
    pub fn karat_noise3(x: f64, y: f64, z: f64, seed: u64) -> f64;
    /// Layers of `noise2`, from -1 to 1.
    pub fn karat_fractal_noise2(x: f64, y: f64, def: *const karat_NoiseDef) -> f64;
    /// Layers of `noise3`, from -1 to 1.
    pub fn karat_fractal_noise3(x: f64, y: f64, z: f64, def: *const karat_NoiseDef) -> f64;
}
