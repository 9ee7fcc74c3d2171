// A game's animation: its loaders, its one tick system and its drawing. Animation is its public
// face.
#pragma once

#include "animation/animators.hpp"
#include "animation/players.hpp"
#include "animation/skeletons.hpp"
#include "animation/skin_drawing.hpp"
#include "animation/tweens.hpp"

#include <karat/animation.hpp>
#include <karat/schedule.hpp>

namespace karat {

class Renderer;

class AnimationSystem {
public:
    /// The references outlive it, and nothing runs or loads after it has gone.
    AnimationSystem(Renderer& renderer, Schedule& schedule, Log& log);
    AnimationSystem(const AnimationSystem&) = delete;
    AnimationSystem& operator=(const AnimationSystem&) = delete;

    Textures& textures;
    AnimationContext context;
    Skeletons skeletons{context};
    Animators animators{context};
    Players players{context};
    Tweens tweens{context};
    SkinDrawing skin_drawing{context, textures};
    Animation animation{*this};

private:
    void tick(double dt);
};

} // namespace karat
