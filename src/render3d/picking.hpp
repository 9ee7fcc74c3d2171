// Rays against meshes. It reads the world and not the renderer's copy, so a tick may use it.
#pragma once

#include "render3d/deformation.hpp"

namespace karat::render3d {

class Picker {
public:
    explicit Picker(AssetRegistry& assets);

    /// The direction has length 1.
    MeshHit cast(const Ray& ray, std::uint32_t layers, float max_distance);

private:
    /// Makes `nearest` this mesh's hit, if it has one that is nearer.
    void test(const Ray& ray, Location location, const Mesh3D& mesh, MeshHit& nearest);

    AssetRegistry* assets_;
    const ComponentType* mesh_type_;
    const QueryState* query_;
    Deformation deformation_;
    std::vector<Vec3> points_;
};

} // namespace karat::render3d
