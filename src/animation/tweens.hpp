#pragma once

#include "animation/context.hpp"
#include "animation/timeline.hpp"

#include <karat/tween.hpp>

#include <vector>

namespace karat {

/// Where a tween ends.
struct TweenGoal {
    Sample value{};
    /// How many numbers the field must have. 0 is any number.
    std::uint32_t width = 0;
    bool is_rotation = false;
};

class Tweens {
public:
    explicit Tweens(AnimationContext& context);

    Entity start(Entity target, std::string_view field, const TweenGoal& goal, const TweenDef& def);
    void cancel(Entity target, std::string_view field);
    void tick(Flicks step);

private:
    struct Ended {
        Entity tween;
        bool finished = false;
        /// What is left of the tick, for the tweens that follow it.
        Flicks spare = 0;
        Entity to_despawn;
    };
    struct Waiting {
        std::uint64_t after = 0;
        Entity entity;
        Tween* tween = nullptr;
    };

    const AnimatedField& valid_field(std::string_view path);
    void advance(Entity entity, Tween& tween, Flicks step);
    void start_followers();

    AnimationContext* context_;
    QueryOf<Tween> query_;
    /// Neighbouring tweens often move the same field.
    const FieldPath* latest_path_ = nullptr;
    // Kept between ticks for their memory.
    std::vector<Ended> ended_;
    std::vector<Waiting> waiting_;
};

} // namespace karat
