uniform vec3 glow;

vec4 shade(Pixel pixel) {
    // How much of the sprite lies near this pixel, from a spiral of samples.
    float reach = 17.0 + 4.0 * sin(pixel.time * 3.0);
    float near = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2 offset = vec2(cos(i * 2.4), sin(i * 2.4)) * reach * (i + 1) / SAMPLES;
        near += sprite_at(pixel.uv + offset * pixel.texel).a / SAMPLES;
    }
    return mix(vec4(glow, min(near * 2.4, 1.0)), pixel.color, pixel.color.a);
}
