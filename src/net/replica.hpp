// A client's copies of the server's entities. It touches only the replicated types, so a client may
// add components of its own.
#pragma once

#include "net/frame.hpp"

namespace karat::net {

class Replica {
public:
    Replica(World& world, const Schema& schema, const EntityNames& names)
        : world_(&world), schema_(&schema), codec_(world.values(), names) {}

    /// Puts all that is not predicted `share` of the way from one frame to a later one.
    void show(const Frame& from, const Frame& to, double share);
    /// Makes a player's entities the predicted ones, and puts them as the frame has them.
    void correct(const Frame& newest, std::int32_t owner);
    /// Despawns the Replicated entities that are not the server's.
    void despawn_strays();
    void despawn_all();

    /// Both give null for an entity that the other side does not have.
    [[nodiscard]] Entity to_local(Entity shared) const;
    [[nodiscard]] Entity to_shared(Entity local) const;

private:
    enum class Role : std::uint8_t {
        Shown,
        Predicted,
        Departed, ///< It was predicted, and is gone. The frames that are shown still have it.
    };

    struct Copy {
        Entity local;
        Role role = Role::Shown;
        std::uint64_t seen_in_pass = 0;
    };

    /// One record, between two frames.
    struct Blend {
        const Frame& frame;
        std::span<const Word> from;
        std::span<const Word> to;
        double share = 0;
    };

    Copy& mark(const Record& record);
    void bring_to_life(const Record& record, Copy& copy);
    void despawn(Copy& copy);
    void write(const Record& record, const Blend& blend);
    void put(Entity entity, ComponentId type);
    void link(Entity child, Entity parent);
    void unpack(const SharedType& shared, const Blend& blend, std::size_t first_word);
    void unpack_quaternion(std::span<const Slot> slots, const Blend& blend, std::size_t word);

    World* world_;
    const Schema* schema_;
    ValueCodec codec_;
    std::unordered_map<std::uint64_t, Copy> copies_;      ///< By the server's id.
    std::unordered_map<std::uint64_t, Entity> originals_; ///< By this world's.
    std::uint64_t pass_ = 0;
    std::vector<std::byte> value_;
};

} // namespace karat::net
