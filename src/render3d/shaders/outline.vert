#version 450
// For the shadow of a rigid mesh that has no holes.
#include "objects.glsl"

void main() {
    gl_Position = to_clip(vec4(position, 1.0) * rows_at(instance));
}
