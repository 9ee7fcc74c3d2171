// Boards, with a lamp under each pin that stands.
uniform int boards;
uniform vec2 spots[9];
uniform float lamps[9];
uniform vec3 lamp_light;
uniform bool dusty;

void surface(inout Surface it) {
    float board = floor(it.position.x * float(boards) / 2.0);
    float plank = floor(it.position.z / 2.5 + board * 0.37);
    it.color.rgb *= 0.8 + 0.25 * fract(sin(board * 12.9 + plank * 4.7) * 437.5);
    if (dusty) {
        it.color.rgb = vec3(0.8, 0.85, 1.0) * it.color.g;
        it.roughness = 0.9;
    }
    for (int i = 0; i < 9; ++i) {
        float away = abs(distance(it.position.xz, spots[i]) - 0.13);
        it.emissive += lamp_light * lamps[i] * (1.0 - smoothstep(0.01, 0.03, away));
    }
}
