#version 450
#include "../../render/shaders/color.glsl"
#include "view.glsl"
#include "lighting.glsl"
#include "surface.glsl"
