// A square of city blocks under a sun, seen from above one of its streets.
#pragma once

#include <karat/game.hpp>

#include <cstdint>

namespace karat::bench {

struct CityDef {
    std::int32_t objects = 0;
    /// They drive about within sight of the camera.
    std::int32_t moving = 0;
    /// How far the camera sees, in metres.
    float sight = 0;
    float shadow_distance = 0;
};

/// The same objects stand near the camera whatever their number.
void build_city(Game& game, const CityDef& def);

} // namespace karat::bench
