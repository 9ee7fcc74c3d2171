#include "core/memory_size.hpp"
#include "providers/physics/jolt/plugin/contacts.hpp"
#include "providers/physics/jolt/plugin/continuous.hpp"
#include "providers/physics/jolt/plugin/job_system.hpp"
#include "providers/physics/jolt/plugin/queries.hpp"
#include "providers/physics/jolt/plugin/scene.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>
#include <mutex>
#include <utility>

namespace karat::jolt {

namespace {

struct Target {
    BodyId body = 0;
    Pose pose;
};

/// What the provider itself carries from one step to the next.
struct Pending {
    std::vector<Target> targets;
    Vec3 gravity;
    bool sleeping = true;
    std::size_t arrivals = 0; ///< Bodies that were added or that jumped.
};

struct Snapshot {
    Scene::Saved scene;
    Contacts::Saved contacts;
    Pending pending;
};

Motion motion_of(const JPH::Body& body) {
    return {to_karat(body.GetLinearVelocity()), to_karat(body.GetAngularVelocity())};
}

/// Jolt limits speeds, but not if their squares overflow.
JPH::Vec3 tamed(Vec3 vector) {
    const JPH::Vec3 most = JPH::Vec3::sReplicate(1e15F);
    return JPH::Vec3::sClamp(to_jolt(vector), -most, most);
}

void assign_motion(JPH::Body& body, const Motion& motion) {
    body.SetLinearVelocityClamped(tamed(motion.linear));
    body.SetAngularVelocityClamped(tamed(motion.angular));
}

/// Gives it the velocities that take it there. Jolt's own way rounds a slow turn to none.
void aim(JPH::Body& body, const Pose& target, float seconds) {
    const JPH::Quat rotation = to_jolt(target.rotation);
    const JPH::Vec3 centre =
        to_jolt(target.position) + rotation * body.GetShape()->GetCenterOfMass();
    const JPH::Quat turn = (rotation * body.GetRotation().Conjugated()).EnsureWPositive();
    const float sine = rotation == body.GetRotation() ? 0 : turn.GetXYZ().Length();
    const float scale = sine > 0 ? 2 * JPH::ATan2(sine, turn.GetW()) / sine : 0;
    body.SetLinearVelocity((centre - body.GetCenterOfMassPosition()) / seconds);
    body.SetAngularVelocity(turn.GetXYZ() * (scale / seconds));
}

class JoltProvider final : public physics::Provider<Space> {
public:
    explicit JoltProvider(Host host) : host_(std::move(host)) {}

    [[nodiscard]] PhysicsCapabilities capabilities() const override {
        return {.provider = "jolt",
                .simulates = true,
                .rotation = true,
                .shapes = true,
                .joints = true,
                .continuous = true,
                .sleeping = true};
    }

    void add_body(BodyId id, const physics::BodySettings& settings, const Pose& pose,
                  const Motion& motion, std::span<const Piece> pieces) override {
        require_in_reach(pose);
        JPH::Body& body = scene_.add_body(
            id, std::make_shared<const Blueprint>(host_, shapes_, settings, pieces), pose);
        contacts_.add_body(id);
        if (body.IsDynamic()) {
            assign_motion(body, motion);
        }
        arrive(id);
    }

    void remove_body(BodyId id) override {
        wake_touching(id);
        contacts_.remove_body(id);
        if (scene_.body(id).IsKinematic()) {
            std::erase_if(pending_.targets, [&](const Target& each) { return each.body == id; });
        }
        scene_.remove_body(id);
    }

    void set_pose(BodyId id, const Pose& pose) override {
        require_in_reach(pose);
        wake_touching(id);
        scene_.place(id, to_jolt(pose.position), to_jolt(pose.rotation));
        scene_.wake_with_joined(id);
        arrive(id);
    }

    void set_motion(BodyId id, const Motion& motion) override {
        scene_.wake(id);
        assign_motion(scene_.body(id), motion);
    }

    void set_target(BodyId id, const Pose& target) override {
        require_in_reach(target);
        pending_.targets.push_back({id, target});
    }

    Motion apply_impulse(BodyId id, const Motion& impulse) override {
        scene_.wake(id);
        JPH::Body& body = scene_.body(id);
        body.AddImpulse(tamed(impulse.linear));
        body.AddAngularImpulse(tamed(impulse.angular));
        return motion_of(body);
    }

    [[nodiscard]] physics::Mass<Space> mass(BodyId id) const override {
        const JPH::Body& body = scene_.body(id);
        const float given = scene_.blueprint(id).settings.mass;
        return {given > 0 ? given : 1 / body.GetMotionProperties()->GetInverseMass(),
                to_karat(body.GetCenterOfMassPosition())};
    }

    void add_joint(JointId id, const JointSettings& settings) override {
        scene_.add_joint(id, settings);
    }
    void set_motor(JointId id, float speed, float force) override {
        scene_.set_motor(id, speed, force);
    }
    void remove_joint(JointId id) override { scene_.remove_joint(id); }

    /// Jolt drops the contacts that it has no room for. So there is room for many times those that
    /// exist, and a step after a crowd has arrived, which may have far more, can be tried again.
    void step(const StepSettings& settings, StepResult& result) override {
        constexpr std::size_t headroom = 4;
        const bool crowded = pending_.arrivals * pending_.arrivals > scene_.contact_room();
        const std::shared_ptr<const void> before = crowded ? save() : nullptr;
        while (!advance(settings, result)) {
            if (!scene_.grow_for_contacts(scene_.contact_room() * headroom) || !before) {
                host_.fail(
                    ErrorCode::LimitExceeded,
                    "so many 3D bodies met at once that a step missed some of their contacts");
            }
            restore(before);
            result = {};
        }
        scene_.grow_for_contacts(contacts_.manifolds() * headroom);
    }

