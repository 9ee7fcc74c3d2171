#include "particles/births.hpp"

#include "render/pose.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

float fraction(Random& random) {
    return static_cast<float>(random.bits() >> 8U) * 0x1p-24F;
}

float pick(ParticleRange range, Random& random) {
    return range.min == range.max ? range.min : mix(range.min, range.max, fraction(random));
}

Vec2 unit_vector(float angle) {
    const auto [sin, cos] = sin_cos(angle);
    return {cos, sin};
}

Vec2 random_unit_vector(Random& random) {
    return unit_vector(fraction(random) * 2 * std::numbers::pi_v<float>);
}

Vec2 point_in_flat_shape(EmitterShape shape, Vec2 area, Random& random) {
    Vec2 unit;
    if (shape == EmitterShape::Box) {
        unit = {fraction(random) - 0.5F, fraction(random) - 0.5F};
    } else if (shape != EmitterShape::Point) {
        // The root spreads them evenly over the area.
        const float radius = shape == EmitterShape::Ring ? 1 : std::sqrt(fraction(random));
        unit = random_unit_vector(random) * (radius / 2);
    }
    return {unit.x * area.x, unit.y * area.y};
}

Vec3 point_in_shape_3d(EmitterShape shape, Vec3 area, Random& random) {
    if (shape != EmitterShape::Box && shape != EmitterShape::Sphere) {
        const Vec2 ground{area.x, area.z > 0 ? area.z : area.y};
        const Vec2 point = point_in_flat_shape(shape, ground, random);
        return {point.x, 0, point.y};
    }
    // About half of a box's points are in its sphere.
    while (true) {
        const Vec3 unit{fraction(random) - 0.5F, fraction(random) - 0.5F, fraction(random) - 0.5F};
        if (shape == EmitterShape::Box || math::dot3(unit, unit) <= 0.25F) {
            return {unit.x * area.x, unit.y * area.y, unit.z * area.z};
        }
    }
}

/// Around the y axis. Even heights are spread evenly over a sphere, as even angles are not.
Vec3 direction_in_cone(float angle, Random& random) {
    const float height = pick({sin_cos(angle).cos, 1}, random);
    const Vec2 around =
        random_unit_vector(random) * std::sqrt(std::max(1 - (height * height), 0.0F));
    return {around.x, height, around.y};
}

/// Turns a direction so that what was the y axis is `axis`, whose length is 1.
Vec3 turned_toward(Vec3 direction, Vec3 axis) {
    const Vec3 not_parallel = std::abs(axis.y) < 0.9F ? Vec3{0, 1, 0} : Vec3{1, 0, 0};
    const Vec3 side = math::normalize3(math::cross3(axis, not_parallel));
    return (side * direction.x) + (axis * direction.y) + (math::cross3(side, axis) * direction.z);
}

Particle particle_at(Vec3 position, Vec3 heading, const ParticleEffectDef& def, Random& random) {
    return {.position = position,
            .velocity = heading * pick(def.speed, random),
            .life = pick(def.life, random),
            .size = pick(def.size, random),
            .angle = pick(def.rotation, random),
            .spin = pick(def.spin, random)};
}

} // namespace

Particle random_particle_2d(const ParticleEffectDef& def, Random& random) {
    const Vec2 position = point_in_flat_shape(def.shape, without_z(def.area), random);
    Vec2 heading = unit_vector(pick(def.direction, random));
    if (def.radial && position != Vec2()) {
        const Vec2 out = position / math::length(position);
        heading = (out * heading.x) + (Vec2{-out.y, out.x} * heading.y);
    }
    return particle_at(with_z(position), with_z(heading), def, random);
}

Particle random_particle_3d(const ParticleEffectDef& def, Random& random) {
    const Vec3 position = point_in_shape_3d(def.shape, def.area, random);
    Vec3 heading = direction_in_cone(def.cone, random);
    if (def.radial && position != Vec3()) {
        heading = turned_toward(heading, math::normalize3(position));
    }
    return particle_at(position, heading, def, random);
}

void move_into_world(Particle& particle, const WorldTransform2D& pose) {
    const auto& [x_axis, y_axis, position] = pose;
    particle.position = with_z(apply_to_point(pose, without_z(particle.position)));
    particle.velocity = with_z(apply_to_direction(pose, without_z(particle.velocity)));
    particle.size *= std::sqrt(std::abs((x_axis.x * y_axis.y) - (x_axis.y * y_axis.x)));
    // From the y axis, so that particles stay upright when a character turns round by mirroring.
    if (y_axis.x != 0 || y_axis.y < 0) {
        particle.angle += static_cast<float>(math::atan2(-y_axis.x, y_axis.y));
    }
}

void move_into_world(Particle& particle, const WorldTransform3D& pose) {
    particle.position = apply_to_direction(pose, particle.position) + pose.position;
    particle.velocity = apply_to_direction(pose, particle.velocity);
    particle.size *= particle_scale(pose);
}

float particle_scale(const WorldTransform3D& pose) {
    return (math::length3(pose.x_axis) + math::length3(pose.y_axis) + math::length3(pose.z_axis)) /
           3;
}

} // namespace karat
