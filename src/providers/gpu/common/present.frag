#version 450
// Copies the nearest texel, whatever the picture's filter. Premultiplied colour with its alpha
// dropped is the picture over black.

layout(set = 1, binding = 0) uniform texture2D picture;
layout(set = 1, binding = 1) uniform sampler picture_sampler;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    ivec2 size = textureSize(sampler2D(picture, picture_sampler), 0);
    ivec2 texel = min(ivec2(uv * vec2(size)), size - 1);
    color = vec4(texelFetch(sampler2D(picture, picture_sampler), texel, 0).rgb, 1.0);
}
