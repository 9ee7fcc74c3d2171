#version 450
// Each instance has a row of a texture, with a texel for each vertex: its position, and then an
// entry of the palette.

layout(set = 0, binding = 0) uniform Block { vec4 palette[1024]; };
layout(set = 1, binding = 2) uniform texture2D rows;
layout(set = 1, binding = 3) uniform sampler rows_sampler;

layout(location = 0) in uint row;

layout(location = 0) flat out uint entry;
layout(location = 1) out vec4 tint;

void main() {
    vec4 texel = texelFetch(sampler2D(rows, rows_sampler), ivec2(gl_VertexIndex, row), 0);
    gl_Position = vec4(texel.xy, 0.0, 1.0);
    // Only all 32 bits of a float tell these apart.
    entry = uint(texel.z - 1000000.0);
    tint = palette[1023];
}
