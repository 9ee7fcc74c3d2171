fn shade(pixel: Pixel) -> vec4f {
    let sway = sin(pixel.local.y * 16.0 + pixel.time * 4.0) * 4.0;
    let color = sprite_at(pixel.uv + vec2f(sway * pixel.texel.x, 0.0));
    let brightness = dot(color.rgb, vec3f(0.3, 0.6, 0.1));
    let lines = 0.75 + 0.25 * sin(pixel.world.y * 1.3 - pixel.time * 8.0);
    return vec4f(vec3f(0.35, 1.0, 0.9) * (0.35 + brightness), color.a * lines * 0.8);
}
