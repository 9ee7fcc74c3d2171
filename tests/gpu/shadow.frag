#version 450
// Compares three depths, which come as a colour, with the stored one.

layout(set = 1, binding = 0) uniform texture2D atlas;
layout(set = 1, binding = 1) uniform samplerShadow atlas_sampler;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 result;

float lit(float depth) {
    return textureLod(sampler2DShadow(atlas, atlas_sampler), vec3(uv, depth), 0.0);
}

void main() {
    result = vec4(lit(color.r), lit(color.g), lit(color.b), 1.0);
}
