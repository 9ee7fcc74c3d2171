#version 450
// Stands in for a material that cannot be used: magenta stripes, where a missing texture has squares.

#include "paint.glsl"

void main() {
    float covered = karat_is_picture() ? karat_picture(karat_point).a : karat_coverage();
    float stripe = step(fract((gl_FragCoord.x + gl_FragCoord.y) / 16.0), 0.75);
    karat_result = vec4(stripe, 0.0, stripe, 1.0) * covered;
}
