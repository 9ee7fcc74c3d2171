// The light that leaves a point toward the camera.

layout(set = 1, binding = 4) uniform texture2D karat_reflections;
layout(set = 1, binding = 5) uniform sampler karat_reflections_sampler;
layout(set = 1, binding = 6) uniform texture2D karat_atlas;
layout(set = 1, binding = 7) uniform samplerShadow karat_atlas_sampler;

// A perfect mirror would show a lamp as no pixel at all.
const float karat_least_roughness = 0.05;

struct KaratPoint {
    vec3 position;
    vec3 normal;
    vec3 smooth_normal; // Without the normal map.
    vec3 view;
    vec3 diffuse;
    vec3 reflectance; // Head on.
    float roughness;
    float shininess; // 0 for a physical surface.
};

float karat_fourth_power(float value) {
    return (value * value) * (value * value);
}

vec3 karat_answer(KaratPoint point, vec3 toward_light) {
    float facing = max(dot(point.normal, toward_light), 0.0);
    vec3 halfway = normalize(toward_light + point.view + 1e-6);
    float aligned = max(dot(point.normal, halfway), 1e-6);
    if (point.shininess > 0.0) {
        float highlight = pow(aligned, point.shininess) * min(facing * 8.0, 1.0);
        return (point.diffuse * facing + point.reflectance * highlight) / karat_pi;
    }
    // GGX facets, with Smith's height-correlated masking and Schlick's Fresnel term.
    float spread = karat_fourth_power(point.roughness);
    float seen = max(dot(point.normal, point.view), 1e-4);
    float slope = aligned * aligned * (spread - 1.0) + 1.0;
    float facets = spread / max(karat_pi * slope * slope, 1e-12);
    float unmasked = 0.5 / (facing * sqrt(mix(seen * seen, 1.0, spread)) +
                            seen * sqrt(mix(facing * facing, 1.0, spread)));
    float grazing = 1.0 - dot(point.view, halfway);
    vec3 fresnel = mix(point.reflectance, vec3(1.0), karat_fourth_power(grazing) * grazing);
    return mix(point.diffuse / karat_pi, vec3(facets * unmasked), fresnel) * facing;
}

float karat_tap(vec2 uv, float depth) {
    return textureLod(sampler2DShadow(karat_atlas, karat_atlas_sampler), vec3(uv, depth), 0.0);
}

// How much light reaches a place in the atlas, which is in texels.
float karat_unshadowed(vec2 texels, float depth) {
    const float depth_step = 1.0 / 65535.0;
    depth = min(depth, 1.0) - depth_step;
    // Each tap blends four texels. Placed and weighted so, four of them make a tent of 3 by 3.
    vec2 corner = floor(texels + 0.5);
    vec2 part = texels + 0.5 - corner;
    vec2 before = 3.0 - 2.0 * part;
    vec2 after = 1.0 + 2.0 * part;
    vec2 low = (corner - 1.5 + (2.0 - part) / before) * karat_scene.slicing.zw;
    vec2 high = (corner + 0.5 + part / after) * karat_scene.slicing.zw;
    vec2 left = vec2(karat_tap(low, depth), karat_tap(vec2(low.x, high.y), depth));
    vec2 right = vec2(karat_tap(vec2(high.x, low.y), depth), karat_tap(high, depth));
    return dot(left * before.x + right * after.x, vec2(before.y, after.y)) / 16.0;
}

// In texels, as much as the filter reaches, so that a surface does not shade itself.
vec3 karat_lift(KaratPoint point, vec3 toward_light) {
    float facing = dot(point.smooth_normal, toward_light);
    float slant = sqrt(max(1.0 - facing * facing, 0.0));
    return point.smooth_normal * (0.5 + 2.0 * slant) + toward_light;
}

// A cascade has a margin around all that can be seen, so nothing needs clamping to its tile.
float karat_in_cascade(int index, vec3 position, vec3 lift) {
    KaratCascade cascade = karat_scene.cascades[index];
    vec3 lifted = position + lift * cascade.scale.w;
    vec3 place = vec3(dot(lifted, karat_scene.sun_axes[0].xyz), dot(lifted, karat_scene.sun_axes[1].xyz),
                      dot(lifted, karat_scene.sun_axes[2].xyz));
    place = place * cascade.scale.xyz + cascade.offset.xyz;
    return karat_unshadowed(place.xy, place.z);
}

float karat_in_sun(KaratPoint point, vec3 toward_light, float depth) {
    int count = karat_scene.counts.z;
    vec4 ends = karat_scene.cascade_ends;
    int cascade = depth < ends.y ? (depth < ends.x ? 0 : 1) : depth < ends.z ? 2 : depth < ends.w ? 3 : 4;
    if (cascade >= count) {
        return 1.0;
    }
    vec3 lift = karat_lift(point, toward_light);
    float lit = karat_in_cascade(cascade, point.position, lift);
    // Each fades into the next over its last tenth. See cascade_overlap in shadows.cpp.
    float handover = depth * karat_scene.cascades[cascade].offset.w * 10.0 - 9.0;
    if (handover > 0.0) {
        float next = cascade + 1 < count ? karat_in_cascade(cascade + 1, point.position, lift) : 1.0;
        lit = mix(lit, next, handover);
    }
    return lit;
}

float karat_in_spot(int map, KaratPoint point, vec3 toward_light, float light_distance) {
    float texel = karat_scene.shadows[map].texel.x * light_distance;
    vec3 lifted = point.position + karat_lift(point, toward_light) * texel;
    vec4 clip = karat_scene.shadows[map].from_world * vec4(lifted, 1.0);
    vec3 place = clip.xyz / clip.w;
    vec4 tile = karat_scene.shadows[map].tile;
    return karat_unshadowed(clamp(place.xy, tile.xy, tile.zw) / karat_scene.slicing.zw, place.z);
}

