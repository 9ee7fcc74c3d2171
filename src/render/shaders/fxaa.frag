#version 450
// Finds the edge through a pixel, follows it to its ends, and blends across it by where the pixel
// lies between them.
#include "post.glsl"

float luma_at(vec2 place) {
    vec4 color = source_at(place);
    // Opacity counts, since what is under the picture is not known.
    return dot(color.rgb, vec3(0.25, 0.5, 0.1)) + color.a * 0.15;
}

// How many pixels the edge runs on for, and how the brightness has changed at its end.
vec2 follow(vec2 start, vec2 stride, float edge_luma, float enough) {
    float travelled = 0.0;
    float change = 0.0;
    for (int turn = 0; turn < 10 && abs(change) < enough; ++turn) {
        travelled += turn < 4 ? 1.0 : float(turn - 2);
        change = luma_at(start + stride * travelled) - edge_luma;
    }
    return vec2(travelled, change);
}

void main() {
    vec2 texel = source_texel();
    float middle = luma_at(uv);
    vec2 sideways = vec2(luma_at(uv - vec2(texel.x, 0.0)), luma_at(uv + vec2(texel.x, 0.0)));
    vec2 upright = vec2(luma_at(uv - vec2(0.0, texel.y)), luma_at(uv + vec2(0.0, texel.y)));
    vec2 highs = max(sideways, upright);
    vec2 lows = min(sideways, upright);
    float high = max(middle, max(highs.x, highs.y));
    float contrast = high - min(middle, min(lows.x, lows.y));
    if (contrast < max(0.04, high * 0.125)) {
        result = source_at(uv);
        return;
    }
    vec2 above = vec2(luma_at(uv - texel), luma_at(uv + vec2(texel.x, -texel.y)));
    vec2 below = vec2(luma_at(uv + vec2(-texel.x, texel.y)), luma_at(uv + texel));
    vec2 down_sides = abs(above + below - 2.0 * sideways);
    vec2 along_rows = abs(vec2(above.x + above.y, below.x + below.y) - 2.0 * upright);
    bool is_level = down_sides.x + down_sides.y + 2.0 * abs(upright.x + upright.y - 2.0 * middle) >=
                    along_rows.x + along_rows.y + 2.0 * abs(sideways.x + sideways.y - 2.0 * middle);

    vec2 sides = is_level ? upright : sideways;
    bool is_before = abs(sides.x - middle) > abs(sides.y - middle);
    float other = is_before ? sides.x : sides.y;
    vec2 across = (is_level ? vec2(0.0, texel.y) : vec2(texel.x, 0.0)) * (is_before ? -1.0 : 1.0);
    vec2 along = is_level ? vec2(texel.x, 0.0) : vec2(0.0, texel.y);
    float edge_luma = (middle + other) * 0.5;
    float enough = abs(other - middle) * 0.25;
    vec2 back = follow(uv + across * 0.5, -along, edge_luma, enough);
    vec2 ahead = follow(uv + across * 0.5, along, edge_luma, enough);
    vec2 nearer = back.x < ahead.x ? back : ahead;
    bool steps_here = (nearer.y < 0.0) != (middle < edge_luma);
    float shift = steps_here ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;

    // Details of a pixel or less have no edge to follow.
    float around = dot(2.0 * (sideways + upright) + above + below, vec2(1.0)) / 12.0;
    float speck = smoothstep(0.0, 1.0, abs(around - middle) / contrast);
    result = source_at(uv + across * max(shift, speck * speck * 0.6));
}
