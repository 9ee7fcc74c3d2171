uniform sampler2D clouds;
uniform vec3 dark;
uniform vec3 light;

vec4 shade(Pixel pixel) {
    vec2 point = pixel.world / 1400.0;
    float drift = texture(clouds, point + pixel.time * 0.01).r;
    float mist = texture(clouds, point * 0.7 + drift * 0.12 - vec2(pixel.time * 0.015, 0)).r;
    float vignette = 1.0 - smoothstep(0.1, 0.75, distance(pixel.screen, vec2(0.5)));
    return vec4(mix(dark, light, smoothstep(0.2, 0.9, mist) * vignette), 1);
}
