vec4 shade(Pixel pixel) {
    // Turning a colour about the grey axis changes only its hue.
    vec3 grey = vec3(0.57735);
    vec3 color = pixel.color.rgb;
    float angle = pixel.time * 2.0 + pixel.local.y * 12.0 + pixel.local.x * 3.0;
    vec3 turned = mix(grey * dot(grey, color), color, cos(angle)) + cross(grey, color) * sin(angle);
    float is_liquid = smoothstep(0.2, 0.3, color.r - color.g);
    return vec4(mix(color, turned, is_liquid), pixel.color.a);
}
