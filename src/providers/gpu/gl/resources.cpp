#include "providers/gpu/gl/resources.hpp"

#include "providers/gpu/common/clipping.hpp"
#include "providers/gpu/gl/buffers.hpp"

namespace karat::gl {

Pipeline::Pipeline(std::shared_ptr<const Object> linked, const gpu::PipelineDef& def)
    : program(std::move(linked)), settings(def) {
    settings.vertex = settings.fragment = {};
    for (const gpu::VertexLayout& layout : def.vertex_buffers) {
        for (const gpu::VertexAttribute& attribute : layout.attributes) {
            attributes.set(attribute.location);
        }
    }
}

void Resources::draw(Device& device, const gpu::Draw& call, Size target) {
    const std::optional<PixelRect> clip = gpu::visible_area(call, target);
    if (!clip) {
        return;
    }
    State& state = device.state;
    const Pipeline& pipeline = pipelines[call.pipeline];
    const gpu::PipelineDef& settings = pipeline.settings;
    state.use_program(pipeline.program->name());
    state.set_blend(settings.blend);
    state.set_depth(settings.depth);
    state.set_viewport(call.viewport);
    state.set_scissor(*clip);
    bind_vertices(state, pipeline, call);
    bind_block(state, uniform_binding, call.uniforms, settings.uniform_size);
    bind_block(state, parameter_binding, call.parameters, settings.parameter_size);
    for (GLuint unit = 0; unit < settings.texture_count; ++unit) {
        state.bind_texture(unit, textures[call.textures[unit]].name());
    }
    device.gl.DrawArraysInstanced(
        settings.topology == gpu::Topology::Triangles ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0,
        static_cast<GLsizei>(call.vertex_count), static_cast<GLsizei>(call.instance_count));
}

void Resources::bind_vertices(State& state, const Pipeline& pipeline, const gpu::Draw& call) {
    state.enable_attributes(pipeline.attributes);
    for (std::size_t slot = 0; slot < pipeline.settings.vertex_buffers.size(); ++slot) {
        const gpu::VertexLayout& layout = pipeline.settings.vertex_buffers[slot];
        const gpu::BufferSlice slice = call.vertex_buffers[slot];
        const GLuint buffer = buffers[slice.buffer].name();
        for (const gpu::VertexAttribute& attribute : layout.attributes) {
            state.set_attribute(
                attribute.location,
                {buffer, slice.offset + attribute.offset, layout.stride, attribute.format},
                layout.per_instance);
        }
    }
}

void Resources::bind_block(State& state, GLuint binding, gpu::BufferSlice slice,
                           std::uint32_t size) {
    if (size > 0) {
        state.bind_uniforms(binding,
                            {buffers[slice.buffer].name(), slice.offset, padded_size(size)});
    }
}

} // namespace karat::gl
