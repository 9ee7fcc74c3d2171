// The state of the game, and its three plugins.
#pragma once

#include <karat/karat.hpp>

constexpr int field_width = 960;
constexpr int field_height = 600;

struct Motion {
    karat::Vec2 velocity; ///< Pixels a second.
    float spin = 0;       ///< Radians a second.
};
KARAT_COMPONENT(Motion, velocity, spin);

struct Ship {
    bool thrusting = false;
    double reload = 0; ///< Seconds until it can fire.
};
KARAT_COMPONENT(Ship, thrusting, reload);

struct Rock {
    float radius = 0;
    std::uint32_t shape = 0; ///< The seed of its outline.
};
KARAT_COMPONENT(Rock, radius, shape);

struct Bullet {};
KARAT_TAG(Bullet);

struct Spark {
    float heat = 1; ///< It fades from 1 to 0.
};
KARAT_COMPONENT(Spark, heat);

struct Match {
    std::int32_t score = 0;
    std::int32_t wave = 0;
};
KARAT_COMPONENT(Match, score, wave);

/// Outside the simulation, so that going back in time does not change it.
struct Rewind {
    bool active = false;
    float stored = 0; ///< How full the history is, from 0 to 1.
};
KARAT_COMPONENT(Rewind, active, stored);

void add_rules(karat::Game& game);
/// Turns time back while the "rewind" action is held. It knows nothing of the rules.
void add_rewind(karat::Game& game);
void add_view(karat::Game& game);
