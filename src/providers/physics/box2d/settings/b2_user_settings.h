// How Karat builds Box2D. Every header of Box2D includes this one.
#pragma once

#include "core/sincos.hpp"

#include <karat/math.hpp>

#include <cmath>
#include <cstdarg>
#include <cstdint>

namespace karat::box2d {
struct Part;

void* allocate(std::int32_t size);
void release(void* memory);
} // namespace karat::box2d

#define b2_lengthUnitsPerMeter 1.0F
#define b2_maxPolygonVertices 8

struct b2BodyUserData {};

struct b2FixtureUserData {
    const karat::box2d::Part* part = nullptr;
};

struct b2JointUserData {
    std::uint32_t id = 0;
};

// Box2D's memory comes from the Arena that is current on the thread.
#define b2Alloc karat::box2d::allocate
#define b2Free karat::box2d::release

inline void b2Log(const char* /*format*/, ...) {}

// The C library's give different bits on different platforms.
#define sinf(angle) karat::sin_cos(angle).sin
#define cosf(angle) karat::sin_cos(angle).cos
#define atan2f(y, x) static_cast<float>(karat::math::atan2(y, x))

#include <box2d/b2_common.h>

// Box2D's own 2 metres a step would slow a bullet down.
#undef b2_maxTranslation
#define b2_maxTranslation 256.0F
