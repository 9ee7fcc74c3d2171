#include "animation/skeletons.hpp"

#include <karat/name.hpp>

namespace karat {

Skeletons::Skeletons(AnimationContext& context)
    : context_(&context), query_(context.world.query<const SkinnedMesh>()) {}

void Skeletons::attach(Entity entity, Asset skin) {
    World& world = context_->world;
    const Skin& built = *context_->assets.get<SkinAsset>(skin).built;
    SkinnedMesh mesh =
        world.has<SkinnedMesh>(entity) ? world.read<SkinnedMesh>(entity) : SkinnedMesh();
    mesh.skin = skin;
    mesh.skeleton = built.skeleton;
    world.add(entity, mesh);
    rig(entity, built);
}

void Skeletons::tick() {
    query_.each([&](Entity entity, const SkinnedMesh& mesh) {
        const SkinAsset* skin = context_->asset<SkinAsset>(mesh.skin);
        if (skin != nullptr && skin->built->skeleton != mesh.skeleton) {
            context_->world.get<SkinnedMesh>(entity).skeleton = skin->built->skeleton;
            rig(entity, *skin->built);
        }
    });
}

void Skeletons::rig(Entity entity, const Skin& skin) {
    World& world = context_->world;
    const std::span found = context_->names.find(entity, skin.bone_names);
    std::vector<Entity> bones(found.begin(), found.end());
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const Skin::Bone& bone = skin.bones[index];
        const Entity parent = bone.parent ? bones[*bone.parent] : entity;
        if (bones[index]) {
            world.add(bones[index], bone.rest);
        } else {
            bones[index] = world.spawn(bone.rest, Name{skin.bone_names[index]});
        }
        // Its parent comes earlier, so that one is already where it belongs.
        const Hierarchy& hierarchy = world.impl().hierarchy;
        if (hierarchy.parent(bones[index]) != parent) {
            world.impl().submit({Operation::SetParent, bones[index], parent});
        }
    }
}

} // namespace karat
