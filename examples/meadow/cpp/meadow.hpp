// The state of the game, and its parts.
#pragma once

#include <karat/karat.hpp>

constexpr int screen_width = 640;
constexpr int screen_height = 360;
constexpr int island_size = 768;
constexpr karat::Rect portrait{8, 8, 56, 56}; ///< Where a second camera shows the walker.

enum Layer : std::uint8_t { Ground, Shadows, Things, Lights };

struct Walker {
    karat::String name;
    karat::MapOf<karat::String, std::int32_t> basket; ///< How many there are of each kind.
    karat::ListOf<karat::String> latest;              ///< The last few finds, oldest first.
    karat::Vec2 goal;                                 ///< Where a click has sent them.
    bool has_goal = false;
};
KARAT_COMPONENT(Walker, name, basket, latest, goal, has_goal);

struct Find {
    karat::String kind;
};
KARAT_COMPONENT(Find, kind);

/// The entities that the interface needs to know.
struct Cast {
    karat::Entity walker;
    karat::Entity camera;
};
KARAT_COMPONENT(Cast, walker, camera);

struct Art {
    karat::Texture ground, walker, tree, berry, mushroom, daisy, spot, map;
};

/// How high the land is. Below 0 is water.
double land_height(karat::Vec2 point, std::uint64_t seed);

Art make_art(karat::Graphics& graphics, std::uint64_t seed);
void add_rules(karat::Game& game, const Art& art);
void add_interface(karat::Game& game, const Art& art);
