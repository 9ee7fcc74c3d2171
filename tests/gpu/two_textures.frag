#version 450

layout(set = 1, binding = 0) uniform texture2D first;
layout(set = 1, binding = 1) uniform sampler first_sampler;
layout(set = 1, binding = 2) uniform texture2D second;
layout(set = 1, binding = 3) uniform sampler second_sampler;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
    result = color * vec4(texture(sampler2D(first, first_sampler), uv).rg,
                          texture(sampler2D(second, second_sampler), uv).ba);
}
