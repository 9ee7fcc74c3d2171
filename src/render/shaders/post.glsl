// What the effects share. The block mirrors PostChain::Uniforms.
#include "color.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

layout(set = 0, binding = 0) uniform Post {
    vec4 background;
    vec4 start;
    vec2 direction;
    float sigma;
    float threshold;
    float bloom;
    float exposure;
    float lut_size;
    float lut_strength;
    uint tone_map;
    uint is_encoded;
} post;
layout(set = 1, binding = 0) uniform texture2D source;
layout(set = 1, binding = 1) uniform sampler source_sampler;

vec4 source_at(vec2 place) {
    return textureLod(sampler2D(source, source_sampler), place, 0.0);
}

vec2 source_texel() {
    return 1.0 / vec2(textureSize(sampler2D(source, source_sampler), 0));
}

float brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
