// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a shader's parameter holds.
pub type karat_ParameterType = u8;
/// One number.
pub const KARAT_PARAMETER_TYPE_FLOAT: karat_ParameterType = 0;
/// Two numbers.
pub const KARAT_PARAMETER_TYPE_VEC2: karat_ParameterType = 1;
/// Three numbers, or a colour without its opacity.
pub const KARAT_PARAMETER_TYPE_VEC3: karat_ParameterType = 2;
/// Four numbers, or a colour.
pub const KARAT_PARAMETER_TYPE_VEC4: karat_ParameterType = 3;
/// Three columns of three numbers.
pub const KARAT_PARAMETER_TYPE_MAT3: karat_ParameterType = 4;
/// Four columns of four numbers.
pub const KARAT_PARAMETER_TYPE_MAT4: karat_ParameterType = 5;
/// A whole number, or true or false.
pub const KARAT_PARAMETER_TYPE_INT: karat_ParameterType = 6;
/// A texture.
pub const KARAT_PARAMETER_TYPE_TEXTURE: karat_ParameterType = 7;

/// A game's materials. Use it on the thread that runs the game.  Each setter fails for a name that
/// the shader lacks or a value of the wrong type, unless the material has failed to load. A value
/// lasts through reloads, and a frame draws with the last one.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Materials {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// A parameter that a shader declares.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MaterialParameter {
    /// As in the shader.
    pub name: *const c_char,
    /// What it holds.
    pub r#type: karat_ParameterType,
    /// Its length, if it is an array.
    pub count: i32,
}
const _: () = assert!(size_of::<karat_MaterialParameter>() == 16);
impl Default for karat_MaterialParameter {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            r#type: KARAT_PARAMETER_TYPE_FLOAT,
            count: 1,
        }
    }
}

/// The `struct_size` of this version's [`karat_MaterialDef`].
pub const KARAT_MATERIAL_DEF_STRUCT_SIZE: u64 = 40;
/// Describes a material. It has either `shader` or `source`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MaterialDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// The path of a shader: WGSL if it ends in ".wgsl", SPIR-V if in ".spv", and otherwise GLSL.
    pub shader: *const c_char,
    /// A shader's text, in GLSL.
    pub source: *const c_char,
    /// Each is "NAME" or "NAME=VALUE".
    pub defines: karat_Array<*const c_char>,
}
const _: () = assert!(size_of::<karat_MaterialDef>() == 40);
impl Default for karat_MaterialDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_MATERIAL_DEF_STRUCT_SIZE,
            shader: c"".as_ptr(),
            source: c"".as_ptr(),
            defines: Default::default(),
        }
    }
}

unsafe extern "C" {
    /// Makes a material whose numbers are 0 and whose textures are white, or replaces the one that
    /// was made under this name. It fails, reloads and is released as one from `Assets::load` is.
    pub fn karat_materials_create(
        this: karat_Materials,
        name: *const c_char,
        def: *const karat_MaterialDef,
    ) -> karat_Asset;
    /// Sets a `float`.
    pub fn karat_materials_set_float(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: f32,
    ) -> bool;
    /// Sets an `int` or a `uint`.
    pub fn karat_materials_set_int(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: i32,
    ) -> bool;
    /// Sets a `bool`.
    pub fn karat_materials_set_bool(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: bool,
    ) -> bool;
    /// Sets a `vec2`.
    pub fn karat_materials_set_vec2(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: karat_Vec2,
    ) -> bool;
    /// Sets a `vec3`.
    pub fn karat_materials_set_vec3(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: karat_Vec3,
    ) -> bool;
    /// Sets a `vec4`.
    pub fn karat_materials_set_vec4(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: karat_Vec4,
    ) -> bool;
    /// Sets a `vec3` or a `vec4` to a colour's channels, from 0 to 1.
    pub fn karat_materials_set_color(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        value: karat_Color,
    ) -> bool;
    /// Sets all the numbers of an array, a matrix or a vector, a column after another.
    pub fn karat_materials_set_floats(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        values: *const f32,
        values_count: usize,
    ) -> bool;
    /// Sets a texture, which may be a render target. Null is white.
    pub fn karat_materials_set_texture(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
        texture: karat_Texture,
    ) -> bool;
    /// What the material's shader declares. One that has failed to load has none.
    pub fn karat_materials_parameters(
        this: karat_Materials,
        material: karat_Asset,
    ) -> karat_Array<karat_MaterialParameter>;
    /// The numbers that a parameter holds.
    pub fn karat_materials_values(
        this: karat_Materials,
        material: karat_Asset,
        name: *const c_char,
    ) -> karat_Array<f32>;
    /// A GLSL material's shader as the contents of a ".spv" file, which needs no compiler to load.
    pub fn karat_materials_spirv(this: karat_Materials, material: karat_Asset) -> karat_Bytes;
}
