// Between sRGB and linear light.

vec3 karat_to_linear(vec3 color) {
    vec3 curve = pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, color / 12.92, step(color, vec3(0.04045)));
}

vec3 karat_to_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, light * 12.92, step(light, vec3(0.0031308)));
}
