// What every fragment stage of quad.vert shares. Materials see these names too, hence the prefix.

layout(location = 0) in vec2 karat_point;
layout(location = 1) flat in vec4 karat_shape;
layout(location = 2) flat in vec4 karat_tint;

layout(set = 0, binding = 0) uniform KaratView {
    vec4 axes;
    vec2 offset;
    float pixel_size;
    float time;
    vec2 surface_size;
    uint texel_form;
} karat_view;
layout(set = 1, binding = 0) uniform texture2D karat_image;
layout(set = 1, binding = 1) uniform sampler karat_sampler;

layout(location = 0) out vec4 karat_result;

bool karat_is_picture() {
    return karat_shape.x >= 0.0;
}

// The forms are those of TexelForm in texture_upload.hpp.
vec4 karat_convert(vec4 texel) {
    const uint grey = 2u, signed_color = 3u, signed_grey = 4u;
    uint form = karat_view.texel_form;
    vec3 color = form == grey || form == signed_grey ? texel.rrr : texel.rgb;
    color = form == signed_color || form == signed_grey ? color * 0.5 + 0.5 : color;
    return vec4(clamp(color, 0.0, 1.0) * texel.a, texel.a);
}

// A picture's premultiplied colour, read from inside its source rectangle.
vec4 karat_picture(vec2 uv) {
    vec2 inside = clamp(uv, karat_shape.zw - karat_shape.xy, karat_shape.zw + karat_shape.xy);
    vec4 texel = texture(sampler2D(karat_image, karat_sampler), inside);
    return karat_view.texel_form == 0u ? texel : karat_convert(texel);
}

// How far this pixel lies outside a rounded box. Inside, it is negative.
float karat_box_distance(vec2 half_size, float radius) {
    vec2 outside = abs(karat_point) - half_size + radius;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

// How much of this pixel lies inside a rounded box.
float karat_box_coverage(vec2 half_size, float radius) {
    float distance = karat_box_distance(half_size, radius);
    // A box thinner than a pixel cannot cover all of one.
    float thickness = 2.0 * min(half_size.x, half_size.y) / karat_view.pixel_size;
    return clamp(min(0.5 - distance / karat_view.pixel_size, thickness), 0.0, 1.0);
}

// How much of this pixel a shape covers.
float karat_coverage() {
    vec2 half_size = abs(karat_shape.xy);
    float radius = karat_shape.z;
    float outline = karat_shape.w;
    if (outline < 0.0) {
        return smoothstep(0.0, -outline, -karat_box_distance(half_size, radius));
    }
    float hole =
        outline > 0.0 ? karat_box_coverage(half_size - outline, max(radius - outline, 0.0)) : 0.0;
    return karat_box_coverage(half_size, radius) - hole;
}
