// A fragment shader with its inputs: all that the renderer knows of a material.
#pragma once

#include <karat/providers/gpu.hpp>
#include <karat/sprite.hpp>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace karat {

/// The engine's textures, and then a material's.
using DrawTextures = std::array<gpu::Texture, gpu::max_textures>;

struct QuadShader {
    gpu::Shader fragment;
    std::uint32_t parameter_size = 0;
    /// Beside the quad's own.
    std::uint32_t texture_count = 0;
    /// Used whatever a batch asks for, which saves making the other pipelines.
    std::optional<BlendMode> only_blend;
};

/// The pipelines that draw instances with one fragment shader. All are made at once, so that no
/// frame stutters on a blend mode's first use.
class QuadPipelines {
public:
    QuadPipelines(GpuProvider& gpu, const QuadShader& shader);

    gpu::Pipeline operator[](BlendMode blend) const {
        return pipelines_[pipelines_.size() == 1 ? 0 : static_cast<std::size_t>(blend)]->handle;
    }
    [[nodiscard]] bool has(gpu::Pipeline pipeline) const;

private:
    struct Owned {
        Owned(GpuProvider& provider, const gpu::PipelineDef& def);
        Owned(const Owned&) = delete;
        Owned& operator=(const Owned&) = delete;
        ~Owned();

        GpuProvider* gpu;
        gpu::Pipeline handle;
    };

    std::vector<std::unique_ptr<Owned>> pipelines_;
};

struct Shading {
    /// Null if its shader is for 3D surfaces.
    std::shared_ptr<const QuadPipelines> pipelines;
    /// The shader's block of parameters.
    std::vector<std::byte> parameters;
    /// Beside the quad's own.
    std::vector<Texture> textures;
    /// Where `parameters` is in this frame's buffer.
    std::size_t parameter_offset = 0;
};

} // namespace karat
