// Sets OpenGL's state, and skips what is set already.
#pragma once

#include "providers/gpu/gl/api.hpp"

#include <bitset>

namespace karat::gl {

constexpr std::size_t max_attributes = 16;
/// The binding points of the uniform block and of the parameters.
constexpr GLuint uniform_binding = 0;
constexpr GLuint parameter_binding = 1;

struct AttributeSource {
    GLuint buffer = 0;
    std::size_t offset = 0; ///< Bytes.
    std::uint32_t stride = 0;
    gpu::VertexFormat format = gpu::VertexFormat::Float;

    friend bool operator==(const AttributeSource&, const AttributeSource&) = default;
};

struct BufferRange {
    GLuint buffer = 0;
    std::size_t offset = 0; ///< Bytes.
    std::size_t size = 0;

    friend bool operator==(const BufferRange&, const BufferRange&) = default;
};

class State {
public:
    explicit State(const Api& gl) : gl_(&gl) {}

    /// Sets what never changes, and assumes nothing else. A canvas's context may have had other
    /// users. `vertex_array` is the same each time, and no one else uses it.
    void reset(GLuint vertex_array);
    /// For when an object is deleted, since its name may be given out again.
    void forget_objects() { objects_ = {}; }

    void use_program(GLuint program);
    void bind_framebuffer(GLuint framebuffer);
    void bind_array_buffer(GLuint buffer);
    void bind_index_buffer(GLuint buffer);
    void bind_uniforms(GLuint binding, const BufferRange& range);
    void bind_texture(GLuint unit, GLuint texture);
    /// Makes it the one that glTex* calls act on.
    void select_texture(GLuint texture);

    void enable_attributes(std::bitset<max_attributes> enabled);
    void set_attribute(GLuint location, const AttributeSource& source, bool per_instance);

    void set_viewport(PixelRect viewport);
    void set_scissor(PixelRect scissor);
    void set_blend(BlendMode blend);
    void set_depth(gpu::Depth depth);
    void set_cull(gpu::Cull cull);

    // These fill the bound framebuffer, which has this size.
    void clear_color(Size size, Color color);
    void clear_depth(Size size);
    /// Averages the samples of one framebuffer into another, and lets the driver forget them.
    void resolve(GLuint samples, GLuint destination, Size size);

private:
    // An empty value is not known.
    struct Objects {
        std::optional<GLuint> program;
        std::optional<GLuint> framebuffer;
        std::optional<GLuint> array_buffer;
        std::optional<GLuint> index_buffer;
        std::array<std::optional<BufferRange>, 2> uniforms;
        std::array<std::optional<GLuint>, gpu::max_textures> textures;
        std::array<std::optional<AttributeSource>, max_attributes> attributes;
    };
    struct Settings {
        std::optional<GLuint> texture_unit;
        std::optional<PixelRect> viewport;
        std::optional<PixelRect> scissor;
        std::optional<bool> blends;
        std::optional<BlendMode> blend;
        std::optional<bool> tests_depth;
        std::optional<bool> writes_depth;
        std::optional<bool> culls;
        std::optional<gpu::Cull> cull;
    };

    void activate_unit(GLuint unit);
    void set_capability(GLenum capability, std::optional<bool>& known, bool enabled);
    void set_depth_writes(bool writes);

    const Api* gl_;
    Objects objects_;
    Settings settings_;
    std::bitset<max_attributes> enabled_;
    std::bitset<max_attributes> per_instance_;
};

} // namespace karat::gl
