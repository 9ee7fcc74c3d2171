// Keeps the static bodies of every TileCollider as its map and that map's changes say.
#pragma once

#include "physics/attachments.hpp"
#include "tile_colliders/map_chunks.hpp"

#include <map>
#include <vector>

namespace karat {

class MapSystem;

class TileColliderSystem {
public:
    /// Both outlive it.
    TileColliderSystem(MapSystem& maps, physics::Attachments& attachments);

    /// For before each step and query. It compares a few hashes if nothing has changed.
    void sync();

private:
    using Frame = physics::Frame<physics::Space2D>;

    /// The chunks of one collider, and what they are of.
    struct Traced {
        TileCollider collider;
        Asset map;
        std::uint32_t map_version = 0;
        tile_colliders::MapChunks chunks;
    };
    struct Owner {
        Entity entity;
        TileCollider collider;
        Entity map_entity;
        Asset map;
    };

    void find_owners();
    void remove_orphans();
    const tile_colliders::MapChunks& trace(const Owner& owner);
    void attach(const Owner& owner, const tile_colliders::MapChunks& chunks);
    physics::PieceList<physics::Space2D> pieces_of(const Owner& owner,
                                                   const tile_colliders::Chunk& chunk, Vec2 scale);
    void report(const Owner& owner, ErrorCode code, const std::string& problem);

    MapSystem* maps_;
    physics::Attachments* attachments_;
    physics::Entities<physics::Space2D> entities_;
    const ComponentType* collider_type_;
    const ComponentType* map_type_;
    Query query_;
    /// By entity id. A paused collider keeps its own.
    std::map<std::uint64_t, Traced> traced_;
    /// Those that are in play, by entity id.
    std::vector<Owner> owners_;
};

} // namespace karat
