#include "scenes/world_set.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/reload_group.hpp"
#include "ecs/transfer.hpp"
#include "render/renderer.hpp"
#include "scenes/definitions.hpp"
#include "scenes/request.hpp"

#include <algorithm>
#include <utility>

namespace karat {

SideWorldState::SideWorldState(std::string_view world_name, std::uint64_t seed, Renderer& renderer,
                               Jobs& jobs, const PhysicsFactories& factories)
    : name(world_name), host(renderer.world),
      world(hash_bytes(std::as_bytes(std::span(name)), seed)), schedule(world, jobs),
      physics(world, schedule, factories), maps(renderer, world) {
    physics.before_sync_2d([this] { tile_colliders.sync(); });
    schedule.list().name_seed = hash_text(name);
    world.impl().has_frames = true;
    world.impl().on_unknown_type = [this](std::string_view type_name) {
        if (const ComponentType* type = host.impl().store.types.find(type_name)) {
            copy_type(world, host, *type);
        }
    };
    world.save(empty);
}

WorldSet::WorldSet(Parts parts) : parts_(std::move(parts)) {
    parts_.schedule.add_system({.name = "karat.worlds", .stage = Stage::PostTick},
                               [this](double dt) { tick(dt); });
    add_state_part();
}

SideWorldState& WorldSet::add(const SideWorldDef& def) {
    scenes::check_name(def.name, "world");
    parts_.world.impl().require_not_parallel("add a world");
    if (parts_.world.impl().in_tick) {
        fail(ErrorCode::InvalidState, "a tick cannot add a world, since no restore could undo that",
             "add it in set-up, and use set_running and clear");
    }
    const auto [place, is_new] = worlds_.try_emplace(def.name, def.name, parts_.seed,
                                                     parts_.renderer, parts_.jobs, parts_.physics);
    SideWorldState& side = place->second;
    side.tie.scene = def.scene;
    if (is_new && reload != nullptr) {
        reload->add(side.world, side.schedule.list());
    }
    return side;
}

SideWorldState& WorldSet::get(std::string_view name) {
    scenes::require_defined(worlds_, name, "world");
    return worlds_.find(name)->second;
}

std::vector<std::string> WorldSet::names() const {
    std::vector<std::string> names;
    names.reserve(worlds_.size());
    for (const auto& [name, side] : worlds_) {
        names.push_back(name);
    }
    return names;
}

bool WorldSet::takes_part(SideWorldState& side, Stage stage) const {
    // A script may have left a loop over one of its queries early.
    side.world.impl().close_query_runs();
    side.world.impl().zones = parts_.world.impl().zones;
    side.tie.stage = stage;
    return side.tie.scene.empty() || stage == Stage::Startup ||
           parts_.world.impl().scene_rules->scene_to_run(side.tie) != String();
}

void WorldSet::tick(double dt) {
    for (auto& [name, side] : worlds_) {
        if (takes_part(side, Stage::Tick) && side.running) {
            side.schedule.run_tick(dt, parts_.world.resimulating());
        }
    }
}

bool WorldSet::has_startup() const {
    return std::ranges::any_of(worlds_, [](const auto& entry) {
        return entry.second.schedule.list().has_stage(Stage::Startup);
    });
}

void WorldSet::run_stage(Stage stage, double dt) {
    for (auto& [name, side] : worlds_) {
        if (takes_part(side, stage)) {
            side.schedule.run_stage(stage, dt);
        }
    }
}

void WorldSet::end_frame() {
    for (auto& [name, side] : worlds_) {
        side.world.impl().end_frame();
    }
}

} // namespace karat
