#version 450
#include "overlay.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_color;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    uv = corner_uv;
    color = corner_color;
    vec2 place = position / overlay.size;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
