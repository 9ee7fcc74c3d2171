#version 450
// Shows three attributes of 16-bit channels, one for each instance, over the whole viewport.

layout(location = 0) in vec4 signed_fractions;
layout(location = 1) in vec4 fractions;
layout(location = 2) in uvec4 integers;

layout(location = 1) out vec4 color;

void main() {
    // Instance i has the third of the viewport that is i from the left.
    float x = float(gl_InstanceIndex + (gl_VertexIndex & 1)) / 3.0;
    gl_Position = vec4(vec2(x, gl_VertexIndex >> 1) * 2.0 - 1.0, 0.0, 1.0);
    if (gl_InstanceIndex == 0) {
        color = signed_fractions * 0.5 + 0.5;
    } else if (gl_InstanceIndex == 1) {
        color = fractions;
    } else {
        color = vec4(integers - 40000u) / 255.0;
    }
}
