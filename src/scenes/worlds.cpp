#include <karat/worlds.hpp>

#include "ecs/transfer.hpp"
#include "ecs/world_impl.hpp"
#include "scenes/members.hpp"
#include "scenes/world_set.hpp"

namespace karat {

std::string_view SideWorld::name() const {
    return state_->name;
}

World& SideWorld::world() {
    return state_->world;
}

Schedule& SideWorld::schedule() {
    return state_->schedule;
}

Physics2D& SideWorld::physics_2d() {
    return state_->physics.api_2d;
}

Physics3D& SideWorld::physics_3d() {
    return state_->physics.api_3d;
}

TileMaps& SideWorld::tile_maps() {
    return state_->maps.tile_maps;
}

Paths& SideWorld::paths() {
    return state_->paths.api;
}

bool SideWorld::running() const {
    return state_->running;
}

void SideWorld::set_running(bool running) {
    state_->host.impl().require_not_parallel("stop or start a world");
    state_->running = running;
}

void SideWorld::clear() {
    state_->host.impl().require_not_parallel("clear a world");
    state_->world.despawn_batch(scenes::roots_of(state_->world));
}

SideWorld& Worlds::add(const SideWorldDef& def) {
    return set_->add(def).api;
}

SideWorld& Worlds::get(std::string_view name) {
    return set_->get(name).api;
}

std::vector<std::string> Worlds::names() const {
    return set_->names();
}

Entity copy_entity(World& target, World& source, Entity entity) {
    return copy_tree(target, source, entity);
}

Entity move_entity(World& target, World& source, Entity entity) {
    const Entity copy = copy_tree(target, source, entity);
    source.despawn(entity);
    return copy;
}

} // namespace karat
