// Static 2D bodies that another module keeps for an entity, such as the chunks of a tile map.
#pragma once

#include "physics/bodies.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace karat::physics {

struct Attachment {
    Entity owner;
    std::uint64_t key = 0;
    std::uint64_t version = 0;
    Pose<Space2D> pose;
    BodyId body = no_body;
};

/// They are part of snapshots, and gone after a saved game is loaded. Whoever sets them must also
/// remove them when their owner is despawned or paused.
class Attachments {
public:
    explicit Attachments(Bodies<Space2D>& bodies) : bodies_(&bodies) {}

    /// Adds or replaces one. It may have no pieces.
    void set(Entity owner, std::uint64_t key, std::uint64_t version, const Pose<Space2D>& pose,
             PieceList<Space2D> pieces);
    void remove(Entity owner, std::uint64_t key);
    /// By owner's id, and then by key. Valid until the next change.
    [[nodiscard]] std::span<const Attachment> all() const { return state; }

    std::vector<Attachment> state;

private:
    std::vector<Attachment>::iterator place_of(Entity owner, std::uint64_t key);

    Bodies<Space2D>* bodies_;
};

} // namespace karat::physics
