// Mottles stone, and grows moss where it faces up.
#include "noise.glsl"

void surface(inout Surface it) {
    const vec3 moss = vec3(0.12, 0.2, 0.04);
    float patches = noise(it.position * 0.9);
    float grain = noise(it.position * 7.0);
    it.color.rgb *= 0.72 + 0.2 * patches + 0.16 * grain;
    float growth = patches + 0.3 * grain + 0.18 * it.normal.y;
    it.color.rgb = mix(it.color.rgb, moss, 0.85 * smoothstep(0.92, 1.08, growth));
}
