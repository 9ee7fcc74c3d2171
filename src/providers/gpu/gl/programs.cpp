#include "providers/gpu/gl/programs.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "glsl/names.hpp"
#include "glsl/translation.hpp"

#include <algorithm>
#include <charconv>

namespace karat::gl {

namespace {

/// The extension has the only functions of GLSL ES 3.00 that GLSL 3.30 lacks.
constexpr std::string_view desktop_version = "#version 330 core\n"
                                             "#ifdef GL_ARB_shading_language_packing\n"
                                             "#extension GL_ARB_shading_language_packing : enable\n"
                                             "#endif\n";

Object compile_stage(Device& device, Kind stage, std::string_view text) {
    std::string source(text);
    if (!device.gl.is_es && source.starts_with(glsl::version_line)) {
        source.replace(0, glsl::version_line.size(), desktop_version);
    }
    Object shader(device, stage);
    const char* pointer = source.c_str();
    device.gl.ShaderSource(shader.name(), 1, &pointer, nullptr);
    device.gl.CompileShader(shader.name());
    return shader;
}

/// Later errors mostly follow from the first.
std::string first_error(PFNGLGETSHADERINFOLOGPROC get_log, const Object& object) {
    std::array<char, 4096> buffer{};
    get_log(object.name(), static_cast<GLsizei>(buffer.size()), nullptr, buffer.data());
    std::string_view log(buffer.data());
    if (const std::size_t found = std::min(log.find("error"), log.find("ERROR"));
        found != std::string_view::npos) {
        log.remove_prefix(log.rfind('\n', found) + 1);
    }
    return std::string(log.substr(0, log.find('\n')));
}

void require_compiled(const Api& gl, const Object& shader, std::string_view stage) {
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        fail(ErrorCode::Graphics,
             fmt::format("OpenGL cannot compile the {} shader's translation: {}", stage,
                         first_error(gl.GetShaderInfoLog, shader)),
             "keep to what WebGL2 has");
    }
}

GLint program_value(const Api& gl, const Object& program, GLenum name) {
    GLint value = 0;
    gl.GetProgramiv(program.name(), name, &value);
    return value;
}

void bind_blocks(const Api& gl, const Object& program) {
    for (const std::string_view prefix : {glsl::vertex_block_prefix, glsl::fragment_block_prefix}) {
        for (const auto& [set, binding] : {std::pair{0, uniform_binding}, {2, parameter_binding}}) {
            const std::string name = fmt::format("{}{}", prefix, set);
            const GLuint index = gl.GetUniformBlockIndex(program.name(), name.c_str());
            if (index != GL_INVALID_INDEX) {
                gl.UniformBlockBinding(program.name(), index, binding);
            }
        }
    }
}

void bind_textures(Device& device, const Object& program) {
    const Api& gl = device.gl;
    device.state.use_program(program.name());
    const auto count = static_cast<GLuint>(program_value(gl, program, GL_ACTIVE_UNIFORMS));
    for (GLuint index = 0; index < count; ++index) {
        std::array<char, 64> name{};
        GLint size = 0;
        GLenum type = 0;
        gl.GetActiveUniform(program.name(), index, static_cast<GLsizei>(name.size()), nullptr,
                            &size, &type, name.data());
        if (std::string_view(name.data()).starts_with(glsl::texture_prefix)) {
            GLint unit = 0;
            std::from_chars(&name[glsl::texture_prefix.size()], &name.back(), unit);
            gl.Uniform1i(gl.GetUniformLocation(program.name(), name.data()), unit);
        }
    }
}

std::string text_of(const gpu::Shader& shader) {
    return glsl::translation_of(glsl::words_of(shader.spirv));
}

} // namespace

Object link_program(Device& device, std::string_view vertex, std::string_view fragment) {
    const Api& gl = device.gl;
    Object program(device, Kind::Program);
    const Object vertex_stage = compile_stage(device, Kind::VertexShader, vertex);
    const Object fragment_stage = compile_stage(device, Kind::FragmentShader, fragment);
    gl.AttachShader(program.name(), vertex_stage.name());
    gl.AttachShader(program.name(), fragment_stage.name());
    gl.LinkProgram(program.name());

    // Each question waits for the driver, so the stages are asked only after a failure.
    if (program_value(gl, program, GL_LINK_STATUS) != GL_FALSE) {
        bind_blocks(gl, program);
        bind_textures(device, program);
        device.check("create a pipeline");
    } else {
        device.require_not_lost();
        require_compiled(gl, vertex_stage, "vertex");
        require_compiled(gl, fragment_stage, "fragment");
        fail(ErrorCode::Graphics, fmt::format("OpenGL cannot link the shaders: {}",
                                              first_error(gl.GetProgramInfoLog, program)));
    }
    return program;
}

std::shared_ptr<const Object> Programs::get(const gpu::PipelineDef& def) {
    std::erase_if(by_hash_, [](const auto& entry) { return entry.second.expired(); });
    auto& known = by_hash_[hash_bytes(def.fragment.spirv, hash_bytes(def.vertex.spirv))];
    std::shared_ptr<const Object> program = known.lock();
    if (!program) {
        program = std::make_shared<Object>(
            link_program(*device_, text_of(def.vertex), text_of(def.fragment)));
        known = program;
    }
    return program;
}

} // namespace karat::gl
