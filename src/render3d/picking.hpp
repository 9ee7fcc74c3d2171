// Rays against meshes. It reads the world and not the renderer's copy, so a tick may use it.
#pragma once

#include "render3d/deformation.hpp"

namespace karat::render3d {

class Picker {
public:
    explicit Picker(AssetRegistry& assets);

    /// The direction has length 1. With `as_drawn`, it passes the sides that materials cull.
    MeshHit cast(const Ray& ray, std::uint32_t layers, float max_distance, bool as_drawn);

private:
    /// Makes `nearest` this mesh's hit, if it has one that is nearer.
    void test(const Ray& ray, Location location, const Mesh3D& mesh, bool as_drawn,
              MeshHit& nearest);
    /// As `test`, without the entity. Returns whether it found a nearer hit.
    bool test_triangles(const Ray& ray, const model::Primitive& source, gpu::Cull cull,
                        MeshHit& nearest);
    /// Null for a handle that is null or no good.
    const DrawMaterial* own_material(Asset material);

    AssetRegistry* assets_;
    const ComponentType* mesh_type_;
    const QueryState* query_;
    Deformation deformation_;
    std::vector<Vec3> points_;
};

} // namespace karat::render3d
