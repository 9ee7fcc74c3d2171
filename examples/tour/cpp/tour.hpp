// What every part needs: the components that prefabs name, and changes of scene.
#pragma once

#include <karat/karat.hpp>

#include <cstdint>
#include <string>

namespace tour {

constexpr int screen_width = 384;
constexpr int screen_height = 216;

/// A resource that lasts from the title to the ending.
struct Journey {
    karat::Entity level;
    karat::Entity hero;
    std::int32_t gems = 0;
    std::int32_t all_gems = 0;
    std::int32_t tumbles = 0;
    std::int32_t ticks = 0;
};
KARAT_COMPONENT(Journey, level, hero, gems, all_gems, tumbles, ticks);

struct Level {
    karat::Entity camera;
    karat::Asset music;
    karat::String next; ///< The prefab of the level that follows in the whole game.
};
KARAT_COMPONENT(Level, camera, music, next);

enum class HeroState : std::uint8_t { Playing, Hurt, Cheering };

struct Hero {
    HeroState state = HeroState::Playing;
    std::int32_t state_ticks = 0;
    karat::Entity look; ///< The child with the sprite, which is squashed while the collider is not.
    karat::Vec2 checkpoint;
    std::int32_t jump_wish = 0; ///< Ticks for which a press of jump still counts.
    bool jumping = false;       ///< Whether letting go of jump cuts the rise short.
};
KARAT_COMPONENT(Hero, state, state_ticks, look, checkpoint, jump_wish, jumping);

enum class TouchKind : std::uint8_t { Gem, Lantern, Goal, Spring, Enemy, Hazard };

/// What a sensor does to the hero.
struct Touch {
    TouchKind kind = TouchKind::Gem;
    karat::Asset sound;
    karat::Asset effect;
};
KARAT_COMPONENT(Touch, kind, sound, effect);

/// Walks along the ground, and turns at walls and edges.
struct Patrol {
    double speed = 0; ///< Pixels a second.
};
KARAT_COMPONENT(Patrol, speed);

void travel(karat::Game& game, const std::string& scene, const std::string& argument = {});
/// Such as "1:05".
std::string clock_text(std::int32_t ticks);

/// The system that moves the hero, and has it meet the things of the level.
karat::SystemFunction make_player(karat::Game& game);
void define_level(karat::Game& game);
void define_menus(karat::Game& game);

} // namespace tour
