#version 450
// One quad for each instance, placed in fractions of the viewport from its top left corner.

layout(set = 0, binding = 0) uniform Block { vec4 tint; };

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 instance_color;
layout(location = 4) in float depth;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    vec2 position = place.xy + corner * place.zw;
    gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, depth, 1.0);
    uv = source.xy + corner * source.zw;
    color = instance_color * tint;
}
