// Vector math for loops over millions of corners: inline, and in doubles, so that no product of a
// file's floats overflows or vanishes.
#pragma once

#include "model/mesh_data.hpp"

#include <algorithm>
#include <cmath>

namespace karat::model {

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(Vector, Vector) = default;
    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vector operator*(Vector a, double s) { return {a.x * s, a.y * s, a.z * s}; }
    Vector& operator+=(Vector b) { return *this = *this + b; }
};

inline Vector wide(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline Vec3 narrow(Vector v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline Vec3 xyz(Vec4 v) {
    return {v.x, v.y, v.z};
}

inline Vec4 with_w(Vec3 v, float w) {
    return {v.x, v.y, v.z, w};
}

inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Vector v) {
    return std::sqrt(dot(v, v));
}

/// Zero stays zero.
inline Vector unit(Vector v) {
    const double size = length(v);
    return size > 0 ? v * (1 / size) : Vector{};
}

/// The part of `v` that is square to the unit vector `normal`.
inline Vector across(Vector v, Vector normal) {
    return v - normal * dot(v, normal);
}

/// Some unit vector that is square to another.
inline Vector perpendicular(Vector normal) {
    return unit(across(std::abs(normal.x) < 0.9 ? Vector{1, 0, 0} : Vector{0, 0, -1}, normal));
}

/// Only for shading, since it differs a little between platforms.
inline double angle_between(Vector a, Vector b) {
    return std::acos(std::clamp(dot(unit(a), unit(b)), -1.0, 1.0));
}

using PackedDirection = std::array<std::int16_t, 4>;

inline PackedDirection pack_direction(Vector direction, double w = 0) {
    const auto pack = [](double part) {
        return static_cast<std::int16_t>(part * INT16_MAX + std::copysign(0.5, part));
    };
    return {pack(direction.x), pack(direction.y), pack(direction.z), pack(w)};
}

inline Vector unpack_direction(PackedDirection packed) {
    constexpr double step = 1.0 / INT16_MAX;
    return {packed[0] * step, packed[1] * step, packed[2] * step};
}

inline Box enclosing(Box box, Vec3 point) {
    return {
        {std::min(box.low.x, point.x), std::min(box.low.y, point.y), std::min(box.low.z, point.z)},
        {std::max(box.high.x, point.x), std::max(box.high.y, point.y),
         std::max(box.high.z, point.z)}};
}

} // namespace karat::model
