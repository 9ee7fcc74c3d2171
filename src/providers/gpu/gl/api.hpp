// The functions that OpenGL 3.3, OpenGL ES 3.0 and WebGL2 share, and the few extensions in use.
#pragma once

#include "providers/gpu/gl/context.hpp"

#include <GLES3/gl3.h>
// After gl3.h, whose types it needs.
#include <GLES2/gl2ext.h>

#define KARAT_GL_FUNCTIONS(X)                                                                      \
    X(ActiveTexture)                                                                               \
    X(AttachShader)                                                                                \
    X(BeginQuery)                                                                                  \
    X(BindBuffer)                                                                                  \
    X(BindBufferRange)                                                                             \
    X(BindFramebuffer)                                                                             \
    X(BindRenderbuffer)                                                                            \
    X(BindTexture)                                                                                 \
    X(BindVertexArray)                                                                             \
    X(BlendFuncSeparate)                                                                           \
    X(BlitFramebuffer)                                                                             \
    X(BufferData)                                                                                  \
    X(BufferSubData)                                                                               \
    X(CheckFramebufferStatus)                                                                      \
    X(ClearBufferfv)                                                                               \
    X(CompileShader)                                                                               \
    X(CompressedTexSubImage2D)                                                                     \
    X(CreateProgram)                                                                               \
    X(CreateShader)                                                                                \
    X(CullFace)                                                                                    \
    X(DeleteBuffers)                                                                               \
    X(DeleteFramebuffers)                                                                          \
    X(DeleteProgram)                                                                               \
    X(DeleteQueries)                                                                               \
    X(DeleteRenderbuffers)                                                                         \
    X(DeleteShader)                                                                                \
    X(DeleteTextures)                                                                              \
    X(DeleteVertexArrays)                                                                          \
    X(DepthFunc)                                                                                   \
    X(DepthMask)                                                                                   \
    X(Disable)                                                                                     \
    X(DisableVertexAttribArray)                                                                    \
    X(DrawArraysInstanced)                                                                         \
    X(DrawBuffers)                                                                                 \
    X(DrawElementsInstanced)                                                                       \
    X(Enable)                                                                                      \
    X(EnableVertexAttribArray)                                                                     \
    X(EndQuery)                                                                                    \
    X(Finish)                                                                                      \
    X(Flush)                                                                                       \
    X(FramebufferRenderbuffer)                                                                     \
    X(FramebufferTexture2D)                                                                        \
    X(FrontFace)                                                                                   \
    X(GenBuffers)                                                                                  \
    X(GenFramebuffers)                                                                             \
    X(GenQueries)                                                                                  \
    X(GenRenderbuffers)                                                                            \
    X(GenTextures)                                                                                 \
    X(GenVertexArrays)                                                                             \
    X(GetActiveUniform)                                                                            \
    X(GetError)                                                                                    \
    X(GetIntegerv)                                                                                 \
    X(GetProgramInfoLog)                                                                           \
    X(GetProgramiv)                                                                                \
    X(GetQueryObjectuiv)                                                                           \
    X(GetShaderInfoLog)                                                                            \
    X(GetShaderiv)                                                                                 \
    X(GetString)                                                                                   \
    X(GetStringi)                                                                                  \
    X(GetUniformBlockIndex)                                                                        \
    X(GetUniformLocation)                                                                          \
    X(LinkProgram)                                                                                 \
    X(ReadBuffer)                                                                                  \
    X(ReadPixels)                                                                                  \
    X(RenderbufferStorageMultisample)                                                              \
    X(Scissor)                                                                                     \
    X(ShaderSource)                                                                                \
    X(TexImage2D)                                                                                  \
    X(TexParameteri)                                                                               \
    X(TexSubImage2D)                                                                               \
    X(Uniform1i)                                                                                   \
    X(Uniform4f)                                                                                   \
    X(UniformBlockBinding)                                                                         \
    X(UseProgram)                                                                                  \
    X(VertexAttribDivisor)                                                                         \
    X(VertexAttribIPointer)                                                                        \
    X(VertexAttribPointer)                                                                         \
    X(Viewport)

// A browser can neither map a buffer nor wait for the GPU.
#define KARAT_GL_NATIVE_FUNCTIONS(X)                                                               \
    X(ClientWaitSync)                                                                              \
    X(CopyBufferSubData)                                                                           \
    X(DeleteSync)                                                                                  \
    X(FenceSync)                                                                                   \
    X(MapBufferRange)                                                                              \
    X(UnmapBuffer)

namespace karat::gl {

#ifdef __EMSCRIPTEN__
constexpr bool is_webgl = true;
#else
constexpr bool is_webgl = false;
#endif

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): OpenGL's own names.
struct Api {
    /// The context is current.
    Api(const Context& context, bool uses_extensions);

    [[nodiscard]] GLint integer(GLenum name) const;

#define KARAT_GL_DECLARE(name) decltype(&gl##name) name = nullptr;
    KARAT_GL_FUNCTIONS(KARAT_GL_DECLARE)
    KARAT_GL_NATIVE_FUNCTIONS(KARAT_GL_DECLARE)
#undef KARAT_GL_DECLARE

    // Each of these is null where the driver lacks it.
    PFNGLTEXSTORAGE2DPROC TexStorage2D = nullptr;
    PFNGLINVALIDATEFRAMEBUFFERPROC InvalidateFramebuffer = nullptr;
    PFNGLBUFFERSTORAGEEXTPROC BufferStorage = nullptr;
    PFNGLGETGRAPHICSRESETSTATUSEXTPROC GetGraphicsResetStatus = nullptr;

    bool is_es = false;
    GLint anisotropy = 1; ///< What an anisotropic texture gets; 1 where the driver lacks it.
    GpuCapabilities capabilities;
};
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

} // namespace karat::gl
