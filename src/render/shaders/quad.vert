#version 450
// Turns each instance into a four-vertex strip. The inputs mirror Instance in instance.hpp.

layout(location = 0) in vec4 edges;
layout(location = 1) in vec4 source;
layout(location = 2) in vec2 corner;
layout(location = 3) in vec4 color;
layout(location = 4) in uint kind;

layout(set = 0, binding = 0) uniform View {
    vec4 axes;
    vec2 offset;
    float pixel_size;
} view;
layout(set = 1, binding = 0) uniform texture2D image;
layout(set = 1, binding = 1) uniform sampler image_sampler;

// For a picture: texture coordinates, and the bounds that they are kept in. For a box: the position
// from its centre, and its parameters with the first negated, which is how the fragment stage knows.
layout(location = 0) out vec2 point;
layout(location = 1) flat out vec4 shape;
layout(location = 2) flat out vec4 tint;
// For materials: the position across the quad, from 0 to 1, and then in the world.
layout(location = 3) out vec4 place;

const uint picture = 0u;
const uint triangle = 2u;
const uint mesh_triangle = 3u;
const uint transposed_picture = 4u;

// The texture coordinates of one of a mesh triangle's points. See mesh_triangle.hpp.
vec2 mesh_point(vec2 unit) {
    vec4 high = floor(source / 256.0);
    vec4 low = source - high * 256.0;
    return (unit.y > 0.0 ? low.xy * 256.0 + low.zw : unit.x > 0.0 ? high.zw : high.xy) / 65535.0;
}

void main() {
    vec2 unit = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    if (kind == picture || kind == transposed_picture) {
        vec2 size = vec2(textureSize(sampler2D(image, image_sampler), 0));
        point = mix(source.xy, source.zw, kind == picture ? unit : unit.yx) / size;
        // Half a texel inside the source, so that filtering never reads a neighbour in the sheet.
        vec2 middle = (source.xy + source.zw) * 0.5;
        vec2 reach = max(abs(source.zw - middle) - 0.5, 0.0);
        shape = vec4(reach, middle) / size.xyxy;
    } else if (kind == triangle) {
        unit.x *= 1.0 - unit.y;
        // The middle of a box that has no edge in sight.
        point = vec2(0.0);
        shape = vec4(-1e9, 1e9, 0.0, 0.0);
    } else if (kind == mesh_triangle) {
        unit.x *= 1.0 - unit.y;
        point = mesh_point(unit);
        shape = vec4(0.5);
    } else {
        // One pixel larger on each side, for the soft edge.
        vec2 half_size = source.xy;
        point = (unit * 2.0 - 1.0) * (half_size + view.pixel_size);
        unit = point / half_size * 0.5 + 0.5;
        shape = vec4(-source.x, source.yzw);
    }
    tint = vec4(color.rgb * color.a, color.a);
    vec2 start = kind == mesh_triangle && unit != vec2(0.0) ? vec2(0.0) : corner;
    vec2 position = start + edges.xy * unit.x + edges.zw * unit.y;
    place = vec4(kind == mesh_triangle ? point : unit, position);
    gl_Position = vec4(view.axes.xy * position.x + view.axes.zw * position.y + view.offset, 0, 1);
}
