// Takes a game's worlds, and the systems of each, through a reload together.
#pragma once

#include "ecs/system_list.hpp"
#include "ecs/world_reload.hpp"

#include <deque>

namespace karat {

class ReloadGroup {
public:
    /// Make it just before the top level's first run. The references outlive it.
    ReloadGroup(World& world, SystemList& systems);
    /// For a side world that has just been made, whether or not the top level is running.
    void add(World& world, SystemList& systems);
    void end_first_run();

    // As WorldReload's. A run also replaces the systems that the last one added.
    void begin(bool keeps_worlds);
    bool needs_second_run();
    void begin_as_planned();
    void abandon();
    /// Merges or restarts, as `begin` was told. Returns false if the script has lost something.
    bool finish();
    /// Whether the real worlds are set aside.
    [[nodiscard]] bool in_run() const { return in_run_; }

    // For undoing a tick. The side worlds themselves are in the game's snapshot.
    void save_systems();
    void restore_systems();

private:
    struct Member {
        Member(World& member_world, SystemList& member_systems)
            : world(member_world), systems(member_systems), reload(member_world) {}

        World& world;
        SystemList& systems;
        WorldReload reload;
        SystemList saved_systems;
    };

    void begin_member(Member& member) const;
    /// Has a type that the game gives other fields get them in the side worlds too.
    void share_declarations();

    /// The game's own is first.
    std::deque<Member> members_;
    bool in_first_run_ = true;
    bool in_run_ = false;
    bool keeps_worlds_ = false;
};

} // namespace karat
