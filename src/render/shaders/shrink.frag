#version 450
// Halves a picture. For the first level of a bloom, it keeps only what is bright.
#include "post.glsl"

vec4 bright_at(vec2 place) {
    vec4 color = source_at(place);
    if (post.bloom == 0.0) {
        return color;
    }
    vec3 light = post.is_encoded != 0u ? karat_to_linear(color.rgb) : color.rgb;
    light *= post.exposure;
    float peak = brightest(light);
    // It fades in from half the threshold.
    float knee = post.threshold * 0.5 + 1e-4;
    float soft = clamp(peak - post.threshold + knee, 0.0, 2.0 * knee);
    float excess = max(soft * soft / (4.0 * knee), peak - post.threshold);
    // Without a ceiling, one sparkling pixel would make its whole neighbourhood flicker.
    return vec4(light * min(excess, 32.0) / max(peak, 1e-4), 0.0);
}

void main() {
    vec2 texel = source_texel();
    vec2 across = vec2(texel.x, -texel.y);
    result = (bright_at(uv) * 4.0 + bright_at(uv + texel) + bright_at(uv - texel) +
              bright_at(uv + across) + bright_at(uv - across)) / 8.0;
}
