// Jolt's world, and what it takes to build that world again exactly.
#pragma once

#include "providers/physics/jolt/plugin/blueprint.hpp"
#include "providers/physics/jolt/plugin/job_system.hpp"
#include "providers/physics/jolt/plugin/joint.hpp"
#include "providers/physics/jolt/plugin/layers.hpp"

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <cstddef>
#include <memory>
#include <vector>

namespace karat::jolt {

inline BodyId id_of(const JPH::Body& body) {
    return body.GetID().GetIndex();
}

/// Whether it has one part, which is solid from every side. Its contacts then need no blueprint.
inline bool is_plain(const JPH::Body& body) {
    return body.GetUserData() != 0;
}

class Scene final : JPH::SimShapeFilter, JPH::BodyActivationListener {
public:
    struct BodyRecord {
        std::shared_ptr<const Blueprint> blueprint; ///< Null if there is no such body.
        /// Part of Jolt's id. It keeps a body from the cached contacts of the one before it.
        std::uint8_t sequence = 0;
        std::uint64_t sequence_step = UINT64_MAX; ///< When that last changed.
    };

    /// Jolt's own state has no shapes or settings, and fits only the same bodies and joints.
    struct Saved {
        std::vector<BodyRecord> bodies;
        std::vector<std::shared_ptr<const JointSettings>> joints;
        std::uint64_t steps = 0;
        std::size_t body_room = 0;
        std::size_t contact_room = 0;
        std::vector<std::byte> state;
    };

    Scene(const Host& host, JPH::ContactListener& listener);
    ~Scene() override;

    [[nodiscard]] const JPH::BroadPhaseQuery& broad_phase() const {
        return system_->GetBroadPhaseQuery();
    }
    [[nodiscard]] JPH::Body& body(BodyId id) const { return *bodies_[id].body; }
    [[nodiscard]] const Blueprint& blueprint(BodyId id) const { return *records_[id].blueprint; }
    /// The dynamic bodies that are continuous, in order.
    [[nodiscard]] const std::vector<BodyId>& continuous() const { return continuous_; }
    [[nodiscard]] std::uint32_t awake_count() const;

    JPH::Body& add_body(BodyId id, std::shared_ptr<const Blueprint> blueprint, const Pose& pose);
    /// With its joints.
    void remove_body(BodyId id);
    void place(BodyId id, JPH::Vec3Arg position, JPH::QuatArg rotation);
    /// Passes over `no_body` and static bodies.
    void wake(BodyId id);
    void wake_with_joined(BodyId id);
    /// Wakes the bodies whose bounds meet this one's.
    void wake_around(BodyId id);
    void wake_all();

    void add_joint(JointId id, const JointSettings& settings);
    void set_motor(JointId id, float speed, float force);
    void remove_joint(JointId id);

    /// Sets `stirred` to the bodies that were awake in the step, in order. Returns false if it
    /// dropped contacts for lack of room.
    bool step(const StepSettings& settings, float seconds, JobSystem& jobs,
              std::vector<BodyId>& stirred);

    /// Jolt's arrays have fixed sizes, so more room means a new world with the same state.
    [[nodiscard]] std::size_t contact_room() const { return contact_room_; }
    /// Returns false if it can have no more than it has.
    bool grow_for_contacts(std::size_t contacts);

    [[nodiscard]] Saved save() const;
    void restore(const Saved& saved);
    /// Goes back to how it was when new.
    void clear();
    /// Of its bodies and shapes. Jolt does not say how much of its room for contacts it has used.
    [[nodiscard]] std::size_t memory_size() const;

private:
    struct LiveBody {
        JPH::Body* body = nullptr;
        std::vector<JointId> joints;
    };

    struct LiveJoint {
        std::shared_ptr<const JointSettings> settings; ///< Null if there is no such joint.
        Constraints constraints;
    };

    /// Only the bodies that have joints or unusual layers are given it.
    struct PairFilter final : JPH::GroupFilter {
        explicit PairFilter(const Scene& owner) : scene(owner) { SetEmbedded(); }
        [[nodiscard]] bool CanCollide(const JPH::CollisionGroup& a,
                                      const JPH::CollisionGroup& b) const override;
        const Scene& scene;
    };

    [[nodiscard]] bool ShouldCollide(const JPH::Body& a, const JPH::Shape* a_shape,
                                     const JPH::SubShapeID& a_leaf, const JPH::Body& b,
                                     const JPH::Shape* b_shape,
                                     const JPH::SubShapeID& b_leaf) const override;
    void OnBodyActivated(const JPH::BodyID& /*id*/, JPH::uint64 /*data*/) override {}
    void OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 data) override;

    JPH::BodyInterface& interface() { return system_->GetBodyInterfaceNoLock(); }
    void start_empty();
    void rebuild();
    void create_body(BodyId id, const Pose& pose);
    void destroy_body(BodyId id);
    void count_insertion();
    void create_joint(JointId id, std::shared_ptr<const JointSettings> settings);
    void destroy_joint(JointId id);
    void wake_joint(JointId id);

    const Host& host_;
    JPH::ContactListener& listener_;
    Layers layers_;
    PairFilter pair_filter_{*this};
    std::size_t body_room_ = 0;
    std::size_t contact_room_ = 0;
    std::unique_ptr<JPH::TempAllocator> scratch_;
    std::unique_ptr<JPH::PhysicsSystem> system_;

    std::vector<BodyRecord> records_;
    std::vector<LiveBody> bodies_;
    std::vector<LiveJoint> joints_;
    std::vector<BodyId> continuous_;
    std::vector<BodyId> fell_asleep_;
    std::uint64_t steps_ = 0;
    std::uint32_t movable_count_ = 0;
    std::uint32_t insertions_ = 0; ///< Since the broad phase was last rebuilt.
};

} // namespace karat::jolt
