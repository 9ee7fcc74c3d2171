// A model as an asset. It keeps its geometry in memory too, for picking, for occluders and for a
// change of renderer.
#pragma once

#include "animation/names.hpp"
#include "assets/registry.hpp"
#include "render3d/gpu_mesh.hpp"
#include "render3d/material.hpp"
#include "render3d/model_textures.hpp"

namespace karat {
class AnimationContext;
}

namespace karat::render3d {

/// The Names of a skin's joints.
struct JointNames {
    NameList names;
    /// An index of `names` for each joint.
    std::vector<std::uint32_t> of_joint;
};

class ModelAsset final : public AssetData {
public:
    static constexpr std::string_view kind = "model";

    /// Any thread may make one. `plain` is for primitives that have no material.
    ModelAsset(Resources& resources, model::Model read, model::Material plain);

    bool activate(Activation& activation) override;
    [[nodiscard]] std::vector<Fact> describe() const override { return model.facts; }
    [[nodiscard]] std::size_t memory_size() const override;
    /// Fills its buffers and textures again. The images come from its file.
    void restore(const AssetEntry& entry);

    model::Model model;
    std::vector<GpuMesh> meshes;
    // These are there once it is active.
    std::vector<DrawMaterial> materials;
    std::vector<JointNames> skins;

private:
    void finish(AssetRegistry& registry);

    Resources* resources_;
    ModelTextures textures_;
    model::Material plain_;
};

/// The material of shapes and of meshes from arrays.
model::Material plain_material();
Loader model_loader(Resources& resources);
/// For "fox.glb#Walk".
Loader model_clip_loader(AnimationContext& animation);

} // namespace karat::render3d
