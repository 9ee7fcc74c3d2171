// The pipelines of 3D. Loading makes those that a material can need, so that no frame has to.
#pragma once

#include "render3d/gpu_objects.hpp"

#include <memory>
#include <unordered_map>
#include <vector>

namespace karat {
struct Shader;
}

namespace karat::render3d {

/// What the pipelines of one fragment shader differ in.
struct PipelineKey {
    gpu::Topology topology = gpu::Topology::Triangles;
    gpu::Cull cull = gpu::Cull::None;
    BlendMode blend = BlendMode::Replace;
    gpu::Depth depth = gpu::Depth::TestAndWrite;
    bool deformed = false;

    friend bool operator==(PipelineKey, PipelineKey) = default;
};

/// What all of them share.
struct PipelineSettings {
    GpuProvider* gpu;
    bool multisampled = true;
    /// How many have been made.
    std::int32_t made = 0;
};

class PipelineSet {
public:
    /// A key that is deformed replaces the vertex stage of `base`.
    PipelineSet(PipelineSettings& settings, gpu::PipelineDef base);
    PipelineSet(const PipelineSet&) = delete;
    PipelineSet& operator=(const PipelineSet&) = delete;
    ~PipelineSet() = default;

    /// Makes it if it is new.
    gpu::Pipeline get(PipelineKey key);
    /// After the settings have changed.
    void remake();
    /// Copies the fragment stage, for one that is not the engine's.
    void keep_fragment();

private:
    Owned<gpu::Pipeline> make(PipelineKey key);

    PipelineSettings* settings_;
    gpu::PipelineDef base_;
    std::vector<std::byte> fragment_;
    std::vector<std::pair<PipelineKey, Owned<gpu::Pipeline>>> made_;
};

class Pipelines {
public:
    explicit Pipelines(GpuProvider& gpu);

    /// Materials that differ only in their values share one.
    std::shared_ptr<PipelineSet> for_shader(const Shader& shader);
    void set_multisampled(bool multisampled);

    PipelineSettings settings;
    /// For a material with no maps or holes.
    PipelineSet plain;
    /// For those whose values come from a palette.
    PipelineSet palette;
    PipelineSet opaque;
    PipelineSet masked;
    PipelineSet shadow;
    PipelineSet masked_shadow;
    PipelineSet sky;
    PipelineSet billboard;

private:
    std::unordered_map<std::uint64_t, std::weak_ptr<PipelineSet>> custom_;
};

constexpr PipelineKey sky_key{.depth = gpu::Depth::Test};

constexpr PipelineKey palette_key(bool mirrored) {
    return {.cull = mirrored ? gpu::Cull::Front : gpu::Cull::Back};
}

constexpr PipelineKey billboard_key(BlendMode blend) {
    return {.topology = gpu::Topology::TriangleStrip, .blend = blend, .depth = gpu::Depth::Test};
}

} // namespace karat::render3d
