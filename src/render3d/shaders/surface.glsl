// The fragment stage of meshes. Define KARAT_PLAIN for one that has no maps, KARAT_MASKED for one
// that has holes, KARAT_SHADOW for a shadow map, or KARAT_CUSTOM to follow it with `surface`.
// KARAT_PALETTE, with KARAT_PLAIN, takes the material from the vertex stage.

layout(location = 0) in vec3 karat_world_position;
layout(location = 1) in vec4 karat_normal; // w: -1 if the object is mirrored.
layout(location = 2) in vec4 karat_tint;
#ifdef KARAT_PLAIN
const vec4 karat_tangent = vec4(0.0), karat_uvs = vec4(0.0);
const vec3 karat_local = vec3(0.0);
#else
layout(location = 3) in vec4 karat_tangent;
layout(location = 4) in vec4 karat_uvs;
layout(location = 5) in vec3 karat_local;
#endif

// It mirrors MaterialValues in uniforms.hpp. A custom shader's parameters follow it in its block.
#ifdef KARAT_CUSTOM
uniform vec4 karat_material[16];
#else
layout(set = 2, binding = 0) uniform KaratMaterial {
    vec4 karat_material[16];
};
#endif
#ifdef KARAT_PALETTE
// See DrawMaterial::fits_palette.
layout(location = 3) flat in vec2 karat_finish;
#define KARAT_COLOR vec4(1.0)
#define KARAT_EMISSIVE vec3(0.0)
#define KARAT_FACTORS vec4(karat_finish, 1.0, 1.0)
#define KARAT_PHONG vec4(0.0)
#define KARAT_LIGHTING 0.0
#define KARAT_BLENDS 0.0
#define KARAT_FOG_SHARE 1.0
#else
#define KARAT_COLOR karat_material[0]
#define KARAT_EMISSIVE karat_material[1].rgb
#define KARAT_CUTOFF karat_material[1].a
#define KARAT_FACTORS karat_material[2]
#define KARAT_PHONG karat_material[3]
#define KARAT_LIGHTING karat_material[4].x
#define KARAT_BLENDS karat_material[4].y
#define KARAT_FOG_SHARE karat_material[4].z
#endif
#define KARAT_TO_U(map) karat_material[6 + 2 * (map)]
#define KARAT_TO_V(map) karat_material[7 + 2 * (map)]

layout(set = 1, binding = 8) uniform texture2D karat_map0;
layout(set = 1, binding = 9) uniform sampler karat_sampler0;
layout(set = 1, binding = 10) uniform texture2D karat_map1;
layout(set = 1, binding = 11) uniform sampler karat_sampler1;
layout(set = 1, binding = 12) uniform texture2D karat_map2;
layout(set = 1, binding = 13) uniform sampler karat_sampler2;
layout(set = 1, binding = 14) uniform texture2D karat_map3;
layout(set = 1, binding = 15) uniform sampler karat_sampler3;
layout(set = 1, binding = 16) uniform texture2D karat_map4;
layout(set = 1, binding = 17) uniform sampler karat_sampler4;

// The w of a map's second row is its MapForm.
#ifdef KARAT_PLAIN
#define KARAT_HAS(map) false
#else
#define KARAT_HAS(map) (KARAT_TO_V(map).w > 0.0)
#endif
#define KARAT_READ(map, image, image_sampler, is_color) \
    karat_decode(texture(sampler2D(image, image_sampler), karat_uv(map)), KARAT_TO_V(map).w, is_color)

vec2 karat_uv(int map) {
    vec3 uv = vec3(KARAT_TO_U(map).w > 0.0 ? karat_uvs.zw : karat_uvs.xy, 1.0);
    return vec2(dot(KARAT_TO_U(map).xyz, uv), dot(KARAT_TO_V(map).xyz, uv));
}

vec4 karat_decode(vec4 texel, float form, bool is_color) {
    const float ready = 1.0, premultiplied = 2.0, grey = 4.0;
    if (form == ready) {
        return texel;
    }
    vec3 color = form == premultiplied ? texel.rgb / max(texel.a, 1e-4) : texel.rgb;
    color = form == grey ? color.rrr : color;
    return vec4(is_color ? karat_to_linear(color) : color, texel.a);
}

vec4 karat_color() {
    vec4 color = KARAT_COLOR * karat_tint;
    if (KARAT_HAS(0)) {
        color *= KARAT_READ(0, karat_map0, karat_sampler0, true);
    }
    return color;
}

#ifdef KARAT_SHADOW

void main() {
    if (karat_color().a < KARAT_CUTOFF) {
        discard;
    }
}

#else

layout(location = 0) out vec4 karat_result;

