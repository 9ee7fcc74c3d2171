// Glows in its mesh's colour, with bands of light that rise through it.
void surface(inout Surface it) {
    float facing = max(dot(it.normal, it.view), 0.0);
    float bands = 0.5 + 0.5 * sin(it.local.y * 7.0 - it.time * 2.5);
    it.emissive = it.color.rgb * (0.15 + 4.5 * pow(facing, 8.0) + 0.6 * bands);
    it.color.rgb *= 0.3;
    it.roughness = 0.2;
}
