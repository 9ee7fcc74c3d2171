#version 450
#define PLAIN
#define PALETTE
#include "mesh.glsl"
