// Keeps the provider's joints as the components say. It looks only just before a step.
#pragma once

#include "physics/bodies.hpp"

#include <cstdint>
#include <vector>

namespace karat::physics {

template <typename S>
struct JointRecord {
    Entity entity;
    JointId id = 0;
    /// Of its bodies. The provider drops a joint with either of them.
    std::uint32_t body_serial = 0;
    std::uint32_t base_serial = 0;
    JointSettings<S> settings;
};

template <typename S>
class Joints {
public:
    /// What a snapshot copies.
    struct State {
        std::vector<JointRecord<S>> records; ///< In order of entity id.
        std::vector<JointId> unused;
    };

    Joints(const Entities<S>& entities, Bodies<S>& bodies)
        : entities_(&entities), bodies_(&bodies) {}

    void sync();
    /// Whether the provider still has it.
    [[nodiscard]] bool holds(const JointRecord<S>& record) const;

    State state;

private:
    void collect(Location location);
    void fit(JointOf<S>& joint, Entity body) const;

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    /// Kept between calls for its memory.
    std::vector<JointRecord<S>> wanted_;
};

} // namespace karat::physics
