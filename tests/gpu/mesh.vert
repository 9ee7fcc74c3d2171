#version 450
// Vertices that are in clip space already.

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 vertex_color;

layout(location = 1) out vec4 color;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    gl_PointSize = 1.0;
    color = vertex_color;
}
