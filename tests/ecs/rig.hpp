// Components and a fixture that the ECS tests share.
#pragma once

#include <karat/schedule.hpp>
#include <karat/timer.hpp>
#include <karat/world.hpp>

#include "support/errors.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <ostream>
#include <utility>
#include <vector>

namespace karat {

inline void PrintTo(Entity entity, std::ostream* out) {
    *out << (entity.id & UINT32_MAX) << 'v' << (entity.id >> 32U);
}

namespace test {

struct Position {
    float x = 0;
    float y = 0;
};
KARAT_COMPONENT(Position, x, y);

struct Velocity {
    float x = 0;
    float y = 0;
};
KARAT_COMPONENT(Velocity, x, y);

struct Health {
    std::int32_t points = 100;
};
KARAT_COMPONENT(Health, points);

struct Target {
    Entity entity;
};
KARAT_COMPONENT(Target, entity);

struct Score {
    std::int64_t points = 0;
};
KARAT_COMPONENT(Score, points);

struct Hit {
    std::int32_t damage = 0;
};
KARAT_COMPONENT(Hit, damage);

struct Frozen {};
KARAT_TAG(Frozen);

using Entities = std::vector<Entity>;
using Numbers = std::vector<std::int32_t>;

constexpr double tick_seconds = 1.0 / 60;

/// A world with a schedule.
struct Rig {
    explicit Rig(std::int32_t workers = 0, std::uint64_t seed = 1) : world(seed), jobs(workers) {}

    void tick(std::int32_t count = 1) {
        for (std::int32_t i = 0; i < count; ++i) {
            schedule.run_tick(tick_seconds);
        }
    }
    void add(const SystemDef& def, std::function<void()> body) {
        schedule.add_system(def, [body = std::move(body)](double) { body(); });
    }

    World world;
    Jobs jobs;
    Schedule schedule{world, jobs};
};

class Fixture : public testing::Test, public Rig {};

inline Entities sorted(Entities entities) {
    std::ranges::sort(entities, {}, &Entity::id);
    return entities;
}

/// The entities that one run of a query visits, sorted.
inline Entities visit(World& world, Query query) {
    Entities found;
    for (QueryRun run(world, query); run.next();) {
        found.insert(found.end(), run.entities().begin(), run.entities().end());
    }
    return sorted(std::move(found));
}

template <typename... Terms>
Entities matching(World& world) {
    return visit(world, world.query<Terms...>().id());
}

/// The damage of each Hit that this reader has not seen.
inline Numbers read_hits(World& world, std::string_view reader = {}) {
    Numbers damage;
    for (const Hit& hit : world.events<Hit>(reader)) {
        damage.push_back(hit.damage);
    }
    return damage;
}

template <typename T>
ComponentId declare_presentation(World& world) {
    ComponentDef def = describe<T>();
    def.presentation = true;
    return world.declare(def);
}

} // namespace test
} // namespace karat
