// What the provider's handles stand for, and drawing with it. Arguments are already valid.
#pragma once

#include "providers/gpu/common/handle_table.hpp"
#include "providers/gpu/gl/texture.hpp"

namespace karat::gl {

struct Pipeline {
    Pipeline() = default;
    Pipeline(std::shared_ptr<const Object> linked, const gpu::PipelineDef& def);

    std::shared_ptr<const Object> program;
    gpu::PipelineDef settings; ///< Without the shaders, which were only borrowed.
    std::bitset<max_attributes> attributes;
};

struct Resources {
    /// To the bound framebuffer, which has the size `target`.
    void draw(Device& device, const gpu::Draw& call, Size target);

    gpu::HandleTable<gpu::Buffer, Object> buffers;
    gpu::HandleTable<gpu::Texture, Texture> textures;
    gpu::HandleTable<gpu::Pipeline, Pipeline> pipelines;

private:
    void bind_vertices(State& state, const Pipeline& pipeline, const gpu::Draw& call);
    void bind_block(State& state, GLuint binding, gpu::BufferSlice slice, std::uint32_t size);
};

} // namespace karat::gl
