#include "animation/skin_drawing.hpp"

#include "render/pose.hpp"
#include "render/textures.hpp"

namespace karat {

namespace {

Bounds moved(const Bounds& bounds, const WorldTransform2D& transform) {
    const Vec2 size = bounds.high - bounds.low;
    return parallelogram_bounds(apply_to_point(transform, bounds.low), transform.x_axis * size.x,
                                transform.y_axis * size.y);
}

std::uint16_t coordinate(float texel, float scale) {
    return static_cast<std::uint16_t>(std::clamp((texel * scale) + 0.5F, 0.0F, float{UINT16_MAX}));
}

} // namespace

SkinDrawing::SkinDrawing(AnimationContext& context, Textures& textures)
    : context_(&context), textures_(&textures),
      mesh_type_(&context.store.types.get(context.world.id<SkinnedMesh>())),
      query_(&context.world.impl().queries.get(
          context.world.query<const SkinnedMesh, With<Transform2D>, Without<Hidden>>().id())) {}

std::optional<WorldTransform2D> SkinDrawing::pose_of(Entity entity, float alpha) const {
    const auto [table, row] = context_->store.locate(entity);
    if (table == nullptr || table->find(*context_->store.transform_2d.local) == nullptr) {
        return std::nullopt;
    }
    return PoseColumn(context_->world.impl(), *table).at(row, alpha);
}

void SkinDrawing::begin_frame(float alpha) {
    posed_.clear();
    bones_.clear();
    for (const Table* table : query_->tables) {
        const SkinnedMesh* meshes = table->find(*mesh_type_)->as<SkinnedMesh>();
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const SkinnedMesh& mesh = meshes[row];
            const SkinAsset* skin = mesh.visible && mesh.skin
                                        ? context_->assets.for_drawing<SkinAsset>(mesh.skin)
                                        : nullptr;
            if (skin != nullptr) {
                pose(table->entities()[row], mesh, *skin->built, alpha);
            }
        }
    }
}

void SkinDrawing::pose(Entity entity, const SkinnedMesh& mesh, const Skin& skin, float alpha) {
    const std::span entities = context_->names.find(entity, skin.bone_names);
    const std::size_t first = bones_.size();
    // Each vertex is a weighted mean of points in its bones' bounds, so it lies within them all.
    std::optional<Bounds> bounds;
    bool is_sound = true;
    for (std::size_t index = 0; index < skin.bones.size(); ++index) {
        const Skin::Bone& bone = skin.bones[index];
        WorldTransform2D transform;
        if (const std::optional own = pose_of(entities[index], alpha)) {
            transform = compose(*own, bone.inverse_bind);
        } else if (bone.parent) {
            transform = bones_[first + *bone.parent];
        } else {
            transform = compose(*pose_of(entity, alpha), {.position = -skin.origin});
        }
        bones_.push_back(transform);
        if (bone.bounds) {
            const Bounds covered = moved(*bone.bounds, transform);
            is_sound &= is_finite(covered.high - covered.low);
            bounds = enclose(bounds.value_or(covered), covered);
        }
    }
    if (is_sound && bounds) {
        posed_.push_back({&mesh, &skin, first, *bounds});
    }
}

void SkinDrawing::bend(const Posed& posed) {
    const Size size = textures_->for_drawing(posed.skin->texture).size;
    const Vec2 scale{float{UINT16_MAX} / static_cast<float>(size.width),
                     float{UINT16_MAX} / static_cast<float>(size.height)};
    const std::span bones = std::span(bones_).subspan(posed.first_bone);
    points_.resize(posed.skin->vertices.size());
    std::ranges::transform(posed.skin->vertices, points_.begin(), [&](const Skin::Vertex& vertex) {
        Vec2 position;
        for (std::size_t slot = 0; slot < vertex.weights.size(); ++slot) {
            if (vertex.weights[slot] > 0) {
                position += apply_to_point(bones[vertex.bones[slot]], vertex.position) *
                            vertex.weights[slot];
            }
        }
        return MeshPoint{position, coordinate(vertex.texel.x, scale.x),
                         coordinate(vertex.texel.y, scale.y)};
    });
}

void SkinDrawing::collect(const View& view, float /*alpha*/, std::vector<Instance>& instances,
                          std::vector<Batch>& batches) {
    const std::size_t first_batch = batches.size();
    const Bounds seen = posed_.empty() ? Bounds() : view.bounds();
    for (const Posed& posed : posed_) {
        const SkinnedMesh& mesh = *posed.mesh;
        if (!view.sees(mesh.layer) || !posed.bounds.overlaps(seen)) {
            continue;
        }
        // A script can put any number there.
        const BlendMode blend = mesh.blend <= BlendMode::Replace ? mesh.blend : BlendMode::Alpha;
        const Batch batch{.layer = mesh.layer,
                          .material = {posed.skin->texture, blend, mesh.material},
                          .first = static_cast<std::uint32_t>(instances.size()),
                          .rank = Rank::OverSprites};
        if (batches.size() == first_batch || batches.back().layer != batch.layer ||
            batches.back().material != batch.material) {
            batches.push_back(batch);
        }
        bend(posed);
        instances.resize(instances.size() + posed.skin->triangles.size());
        Instance* next = &instances[batch.first];
        for (const auto& [a, b, c] : posed.skin->triangles) {
            *next++ = mesh_triangle(points_[a], points_[b], points_[c], mesh.tint);
        }
        batches.back().count += static_cast<std::uint32_t>(posed.skin->triangles.size());
    }
}

} // namespace karat
