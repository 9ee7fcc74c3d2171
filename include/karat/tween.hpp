// A tween moves a field to a value over time. Start one with `Animation::tween`.
//
//     const Entity rise = animation.tween(coin, "Transform2D.y", -40, {.relative = true});
//     animation.tween(coin, "Sprite.tint.a", 0, {.after = rise, .despawn = true});
//
// Each tween is an entity of its own, so despawning it cancels it.
#pragma once

#include <karat/api.hpp>
#include <karat/component.hpp>
#include <karat/easing.hpp>
#include <karat/entity.hpp>
#include <karat/values.hpp>

#include <cstdint>

namespace karat {

/// How a tween moves. It starts from the value that its field has when its delay ends.
struct KARAT_EXTENSIBLE TweenDef {
    double seconds = 1;                 ///< How long one way takes. 0 jumps.
    Ease ease = Ease::Linear;           ///< The shape of the move.
    Vec4 bezier{0.25F, 0.1F, 0.25F, 1}; ///< For `Ease::Bezier`: x1, y1, x2 and y2.
    double delay = 0;                   ///< Seconds that it waits before its first play.
    std::int32_t repeats = 0;           ///< How many more times it plays. -1 is for ever.
    bool yoyo = false;                  ///< Whether each play goes there and back.
    bool relative = false;              ///< Whether the value is added to the one at the start.
    Entity after;         ///< A tween that must finish first. Cancelling that one cancels this one.
    bool despawn = false; ///< Whether its target is despawned when it finishes.
    std::int32_t tag = 0; ///< Any number; it comes back in the event.
};

/// A running tween. Its entity is despawned when it finishes, or when its target or field is gone.
struct Tween {
    Entity target;                      ///< Whose field it moves.
    String field;                       ///< Such as "Transform2D.x".
    Entity after;                       ///< The tween that it is still waiting for.
    double seconds = 1;                 ///< How long one way takes.
    double delay = 0;                   ///< Seconds that it waits before its first play.
    double elapsed = 0;                 ///< Seconds of its delay and of its current play.
    double from_x = 0;                  ///< The first number at the start, once it has started.
    double from_y = 0;                  ///< The second.
    double from_z = 0;                  ///< The third.
    double from_w = 0;                  ///< The fourth.
    double to_x = 0;                    ///< The first number at the end.
    double to_y = 0;                    ///< The second.
    double to_z = 0;                    ///< The third.
    double to_w = 0;                    ///< The fourth.
    Vec4 bezier{0.25F, 0.1F, 0.25F, 1}; ///< For `Ease::Bezier`: x1, y1, x2 and y2.
    std::int32_t repeats = 0;           ///< How many plays follow this one. -1 is for ever.
    std::int32_t tag = 0;               ///< Any number; it comes back in the event.
    Ease ease = Ease::Linear;           ///< The shape of the move.
    bool yoyo = false;                  ///< Whether each play goes there and back.
    bool relative = false;              ///< Whether the start is added to the end when it starts.
    bool despawn = false;               ///< Whether its target is despawned when it finishes.
    bool paused = false;                ///< Whether it stands still, and leaves its field alone.
    bool started = false;               ///< Whether it has read its field.
};
KARAT_COMPONENT(Tween, target, field, after, seconds, delay, elapsed, from_x, from_y, from_z,
                from_w, to_x, to_y, to_z, to_w, bezier, repeats, tag, ease, yoyo, relative, despawn,
                paused, started);

/// The event that a tween sends at its end. One that is cancelled sends none.
struct TweenFinished {
    Entity tween;         ///< The tween, which is gone by now.
    Entity target;        ///< Whose field it moved.
    std::int32_t tag = 0; ///< The tween's tag.
};
KARAT_COMPONENT(TweenFinished, tween, target, tag);

} // namespace karat
