#pragma once

#include <karat/providers/gpu.hpp>

namespace karat::gpu {

/// Throws unless both shaders are whole SPIR-V of the right stage, and use only what the pipeline
/// gives them. Vulkan and OpenGL drivers take that on trust.
void require_fitting_spirv(const PipelineDef& def);

} // namespace karat::gpu
