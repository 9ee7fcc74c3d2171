// Compiles shaders, and ties their blocks and textures to binding points once and for all.
#pragma once

#include "providers/gpu/gl/device.hpp"

#include <unordered_map>

namespace karat::gl {

/// Both texts are GLSL ES 3.00 with the names in glsl/names.hpp.
Object link_program(Device& device, std::string_view vertex, std::string_view fragment);

/// Pipelines that differ only in their settings share one program.
class Programs {
public:
    explicit Programs(Device& device) : device_(&device) {}

    std::shared_ptr<const Object> get(const gpu::PipelineDef& def);

private:
    Device* device_;
    std::unordered_map<std::uint64_t, std::weak_ptr<const Object>> by_hash_;
};

} // namespace karat::gl
