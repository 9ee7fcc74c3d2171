#version 450

#include "paint.glsl"

void main() {
    if (karat_is_picture()) {
        karat_result = karat_tint * karat_picture(karat_point);
    } else {
        karat_result = karat_tint * karat_coverage();
    }
}
