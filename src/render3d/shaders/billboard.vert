#version 450
// Turns each Billboard into a four-vertex strip.

layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;
layout(location = 3) in vec4 color;

layout(set = 0, binding = 0) uniform View {
    mat4 clip_from_world;
} view;

layout(location = 0) out vec2 corner;
layout(location = 1) out vec3 position;
layout(location = 2) flat out vec4 tint;

void main() {
    corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    position = centre + right * (corner.x * 2.0 - 1.0) + up * (1.0 - corner.y * 2.0);
    tint = color;
    gl_Position = view.clip_from_world * vec4(position, 1.0);
}
