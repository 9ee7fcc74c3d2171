#include "render3d/camera_control.hpp"

#include "render/pose.hpp"
#include "render3d/resources.hpp"
#include "render3d/space.hpp"

#include <karat/activity.hpp>
#include <karat/camera_3d.hpp>

namespace karat::render3d {

namespace {

/// Short of straight up, where there would be no telling left from right.
constexpr float max_pitch = 1.55F;
constexpr double zoom_per_notch = 0.85;
/// Of the distance, for each logical unit of dragging.
constexpr float pan_rate = 0.0015F;

/// A positive pitch looks up.
Quat heading(float yaw, float pitch) {
    return math::quat_multiply(math::quat_from_axis_angle({0, 1, 0}, yaw),
                               math::quat_from_axis_angle({1, 0, 0}, pitch));
}

void move_to(Transform3D& transform, Vec3 position) {
    transform.x = position.x;
    transform.y = position.y;
    transform.z = position.z;
}

bool is_on(const Camera3D* camera) {
    return camera == nullptr || flag_at(camera->active);
}

/// One of several on the screen takes only the pointer that is over it.
bool has_pointer(const Camera3D* camera, Vec2 pointer, const Window& window) {
    if (camera == nullptr || camera->viewport == Camera3D().viewport) {
        return true;
    }
    const Vec2 size = window.logical_size();
    return math::contains(camera->viewport, {pointer.x / size.x, pointer.y / size.y});
}

void steer(OrbitCamera& orbit, Quat rotation, const Input& input) {
    const Vec2 drag = input.mouse_delta();
    if (input.mouse_down(MouseButton::Left)) {
        orbit.yaw -= drag.x * orbit.sensitivity;
        orbit.pitch += drag.y * orbit.sensitivity;
    } else if (input.mouse_down(MouseButton::Right) || input.mouse_down(MouseButton::Middle)) {
        orbit.target += math::rotate3({-drag.x, drag.y, 0}, rotation) * (orbit.distance * pan_rate);
    }
    if (const float notches = input.mouse_wheel().y; notches != 0) {
        orbit.distance =
            static_cast<float>(math::clamp(orbit.distance * math::pow(zoom_per_notch, notches),
                                           orbit.min_distance, orbit.max_distance));
    }
}

void go_round(OrbitCamera& orbit, Transform3D& transform) {
    orbit.pitch = bounded(orbit.pitch, -max_pitch, max_pitch);
    const Quat rotation = heading(orbit.yaw, -orbit.pitch);
    const Vec3 position = orbit.target + math::rotate3({0, 0, orbit.distance}, rotation);
    if (is_finite(position)) {
        transform.rotation = rotation;
        move_to(transform, position);
    }
}

void fly_one(const FlyCamera& fly, Transform3D& transform, const Input& input, float seconds) {
    if (const Vec2 look = input.mouse_delta() * fly.sensitivity;
        input.mouse_down(MouseButton::Right) && look != Vec2()) {
        const Vec3 back = math::rotate3({0, 0, 1}, transform.rotation);
        const auto yaw = static_cast<float>(math::atan2(back.x, back.z));
        const auto pitch = static_cast<float>(math::asin(math::clamp(-back.y, -1, 1)));
        transform.rotation = heading(yaw - look.x, bounded(pitch - look.y, -max_pitch, max_pitch));
    }
    const auto axis = [](bool less, bool more) { return (more ? 1.0F : 0) - (less ? 1.0F : 0); };
    const bool sinks = input.down(Key::LeftCtrl) || input.down(Key::RightCtrl);
    const bool hurries = input.down(Key::LeftShift) || input.down(Key::RightShift);
    const Vec3 along{axis(input.down(Key::A), input.down(Key::D)), 0,
                     axis(input.down(Key::W), input.down(Key::S))};
    const Vec3 direction = math::normalize3(math::rotate3(along, transform.rotation) +
                                            Vec3{0, axis(sinks, input.down(Key::Space)), 0});
    move_to(transform, Vec3{transform.x, transform.y, transform.z} +
                           (direction * (fly.speed * (hurries ? fly.hurry : 1) * seconds)));
}

} // namespace

void add_camera_control(World& world, Schedule& schedule, Input& input, const Window& window) {
    using AnyCamera = Optional<const Camera3D>;
    const auto orbits = world.query<OrbitCamera, Transform3D, AnyCamera>();
    const auto flyers = world.query<const FlyCamera, Transform3D, AnyCamera, Without<Hidden>>();
    const auto tick = [orbits, flyers, &input, &window](double dt) {
        orbits.each([&](OrbitCamera& orbit, Transform3D& transform, const Camera3D* camera) {
            if (flag_at(orbit.takes_input) && is_on(camera) &&
                has_pointer(camera, input.mouse_position(), window)) {
                steer(orbit, transform.rotation, input);
            }
            go_round(orbit, transform);
        });
        flyers.each([&](const FlyCamera& fly, Transform3D& transform, const Camera3D* camera) {
            if (flag_at(fly.takes_input) && is_on(camera)) {
                fly_one(fly, transform, input, static_cast<float>(dt));
            }
        });
    };
    schedule.add_system({.name = "karat.cameras", .stage = Stage::PostTick}, tick);

    const auto lookers =
        world.query<const FlyCamera, AnyCamera, Without<Paused>, Without<Hidden>>();
    const auto capture = [lookers, &input, has_captured = false](double) mutable {
        bool looks = false;
        if (input.mouse_down(MouseButton::Right)) {
            lookers.each([&](const FlyCamera& fly, const Camera3D* camera) {
                looks |= flag_at(fly.takes_input) && is_on(camera);
            });
        }
        // A game that holds the mouse itself keeps it.
        if (looks ? !input.mouse_captured() : has_captured) {
            input.set_mouse_captured(looks);
            has_captured = looks;
        }
    };
    schedule.add_system({.name = "karat.mouse_look", .stage = Stage::Update}, capture);
}

} // namespace karat::render3d
