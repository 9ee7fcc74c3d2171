// Bends skins on the CPU, between their bones' last two ticks, and hands them to the renderer.
#pragma once

#include "animation/skin.hpp"
#include "render/instance_source.hpp"
#include "render/mesh_triangle.hpp"

#include <vector>

namespace karat {

class Textures;

class SkinDrawing final : public InstanceSource {
public:
    SkinDrawing(AnimationContext& context, Textures& textures);

    void begin_frame(float alpha) override;
    void collect(const View& view, float alpha, std::vector<Instance>& instances,
                 std::vector<Batch>& batches) override;

private:
    /// A mesh in this frame.
    struct Posed {
        const SkinnedMesh* mesh = nullptr;
        const Skin* skin = nullptr;
        /// An index of `bones_`.
        std::size_t first_bone = 0;
        Bounds bounds;
    };

    /// Nothing if the entity has no Transform2D.
    [[nodiscard]] std::optional<WorldTransform2D> pose_of(Entity entity, float alpha) const;
    void pose(Entity entity, const SkinnedMesh& mesh, const Skin& skin, float alpha);
    void bend(const Posed& posed);

    AnimationContext* context_;
    Textures* textures_;
    const ComponentType* mesh_type_;
    const QueryState* query_;
    // Kept between frames for their memory.
    std::vector<Posed> posed_;
    /// From a skin's picture to the world, for each bone of each mesh.
    std::vector<WorldTransform2D> bones_;
    std::vector<MeshPoint> points_;
};

} // namespace karat
