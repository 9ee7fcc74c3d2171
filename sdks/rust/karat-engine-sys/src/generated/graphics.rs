// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A game's textures and render settings. Use it on the thread that runs the game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Graphics {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The `struct_size` of this version's [`karat_TextureDef`].
pub const KARAT_TEXTURE_DEF_STRUCT_SIZE: u64 = 11;
/// How a texture is sampled.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_TextureDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// Linear, unless the game has set another default.
    pub filter: karat_Filter,
    /// What a source rectangle finds past the edges.
    pub wrap: karat_Wrap,
    /// Keeps it from shimmering when drawn small, for a third more memory.
    pub mipmaps: karat_Bool,
}
const _: () = assert!(size_of::<karat_TextureDef>() == 16);
impl Default for karat_TextureDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_TEXTURE_DEF_STRUCT_SIZE,
            filter: KARAT_FILTER_DEFAULT,
            wrap: KARAT_WRAP_CLAMP,
            mipmaps: 0,
        }
    }
}

/// The `struct_size` of this version's [`karat_RenderStats`].
pub const KARAT_RENDER_STATS_STRUCT_SIZE: u64 = 68;
/// What the renderer did in the latest frame.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_RenderStats {
    /// Set by `default`.
    pub struct_size: u64,
    /// Times that it started on a target.
    pub passes: i32,
    /// Instanced draws.
    pub draw_calls: i32,
    /// Entities with a Sprite and a Transform2D.
    pub sprites: i32,
    /// Sprites, shapes and glyphs in or near the views.
    pub instances: i32,
    /// Chunks of 256 sprites whose looks had to be worked out.
    pub chunks_rebuilt: i32,
    /// Instances, uniforms and texels sent to the GPU.
    pub bytes_uploaded: u64,
    /// Textures and render targets that the game has made.
    pub textures: i32,
    /// Time to cull, sort, build and submit, in milliseconds.
    pub cpu_ms: f64,
    /// In all draws, those of shadows and effects too.
    pub triangles: u64,
    /// Times that a draw needed another pipeline, or other textures, than the one before it.
    pub state_changes: i32,
}
const _: () = assert!(size_of::<karat_RenderStats>() == 72);
impl Default for karat_RenderStats {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_RENDER_STATS_STRUCT_SIZE,
            passes: 0,
            draw_calls: 0,
            sprites: 0,
            instances: 0,
            chunks_rebuilt: 0,
            bytes_uploaded: 0,
            textures: 0,
            cpu_ms: 0.0,
            triangles: 0,
            state_changes: 0,
        }
    }
}

/// How long the GPU took over one of a frame's passes.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_GpuPassTime {
    /// Such as "shadows", "scene" or "bloom".
    pub name: *const c_char,
    /// By the GPU's own clock.
    pub milliseconds: f64,
}
const _: () = assert!(size_of::<karat_GpuPassTime>() == 16);
impl Default for karat_GpuPassTime {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            milliseconds: 0.0,
        }
    }
}

/// The `struct_size` of this version's [`karat_GpuTimes`].
pub const KARAT_GPU_TIMES_STRUCT_SIZE: u64 = 32;
/// What the GPU's own clock says of a recent frame.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_GpuTimes {
    /// Set by `default`.
    pub struct_size: u64,
    /// From its start to the end of its last pass.
    pub milliseconds: f64,
    /// In order. Neighbours of one name are added up.
    pub passes: karat_Array<karat_GpuPassTime>,
}
const _: () = assert!(size_of::<karat_GpuTimes>() == 32);
impl Default for karat_GpuTimes {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_GPU_TIMES_STRUCT_SIZE,
            milliseconds: 0.0,
            passes: Default::default(),
        }
    }
}

