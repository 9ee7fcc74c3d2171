// The state of the game, and its parts.
#pragma once

#include <karat/karat.hpp>

#include <string_view>
#include <vector>

constexpr int screen_width = 1280;
constexpr int screen_height = 720;
/// A bit of `Mesh3D::layers`, for what can be stood on.
constexpr std::uint32_t ground_layer = 2;

/// On the fox's entity, whose origin is at its feet.
struct Fox {
    karat::Vec3 goal;          ///< Where it is going. The height does not count.
    std::int32_t waypoint = 0; ///< The place on its route that it last made for.
    float rest = 0;            ///< Seconds for which it stays where it is.
    float patience = 0;        ///< Seconds until it gives its goal up.
    float speed = 0;           ///< Metres a second.
    float heading = 0;         ///< Radians about y. At 0 it faces +z.
    bool sent = false;         ///< Whether the player chose its goal.
};
KARAT_COMPONENT(Fox, goal, waypoint, rest, patience, speed, heading, sent);

enum class CrystalState : std::uint8_t { Waiting, Carried, Offered };

struct Crystal {
    karat::Vec3 home;
    float phase = 0; ///< Radians, which space the crystals out when they circle something.
    CrystalState state = CrystalState::Waiting;
};
KARAT_COMPONENT(Crystal, home, phase, state);

/// On the great crystal over the altar.
struct Shrine {
    float awake = 0; ///< Seconds for which it stays lit.
    float glow = 0;  ///< From 0 to 1. It follows whether it is lit.
};
KARAT_COMPONENT(Shrine, awake, glow);

struct Fire {
    bool needs_shrine = false; ///< Whether it burns only while the shrine is lit.
};
KARAT_COMPONENT(Fire, needs_shrine);

inline karat::Vec3 position_of(const karat::Transform3D& place) {
    return {place.x, place.y, place.z};
}

inline karat::Vec3 position_of(karat::World& world, karat::Entity entity) {
    return position_of(world.read<karat::Transform3D>(entity));
}

inline void move_to(karat::Transform3D& place, karat::Vec3 position) {
    place.x = position.x;
    place.y = position.y;
    place.z = position.z;
}

/// The part of a vector that lies along the ground.
inline karat::Vec3 level(karat::Vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// The island's nodes of one kind, which are named "KIND.0", "KIND.1" and so on.
std::vector<karat::Entity> nodes_of(karat::Game& game, karat::Entity island, std::string_view kind);
/// Whether colliders have their true shapes, without which nothing can walk up round steps.
bool has_full_physics(karat::Game& game);

/// Each of these gives the entity that it is named after.
karat::Entity add_island(karat::Game& game);
karat::Entity add_camera(karat::Game& game);
karat::Entity add_fox(karat::Game& game, karat::Entity island, karat::Entity camera);
karat::Entity add_shrine(karat::Game& game, karat::Entity island, karat::Entity fox);

void add_fires(karat::Game& game, karat::Entity island, karat::Entity shrine);
void add_interface(karat::Game& game, karat::Entity shrine);
