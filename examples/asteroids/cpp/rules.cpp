#include "asteroids.hpp"

using namespace karat;

namespace {

constexpr float largest_rock = 56;
constexpr float smallest_rock = largest_rock / 4;
constexpr float ship_radius = 9;
constexpr std::int32_t next_wave = 1;

struct Explosion {
    Vec2 position;
    std::int32_t sparks = 0;
};
KARAT_COMPONENT(Explosion, position, sparks);

Vec2 position_of(const Transform2D& place) {
    return {place.x, place.y};
}

float between(World& world, double low, double high) {
    return static_cast<float>(world.random().range(low, high));
}

Vec2 any_velocity(World& world, double slowest, double fastest) {
    const float speed = between(world, slowest, fastest);
    return math::rotate({speed, 0}, between(world, 0, 2 * math::pi));
}

void add_rock(World& world, Vec2 position, float radius) {
    const Motion motion{any_velocity(world, 30, 170 - 1.5 * radius), between(world, -1, 1)};
    world.spawn(Transform2D{position.x, position.y}, motion, Rock{radius, world.random().bits()});
}

void start_match(World& world) {
    world.set_resource(Match{});
    world.query<With<Motion>>().each([&](Entity entity) { world.despawn(entity); });
    const auto up = static_cast<float>(-math::pi / 2);
    world.spawn(Transform2D{field_width / 2.0F, field_height / 2.0F, up}, Motion{}, Ship{});
}

void steer(World& world, const Input& input, float dt) {
    if (world.count<With<Ship>>() == 0 && input.action_pressed("restart")) {
        start_match(world);
    }
    world.query<const Transform2D, Motion, Ship>().each(
        [&](const Transform2D& place, Motion& motion, Ship& ship) {
            const Vec2 ahead = math::rotate({1, 0}, place.rotation);
            const float thrust = input.action_value("thrust");
            motion.spin = 4.5F * input.action_value("turn");
            motion.velocity += (ahead * (420 * thrust) - motion.velocity * 0.7F) * dt;
            ship.thrusting = thrust > 0;
            ship.reload -= dt;
            if (input.action_down("fire") && ship.reload <= 0) {
                ship.reload = 0.16;
                const Vec2 nose = position_of(place) + ahead * 16;
                world.spawn(Transform2D{nose.x, nose.y}, Motion{motion.velocity + ahead * 560},
                            Bullet{}, Timer{.seconds = 0.85, .despawn = true});
            }
        });
}

/// What leaves by one edge comes back by the other.
float wrap(float value, float length) {
    constexpr float margin = 24;
    if (value < -margin) {
        return value + length + 2 * margin;
    }
    return value > length + margin ? value - length - 2 * margin : value;
}

void drift(World& world, float dt) {
    world.query<Transform2D, const Motion>().each([&](Transform2D& place, const Motion& motion) {
        place.x = wrap(place.x + motion.velocity.x * dt, field_width);
        place.y = wrap(place.y + motion.velocity.y * dt, field_height);
        place.rotation += motion.spin * dt;
    });
}

void cool(World& world, float dt) {
    world.query<Spark>().each([&](Entity entity, Spark& spark) {
        spark.heat -= 1.4F * dt;
        if (spark.heat <= 0) {
            world.despawn(entity);
        }
    });
}

/// Destroys the things with a `Tag` that are within reach of a point, and says if there were any.
template <typename Tag>
bool destroy_near(World& world, Vec2 point, float reach, std::int32_t sparks) {
    bool found = false;
    world.query<const Transform2D, With<Tag>>().each([&](Entity entity, const Transform2D& place) {
        if (math::distance(position_of(place), point) < reach) {
            world.send(Explosion{position_of(place), sparks});
            world.despawn(entity);
            found = true;
        }
    });
    return found;
}

void collide(World& world) {
    world.query<const Transform2D, const Rock>().each(
        [&](Entity entity, const Transform2D& place, const Rock& rock) {
            const Vec2 center = position_of(place);
            destroy_near<Ship>(world, center, rock.radius + ship_radius, 90);
            if (!destroy_near<Bullet>(world, center, rock.radius + 4, 24)) {
                return;
            }
            world.resource<Match>().score += static_cast<int>(25 * largest_rock / rock.radius);
            world.despawn(entity);
            if (rock.radius > smallest_rock) {
                add_rock(world, center, rock.radius / 2);
                add_rock(world, center, rock.radius / 2);
            }
        });
}

void scatter_sparks(World& world) {
    for (const auto& [position, sparks] : world.events<Explosion>()) {
        for (int i = 0; i < sparks; ++i) {
            world.spawn(Transform2D{position.x, position.y}, Motion{any_velocity(world, 20, 260)},
                        Spark{between(world, 0.4, 1)});
        }
    }
}

/// A cleared field starts a timer, and the timer brings the next wave.
void send_waves(World& world) {
    for (const TimerFired& fired : world.events<TimerFired>()) {
        if (fired.tag != next_wave) {
            continue;
        }
        const int count = 3 + ++world.resource<Match>().wave;
        for (int i = 0; i < count; ++i) {
            const Vec2 spot{between(world, 0, field_width), between(world, 0, field_height)};
            add_rock(world, i % 2 == 0 ? Vec2{spot.x, 0} : Vec2{0, spot.y}, largest_rock);
        }
    }
    if (world.count<With<Rock>>() == 0 && world.count<With<Timer>, Without<Bullet>>() == 0) {
        world.spawn(Timer{.seconds = 1, .tag = next_wave, .despawn = true});
    }
}

} // namespace

void add_rules(Game& game) {
    World& world = game.world();
    Schedule& schedule = game.schedule();
    start_match(world);

    schedule.add_system({.name = "steer"},
                        [&](double dt) { steer(world, game.input(), static_cast<float>(dt)); });
    // These two share no data, so they run at the same time.
    schedule.add_system(
        {.name = "drift", .parallel = true, .access = access<Transform2D, const Motion>(world)},
        [&](double dt) { drift(world, static_cast<float>(dt)); });
    schedule.add_system({.name = "cool", .parallel = true, .access = access<Spark>(world)},
                        [&](double dt) { cool(world, static_cast<float>(dt)); });

    schedule.add_set({.name = "outcome"});
    schedule.add_system({.name = "collide", .set = "outcome"}, [&](double) { collide(world); });
    schedule.add_system({.name = "sparks", .set = "outcome"},
                        [&](double) { scatter_sparks(world); });
    schedule.add_system({.name = "waves", .set = "outcome"}, [&](double) { send_waves(world); });
}
