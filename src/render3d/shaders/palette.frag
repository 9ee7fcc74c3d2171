#version 450
#define KARAT_PLAIN
#define KARAT_PALETTE
#include "../../render/shaders/color.glsl"
#include "view.glsl"
#include "lighting.glsl"
#include "surface.glsl"
