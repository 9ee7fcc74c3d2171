uniform float amount;
uniform vec3 ember;
uniform sampler2D clouds;

vec4 shade(Pixel pixel) {
    float left = texture(clouds, pixel.local).r - amount;
    vec3 edge = mix(vec3(1, 1, 0.8), ember, smoothstep(0.0, 0.04, left));
    vec3 color = mix(edge, pixel.color.rgb, smoothstep(0.04, 0.09, left));
    return vec4(color, pixel.color.a * smoothstep(0.0, 0.01, left));
}
