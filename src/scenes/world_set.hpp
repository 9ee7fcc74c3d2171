// A game's side worlds, as the loop and the game's own world see them. Worlds is their public face.
#pragma once

#include "paths/path_system.hpp"
#include "physics/physics_system.hpp"
#include "tile_colliders/tile_collider_system.hpp"
#include "tilemap/map_system.hpp"

#include <karat/log.hpp>
#include <karat/worlds.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace karat {

class ReloadGroup;
class Saves;

struct SideWorldState {
    SideWorldState(std::string_view world_name, std::uint64_t seed, Renderer& renderer, Jobs& jobs,
                   const PhysicsFactories& factories);

    std::string name;
    World& host;
    World world;
    Schedule schedule;
    PhysicsSystem physics;
    MapSystem maps;
    PathSystem paths{maps};
    TileColliderSystem tile_colliders{maps, physics.attachments_2d()};
    /// What it goes back to with a snapshot or a saved game from before it was added.
    Snapshot empty;
    /// Stands for all of its systems when the scene stack is asked whether they run.
    SystemDef tie;
    bool running = true;
    SideWorld api{*this};
};

class WorldSet {
public:
    struct Parts {
        World& world;
        Renderer& renderer;
        Schedule& schedule;
        Jobs& jobs;
        Saves& saves;
        Log& log;
        PhysicsFactories physics;
        std::uint64_t seed = 0;
    };

    explicit WorldSet(Parts parts);
    WorldSet(const WorldSet&) = delete;
    WorldSet& operator=(const WorldSet&) = delete;
    ~WorldSet() = default;

    SideWorldState& add(const SideWorldDef& def);
    /// Throws if there is none.
    SideWorldState& get(std::string_view name);
    [[nodiscard]] std::vector<std::string> names() const;

    [[nodiscard]] bool has_startup() const;
    /// For any stage that is not a tick's.
    void run_stage(Stage stage, double dt);
    void end_frame();

    /// Null unless hot reload is on.
    ReloadGroup* reload = nullptr;
    Worlds api{*this};

private:
    struct SideSnapshot {
        Snapshot snapshot;
        bool running = true;
    };
    using SideSnapshots = std::map<const SideWorldState*, SideSnapshot>;

    void tick(double dt);
    /// Whether a world's scenes let it run a stage now.
    bool takes_part(SideWorldState& side, Stage stage) const;

    // world_set_state.cpp. Together, the side worlds are a state part of the game's own.
    void add_state_part();
    [[nodiscard]] bool is_set_aside() const;
    [[nodiscard]] std::shared_ptr<const void> share();
    void adopt(const std::shared_ptr<const void>& shared);
    static std::size_t size_of_shared(const std::shared_ptr<const void>& shared);
    [[nodiscard]] std::uint64_t hash() const;
    void write_portable(std::vector<std::byte>& bytes) const;
    void read_portable(std::span<const std::byte> bytes);

    Parts parts_;
    std::map<std::string, SideWorldState, std::less<>> worlds_;
    /// What `share` has returned, for its memory to be used again.
    std::vector<std::shared_ptr<SideSnapshots>> shared_;
};

} // namespace karat
