vec4 shade(Pixel pixel) {
    float sweep = fract(pixel.screen.x + pixel.screen.y * 0.3 - pixel.time * 0.3);
    float gleam = 1.0 - smoothstep(0.0, 0.06, abs(sweep - 0.5));
    return vec4(pixel.color.rgb + gleam, pixel.color.a);
}
