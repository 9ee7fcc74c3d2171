#include "providers/gpu/gl/state.hpp"

#include "providers/gpu/common/blending.hpp"

namespace karat::gl {

namespace {

/// Records the value, and says whether OpenGL has yet to hear of it.
template <typename Value>
bool changes(std::optional<Value>& known, const Value& value) {
    if (known == value) {
        return false;
    }
    known = value;
    return true;
}

GLenum blend_factor(gpu::BlendFactor factor) {
    constexpr std::array<GLenum, 5> factors{GL_ZERO, GL_ONE, GL_ONE_MINUS_SRC_COLOR,
                                            GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR};
    return factors[static_cast<std::size_t>(factor)];
}

void point_attribute(const Api& gl, GLuint location, const AttributeSource& source) {
    const auto* offset = reinterpret_cast<const void*>(source.offset);
    const auto stride = static_cast<GLsizei>(source.stride);
    switch (source.format) {
    case gpu::VertexFormat::Uint32:
        gl.VertexAttribIPointer(location, 1, GL_UNSIGNED_INT, stride, offset);
        break;
    case gpu::VertexFormat::Unorm8x4:
        gl.VertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, offset);
        break;
    case gpu::VertexFormat::Snorm16x4:
        gl.VertexAttribPointer(location, 4, GL_SHORT, GL_TRUE, stride, offset);
        break;
    case gpu::VertexFormat::Unorm16x4:
        gl.VertexAttribPointer(location, 4, GL_UNSIGNED_SHORT, GL_TRUE, stride, offset);
        break;
    case gpu::VertexFormat::Uint16x4:
        gl.VertexAttribIPointer(location, 4, GL_UNSIGNED_SHORT, stride, offset);
        break;
    default:
        static_assert(static_cast<int>(gpu::VertexFormat::Float4) == 3);
        gl.VertexAttribPointer(location, static_cast<GLint>(source.format) + 1, GL_FLOAT, GL_FALSE,
                               stride, offset);
    }
}

} // namespace

void State::reset(GLuint vertex_array) {
    objects_ = {};
    settings_ = {};
    gl_->BindVertexArray(vertex_array);
    gl_->Enable(GL_SCISSOR_TEST);
    gl_->Disable(GL_DITHER);
    gl_->DepthFunc(GL_LEQUAL);
    gl_->FrontFace(GL_CW); // Vertex stages turn the picture over.
}

void State::use_program(GLuint program) {
    if (changes(objects_.program, program)) {
        gl_->UseProgram(program);
    }
}

void State::bind_framebuffer(GLuint framebuffer) {
    if (changes(objects_.framebuffer, framebuffer)) {
        gl_->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }
}

void State::bind_array_buffer(GLuint buffer) {
    if (changes(objects_.array_buffer, buffer)) {
        gl_->BindBuffer(GL_ARRAY_BUFFER, buffer);
    }
}

void State::bind_index_buffer(GLuint buffer) {
    if (changes(objects_.index_buffer, buffer)) {
        gl_->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    }
}

void State::bind_uniforms(GLuint binding, const BufferRange& range) {
    if (changes(objects_.uniforms[binding], range)) {
        gl_->BindBufferRange(GL_UNIFORM_BUFFER, binding, range.buffer,
                             static_cast<GLintptr>(range.offset),
                             static_cast<GLsizeiptr>(range.size));
    }
}

void State::bind_texture(GLuint unit, GLuint texture) {
    if (changes(objects_.textures[unit], texture)) {
        activate_unit(unit);
        gl_->BindTexture(GL_TEXTURE_2D, texture);
    }
}

void State::select_texture(GLuint texture) {
    activate_unit(0);
    bind_texture(0, texture);
}

void State::enable_attributes(std::bitset<max_attributes> enabled) {
    for (GLuint location = 0; enabled_ != enabled; ++location) {
        if (enabled_[location] != enabled[location]) {
            enabled_.flip(location);
            (enabled[location] ? gl_->EnableVertexAttribArray
                               : gl_->DisableVertexAttribArray)(location);
        }
    }
}

void State::set_attribute(GLuint location, const AttributeSource& source, bool per_instance) {
    if (changes(objects_.attributes[location], source)) {
        bind_array_buffer(source.buffer);
        point_attribute(*gl_, location, source);
    }
    if (per_instance_[location] != per_instance) {
        per_instance_.flip(location);
        gl_->VertexAttribDivisor(location, per_instance ? 1 : 0);
    }
}

void State::set_viewport(PixelRect viewport) {
    if (changes(settings_.viewport, viewport)) {
        gl_->Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    }
}

void State::set_scissor(PixelRect scissor) {
    if (changes(settings_.scissor, scissor)) {
        gl_->Scissor(scissor.x, scissor.y, scissor.width, scissor.height);
    }
}

void State::set_blend(BlendMode blend) {
    const std::optional<gpu::Blending> blending = gpu::blending_of(blend);
    set_capability(GL_BLEND, settings_.blends, blending.has_value());
    if (blending && changes(settings_.blend, blend)) {
        const auto [color, alpha] = *blending;
        gl_->BlendFuncSeparate(blend_factor(color.source), blend_factor(color.destination),
                               blend_factor(alpha.source), blend_factor(alpha.destination));
    }
}

void State::set_depth(gpu::Depth depth) {
    const bool writes = depth == gpu::Depth::TestAndWrite;
    const bool tests = writes || depth == gpu::Depth::Test;
    set_capability(GL_DEPTH_TEST, settings_.tests_depth, tests);
    if (tests) {
        set_depth_writes(writes);
    }
}

void State::set_cull(gpu::Cull cull) {
    const bool culls = cull != gpu::Cull::None;
    set_capability(GL_CULL_FACE, settings_.culls, culls);
    if (culls && changes(settings_.cull, cull)) {
        gl_->CullFace(cull == gpu::Cull::Back ? GL_BACK : GL_FRONT);
    }
}

void State::clear_color(Size size, Color color) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255.0F; };
    const std::array channels{unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
    set_scissor({0, 0, size.width, size.height});
    gl_->ClearBufferfv(GL_COLOR, 0, channels.data());
}

void State::clear_depth(Size size) {
    constexpr float farthest = 1;
    set_scissor({0, 0, size.width, size.height});
    set_depth_writes(true);
    gl_->ClearBufferfv(GL_DEPTH, 0, &farthest);
}

void State::resolve(GLuint samples, GLuint destination, Size size) {
    const auto [width, height] = size;
    set_scissor({0, 0, width, height});
    bind_framebuffer(samples);
    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    objects_.framebuffer.reset();
    gl_->BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    if (gl_->InvalidateFramebuffer != nullptr) {
        constexpr std::array<GLenum, 2> attachments{GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
        gl_->InvalidateFramebuffer(GL_READ_FRAMEBUFFER, attachments.size(), attachments.data());
    }
}

void State::activate_unit(GLuint unit) {
    if (changes(settings_.texture_unit, unit)) {
        gl_->ActiveTexture(GL_TEXTURE0 + unit);
    }
}

void State::set_capability(GLenum capability, std::optional<bool>& known, bool enabled) {
    if (changes(known, enabled)) {
        (enabled ? gl_->Enable : gl_->Disable)(capability);
    }
}

void State::set_depth_writes(bool writes) {
    if (changes(settings_.writes_depth, writes)) {
        gl_->DepthMask(writes ? GL_TRUE : GL_FALSE);
    }
}

} // namespace karat::gl
