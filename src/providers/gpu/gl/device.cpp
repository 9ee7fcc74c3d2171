#include "providers/gpu/gl/device.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/driver.hpp"

namespace karat::gl {

namespace {

GLuint create_object(const Api& gl, Kind kind) {
    GLuint name = 0;
    switch (kind) {
    case Kind::Buffer:
        gl.GenBuffers(1, &name);
        break;
    case Kind::Texture:
        gl.GenTextures(1, &name);
        break;
    case Kind::Framebuffer:
        gl.GenFramebuffers(1, &name);
        break;
    case Kind::Renderbuffer:
        gl.GenRenderbuffers(1, &name);
        break;
    case Kind::VertexArray:
        gl.GenVertexArrays(1, &name);
        break;
    case Kind::Query:
        gl.GenQueries(1, &name);
        break;
    case Kind::VertexShader:
        return gl.CreateShader(GL_VERTEX_SHADER);
    case Kind::FragmentShader:
        return gl.CreateShader(GL_FRAGMENT_SHADER);
    case Kind::Program:
        return gl.CreateProgram();
    }
    return name;
}

void delete_object(const Api& gl, Kind kind, GLuint name) {
    switch (kind) {
    case Kind::Buffer:
        gl.DeleteBuffers(1, &name);
        break;
    case Kind::Texture:
        gl.DeleteTextures(1, &name);
        break;
    case Kind::Framebuffer:
        gl.DeleteFramebuffers(1, &name);
        break;
    case Kind::Renderbuffer:
        gl.DeleteRenderbuffers(1, &name);
        break;
    case Kind::VertexArray:
        gl.DeleteVertexArrays(1, &name);
        break;
    case Kind::Query:
        gl.DeleteQueries(1, &name);
        break;
    case Kind::VertexShader:
    case Kind::FragmentShader:
        gl.DeleteShader(name);
        break;
    case Kind::Program:
        gl.DeleteProgram(name);
        break;
    }
}

std::string error_name(GLenum error) {
    switch (error) {
    case GL_OUT_OF_MEMORY:
        return "the GPU is out of memory";
    case GL_INVALID_ENUM:
        return "GL_INVALID_ENUM";
    case GL_INVALID_VALUE:
        return "GL_INVALID_VALUE";
    case GL_INVALID_OPERATION:
        return "GL_INVALID_OPERATION";
    case GL_INVALID_FRAMEBUFFER_OPERATION:
        return "GL_INVALID_FRAMEBUFFER_OPERATION";
    default:
        return fmt::format("error {:#x}", error);
    }
}

/// The first error, having cleared the others. OpenGL keeps one of each kind.
GLenum take_errors(const Api& gl) {
    constexpr int kinds = 8;
    const GLenum first = gl.GetError();
    GLenum next = first;
    for (int taken = 0; next != GL_NO_ERROR && taken < kinds; ++taken) {
        next = gl.GetError();
    }
    return first;
}

} // namespace

Object::Object(Device& device, Kind kind)
    : device_(&device), kind_(kind), name_(create_object(device.gl, kind)) {}

Object& Object::operator=(Object&& other) noexcept {
    Object taken(std::move(other));
    std::swap(device_, taken.device_);
    std::swap(kind_, taken.kind_);
    std::swap(name_, taken.name_);
    return *this;
}

Object::~Object() {
    if (name_ != 0 && device_->try_enter()) {
        delete_object(device_->gl, kind_, name_);
        device_->state.forget_objects();
    }
}

Device::Device(const GlOptions& options)
    : context(open_context(options)), gl(*context, options.extensions),
      vertex_array_(*this, Kind::VertexArray) {
    take_errors(gl); // A restored canvas still reports its loss.
    state.reset(vertex_array_.name());
}

bool Device::enter() {
    if (was_reset_ || context->lost()) {
        return false;
    }
    if (!context->is_current()) {
        context->make_current();
        if (context->lost()) {
            return false;
        }
        state.reset(vertex_array_.name());
    }
    return true;
}

bool Device::try_enter() noexcept {
    try {
        return enter();
    } catch (const Error&) {
        return false;
    }
}

void Device::require_not_lost() {
    if (!enter() ||
        (gl.GetGraphicsResetStatus != nullptr && gl.GetGraphicsResetStatus() != GL_NO_ERROR)) {
        was_reset_ = true;
        throw gpu::DeviceLost("the OpenGL context was lost");
    }
}

void Device::check(std::string_view action) {
    if (const GLenum error = take_errors(gl); error != GL_NO_ERROR) {
        require_not_lost();
        fail(ErrorCode::Graphics, fmt::format("OpenGL cannot {}: {}", action, error_name(error)));
    }
}

} // namespace karat::gl
