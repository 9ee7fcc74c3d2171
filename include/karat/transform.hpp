// Where entities are, and how they hang together. Link them with `World::set_parent`.
#pragma once

#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>

namespace karat {

/// An entity's place in 2D, relative to its parent. It scales, then rotates, then moves.
struct Transform2D {
    float x = 0;        ///< Pixels to the right.
    float y = 0;        ///< Pixels down.
    float rotation = 0; ///< Radians, clockwise on the screen.
    float scale_x = 1;  ///< A factor; negative mirrors.
    float scale_y = 1;  ///< A factor; negative mirrors.
};
KARAT_COMPONENT(Transform2D, x, y, rotation, scale_x, scale_y);

/// An entity's place in 3D, relative to its parent. It scales, then rotates, then moves.
struct Transform3D {
    float x = 0;       ///< Metres to the right.
    float y = 0;       ///< Metres up.
    float z = 0;       ///< Metres toward the viewer.
    Quat rotation;     ///< A unit quaternion.
    float scale_x = 1; ///< A factor; negative mirrors.
    float scale_y = 1; ///< A factor; negative mirrors.
    float scale_z = 1; ///< A factor; negative mirrors.
};
KARAT_COMPONENT(Transform3D, x, y, z, rotation, scale_x, scale_y, scale_z);

/// A Transform2D with those of all ancestors applied. The engine puts it on entities that have a
/// parent or children, and updates it before and after each tick. Read-only.
struct WorldTransform2D {
    Vec2 x_axis{1, 0}; ///< Where one local pixel to the right leads.
    Vec2 y_axis{0, 1}; ///< Where one local pixel down leads.
    Vec2 position;     ///< Where the local origin lies, in pixels.
};
KARAT_COMPONENT(WorldTransform2D, x_axis, y_axis, position);

/// The 3D counterpart of WorldTransform2D. Read-only.
struct WorldTransform3D {
    Vec3 x_axis{1, 0, 0}; ///< Where one local metre along x leads.
    Vec3 y_axis{0, 1, 0}; ///< Where one local metre along y leads.
    Vec3 z_axis{0, 0, 1}; ///< Where one local metre along z leads.
    Vec3 position;        ///< Where the local origin lies, in metres.
};
KARAT_COMPONENT(WorldTransform3D, x_axis, y_axis, z_axis, position);

/// On every entity that has a parent. Read-only.
struct Parent {
    Entity entity;           ///< The parent.
    Entity previous_sibling; ///< Null for the first child.
    Entity next_sibling;     ///< Null for the last child.
};
KARAT_COMPONENT(Parent, entity, previous_sibling, next_sibling);

/// On every entity that has children. Read-only.
struct Children {
    Entity first; ///< The child that was attached first.
    Entity last;  ///< The child that was attached last.
};
KARAT_COMPONENT(Children, first, last);

namespace math {

/// A place at `eye` whose -z points at `target`, upright: for a camera or a light.
Transform3D looking_at(Vec3 eye, Vec3 target);

} // namespace math

} // namespace karat
