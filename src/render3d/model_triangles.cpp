#include "render3d/model_triangles.hpp"

#include "render3d/colors.hpp"
#include "render3d/space.hpp"

namespace karat::render3d {

namespace {

template <typename Lane>
Vec3 vector_of(const std::array<Lane, 4>& lanes) {
    return Vec3{static_cast<float>(lanes[0]), static_cast<float>(lanes[1]),
                static_cast<float>(lanes[2])} /
           std::numeric_limits<Lane>::max();
}

void append(MeshDef& def, const model::Primitive& primitive, const WorldTransform3D& pose) {
    const auto first = static_cast<std::uint32_t>(def.positions.size());
    const bool mirrored = is_mirrored(pose);
    const std::uint32_t second = mirrored ? 2 : 1;
    const model::DetailLevel full = primitive.levels.front();
    for (std::uint32_t at = full.first; at < full.first + full.count; at += 3) {
        for (const std::uint32_t corner : {0U, second, 3 - second}) {
            def.indices.push_back(first + primitive.indices[at + corner]);
        }
    }
    const WorldTransform3D for_normals{cross(pose.y_axis, pose.z_axis),
                                       cross(pose.z_axis, pose.x_axis),
                                       cross(pose.x_axis, pose.y_axis)};
    for (const model::Vertex& vertex : primitive.vertices) {
        const Vec3 normal = math::normalize3(apply(for_normals, vector_of(vertex.normal)));
        def.positions.push_back(apply(pose, vertex.position));
        def.normals.push_back(mirrored ? -normal : normal);
        def.uvs.push_back(vertex.uv[0]);
        Color& color = def.colors.emplace_back(to_srgb(vector_of(vertex.color)));
        color.a = static_cast<std::uint8_t>(vertex.color[3] >> 8U);
    }
}

void append(MeshDef& def, const model::Mesh& mesh, const WorldTransform3D& pose) {
    for (const model::Primitive& primitive : mesh.primitives) {
        if (primitive.elements == model::Elements::Triangles) {
            append(def, primitive, pose);
        }
    }
}

} // namespace

MeshDef triangles_of(const model::Mesh& mesh) {
    MeshDef def;
    append(def, mesh, {});
    return def;
}

MeshDef triangles_of(const model::Model& model, const model::Scene& scene) {
    MeshDef def;
    std::vector<WorldTransform3D> poses(model.nodes.size());
    for (const std::int32_t index : scene.nodes) {
        const model::SceneNode& node = model.nodes[index];
        poses[index] = compose(node.parent != model::none ? poses[node.parent] : WorldTransform3D(),
                               to_affine(node.transform));
        if (node.mesh != model::none) {
            append(def, model.meshes[node.mesh], poses[index]);
        }
    }
    return def;
}

} // namespace karat::render3d
