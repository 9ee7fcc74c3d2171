#version 450
#define DEFORMED
#include "mesh.glsl"
