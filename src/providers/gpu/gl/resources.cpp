#include "providers/gpu/gl/resources.hpp"

#include "providers/gpu/common/clipping.hpp"
#include "providers/gpu/gl/buffers.hpp"

namespace karat::gl {

namespace {

GLenum mode_of(gpu::Topology topology) {
    constexpr std::array<GLenum, 4> modes{GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES, GL_POINTS};
    return modes[static_cast<std::size_t>(topology)];
}

} // namespace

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
    state.set_cull(settings.cull);
    state.set_viewport(call.viewport);
    state.set_scissor(*clip);
    bind_vertices(state, pipeline, call);
    bind_block(state, uniform_binding, call.uniforms, settings.uniform_size);
    bind_block(state, parameter_binding, call.parameters, settings.parameter_size);
    for (GLuint unit = 0; unit < settings.texture_count; ++unit) {
        state.bind_texture(unit, textures[call.textures[unit]].name());
    }
    const GLenum mode = mode_of(settings.topology);
    const auto count = static_cast<GLsizei>(call.vertex_count);
    const auto instances = static_cast<GLsizei>(call.instance_count);
    if (call.indices.buffer == gpu::Buffer()) {
        device.gl.DrawArraysInstanced(mode, 0, count, instances);
    } else {
        state.bind_index_buffer(buffers[call.indices.buffer].name());
        device.gl.DrawElementsInstanced(mode, count, GL_UNSIGNED_INT,
                                        reinterpret_cast<const void*>(call.indices.offset),
                                        instances);
    }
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
