// Ripples, shallows and foam. The mesh holds the water's depth in u.
#include "noise.glsl"

vec2 slope_at(vec2 place, float time) {
    vec2 slope = vec2(0.0);
    float frequency = 0.7;
    float pixel = length(fwidth(place));
    for (int wave = 0; wave < 9; ++wave) {
        vec2 heading = vec2(sin(float(wave) * 2.4), cos(float(wave) * 2.4));
        // Each wave is bent by those before it, and fades out before it is finer than a pixel.
        float phase = dot(heading, place + slope * 3.0) * frequency + time * sqrt(frequency) * 1.1;
        slope += heading * cos(phase) * 0.034 * (1.0 - smoothstep(0.8, 3.0, pixel * frequency));
        frequency *= 1.42;
    }
    return slope;
}

void surface(inout Surface it) {
    const vec3 shallow = vec3(0.09, 0.46, 0.42), deep = vec3(0.006, 0.05, 0.12);
    float depth = it.uv.x;
    vec2 slope = slope_at(it.position.xz, it.time);
    it.normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    float froth = noise(vec3(it.position.xz * 2.2, it.time * 0.4));
    float rollers = sin(depth * 17.0 + it.time * 1.5 + froth * 3.0) - depth * 1.1;
    float edge = 1.0 - smoothstep(0.03, 0.06, depth - froth * 0.07);
    float foam = max(edge, 0.7 * smoothstep(0.45, 0.65, rollers));

    vec3 water = mix(deep, shallow, exp(-max(depth, 0.0) * 1.1));
    it.color.rgb = mix(water, vec3(0.9), foam);
    it.emissive = water * 0.12;
    it.roughness = mix(0.06, 0.9, foam);
}
