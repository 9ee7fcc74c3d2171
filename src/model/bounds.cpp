#include "model/mesh_steps.hpp"
#include "model/model_data.hpp"
#include "model/vectors.hpp"

#include <optional>

namespace karat::model {

namespace {

/// Past this many, primitives count as their boxes, so that a forest of copies is measured quickly.
constexpr std::size_t most_measured_vertices = std::size_t{1} << 24U;

Mat4 matrix_of(const Transform3D& transform) {
    return math::mat4_compose({transform.x, transform.y, transform.z}, transform.rotation,
                              {transform.scale_x, transform.scale_y, transform.scale_z});
}

Vec3 moved_by(const Mat4& matrix, Vec3 point) {
    return xyz(matrix.x) * point.x + xyz(matrix.y) * point.y + xyz(matrix.z) * point.z +
           xyz(matrix.w);
}

class SceneMeasurer {
public:
    explicit SceneMeasurer(const Model& model) : model_(&model), places_(model.nodes.size()) {}

    void add_node(std::int32_t index) {
        const SceneNode& node = model_->nodes[index];
        if (node.mesh == none) {
            return;
        }
        std::vector<Mat4> joints;
        if (node.skin != none) {
            const Skeleton& skin = model_->skins[node.skin];
            for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
                joints.push_back(
                    math::mat4_multiply(place_of(skin.joints[joint]), skin.inverse_binds[joint]));
            }
        }
        const Mat4 place = place_of(index);
        for (const Primitive& primitive : model_->meshes[node.mesh].primitives) {
            const bool skinned = !joints.empty() && !primitive.skin.empty();
            const std::span<const Mat4> matrices = skinned ? joints : std::span(&place, 1);
            if (measured_ < most_measured_vertices) {
                add_vertices(primitive, node.weights, matrices, skinned);
            } else {
                add_corners(primitive.bounds, matrices);
            }
        }
    }

    [[nodiscard]] Box box() const { return box_.value_or(Box{}); }

private:
    /// Joints need not be in the scene, so this follows parents and not the scene's order.
    const Mat4& place_of(std::int32_t index) {
        std::vector<std::int32_t> unknown;
        for (std::int32_t at = index; at != none && !places_[at]; at = model_->nodes[at].parent) {
            unknown.push_back(at);
        }
        for (; !unknown.empty(); unknown.pop_back()) {
            const SceneNode& node = model_->nodes[unknown.back()];
            places_[unknown.back()] = math::mat4_multiply(
                node.parent == none ? Mat4{} : *places_[node.parent], matrix_of(node.transform));
        }
        return *places_[index];
    }

    void add_vertices(const Primitive& primitive, std::span<const float> weights,
                      std::span<const Mat4> matrices, bool skinned) {
        const std::size_t count = primitive.vertices.size();
        const std::size_t targets = std::min(weights.size(), morph_count(primitive));
        for (std::size_t index = 0; index < count; ++index) {
            Vec3 point = primitive.vertices[index].position;
            for (std::size_t target = 0; target < targets; ++target) {
                point += xyz(primitive.morphs[target * count + index].position) * weights[target];
            }
            const SkinVertex skin =
                skinned ? primitive.skin[index] : SkinVertex{.weights = {UINT16_MAX}};
            Vec3 placed;
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (skin.weights[slot] > 0) {
                    placed += moved_by(matrices[skin.joints[slot]], point) *
                              (skin.weights[slot] / 65535.0F);
                }
            }
            add_point(placed);
        }
        measured_ += count + primitive.morphs.size();
    }

    void add_corners(Box box, std::span<const Mat4> matrices) {
        for (const Mat4& matrix : matrices) {
            for (std::uint32_t corner = 0; corner < 8; ++corner) {
                add_point(moved_by(matrix, {(corner & 1U) != 0 ? box.high.x : box.low.x,
                                            (corner & 2U) != 0 ? box.high.y : box.low.y,
                                            (corner & 4U) != 0 ? box.high.z : box.low.z}));
            }
        }
    }

    void add_point(Vec3 point) {
        // Finite scales can multiply to more than a float holds. Nothing is drawn there.
        if (std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z)) {
            box_ = enclosing(box_.value_or(Box{point, point}), point);
        }
    }

    const Model* model_;
    std::vector<std::optional<Mat4>> places_;
    std::optional<Box> box_;
    std::size_t measured_ = 0;
};

} // namespace

Box scene_bounds(const Model& model, const Scene& scene) {
    SceneMeasurer measurer(model);
    for (const std::int32_t node : scene.nodes) {
        measurer.add_node(node);
    }
    return measurer.box();
}

} // namespace karat::model
