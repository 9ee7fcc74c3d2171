#version 450
#include "overlay.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 result;

layout(set = 1, binding = 0) uniform texture2D source;
layout(set = 1, binding = 1) uniform sampler source_sampler;

void main() {
    vec2 texels = vec2(textureSize(sampler2D(source, source_sampler), 0));
    vec2 place = overlay.unfiltered != 0u ? (floor(uv * texels) + 0.5) / texels : uv;
    vec4 texel = textureLod(sampler2D(source, source_sampler), place, 0.0);
    result = texel * vec4(color.rgb * color.a, color.a);
}