    void touches(BodyId id, std::vector<Touch>& touches) const override {
        contacts_.for_each(id, [&](const auto& contact) { touches.push_back(contact.touch); });
    }

    void cast(const Geometry& shape, Vec3 motion, const physics::PieceFilter& filter, bool nearest,
              std::vector<Found>& found) const override {
        jolt::cast(host_, scene_, shape, to_jolt(motion), filter, nearest, found);
    }

    void overlap(const Geometry& shape, float margin, const physics::PieceFilter& filter,
                 std::vector<Found>& found) const override {
        jolt::overlap(host_, scene_, shape, margin, filter, found);
    }

    [[nodiscard]] std::shared_ptr<const void> save() override {
        return std::make_shared<const Snapshot>(scene_.save(), contacts_.save(), pending_);
    }

    void restore(const std::shared_ptr<const void>& saved) override {
        // A body at NaN spoils the bounds of the broad phase's nodes, which a restore only widens.
        if (std::exchange(blown_up_, false)) {
            scene_.clear();
        }
        if (const auto* snapshot = static_cast<const Snapshot*>(saved.get())) {
            scene_.restore(snapshot->scene);
            contacts_.restore(snapshot->contacts);
            pending_ = snapshot->pending;
        } else {
            scene_.clear();
            contacts_.restore({});
            pending_ = {};
        }
    }

    [[nodiscard]] std::size_t saved_size(const void* saved) const override {
        const auto& [scene, contacts, pending] = *static_cast<const Snapshot*>(saved);
        return capacity_bytes(scene.bodies, scene.joints, scene.state, contacts.contacts,
                              contacts.ended, pending.targets);
    }

    [[nodiscard]] std::size_t memory_size() const override {
        return scene_.memory_size() + contacts_.memory_size();
    }

private:
    void require_in_reach(const Pose& pose) const {
        if (!(to_jolt(pose.position).Length() <= 1e12F)) {
            host_.fail(ErrorCode::InvalidArgument,
                       "a 3D body must be within 1e12 metres of the origin");
        }
    }

    /// A body that is awake itself wakes what it meets in the next step.
    void arrive(BodyId id) {
        ++pending_.arrivals;
        if (scene_.body(id).IsStatic()) {
            scene_.wake_around(id);
        }
    }

    void wake_touching(BodyId id) {
        contacts_.for_each(id, [&](const auto& contact) {
            scene_.wake(contact.key.owner == id ? contact.key.other : contact.key.owner);
        });
    }

    /// Returns false if it dropped contacts.
    bool advance(const StepSettings& settings, StepResult& result) {
        if (settings.gravity != pending_.gravity || settings.sleeping != pending_.sleeping) {
            pending_.gravity = settings.gravity;
            pending_.sleeping = settings.sleeping;
            scene_.wake_all();
        }
        pending_.arrivals = 0;
        for (const auto& [id, pose] : pending_.targets) {
            aim(scene_.body(id), pose, settings.seconds);
        }

        const float seconds = settings.seconds / static_cast<float>(settings.substeps);
        bool complete = true;
        moved_.clear();
        for (std::int32_t substep = 0; substep < settings.substeps; ++substep) {
            complete &= run_substep(settings, seconds, result);
            moved_.insert(moved_.end(), stirred_.begin(), stirred_.end());
        }
        if (settings.substeps > 1) {
            std::ranges::sort(moved_);
            moved_.erase(std::ranges::unique(moved_).begin(), moved_.end());
        }

        for (const auto& [id, pose] : pending_.targets) {
            scene_.place(id, to_jolt(pose.position), to_jolt(pose.rotation));
            scene_.body(id).ResetMotion();
        }
        pending_.targets.clear();
        report_moved(result);
        return complete;
    }

    bool run_substep(const StepSettings& settings, float seconds, StepResult& result) {
        for (const Target& target : pending_.targets) {
            if (motion_of(scene_.body(target.body)) != Motion{}) {
                scene_.wake(target.body);
            }
        }
        contacts_.begin_step(scene_, seconds);
        continuous_.begin_step(scene_);
        const bool complete = scene_.step(settings, seconds, jobs_, stirred_);
        continuous_.end_step(scene_, seconds);
        contacts_.end_step(stirred_, result);
        return complete;
    }

    void report_moved(StepResult& result) {
        for (const BodyId id : moved_) {
            if (const JPH::Body& body = scene_.body(id); body.IsDynamic()) {
                blown_up_ |= body.GetCenterOfMassPosition().IsNaN();
                result.moved.push_back(
                    {.body = id,
                     .asleep = !body.IsActive(),
                     .pose = {to_karat(body.GetPosition()), to_karat(body.GetRotation())},
                     .motion = motion_of(body)});
            }
        }
    }

    Host host_;
    JobSystem jobs_{host_};
    RecentShapes shapes_;
    Contacts contacts_;
    Scene scene_{host_, contacts_};
    Continuous continuous_;
    Pending pending_;
    std::vector<BodyId> stirred_; ///< In the latest substep.
    std::vector<BodyId> moved_;   ///< In any of them.
    bool blown_up_ = false;
};

/// Jolt's tables are for the whole process, where the game may be using Jolt too.
void start_jolt() {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
}

} // namespace

} // namespace karat::jolt

void karat_make_jolt(const karat::jolt::Host& host,
                     std::unique_ptr<karat::physics::Provider<karat::jolt::Space>>& provider) {
    static std::once_flag started;
    std::call_once(started, karat::jolt::start_jolt);
    provider = std::make_unique<karat::jolt::JoltProvider>(host);
}
