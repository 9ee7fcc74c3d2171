#version 450
// Doubles a picture through a tent filter.
#include "post.glsl"

void main() {
    vec2 texel = source_texel();
    vec4 sum = vec4(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            sum += source_at(uv + vec2(x, y) * texel) * float((2 - abs(x)) * (2 - abs(y)));
        }
    }
    result = sum / 16.0;
}
