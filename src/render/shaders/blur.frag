#version 450
// One direction of a Gaussian blur.
#include "post.glsl"

void main() {
    vec2 stride = source_texel() * post.direction;
    vec4 sum = source_at(uv);
    float total = 1.0;
    for (float offset = 1.0; offset <= ceil(post.sigma * 3.0); offset += 1.0) {
        float weight = exp(-offset * offset / (2.0 * post.sigma * post.sigma));
        sum += (source_at(uv + stride * offset) + source_at(uv - stride * offset)) * weight;
        total += 2.0 * weight;
    }
    result = sum / total;
}
