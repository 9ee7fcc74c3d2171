#version 450
#include "../../render/shaders/color.glsl"
#include "view.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 position;
layout(location = 2) flat in vec4 tint;
layout(location = 0) out vec4 result;

layout(set = 1, binding = 0) uniform texture2D image;
layout(set = 1, binding = 1) uniform sampler image_sampler;
// It mirrors BillboardValues in uniforms.hpp.
layout(set = 2, binding = 0) uniform Batch {
    vec4 source;
    float brightness;
    float is_disc;
    float is_premultiplied;
    float fog_share;
} batch;

void main() {
    vec4 texel = texture(sampler2D(image, image_sampler), batch.source.xy + batch.source.zw * corner);
    vec3 color = batch.is_premultiplied > 0.0 ? texel.rgb / max(texel.a, 1e-4) : texel.rgb;
    float alpha = texel.a * tint.a;
    if (batch.is_disc > 0.0) {
        alpha *= 1.0 - smoothstep(0.3, 1.0, length(corner * 2.0 - 1.0));
    }
    vec3 light = karat_to_linear(color * tint.rgb) * batch.brightness;
    light = mix(karat_scene.fog.rgb * batch.fog_share, light, karat_clearness(position));
    result = vec4(light * alpha, alpha);
}
