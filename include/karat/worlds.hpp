// Side worlds: further worlds that tick with a game's own, such as a town that carries on while the
// player is away, or a table on which a shot is tried out.
//
//     karat::SideWorld& town = game.worlds().add({.name = "town"});
//     town.schedule().add_system({.name = "trade"}, trade);
//     karat::move_entity(town.world(), game.world(), merchant);
//
// They are part of the game's snapshots, hash and saved games. Their entities are not drawn.
#pragma once

#include <karat/api.hpp>
#include <karat/entity.hpp>
#include <karat/schedule.hpp>
#include <karat/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace karat {

class Paths;
class Physics2D;
class Physics3D;
class TileMaps;
class WorldSet;
struct SideWorldState;

/// Describes a side world.
struct KARAT_EXTENSIBLE SideWorldDef {
    std::string name; ///< Unique in its game, and without spaces. It also picks the world's seed.
    /// Ties all of its systems, and its physics, to scenes of the game, as `SystemDef.scene` does.
    std::string scene;
};

/// A world with its own systems and physics. It lasts as long as its game, shares its assets, and
/// knows its component types by name.
class SideWorld {
public:
    KARAT_CPP_ONLY explicit SideWorld(SideWorldState& state) : state_(&state) {}

    /// Its name.
    [[nodiscard]] std::string_view name() const;
    /// Its entities, resources, events and random numbers.
    World& world();
    /// Its systems. Each stage runs after the game's own systems of that stage, and a whole tick
    /// runs in the game's `PostTick`.
    Schedule& schedule();
    /// Its 2D physics. See physics_2d.hpp.
    Physics2D& physics_2d();
    /// Its 3D physics. See physics_3d.hpp.
    Physics3D& physics_3d();
    /// Reads and changes the maps of its entities. See tilemap.hpp.
    TileMaps& tile_maps();
    /// Finds paths over its maps and grids. See paths.hpp.
    Paths& paths();

    /// Whether it ticks with the game, as it does at first. This is simulation state.
    [[nodiscard]] bool running() const;
    /// Stops or starts it. A stopped one can be ticked by hand, with its schedule's `run_tick`.
    void set_running(bool running);
    /// Despawns all of its entities.
    void clear();

private:
    SideWorldState* state_;
};

/// A game's side worlds, which tick in the order of their names.
class Worlds {
public:
    KARAT_CPP_ONLY explicit Worlds(WorldSet& set) : set_(&set) {}

    /// Adds an empty world, in set-up. If there is one of that name, it is described anew and kept.
    SideWorld& add(const SideWorldDef& def);
    /// The world of this name. It is an error if there is none.
    SideWorld& get(std::string_view name);
    /// Their names, in order.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    WorldSet* set_;
};

/// Copies an entity and its descendants from one world to another, and returns the copy. What
/// points into the tree points into the copy, and what points to any other entity becomes null.
Entity copy_entity(World& target, World& source, Entity entity);

/// As `copy_entity`, and despawns the original.
Entity move_entity(World& target, World& source, Entity entity);

} // namespace karat
