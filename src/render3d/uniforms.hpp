// The blocks and texture slots of the shaders in this folder.
#pragma once

#include "model/model_data.hpp"

#include <karat/math.hpp>

#include <array>
#include <cstdint>

namespace karat::render3d {

constexpr std::size_t max_suns = 4;
constexpr std::size_t max_lamps = 128;
constexpr std::size_t max_cascades = 4;
constexpr std::size_t max_spot_shadows = 8;
/// A view has this many columns, rows and slices of depth, each with a mask of its lamps.
constexpr std::size_t light_cells = 32;
/// The width of a texture that holds an array.
constexpr std::int32_t array_width = 1024;

enum TextureSlot : std::uint8_t { ObjectSlot, MorphSlot, ReflectionSlot, AtlasSlot, FirstMapSlot };

/// All that a vertex stage knows.
struct ViewUniforms3D {
    enum Kind : std::uint8_t { Perspective, Orthographic, Cascade };

    Mat4 clip_from_world;
    Vec3 eye;
    float time = 0;
    Vec3 forward;
    float kind = Perspective;
};

struct LightUniforms {
    Vec3 position;
    float inverse_range_squared = 0;
    Vec3 color;
    float shadow = -1;
    Vec4 toward;
    Vec4 cone{0, 1};
};

struct CascadeUniforms {
    Vec3 scale;
    float texel = 0;
    Vec3 offset;
    float inverse_end = 0;
};

struct ShadowUniforms {
    Mat4 from_world;
    Vec4 tile;
    Vec4 texel;
};

/// See shaders/view.glsl.
struct SceneUniforms {
    using LampMask = std::array<std::uint32_t, max_lamps / 32>;

    ViewUniforms3D view;
    Vec4 right;
    Vec4 up;
    Vec4 sky;
    Vec4 ambient;
    Vec4 fog;
    std::array<Vec4, 9> irradiance;
    Vec2 slicing;
    Vec2 atlas_texel;
    std::array<float, max_cascades> cascade_ends{};
    std::int32_t sun_count = 0;
    std::int32_t lamp_count = 0;
    std::int32_t cascade_count = 0;
    std::int32_t brightest_sun = 0;
    std::array<Vec4, 3> sun_axes;
    std::array<CascadeUniforms, max_cascades> cascades;
    std::array<ShadowUniforms, max_spot_shadows> shadows;
    std::array<std::array<LampMask, light_cells>, 3> light_masks{};
    std::array<LightUniforms, max_suns> suns;
    std::array<LightUniforms, max_lamps> lamps;
};
static_assert(sizeof(SceneUniforms) <= std::size_t{16} * 1024, "WebGL2 promises no more");

/// What a shader must do to a map's texel.
enum MapForm : std::uint8_t { NoMap, ReadyMap, PremultipliedMap, StraightMap, GreyMap };

/// See shaders/surface.glsl.
struct MaterialValues {
    struct Mapping {
        Vec3 to_u;
        float uv_set = 0;
        Vec3 to_v;
        float form = NoMap;
    };

    Vec4 color;
    Vec3 emissive;
    float cutoff = -1;
    float metallic = 0;
    float roughness = 0;
    float normal_scale = 1;
    float occlusion_strength = 1;
    Vec3 specular;
    float shininess = 0;
    float lighting = 0;
    float blends = 0;
    /// Light that is added to the picture fades to nothing in fog, and not to the fog's colour.
    float fog_share = 1;
    std::array<float, 5> padding{};
    std::array<Mapping, model::map_count> maps;
};
static_assert(sizeof(MaterialValues) == 16 * sizeof(Vec4));

/// All that a material in a palette has. See shaders/mesh.glsl.
struct Paint {
    Vec4 color;
    float metallic = 0;
    float roughness = 0;
    Vec2 padding;
};

/// An instance has its paint's place in a page above this many bits.
constexpr std::uint32_t paint_shift = 26;
constexpr std::uint32_t paints_per_page = 1U << (32 - paint_shift);
using PalettePage = std::array<Paint, paints_per_page>;

struct BillboardValues {
    Rect source;
    float brightness = 1;
    float is_disc = 0;
    float is_premultiplied = 1;
    float fog_share = 1;
};

constexpr float fog_share_of(BlendMode blend) {
    return blend == BlendMode::Add || blend == BlendMode::Screen ? 0 : 1;
}

} // namespace karat::render3d