vec3 karat_from_lamp(KaratPoint point, int index) {
    KaratLight lamp = karat_scene.lights[index];
    vec3 offset = lamp.position.xyz - point.position;
    float squared = max(dot(offset, offset), 1e-4);
    vec3 toward_light = offset * inversesqrt(squared);
    float reach = squared * lamp.position.w;
    float window = clamp(1.0 - reach * reach, 0.0, 1.0);
    float cone = clamp(dot(toward_light, lamp.direction.xyz) * lamp.cone.x + lamp.cone.y, 0.0, 1.0);
    float share = window * window * cone * cone / squared;
    if (share <= 0.0) {
        return vec3(0.0);
    }
    if (lamp.color.w >= 0.0) {
        share *= karat_in_spot(int(lamp.color.w), point, toward_light, sqrt(squared));
    }
    return karat_answer(point, toward_light) * lamp.color.rgb * share;
}

// The lamps that touch this pixel's column, its row and its slice of depth.
uvec4 karat_lamps_near(vec3 position, float depth) {
    vec4 clip = karat_scene.clip_from_world * vec4(position, 1.0);
    float slice = log2(max(depth, 1e-6)) * karat_scene.slicing.x + karat_scene.slicing.y;
    ivec3 cell = ivec3(clamp(vec3(clip.xy / clip.w * 16.0 + 16.0, slice), 0.0, 31.0));
    return karat_scene.light_masks[cell.x] & karat_scene.light_masks[32 + cell.y] &
           karat_scene.light_masks[64 + cell.z];
}

vec3 karat_from_lights(KaratPoint point) {
    float depth = dot(point.position - karat_scene.eye.xyz, karat_scene.forward.xyz);
    vec3 sum = vec3(0.0);
    // Apart from the loop, since a uniform at a fixed place costs nothing to read.
    vec3 toward_sun = karat_scene.suns[0].direction.xyz;
    if (dot(point.normal, toward_sun) > 0.0) {
        float lit = karat_in_sun(point, toward_sun, depth);
        sum = karat_answer(point, toward_sun) * karat_scene.suns[0].color.rgb * lit;
    }
    for (int index = 1; index < karat_scene.counts.x; ++index) {
        KaratLight sun = karat_scene.suns[index];
        if (dot(point.normal, sun.direction.xyz) > 0.0) {
            sum += karat_answer(point, sun.direction.xyz) * sun.color.rgb;
        }
    }
    if (karat_scene.counts.y == 0) {
        return sum;
    }
    uvec4 lamps = karat_lamps_near(point.position, depth);
    for (int word = 0; word * 32 < karat_scene.counts.y; ++word) {
        for (uint bits = lamps[word]; bits != 0u; bits &= bits - 1u) {
            // WebGL2 has no findLSB, but a float's exponent says the same.
            uint lowest = bits & ~(bits - 1u);
            int bit = int(floatBitsToUint(float(lowest)) >> 23u) - 127;
            sum += karat_from_lamp(point, word * 32 + bit);
        }
    }
    return sum;
}

// What a white, matt surface shows under the sky. The terms are those of sky_light.cpp.
vec3 karat_irradiance(vec3 normal) {
    vec3 sum = karat_scene.irradiance[0].rgb + karat_scene.irradiance[2].rgb * normal.y +
               karat_scene.irradiance[7].rgb * (3.0 * normal.y * normal.y - 1.0);
    if (!karat_sky_is_banded()) {
        vec3 n = karat_in_sky(normal);
        sum += karat_scene.irradiance[1].rgb * n.x + karat_scene.irradiance[3].rgb * n.z +
               karat_scene.irradiance[4].rgb * (n.x * n.y) +
               karat_scene.irradiance[5].rgb * (n.y * n.z) +
               karat_scene.irradiance[6].rgb * (n.z * n.x) +
               karat_scene.irradiance[8].rgb * (n.x * n.x - n.z * n.z);
    }
    return max(sum, 0.0) * karat_scene.sky.x + karat_scene.ambient.rgb;
}

vec3 karat_from_sky(KaratPoint point) {
    vec3 irradiance = karat_irradiance(point.normal);
    if (point.shininess > 0.0) {
        return point.diffuse * irradiance;
    }
    // A rough surface's reflections lean toward its normal.
    vec3 mirrored = mix(reflect(-point.view, point.normal), point.normal, karat_fourth_power(point.roughness));
    float blur = (point.roughness - karat_least_roughness) / (1.0 - karat_least_roughness);
    vec3 radiance = textureLod(sampler2D(karat_reflections, karat_reflections_sampler),
                               karat_panorama_uv(normalize(mirrored)),
                               blur * karat_scene.sky.w).rgb;
    radiance = radiance * karat_scene.sky.x + karat_scene.ambient.rgb;

    // Karis's fit to the split sum, and Fdez-Aguera's return of the light that bounces again.
    float seen = clamp(dot(point.normal, point.view), 0.0, 1.0);
    vec4 fit = point.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * seen)) * fit.x + fit.y;
    vec2 split = vec2(-1.04, 1.04) * edge + fit.zw;
    vec3 once = point.reflectance * split.x + split.y;
    float lost = 1.0 - split.x - split.y;
    vec3 mean_fresnel = mix(point.reflectance, vec3(1.0), 1.0 / 21.0);
    vec3 again = once * mean_fresnel * lost / (1.0 - mean_fresnel * lost);
    return once * radiance + (again + point.diffuse * (1.0 - once - again)) * irradiance;
}
