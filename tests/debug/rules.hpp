// A small game for the debugger's tests, with input, physics, random numbers and events.
#pragma once

#include <karat/karat.hpp>

namespace karat::test {

struct Runner {
    float speed = 1;
    std::int32_t jumps = 0;
    String motto;
    ListOf<std::int32_t> bag;
    Entity friend_of;
};
KARAT_COMPONENT(Runner, speed, jumps, motto, bag, friend_of);

struct Pebble {
    std::int32_t weight = 0;
};
KARAT_COMPONENT(Pebble, weight);

struct Score {
    std::int32_t points = 0;
};
KARAT_COMPONENT(Score, points);

struct Jumped {
    std::int32_t count = 0;
};
KARAT_COMPONENT(Jumped, count);

/// Right moves the runner, Space drops a pebble of a random weight, and "bonus" scores.
inline Entity add_runner_rules(Game& game) {
    World& world = game.world();
    game.input().bind_key("jump", Key::Space);
    world.set_resource(Score{});
    static_cast<void>(world.id<Pebble>());
    static_cast<void>(world.id<Jumped>());
    world.spawn(Transform2D{.y = 40}, Collider2D{.width = 4000});
    const Entity runner = world.spawn(Transform2D{}, Sprite{.size = {8, 8}}, Runner{});
    game.fixed_update([&game, &world](double) {
        const Input& input = game.input();
        world.query<Transform2D, Runner>().each([&](Transform2D& place, Runner& self) {
            place.x += input.down(Key::Right) ? self.speed : 0;
            if (input.action_pressed("jump")) {
                world.send(Jumped{++self.jumps});
                world.spawn(Transform2D{.x = place.x}, Body2D{}, Collider2D{},
                            Pebble{world.random().integer(1, 1000)});
            }
        });
        world.resource<Score>().points += static_cast<std::int32_t>(input.commands().size());
    });
    return runner;
}

} // namespace karat::test
