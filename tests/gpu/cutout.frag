#version 450
// For a target that has only depth. What is clear leaves none.

layout(location = 1) in vec4 color;

void main() {
    if (color.a < 0.5) {
        discard;
    }
}
