#version 450
#define PLAIN
#include "mesh.glsl"
