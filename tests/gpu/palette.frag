#version 450

layout(set = 0, binding = 0) uniform Block { vec4 palette[1024]; };

layout(location = 0) flat in uint entry;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 result;

void main() {
    result = palette[entry] * tint;
}
