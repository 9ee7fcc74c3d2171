#include "providers/gpu/gl/api.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/texture_traits.hpp"

#include <algorithm>

namespace karat::gl {

namespace {

using Extensions = std::vector<std::string_view>;

std::string_view view_of(const GLubyte* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

Extensions list_extensions(const Api& gl) {
    Extensions extensions(gl.integer(GL_NUM_EXTENSIONS));
    for (GLuint index = 0; index < extensions.size(); ++index) {
        extensions[index] = view_of(gl.GetStringi(GL_EXTENSIONS, index));
    }
    return extensions;
}

/// Without the prefix, which differs among OpenGL, OpenGL ES and WebGL.
bool offers(const Extensions& extensions, std::string_view suffix) {
    return std::ranges::any_of(extensions,
                               [&](std::string_view name) { return name.ends_with(suffix); });
}

std::string device_name(const Api& gl, const Extensions& extensions) {
    constexpr GLenum unmasked_renderer = 0x9246;
    const std::string_view name = view_of(gl.GetString(GL_RENDERER));
    const bool is_masked = name == "WebKit WebGL" && offers(extensions, "_debug_renderer_info");
    return std::string(is_masked ? view_of(gl.GetString(unmasked_renderer)) : name);
}

bool is_software(std::string_view device) {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver"};
    return std::ranges::any_of(
        names, [&](const char* name) { return device.find(name) != std::string_view::npos; });
}

GpuCapabilities describe(const Api& gl, const Extensions& extensions) {
    const std::string_view native_name = gl.is_es ? "OpenGL ES" : "OpenGL";
    const std::string device = device_name(gl, extensions);
    const bool has_s3tc = offers(extensions, "_texture_compression_s3tc") ||
                          offers(extensions, "_compressed_texture_s3tc");
    const bool has_rgtc = !gl.is_es || offers(extensions, "_texture_compression_rgtc");
    return {.provider = "gl",
            .backend = std::string(is_webgl ? "WebGL2" : native_name),
            .device = device,
            .renders = true,
            .software = is_software(device),
            .max_texture_size =
                std::min(gl.integer(GL_MAX_TEXTURE_SIZE), gl.integer(GL_MAX_RENDERBUFFER_SIZE)),
            .max_buffer_size = std::uint64_t{1} << 30U, // OpenGL does not say.
            .block_compression =
                has_s3tc && has_rgtc && offers(extensions, "_texture_compression_bptc"),
            .float_targets = !gl.is_es || offers(extensions, "EXT_color_buffer_float") ||
                             offers(extensions, "EXT_color_buffer_half_float"),
            .timestamps =
                !gl.is_es || offers(extensions, is_webgl ? "EXT_disjoint_timer_query_webgl2"
                                                         : "EXT_disjoint_timer_query")};
}

#ifdef __EMSCRIPTEN__

// Linked and not looked up, so that a page gets only the JavaScript of these.
void load_core(Api& gl, const Context& /*context*/) {
#define KARAT_GL_LOAD(name) gl.name = gl##name;
    KARAT_GL_FUNCTIONS(KARAT_GL_LOAD)
    KARAT_GL_LOAD(TexStorage2D)
    KARAT_GL_LOAD(InvalidateFramebuffer)
#undef KARAT_GL_LOAD
}

void load_optional(Api& /*gl*/, const Context& /*context*/, const Extensions& /*extensions*/) {}

#else

template <typename Function>
void load(Function& function, const Context& context, const char* name) {
    function = reinterpret_cast<Function>(context.find(name));
    if (function == nullptr) {
        fail(ErrorCode::Graphics, fmt::format("the OpenGL driver has no {}", name));
    }
}

void load_core(Api& gl, const Context& context) {
#define KARAT_GL_LOAD(name) load(gl.name, context, "gl" #name);
    KARAT_GL_FUNCTIONS(KARAT_GL_LOAD)
    KARAT_GL_NATIVE_FUNCTIONS(KARAT_GL_LOAD)
#undef KARAT_GL_LOAD
}

void load_optional(Api& gl, const Context& context, const Extensions& extensions) {
    if (gl.is_es || offers(extensions, "ARB_texture_storage")) {
        load(gl.TexStorage2D, context, "glTexStorage2D");
    }
    if (gl.is_es || offers(extensions, "ARB_invalidate_subdata")) {
        load(gl.InvalidateFramebuffer, context, "glInvalidateFramebuffer");
    }
    if (offers(extensions, gl.is_es ? "EXT_buffer_storage" : "ARB_buffer_storage")) {
        load(gl.BufferStorage, context, gl.is_es ? "glBufferStorageEXT" : "glBufferStorage");
    }
    if (offers(extensions, gl.is_es ? "EXT_robustness" : "ARB_robustness")) {
        load(gl.GetGraphicsResetStatus, context,
             gl.is_es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB");
    }
}

#endif

} // namespace

Api::Api(const Context& context, bool uses_extensions) : is_es(context.is_es()) {
    load_core(*this, context);
    const Extensions extensions = uses_extensions ? list_extensions(*this) : Extensions();
    load_optional(*this, context, extensions);
    capabilities = describe(*this, extensions);
    if (offers(extensions, "_texture_filter_anisotropic")) {
        anisotropy = std::min(integer(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT), gpu::max_anisotropy);
    }
}

GLint Api::integer(GLenum name) const {
    GLint value = 0;
    GetIntegerv(name, &value);
    return value;
}

} // namespace karat::gl
