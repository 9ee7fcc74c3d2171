// The scene in which the game is played. Its argument is the prefab of a level.
#include "tour.hpp"

#include <algorithm>

using namespace karat;

namespace tour {

namespace {

constexpr int cheer_ticks = 150;
constexpr int shake_ticks = 16;
constexpr std::uint32_t ground_layer = 1;
constexpr double half_width = screen_width / 2.0;
constexpr double half_height = screen_height / 2.0;

/// Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it.
void follow(Game& game, double fraction) {
    World& world = game.world();
    const auto& journey = world.read_resource<Journey>();
    const auto& hero = world.read<Hero>(journey.hero);
    const auto& body = world.read<Character2D>(journey.hero);
    const double hero_x = world.read<Transform2D>(journey.hero).x;
    const double hero_y = world.read<Transform2D>(journey.hero).y;
    auto& eye = world.get<Transform2D>(world.read<Level>(journey.level).camera);
    double x = eye.x;
    double y = eye.y;
    if (hero.state == HeroState::Hurt) {
        x += std::max(shake_ticks - hero.state_ticks, 0) * ((hero.state_ticks % 4) - 1.5) / 8;
    } else {
        const double height =
            body.on_floor ? hero_y - 28 : math::clamp(y, hero_y - 40, hero_y + 20);
        x = math::lerp(x, hero_x + (body.velocity.x * 0.45), fraction);
        y = std::max(math::lerp(y, height, fraction), hero_y - 64);
    }
    const MapGrid grid = game.tile_maps().info(journey.level).grid;
    eye.x =
        static_cast<float>(math::clamp(x, half_width, (grid.width * grid.tile_width) - half_width));
    eye.y = static_cast<float>(std::min(y, (grid.height * grid.tile_height) - half_height));
}

void spawn_level(Game& game, std::string_view prefab) {
    World& world = game.world();
    auto& journey = world.resource<Journey>();
    journey.level = game.scene_files().spawn(prefab);
    for (const SpawnedEntity& spawned :
         game.scene_files().spawn_objects(journey.level, "prefabs")) {
        const EntityRef thing = world[spawned.entity];
        if (thing.has<Hero>()) {
            journey.hero = thing;
            thing.get<Hero>().checkpoint = world.world_transform_2d(thing).position;
        } else if (thing.has<Touch>() && thing.read<Touch>().kind == TouchKind::Gem) {
            ++journey.all_gems;
        }
    }
    follow(game, 1);
}

void patrol(Game& game, double dt) {
    game.query<Transform2D, Sprite, Patrol, With<Touch>>().each(
        [&](Transform2D& place, Sprite& sprite, Patrol& walk) {
            // The ray finds nothing over an edge, or from inside a wall.
            const Vec2 ahead{place.x + (walk.speed < 0 ? -9.0F : 9.0F), place.y};
            const Vec2 below{ahead.x, ahead.y + 10};
            if (!game.physics_2d().cast_ray(ahead, below, {.mask = ground_layer}).found) {
                walk.speed = -walk.speed;
            }
            place.x = static_cast<float>(place.x + (walk.speed * dt));
            sprite.flip_x = walk.speed < 0;
        });
}

void progress(Game& game) {
    auto& journey = game.world().resource<Journey>();
    const auto& hero = game.world().read<Hero>(journey.hero);
    if (hero.state != HeroState::Cheering) {
        ++journey.ticks;
    }
    if (hero.state == HeroState::Cheering && hero.state_ticks == cheer_ticks) {
        travel(game, "ending");
    } else if (game.input().action_pressed("pause")) {
        game.scenes().push("options", {.argument = "Paused"});
    }
}

void draw_tally(Draw& draw, const Journey& journey, const Sprite& gem) {
    draw.set_space(Space::Screen);
    draw.sprite(gem, {.x = 13, .y = 13});
    draw.text(std::to_string(journey.gems) + " / " + std::to_string(journey.all_gems), {23, 8},
              {.size = 9});
    draw.text(clock_text(journey.ticks), {screen_width - 8, 8},
              {.size = 9, .align = TextAlign::Right});
}

} // namespace

void define_level(Game& game) {
    const auto& journey = game.world().read_resource<Journey>();
    Scenes& scenes = game.scenes();
    scenes.define({.name = "level"});
    scenes.on("level", SceneMoment::Enter,
              [&](std::string_view prefab) { spawn_level(game, prefab); });
    scenes.on("level", SceneMoment::Show, [&](std::string_view) {
        game.audio().play_music(game.world().read<Level>(journey.level).music, {.fade = 1});
    });

    Schedule& schedule = game.schedule();
    schedule.add_system({.name = "hero", .scene = "level"}, make_player(game));
    schedule.add_system({.name = "patrol", .scene = "level"}, [&](double dt) { patrol(game, dt); });
    schedule.add_system({.name = "camera", .scene = "level"}, [&](double) { follow(game, 0.07); });
    schedule.add_system({.name = "progress", .scene = "level"}, [&](double) { progress(game); });
    const Sprite gem = game.sheets().sprite(game.assets().load("art/gem.json"), 0);
    schedule.add_system({.name = "tally", .stage = Stage::Draw, .scene = "level"},
                        [&, gem](double) { draw_tally(game.draw(), journey, gem); });
}

} // namespace tour
