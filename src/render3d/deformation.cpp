#include "render3d/deformation.hpp"

#include "render/pose_3d.hpp"

#include <bit>

namespace karat::render3d {

Deformation::Deformation(World& world)
    : world_(&world), armature_type_(&world.impl().store.types.get(world.id<Armature>())),
      weights_type_(&world.impl().store.types.get(world.id<MorphWeights>())), names_(world) {}

bool Deformation::applies_to(const Table& table) const {
    return table.find(*armature_type_) != nullptr || table.find(*weights_type_) != nullptr;
}

std::optional<WorldTransform3D> Deformation::pose_of(Entity joint,
                                                     std::optional<float> alpha) const {
    const World::Impl& world = world_->impl();
    const auto [table, row] = world.store.locate(joint);
    if (table == nullptr || table->find(*world.store.transform_3d.local) == nullptr) {
        return std::nullopt;
    }
    return alpha ? PoseColumn3D(world, *table).at(row, *alpha) : world_->world_transform_3d(joint);
}

void Deformation::read_joints(const Armature& armature, const ModelAsset& model,
                              const GpuMesh& mesh, std::optional<float> alpha) {
    const auto index = static_cast<std::size_t>(armature.skin);
    if (index >= model.skins.size() || !world_->alive(armature.root) ||
        mesh.joint_bounds.size() > model.skins[index].of_joint.size()) {
        return;
    }
    const JointNames& skin = model.skins[index];
    const std::span<const Entity> found = names_.find(armature.root, skin.names);
    for (std::size_t joint = 0; joint < mesh.joint_bounds.size(); ++joint) {
        const auto& [x, y, z, origin] = model.model.skins[index].inverse_binds[joint];
        const std::optional<WorldTransform3D> pose = pose_of(found[skin.of_joint[joint]], alpha);
        joints.push_back(pose ? compose(*pose, {xyz(x), xyz(y), xyz(z), xyz(origin)}) : pose_);
    }
}

void Deformation::read(Location entity, const ModelAsset& model, const GpuMesh& mesh,
                       const WorldTransform3D& pose, std::optional<float> alpha) {
    pose_ = pose;
    main_pose = pose;
    joints.clear();
    targets.clear();
    float reach = 0;
    if (const Column* column = entity.table->find(*weights_type_)) {
        const auto weights = std::bit_cast<std::array<float, model::max_morph_targets>>(
            column->as<MorphWeights>()[entity.row]);
        for (std::uint32_t target = 0; target < mesh.morph_reach.size(); ++target) {
            if (weights[target] != 0 && std::isfinite(weights[target])) {
                targets.push_back({target, weights[target]});
                reach += std::abs(weights[target]) * mesh.morph_reach[target];
            }
        }
    }
    if (const Column* column = entity.table->find(*armature_type_)) {
        read_joints(column->as<Armature>()[entity.row], model, mesh, alpha);
    }
    Box box = empty_box;
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        if (!is_empty(mesh.joint_bounds[joint])) {
            main_pose = is_empty(box) ? joints[joint] : main_pose;
            const auto [centre, radius] = sphere_around(mesh.joint_bounds[joint]);
            enclose(box, apply(joints[joint], Sphere{centre, radius + reach}));
        }
    }
    bounds = joints.empty() ? apply(pose, Sphere{mesh.bounds.centre, mesh.bounds.radius + reach})
                            : sphere_around(box);
}

Vec3 Deformation::position(const model::Primitive& primitive, std::uint32_t vertex) const {
    Vec3 point = primitive.vertices[vertex].position;
    for (const auto [index, weight] : targets) {
        const std::size_t at = (index * primitive.vertices.size()) + vertex;
        point += xyz(primitive.morphs[at].position) * weight;
    }
    if (joints.empty()) {
        return apply(pose_, point);
    }
    const model::SkinVertex& skin = primitive.skin[vertex];
    Vec3 sum;
    for (std::size_t lane = 0; lane < skin.joints.size(); ++lane) {
        sum += apply(joints[skin.joints[lane]], point) *
               (static_cast<float>(skin.weights[lane]) / UINT16_MAX);
    }
    return sum;
}

} // namespace karat::render3d
