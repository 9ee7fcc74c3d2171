#version 450
// Turns light into the colours that are shown.
#include "post.glsl"

layout(set = 1, binding = 2) uniform texture2D glow;
layout(set = 1, binding = 3) uniform sampler glow_sampler;
layout(set = 1, binding = 4) uniform texture2D lut;
layout(set = 1, binding = 5) uniform sampler lut_sampler;

// As ToneMap.
const uint neutral = 2u, aces = 3u, reinhard = 4u;

// The curve that Khronos specifies as PBR Neutral.
vec3 map_neutral(vec3 light) {
    const float reflectance = 0.04, shoulder = 0.76, whitening = 0.15;
    float least = min(light.r, min(light.g, light.b));
    light -= least < 2.0 * reflectance ? least - least * least / (4.0 * reflectance) : reflectance;
    float peak = brightest(light);
    if (peak <= shoulder) {
        return light;
    }
    float room = 1.0 - shoulder;
    float mapped = 1.0 - room * room / (peak + room - shoulder);
    return mix(vec3(mapped), light * mapped / peak, 1.0 / (whitening * (peak - mapped) + 1.0));
}

vec3 tone_map(vec3 light) {
    if (post.tone_map == neutral) {
        return map_neutral(light);
    }
    if (post.tone_map == aces) {
        // Narkowicz's fit.
        vec3 x = light * 0.8;
        return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    }
    return post.tone_map == reinhard ? light / (1.0 + light) : light;
}

vec3 lut_at(ivec3 cell) {
    cell = min(cell, int(post.lut_size) - 1);
    ivec2 texel = ivec2(cell.b * int(post.lut_size) + cell.r, cell.g);
    return texelFetch(sampler2D(lut, lut_sampler), texel, 0).rgb;
}

// Filtered here, since a game's textures may all be set to the nearest texel.
vec3 look_up(vec3 color) {
    vec3 place = color * (post.lut_size - 1.0);
    vec3 part = fract(place);
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
        vec3 share = mix(1.0 - part, part, vec3(side));
        sum += lut_at(ivec3(place) + side) * share.x * share.y * share.z;
    }
    return sum;
}

vec3 shown(vec3 light) {
    return karat_to_srgb(clamp(tone_map(light), 0.0, 1.0));
}

void main() {
    vec4 picture = source_at(uv);
    bool is_encoded = post.is_encoded != 0u;
    vec3 light = is_encoded ? karat_to_linear(picture.rgb) : max(picture.rgb, 0.0);
    light *= post.exposure;
    if (post.bloom > 0.0) {
        light += textureLod(sampler2D(glow, glow_sampler), uv, 0.0).rgb * post.bloom;
    }
    vec4 behind = post.background * (1.0 - picture.a);
    float share = 1.0;
    vec3 color;
    if (post.background.a == 1.0) {
        // The background is in the picture. Where only it shows, it has its exact colour again.
        color = shown(light);
        if (behind.a != 0.0) {
            vec3 error = post.background.rgb - shown(post.start.rgb);
            color = clamp(color + error * behind.a * min(post.exposure, 1.0), 0.0, 1.0);
        }
        picture.a = 1.0;
        behind = vec4(0.0);
    } else {
        // The curves are for whole pixels. Added light covers nothing, and counts as far as it shows.
        share = is_encoded ? 1.0 : clamp(max(picture.a, sqrt(brightest(light))), 1e-4, 1.0);
        color = shown(light / share);
    }
    if (post.lut_size > 0.0) {
        color = mix(color, look_up(color), post.lut_strength * picture.a);
    }
    result = vec4(color * share, picture.a) + behind;
}
