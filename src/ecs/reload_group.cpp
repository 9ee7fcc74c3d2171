#include "ecs/reload_group.hpp"

#include "ecs/transfer.hpp"

namespace karat {

ReloadGroup::ReloadGroup(World& world, SystemList& systems) {
    add(world, systems);
}

void ReloadGroup::add(World& world, SystemList& systems) {
    Member& member = members_.emplace_back(world, systems);
    member.saved_systems = systems;
    if (in_first_run_) {
        systems.begin_top_level();
        return;
    }
    member.reload.end_first_run();
    if (in_run_) {
        begin_member(member);
    }
}

void ReloadGroup::end_first_run() {
    for (Member& member : members_) {
        member.reload.end_first_run();
        member.systems.end_top_level();
    }
    in_first_run_ = false;
}

void ReloadGroup::begin_member(Member& member) const {
    member.saved_systems = member.systems;
    member.reload.begin(keeps_worlds_);
    member.systems.begin_top_level();
}

void ReloadGroup::begin(bool keeps_worlds) {
    keeps_worlds_ = keeps_worlds;
    in_run_ = true;
    // The game's snapshot takes in the side worlds, where a failed script may have left a query.
    for (Member& member : members_) {
        member.world.impl().close_query_runs();
    }
    for (Member& member : members_) {
        begin_member(member);
    }
    share_declarations();
}

bool ReloadGroup::needs_second_run() {
    bool needs = false;
    for (Member& member : members_) {
        needs |= member.reload.needs_second_run();
    }
    return needs;
}

void ReloadGroup::begin_as_planned() {
    in_run_ = true;
    for (Member& member : members_) {
        member.reload.begin_as_planned();
        member.systems.begin_top_level();
    }
    share_declarations();
}

void ReloadGroup::share_declarations() {
    World& game = members_.front().world;
    auto& hook = game.impl().on_declare;
    hook = [this, &game, redeclare = hook](ComponentType& type, const ComponentDef& def) {
        const std::vector<FieldDef> before = type.info.def.fields;
        redeclare(type, def);
        for (std::size_t index = 1; index < members_.size(); ++index) {
            World& side = members_[index].world;
            const ComponentType* twin = side.impl().store.types.find(def.name);
            if (twin != nullptr && twin->info.def.fields == before) {
                copy_default_values(side, game, type);
                side.declare(def);
            }
        }
    };
}

void ReloadGroup::abandon() {
    for (Member& member : members_) {
        member.reload.abandon();
    }
    restore_systems();
    in_run_ = false;
}

bool ReloadGroup::finish() {
    bool is_whole = true;
    for (Member& member : members_) {
        if (keeps_worlds_) {
            is_whole &= member.reload.merge();
        } else {
            member.reload.restart();
        }
        member.systems.end_top_level();
    }
    in_run_ = false;
    return is_whole;
}

void ReloadGroup::save_systems() {
    for (Member& member : members_) {
        if (member.saved_systems.version() != member.systems.version()) {
            member.saved_systems = member.systems;
        }
    }
}

void ReloadGroup::restore_systems() {
    for (Member& member : members_) {
        member.systems.go_back_to(member.saved_systems);
    }
}

} // namespace karat
