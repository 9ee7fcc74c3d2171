#version 450

layout(location = 0) in vec2 point;
layout(location = 1) flat in vec4 shape;
layout(location = 2) flat in vec4 tint;

layout(set = 0, binding = 0) uniform View {
    vec4 axes;
    vec2 offset;
    float pixel_size;
} view;
layout(set = 1, binding = 0) uniform texture2D image;
layout(set = 1, binding = 1) uniform sampler image_sampler;

layout(location = 0) out vec4 result;

// How much of this pixel lies inside a rounded box.
float coverage(vec2 half_size, float radius) {
    vec2 outside = abs(point) - half_size + radius;
    float distance = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
    // A box thinner than a pixel cannot cover all of one.
    float thickness = 2.0 * min(half_size.x, half_size.y) / view.pixel_size;
    return clamp(min(0.5 - distance / view.pixel_size, thickness), 0.0, 1.0);
}

void main() {
    if (shape.x >= 0.0) {
        vec2 inside = clamp(point, shape.zw - shape.xy, shape.zw + shape.xy);
        result = tint * texture(sampler2D(image, image_sampler), inside);
    } else {
        vec2 half_size = abs(shape.xy);
        float radius = shape.z;
        float outline = shape.w;
        float hole = outline > 0.0 ? coverage(half_size - outline, max(radius - outline, 0.0)) : 0.0;
        result = tint * (coverage(half_size, radius) - hole);
    }
}
