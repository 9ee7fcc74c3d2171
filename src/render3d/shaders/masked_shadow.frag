#version 450
#define KARAT_SHADOW
#include "../../render/shaders/color.glsl"
#include "surface.glsl"
