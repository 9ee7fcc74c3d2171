#version 450
#include "view.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;
layout(set = 1, binding = 0) uniform texture2D panorama;
layout(set = 1, binding = 1) uniform sampler panorama_sampler;

void main() {
    vec3 direction = normalize(karat_scene.forward.xyz + karat_scene.right.xyz * (uv.x * 2.0 - 1.0) +
                               karat_scene.up.xyz * (1.0 - uv.y * 2.0));
    vec2 place = karat_panorama_uv(direction);
    vec3 light = textureLod(sampler2D(panorama, panorama_sampler), place, 0.0).rgb * karat_scene.sky.x;
    if (karat_scene.ambient.w > 0.0) {
        KaratLight sun = karat_scene.suns[karat_scene.counts.w];
        float angle = distance(direction, sun.direction.xyz);
        float disc = 1.0 - smoothstep(0.014, 0.018, angle);
        light += sun.color.rgb * (disc * 8.0 + exp(-angle * 9.0) * 0.12);
    }
    // Fog lies in a layer, so it hides the horizon and thins out above.
    const float fog_height = 6.0;
    float clearness = exp(-karat_scene.fog.w * fog_height / max(direction.y, 1e-4));
    result = vec4(min(mix(karat_scene.fog.rgb, light, clearness), 6e4), 1.0);
}
