// One of a model's meshes on the GPU, with what culling needs to know of it.
#pragma once

#include "render3d/gpu_objects.hpp"
#include "render3d/space.hpp"

#include <vector>

namespace karat::render3d {

constexpr std::size_t max_levels = 7;

struct GpuPrimitive {
    /// Makes the buffers, or fills them again. Returns the bytes sent.
    std::int64_t upload(GpuProvider& gpu);

    const model::Primitive* source = nullptr;
    /// An index of its model's materials, of which the last is the default.
    std::size_t material = 0;
    Owned<gpu::Buffer> vertices;
    Owned<gpu::Buffer> skin;
    Owned<gpu::Buffer> indices;
    Owned<gpu::Buffer> outline_indices;
    /// Every target of the first vertex, then of the second, and so on.
    Owned<gpu::Texture> morphs;
};

struct GpuMesh {
    /// Any thread may make one. It refers to `mesh`, and uploads nothing yet.
    GpuMesh(const model::Mesh& mesh, std::size_t default_material);

    std::vector<GpuPrimitive> primitives;
    Sphere bounds;
    /// For each level of detail, how far it may be off, as a share of the radius.
    std::vector<float> level_errors;
    /// Around the vertices that each joint moves. Empty unless every primitive has a skin.
    std::vector<Box> joint_bounds;
    /// For each morph target, the farthest that it moves a vertex.
    std::vector<float> morph_reach;
};

} // namespace karat::render3d
