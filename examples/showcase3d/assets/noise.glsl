// Of whole numbers, so that every GPU gives the same.
float hash(ivec3 cell) {
    uvec3 bits = uvec3(cell + 4096) * uvec3(1597334673u, 3812015801u, 2798796415u);
    return float(((bits.x ^ bits.y ^ bits.z) * 1597334673u) >> 16u) / 65535.0;
}

float noise_layer(ivec3 cell, vec2 part) {
    return mix(mix(hash(cell), hash(cell + ivec3(1, 0, 0)), part.x),
               mix(hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(1, 1, 0)), part.x), part.y);
}

// Rolls between 0 and 1, about once in each unit.
float noise(vec3 place) {
    ivec3 cell = ivec3(floor(place));
    vec3 part = smoothstep(0.0, 1.0, fract(place));
    return mix(noise_layer(cell, part.xy), noise_layer(cell + ivec3(0, 0, 1), part.xy), part.z);
}
