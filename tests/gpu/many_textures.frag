#version 450
// Column i of the target shows texture i.

#define TEXTURE(i) \
    layout(set = 1, binding = 2 * i) uniform texture2D image##i; \
    layout(set = 1, binding = 2 * i + 1) uniform sampler sampler_##i;
#define COLUMN(i) (texture(sampler2D(image##i, sampler_##i), uv) * float(int(uv.x * 16.0) == i))

TEXTURE(0) TEXTURE(1) TEXTURE(2) TEXTURE(3) TEXTURE(4) TEXTURE(5) TEXTURE(6) TEXTURE(7)
TEXTURE(8) TEXTURE(9) TEXTURE(10) TEXTURE(11) TEXTURE(12) TEXTURE(13) TEXTURE(14) TEXTURE(15)

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
    result = COLUMN(0) + COLUMN(1) + COLUMN(2) + COLUMN(3) +
             COLUMN(4) + COLUMN(5) + COLUMN(6) + COLUMN(7) +
             COLUMN(8) + COLUMN(9) + COLUMN(10) + COLUMN(11) +
             COLUMN(12) + COLUMN(13) + COLUMN(14) + COLUMN(15);
}
