// Gives skinned entities their bones.
#pragma once

#include "animation/skin.hpp"

#include <vector>

namespace karat {

class Skeletons {
public:
    explicit Skeletons(AnimationContext& context);

    void attach(Entity entity, Asset skin);
    /// Serves each mesh whose skin has bones that are new to it, as after a reload.
    void tick();

private:
    /// Spawns the bones that are missing, and puts them all at rest.
    void rig(Entity entity, const Skin& skin);

    AnimationContext* context_;
    QueryOf<const SkinnedMesh> query_;
};

} // namespace karat
