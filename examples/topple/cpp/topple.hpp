// The state of the game, and its two halves.
#pragma once

#include <karat/karat.hpp>

constexpr int screen_width = 960;
constexpr int screen_height = 600;
constexpr float island_side = 14;

/// Has an entity's collider drawn.
struct Paint {
    karat::Color color;
    bool ground = false; ///< Whether it is drawn under everything that stands on the island.
};
KARAT_COMPONENT(Paint, color, ground);

struct Hero {
    karat::Vec3 facing{0, 0, -1};
    karat::Vec3 beam_end; ///< Where a zap would land.
    float flash = 0;      ///< Seconds for which the latest zap still shows.
};
KARAT_COMPONENT(Hero, facing, beam_end, flash);

struct Crate {};
KARAT_TAG(Crate);

struct Round {
    double seconds = 0; ///< It stops when the last crate has gone.
};
KARAT_COMPONENT(Round, seconds);

inline karat::Vec3 position_of(const karat::Transform3D& place) {
    return {place.x, place.y, place.z};
}

void add_rules(karat::Game& game);
void add_view(karat::Game& game);
