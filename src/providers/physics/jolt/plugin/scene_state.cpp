// Saving and restoring a Scene, and growing it, which is the same into a larger world.
#include "core/memory_size.hpp"
#include "providers/physics/jolt/plugin/scene.hpp"

#include <Jolt/Core/UnorderedSet.h>
#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace karat::jolt {

namespace {

// Room that is never used is never touched, so it costs only addresses.
constexpr std::size_t least_body_room = 1024;
constexpr std::size_t least_contact_room = std::size_t{1} << 15U;
constexpr std::size_t most_contact_room = std::size_t{1} << 21U;
constexpr std::size_t contacts_per_body = 8;
constexpr std::size_t pairs_per_contact = 4;
constexpr std::size_t scratch_per_contact = 1024;

/// Jolt's own recorder goes through a string stream, which is several times slower.
class Recorder final : public JPH::StateRecorder {
public:
    Recorder() = default;
    explicit Recorder(std::span<const std::byte> bytes) : unread_(bytes) {}

    void WriteBytes(const void* data, std::size_t size) override {
        if (length_ + size > written_.size()) {
            written_.resize(2 * (length_ + size));
        }
        std::memcpy(written_.data() + length_, data, size);
        length_ += size;
    }
    void ReadBytes(void* data, std::size_t size) override {
        std::memcpy(data, unread_.data(), size);
        unread_ = unread_.subspan(size);
    }
    [[nodiscard]] bool IsEOF() const override { return false; }
    [[nodiscard]] bool IsFailed() const override { return false; }

    [[nodiscard]] std::vector<std::byte> written() const {
        return {written_.data(), written_.data() + length_};
    }

private:
    std::vector<std::byte> written_;
    std::size_t length_ = 0;
    std::span<const std::byte> unread_;
};

} // namespace

Scene::Saved Scene::save() const {
    Saved saved{.bodies = records_,
                .steps = steps_,
                .body_room = body_room_,
                .contact_room = contact_room_};
    Recorder recorder;
    // Jolt would name each constraint by its place in a list, which a restore does not keep.
    system_->SaveState(recorder, JPH::EStateRecorderState::Global |
                                     JPH::EStateRecorderState::Bodies |
                                     JPH::EStateRecorderState::Contacts);
    saved.joints.reserve(joints_.size());
    for (const LiveJoint& joint : joints_) {
        saved.joints.push_back(joint.settings);
        for (const JPH::Constraint* constraint : joint.constraints) {
            constraint->SaveState(recorder);
        }
    }
    saved.state = recorder.written();
    return saved;
}

void Scene::restore(const Saved& saved) {
    if (saved.body_room > body_room_ || saved.contact_room > contact_room_) {
        body_room_ = std::max(body_room_, saved.body_room);
        contact_room_ = std::max(contact_room_, saved.contact_room);
        start_empty();
    }
    for (JointId id = 0; id < joints_.size(); ++id) {
        const auto& settings = joints_[id].settings;
        if (settings && (id >= saved.joints.size() || settings != saved.joints[id])) {
            destroy_joint(id);
        }
    }
    // Jolt searches its free ids from the latest, so they go in the reverse of the order of use.
    for (auto id = static_cast<BodyId>(records_.size()); id-- > 0;) {
        const auto& plan = records_[id].blueprint;
        if (plan && (id >= saved.bodies.size() || plan != saved.bodies[id].blueprint)) {
            destroy_body(id);
        }
    }

    records_ = saved.bodies;
    bodies_.resize(records_.size());
    joints_.resize(saved.joints.size());
    steps_ = saved.steps;
    std::size_t created = 0;
    for (BodyId id = 0; id < records_.size(); ++id) {
        if (records_[id].blueprint && bodies_[id].body == nullptr) {
            create_body(id, {});
            ++created;
        }
    }
    Recorder recorder(saved.state);
    if (!system_->RestoreState(recorder)) {
        host_.fail(ErrorCode::InvalidState, "Jolt could not restore its state");
    }
    for (JointId id = 0; id < joints_.size(); ++id) {
        if (saved.joints[id] && !joints_[id].settings) {
            create_joint(id, saved.joints[id]);
        }
        for (JPH::Constraint* constraint : joints_[id].constraints) {
            constraint->RestoreState(recorder);
        }
    }
    // Their bounds in the tree still reach back to the origin, where they were made.
    if (constexpr std::size_t few = 64; created > few) {
        system_->OptimizeBroadPhase();
    }
}

void Scene::clear() {
    body_room_ = least_body_room;
    contact_room_ = least_contact_room;
    start_empty();
}

std::size_t Scene::memory_size() const {
    std::size_t size = capacity_bytes(records_, bodies_, joints_) +
                       (movable_count_ * sizeof(JPH::MotionProperties));
    JPH::Shape::VisitedShapes counted;
    for (const BodyRecord& record : records_) {
        if (const auto& plan = record.blueprint) {
            size += sizeof(JPH::Body) + sizeof(Blueprint) + capacity_bytes(plan->parts);
            for (const JPH::Shape* shape : {plan->shape.GetPtr(), plan->exact_shape.GetPtr()}) {
                size += shape != nullptr ? shape->GetStatsRecursive(counted).mSizeBytes : 0;
            }
        }
    }
    return size;
}

bool Scene::grow_for_contacts(std::size_t contacts) {
    const std::size_t room = std::min(std::bit_ceil(contacts), most_contact_room);
    if (room <= contact_room_) {
        return false;
    }
    contact_room_ = room;
    rebuild();
    return true;
}

void Scene::rebuild() {
    const Saved saved = save();
    start_empty();
    restore(saved);
}

void Scene::start_empty() {
    joints_.clear();
    system_ = nullptr;
    records_.clear();
    bodies_.clear();
    continuous_.clear();
    steps_ = 0;
    movable_count_ = 0;
    insertions_ = 0;

    contact_room_ = std::clamp(body_room_ * contacts_per_body, contact_room_, most_contact_room);
    const auto contacts = static_cast<JPH::uint>(contact_room_);
    scratch_ = std::make_unique<JPH::TempAllocatorImplWithMallocFallback>(
        static_cast<JPH::uint>(contact_room_ * scratch_per_contact));
    system_ = std::make_unique<JPH::PhysicsSystem>();
    // Nothing takes a body's lock, so one is enough.
    system_->Init(static_cast<JPH::uint>(body_room_), 1, contacts * pairs_per_contact, contacts,
                  layers_, layers_, layers_);
    system_->SetContactListener(&listener_);
    system_->SetBodyActivationListener(this);
    system_->SetSimShapeFilter(this);
}

} // namespace karat::jolt
