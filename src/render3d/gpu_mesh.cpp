#include "render3d/gpu_mesh.hpp"

namespace karat::render3d {

namespace {

template <typename Item>
std::int64_t fill(GpuProvider& gpu, Owned<gpu::Buffer>& buffer, gpu::BufferUsage usage,
                  const std::vector<Item>& items) {
    const std::span bytes = std::as_bytes(std::span(items));
    if (!bytes.empty()) {
        if (!buffer) {
            buffer = {gpu, gpu.create_buffer({usage, bytes.size()})};
        }
        gpu.write_buffer({*buffer, 0}, bytes);
    }
    return std::ssize(bytes);
}

std::vector<Vec4> morphs_by_vertex(const model::Primitive& primitive) {
    const std::size_t count = primitive.vertices.size();
    std::vector<Vec4> texels;
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        for (std::size_t at = vertex; at < primitive.morphs.size(); at += count) {
            const auto& [position, normal, tangent] = primitive.morphs[at];
            texels.insert(texels.end(), {position, normal, tangent});
        }
    }
    texels.resize(static_cast<std::size_t>(array_rows(texels.size())) * array_width);
    return texels;
}

Sphere bounds_of(const model::Mesh& mesh) {
    Box box = empty_box;
    for (const model::Primitive& primitive : mesh.primitives) {
        enclose(box, {primitive.bounds.low});
        enclose(box, {primitive.bounds.high});
    }
    if (is_empty(box)) {
        return {};
    }
    const Sphere loose = sphere_around(box);
    float farthest = 0;
    for (const model::Primitive& primitive : mesh.primitives) {
        for (const model::Vertex& vertex : primitive.vertices) {
            const Vec3 offset = vertex.position - loose.centre;
            farthest = std::max(farthest, dot(offset, offset));
        }
    }
    return {loose.centre, std::min(std::sqrt(farthest), loose.radius)};
}

std::vector<Box> joint_bounds_of(const model::Mesh& mesh) {
    std::vector<Box> boxes;
    for (const model::Primitive& primitive : mesh.primitives) {
        if (primitive.skin.empty()) {
            return {};
        }
        for (std::size_t vertex = 0; vertex < primitive.skin.size(); ++vertex) {
            const auto& [joints, weights] = primitive.skin[vertex];
            for (std::size_t lane = 0; lane < joints.size(); ++lane) {
                boxes.resize(std::max<std::size_t>(boxes.size(), joints[lane] + 1), empty_box);
                if (weights[lane] > 0) {
                    enclose(boxes[joints[lane]], {primitive.vertices[vertex].position});
                }
            }
        }
    }
    return boxes;
}

} // namespace

std::int64_t GpuPrimitive::upload(GpuProvider& gpu) {
    std::int64_t sent =
        fill(gpu, vertices, gpu::BufferUsage::Vertex, source->vertices) +
        fill(gpu, skin, gpu::BufferUsage::Vertex, source->skin) +
        fill(gpu, indices, gpu::BufferUsage::Index, source->indices) +
        fill(gpu, outline_indices, gpu::BufferUsage::Index, source->outline_indices);
    if (!source->morphs.empty()) {
        const std::vector<Vec4> texels = morphs_by_vertex(*source);
        if (!morphs) {
            morphs = make_array_texture(gpu, array_rows(texels.size()));
        }
        const std::span bytes = std::as_bytes(std::span(texels));
        write_array(gpu, *morphs, 0, bytes);
        sent += std::ssize(bytes);
    }
    return sent;
}

GpuMesh::GpuMesh(const model::Mesh& mesh, std::size_t default_material)
    : bounds(bounds_of(mesh)), level_errors(1), joint_bounds(joint_bounds_of(mesh)),
      morph_reach(mesh.weights.size()) {
    for (const model::Primitive& primitive : mesh.primitives) {
        const bool has_material = primitive.material != model::none;
        primitives.push_back({&primitive, has_material ? primitive.material : default_material});
        level_errors.resize(std::clamp(primitive.levels.size(), level_errors.size(), max_levels));
        for (std::size_t at = 0; at < primitive.morphs.size(); ++at) {
            float& reach = morph_reach[at / primitive.vertices.size()];
            reach = std::max(reach, length(xyz(primitive.morphs[at].position)));
        }
    }
    // One with fewer levels than the others stays at its coarsest.
    for (std::size_t level = 1; level < level_errors.size(); ++level) {
        for (const model::Primitive& primitive : mesh.primitives) {
            const float error =
                primitive.levels[std::min(level, primitive.levels.size() - 1)].error;
            level_errors[level] = std::max(level_errors[level], error / bounds.radius);
        }
    }
}

} // namespace karat::render3d
