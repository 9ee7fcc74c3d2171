// The vertex stage of meshes. Define DEFORMED for skins and morphs, or PLAIN for a material that
// has no maps. With the latter, PALETTE gives each instance a material of its own.
#include "objects.glsl"

layout(location = 1) in vec4 normal;
layout(location = 4) in vec4 color;
layout(location = 0) out vec3 world_position;
layout(location = 1) out vec4 world_normal;
layout(location = 2) out vec4 tint;
#ifndef PLAIN
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec4 uvs;
layout(location = 3) out vec4 world_tangent;
layout(location = 4) out vec4 out_uvs;
layout(location = 5) out vec3 local;
#endif

#ifdef PALETTE
layout(location = 3) flat out vec2 finish;

// It mirrors PalettePage in uniforms.hpp.
struct Paint {
    vec4 color;
    vec4 finish;
};
layout(set = 2, binding = 0) uniform Palette {
    Paint paints[64];
} palette;
const uint paint_shift = 26u;
#endif

float handedness(mat3x4 rows) {
    return dot(rows[0].xyz, cross(rows[1].xyz, rows[2].xyz)) < 0.0 ? -1.0 : 1.0;
}

#ifdef DEFORMED
layout(location = 6) in uvec4 joints;
layout(location = 7) in vec4 weights;
layout(set = 1, binding = 2) uniform texture2D morphs;
layout(set = 1, binding = 3) uniform sampler morphs_sampler;

vec3 morph_at(uint index) {
    return texelFetch(sampler2D(morphs, morphs_sampler), texel_of(index), 0).xyz;
}
#endif

void main() {
#ifdef PALETTE
    uint record = instance & ((1u << paint_shift) - 1u);
#else
    uint record = instance;
#endif
    mat3x4 rows = rows_at(record);
    float facing = handedness(rows);
    vec3 point = position;
    vec3 across = normal.xyz;
#ifndef PLAIN
    vec3 along = tangent.xyz;
#endif
#ifdef DEFORMED
    uvec3 counts = uvec3(object_at(record + 4u).xyz);
    uint joint_count = counts.x, active_count = counts.y, target_count = counts.z;
    uint first_joint = record + 5u;
    for (uint index = 0u; index < active_count; ++index) {
        vec2 target = object_at(first_joint + 3u * joint_count + index).xy;
        uint delta = 3u * (uint(gl_VertexIndex) * target_count + uint(target.x));
        point += morph_at(delta) * target.y;
        across += morph_at(delta + 1u) * target.y;
        along += morph_at(delta + 2u) * target.y;
    }
    if (joint_count > 0u) {
        uvec4 starts = first_joint + 3u * joints;
        rows = rows_at(starts.x) * weights.x + rows_at(starts.y) * weights.y +
               rows_at(starts.z) * weights.z + rows_at(starts.w) * weights.w;
    }
#endif
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    // The cofactors keep normals upright under uneven scaling.
    vec3 upright = vec3(dot(cross(y, z), across), dot(cross(z, x), across), dot(cross(x, y), across));
    float mirroring = handedness(rows);
    world_position = vec4(point, 1.0) * rows;
    upright *= mirroring * inversesqrt(max(dot(upright, upright), 1e-36));
    world_normal = vec4(upright, facing);
    tint = color * object_at(record + 3u);
#ifdef PALETTE
    Paint paint = palette.paints[instance >> paint_shift];
    tint *= paint.color;
    finish = paint.finish.xy;
#endif
#ifndef PLAIN
    world_tangent = vec4(vec4(along, 0.0) * rows, tangent.w * mirroring);
    out_uvs = uvs;
    local = point;
#endif
    gl_Position = to_clip(world_position);
    gl_PointSize = 1.0;
}
