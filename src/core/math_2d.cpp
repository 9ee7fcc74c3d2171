// Numbers, 2D vectors and rectangles.
#include <karat/math.hpp>

#include "core/sincos.hpp"
#include "core/wide.hpp"

#include <algorithm>
#include <cmath>

namespace karat::math {

namespace {

double canonical(double x) {
    return std::isnan(x) ? canonical_nan : x;
}

/// In doubles, where the squares can neither overflow nor vanish.
double precise_length(double x, double y) {
    return sqrt(x * x + y * y);
}

} // namespace

double radians(double angle) {
    return canonical(angle * (pi / 180));
}

double degrees(double angle) {
    return canonical(angle * (180 / pi));
}

double lerp(double from, double to, double t) {
    // Not std::lerp: standard libraries differ in how they round it.
    return canonical(t == 1 ? to : from + (to - from) * t);
}

double clamp(double value, double low, double high) {
    return canonical(std::min(std::max(value, low), high));
}

float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float length(Vec2 v) {
    return static_cast<float>(precise_length(v.x, v.y));
}

float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

Vec2 normalize(Vec2 v) {
    const double size = precise_length(v.x, v.y);
    if (size == 0) {
        return {};
    }
    return {static_cast<float>(v.x / size), static_cast<float>(v.y / size)};
}

Vec2 lerp2(Vec2 from, Vec2 to, float t) {
    return t == 1 ? to : from + (to - from) * t;
}

Vec2 rotate(Vec2 v, float angle) {
    const SinCos turn = sin_cos(angle);
    return {v.x * turn.cos - v.y * turn.sin, v.x * turn.sin + v.y * turn.cos};
}

float angle_of(Vec2 v) {
    return static_cast<float>(atan2(v.y, v.x));
}

Vec2 center(Rect rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool overlaps(Rect a, Rect b) {
    const bool have_area = a.width > 0 && a.height > 0 && b.width > 0 && b.height > 0;
    return have_area && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

Rect intersection(Rect a, Rect b) {
    if (!overlaps(a, b)) {
        return {};
    }
    const float left = std::max(a.x, b.x);
    const float top = std::max(a.y, b.y);
    return {left, top, std::min(a.x + a.width, b.x + b.width) - left,
            std::min(a.y + a.height, b.y + b.height) - top};
}

Rect enclose(Rect a, Rect b) {
    const float left = std::min(a.x, b.x);
    const float top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

} // namespace karat::math