unsafe extern "C" {
    /// What the GPU provider is and can do.
    pub fn karat_graphics_capabilities(this: karat_Graphics) -> *const karat_GpuCapabilities;
    /// What the latest frame took.
    pub fn karat_graphics_stats(this: karat_Graphics) -> *const karat_RenderStats;
    /// Starts or stops timing frames on the GPU, if its capabilities have `timestamps`.
    pub fn karat_graphics_set_gpu_timing(this: karat_Graphics, enabled: bool) -> bool;
    /// The latest timed frame that the GPU has finished. It has no passes before there is one.
    pub fn karat_graphics_gpu_times(this: karat_Graphics) -> *const karat_GpuTimes;
    /// Loads a PNG, JPEG or DDS file, waits for it, and adds a reference to it. Loading a path
    /// again gives the same texture, with the new sampling. If it fails, the error is logged and
    /// the texture is a magenta chequerboard, unless the game is strict.
    pub fn karat_graphics_load_texture(
        this: karat_Graphics,
        path: *const c_char,
        def: *const karat_TextureDef,
    ) -> karat_Texture;
    /// The texture of an image from `Assets::load`. It does not wait: what shows the texture
    /// appears when it has loaded.
    pub fn karat_graphics_texture_of(this: karat_Graphics, image: karat_Asset) -> karat_Texture;
    /// Sets the sampling of every image that Assets loads or has loaded, such as those of sheets
    /// and maps. Other textures take its filter, unless they name one. Pixel art wants `Nearest`.
    pub fn karat_graphics_set_default_texture_def(
        this: karat_Graphics,
        def: *const karat_TextureDef,
    ) -> bool;
    /// Makes a texture from pixels. `name` stands in for a path, and must not be in use.
    pub fn karat_graphics_create_texture(
        this: karat_Graphics,
        name: *const c_char,
        image: karat_Image,
        def: *const karat_TextureDef,
    ) -> karat_Texture;
    /// Makes a transparent texture for a camera or `Draw::set_target` to draw to. It cannot have
    /// mipmaps.
    pub fn karat_graphics_create_render_target(
        this: karat_Graphics,
        name: *const c_char,
        size: karat_Size,
        def: *const karat_TextureDef,
    ) -> karat_Texture;
    /// Replaces all of a texture's pixels with those of an image of the same size.
    pub fn karat_graphics_update_texture(
        this: karat_Graphics,
        texture: karat_Texture,
        image: karat_Image,
    ) -> bool;
    /// Frees a texture, or drops a reference to one that was loaded. Once it is freed, its handle
    /// is stale until its path or name is used again.
    pub fn karat_graphics_destroy_texture(this: karat_Graphics, texture: karat_Texture) -> bool;
    /// Whether the handle names a texture of this game.
    pub fn karat_graphics_has_texture(this: karat_Graphics, texture: karat_Texture) -> bool;
    /// A texture's size in texels. It waits for one that is loading.
    pub fn karat_graphics_texture_size(this: karat_Graphics, texture: karat_Texture) -> karat_Size;
    /// Copies a texture back from the GPU, which it waits for.
    pub fn karat_graphics_read_texture(
        this: karat_Graphics,
        texture: karat_Texture,
    ) -> *const karat_Image;
    /// Copies the latest frame back from the GPU, without the bars around it.
    pub fn karat_graphics_screenshot(this: karat_Graphics) -> *const karat_Image;
    /// Sets the colour that each frame starts from. It starts as a dark grey.
    pub fn karat_graphics_set_clear_color(this: karat_Graphics, color: karat_Color) -> bool;
    /// Draws a layer's sprite entities from the top of the world down, by their positions, so that
    /// nearer ones cover farther ones. Each change of texture in that order costs a draw call.
    pub fn karat_graphics_set_y_sort(this: karat_Graphics, layer: i32, enabled: bool) -> bool;
    /// The point of the world that a camera shows at a logical position of the screen, or at a
    /// texel of its target.
    pub fn karat_graphics_screen_to_world(
        this: karat_Graphics,
        camera: karat_Entity,
        position: karat_Vec2,
    ) -> karat_Vec2;
    /// The reverse of `screen_to_world`.
    pub fn karat_graphics_world_to_screen(
        this: karat_Graphics,
        camera: karat_Entity,
        position: karat_Vec2,
    ) -> karat_Vec2;
}
