#version 450
#define KARAT_MASKED
#include "../../render/shaders/color.glsl"
#include "view.glsl"
#include "lighting.glsl"
#include "surface.glsl"
