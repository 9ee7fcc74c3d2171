// Cameras in 3D, and two ready ways to steer them.
//
//     game.spawn(karat::Transform3D{.y = 2, .z = 8}, karat::Camera3D{}, karat::FlyCamera{});
#pragma once

#include <karat/component.hpp>
#include <karat/geometry.hpp>
#include <karat/sprite.hpp>

#include <cstdint>

namespace karat {

/// How a camera flattens the world.
enum class Projection : std::uint8_t {
    Perspective,  ///< Farther things are smaller.
    Orthographic, ///< Things keep their size at any distance.
};

/// Shows the 3D world from its entity, which looks along its own -z with y up.
struct Camera3D {
    Projection projection = Projection::Perspective; ///< How it flattens the world.
    float field_of_view = 1;   ///< In perspective: radians from top to bottom.
    float height = 10;         ///< Orthographic: metres from top to bottom.
    float z_near = 0.1F;       ///< Metres to the nearest thing that it shows.
    float z_far = 1000;        ///< Metres to the farthest.
    Rect viewport{0, 0, 1, 1}; ///< Where it draws, as fractions of the screen or target.
    Texture target;            ///< A render target, which is emptied each frame. Null: the screen.
    Color background{0, 0, 0, 0};      ///< Fills the viewport first.
    std::int32_t order = 0;            ///< Higher orders draw later. At the same order, 2D does.
    std::uint32_t layers = UINT32_MAX; ///< It sees what shares a bit with this.
    bool active = true;                ///< Whether it draws.
};
KARAT_COMPONENT(Camera3D, projection, field_of_view, height, z_near, z_far, viewport, target,
                background, order, layers, active);

/// Keeps its entity's Transform3D looking at a point. Dragging with the left button goes round the
/// point, dragging with another moves it, and the wheel comes closer.
struct OrbitCamera {
    Vec3 target;                ///< What it looks at, in its parent's metres.
    float distance = 5;         ///< Metres from the target.
    float yaw = 0;              ///< Radians round the target. At 0 it looks along -z.
    float pitch = 0.3F;         ///< Radians above the target, less than a quarter turn.
    float min_distance = 0.01F; ///< How near the wheel can bring it, in metres.
    float max_distance = 1000;  ///< How far the wheel can take it, in metres.
    float sensitivity = 0.005F; ///< Radians for each logical unit of dragging.
    bool takes_input = true;    ///< Whether the mouse moves it.
};
KARAT_COMPONENT(OrbitCamera, target, distance, yaw, pitch, min_distance, max_distance, sensitivity,
                takes_input);

/// Moves its entity's Transform3D with W, A, S and D, up with Space and down with Ctrl. Shift
/// hurries, and the mouse looks around while its right button is held.
struct FlyCamera {
    float speed = 5;            ///< Metres a second.
    float hurry = 4;            ///< Multiplies the speed while Shift is held.
    float sensitivity = 0.003F; ///< Radians for each logical unit that the mouse moves.
    bool takes_input = true;    ///< Whether the keys and the mouse move it.
};
KARAT_COMPONENT(FlyCamera, speed, hurry, sensitivity, takes_input);

} // namespace karat
