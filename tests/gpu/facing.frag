#version 450
// Green from the front, and red from the back.

layout(location = 0) out vec4 result;

void main() {
    result = gl_FrontFacing ? vec4(0.0, 1.0, 0.0, 1.0) : vec4(1.0, 0.0, 0.0, 1.0);
}