struct Surface {
    vec3 position;
    vec3 local;
    vec3 view;
    vec2 uv;
    vec2 uv2;
    float time;

    vec4 color;
    vec3 normal;
    vec3 emissive;
    float metallic;
    float roughness;
    float occlusion;
};

#ifdef KARAT_CUSTOM
void surface(inout Surface it);
#endif

vec3 karat_unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-30));
}

vec3 karat_bumped(vec3 normal) {
    vec3 bump = KARAT_READ(2, karat_map2, karat_sampler2, false).xyz * 2.0 - 1.0;
    // A texture of two channels leaves z to be worked out.
    bump.z = bump.z < -0.99 ? sqrt(max(1.0 - dot(bump.xy, bump.xy), 0.0)) : bump.z;
    vec3 tangent = karat_unit(karat_tangent.xyz - normal * dot(normal, karat_tangent.xyz));
    vec3 bitangent = cross(normal, tangent) * sign(karat_tangent.w);
    return karat_unit((tangent * bump.x + bitangent * bump.y) * KARAT_FACTORS.z + normal * bump.z);
}

Surface karat_surface(vec3 normal, float side) {
    Surface it;
    it.position = karat_world_position;
    it.local = karat_local;
    it.view = karat_scene.forward.w > 0.0 ? -karat_scene.forward.xyz
                                          : karat_unit(karat_scene.eye.xyz - it.position);
    it.uv = karat_uvs.xy;
    it.uv2 = karat_uvs.zw;
    it.time = karat_scene.eye.w;
    it.color = karat_color();
    it.metallic = KARAT_FACTORS.x;
    it.roughness = KARAT_FACTORS.y;
    if (KARAT_HAS(1)) {
        vec4 texel = KARAT_READ(1, karat_map1, karat_sampler1, false);
        it.metallic *= texel.b;
        it.roughness *= texel.g;
    }
    it.normal = normal * side;
    if (KARAT_HAS(2)) {
        it.normal = karat_bumped(normal) * side;
    }
    it.occlusion = 1.0;
    if (KARAT_HAS(3)) {
        it.occlusion = mix(1.0, KARAT_READ(3, karat_map3, karat_sampler3, false).r, KARAT_FACTORS.w);
    }
    it.emissive = KARAT_EMISSIVE;
    if (KARAT_HAS(4)) {
        it.emissive *= KARAT_READ(4, karat_map4, karat_sampler4, true).rgb;
    }
    return it;
}

vec3 karat_lit(Surface it, vec3 smooth_normal) {
    const float blinn_phong = 1.0;
    float metallic = clamp(it.metallic, 0.0, 1.0);
    KaratPoint point;
    point.position = it.position;
#ifdef KARAT_CUSTOM
    point.normal = karat_unit(it.normal);
#else
    point.normal = it.normal;
#endif
    point.smooth_normal = smooth_normal;
    point.view = it.view;
    point.diffuse = it.color.rgb * (1.0 - metallic);
    point.reflectance = mix(vec3(0.04), it.color.rgb, metallic);
    point.roughness = clamp(it.roughness, karat_least_roughness, 1.0);
    point.shininess = 0.0;
    if (KARAT_LIGHTING == blinn_phong) {
        point.diffuse = it.color.rgb;
        point.reflectance = KARAT_PHONG.rgb;
        point.shininess = max(KARAT_PHONG.w, 1.0);
    }
    return karat_from_lights(point) + karat_from_sky(point) * it.occlusion;
}

void main() {
    const float unlit = 2.0;
    vec3 normal = karat_unit(karat_normal.xyz);
#ifdef KARAT_PALETTE
    const float side = 1.0;
#else
    float side = gl_FrontFacing == (karat_normal.w > 0.0) ? 1.0 : -1.0;
#endif
    Surface it = karat_surface(normal, side);
#ifdef KARAT_CUSTOM
    surface(it);
#endif
#if defined(KARAT_MASKED) || defined(KARAT_CUSTOM)
    if (it.color.a < KARAT_CUTOFF) {
        discard;
    }
#endif
    vec3 light = it.color.rgb;
    // Lines and points may have no normal.
    if (KARAT_LIGHTING != unlit && normal != vec3(0.0)) {
        light = karat_lit(it, normal * side);
    }
    light = mix(karat_scene.fog.rgb * KARAT_FOG_SHARE, light + it.emissive,
                karat_clearness(it.position));
    float alpha = KARAT_BLENDS > 0.0 ? clamp(it.color.a, 0.0, 1.0) : 1.0;
    karat_result = vec4(clamp(light, 0.0, 6e4) * alpha, alpha);
}

#endif
