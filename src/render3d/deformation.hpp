// How an entity's Armature and MorphWeights bend its mesh.
#pragma once

#include "render3d/model_asset.hpp"

namespace karat::render3d {

class Deformation {
public:
    struct Target {
        std::uint32_t index;
        float weight;
    };

    explicit Deformation(World& world);

    /// Whether a table's entities have either component.
    [[nodiscard]] bool applies_to(const Table& table) const;
    /// Reads an entity that is at `pose`. With `alpha`, its joints are where a frame draws them,
    /// and without it where they are now. A joint that is missing stays with the entity.
    void read(Location entity, const ModelAsset& model, const GpuMesh& mesh,
              const WorldTransform3D& pose, std::optional<float> alpha);
    /// Where a vertex lies in the world.
    [[nodiscard]] Vec3 position(const model::Primitive& primitive, std::uint32_t vertex) const;

    /// From the mesh's space to the world. Empty if it has no skin.
    std::vector<WorldTransform3D> joints;
    /// Those whose weight is not 0.
    std::vector<Target> targets;
    Sphere bounds;
    /// That of its first joint that moves anything, or else its own.
    WorldTransform3D main_pose;

private:
    void read_joints(const Armature& armature, const ModelAsset& model, const GpuMesh& mesh,
                     std::optional<float> alpha);
    [[nodiscard]] std::optional<WorldTransform3D> pose_of(Entity joint,
                                                          std::optional<float> alpha) const;

    World* world_;
    const ComponentType* armature_type_;
    const ComponentType* weights_type_;
    NameFinder names_;
    WorldTransform3D pose_;
};

} // namespace karat::render3d
