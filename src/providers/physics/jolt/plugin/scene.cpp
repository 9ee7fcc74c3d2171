#include "providers/physics/jolt/plugin/scene.hpp"

#include "providers/physics/jolt/plugin/collector.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

#include <algorithm>
#include <utility>

namespace karat::jolt {

namespace {

constexpr float top_speed = 10'000;
constexpr float top_spin = 1'000;

JPH::EMotionType motion_type_of(BodyKind kind) {
    switch (kind) {
    case BodyKind::Dynamic:
        return JPH::EMotionType::Dynamic;
    case BodyKind::Kinematic:
        return JPH::EMotionType::Kinematic;
    case BodyKind::Static:
        break;
    }
    return JPH::EMotionType::Static;
}

JPH::BodyCreationSettings creation_settings(const Blueprint& blueprint, const Pose& pose) {
    const physics::BodySettings& body = blueprint.settings;
    const bool dynamic = body.kind == BodyKind::Dynamic;
    const JPH::ObjectLayer solid_layer = body.kind == BodyKind::Static ? still_layer : moving_layer;
    JPH::BodyCreationSettings settings(blueprint.shape, to_jolt(pose.position),
                                       to_jolt(pose.rotation), motion_type_of(body.kind),
                                       blueprint.solid_parts > 0 ? solid_layer : ghost_layer);
    settings.mGravityFactor = body.gravity_scale;
    settings.mLinearDamping = body.linear_damping;
    settings.mAngularDamping = body.angular_damping;
    settings.mMaxLinearVelocity = top_speed;
    settings.mMaxAngularVelocity = top_spin;
    settings.mAllowSleeping = body.can_sleep || !dynamic;
    if (dynamic && body.fixed_rotation) {
        settings.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY |
                                JPH::EAllowedDOFs::TranslationZ;
    }
    settings.mEnhancedInternalEdgeRemoval = blueprint.has_seams;
    // Merging the contacts of two parts would lose one's friction and events.
    settings.mUseManifoldReduction = blueprint.solid_parts <= 1;
    if (blueprint.parts.size() == 1 && !blueprint.parts[0].surface.one_way) {
        settings.mUserData = 1;
        settings.mFriction = blueprint.parts[0].surface.friction;
        settings.mRestitution = blueprint.parts[0].surface.restitution;
    }
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
    return settings;
}

void give_mass(JPH::MotionProperties& motion, const Blueprint& blueprint) {
    const float given = blueprint.settings.mass;
    if (blueprint.solid_parts == 0) {
        motion.SetInverseMass(given > 0 ? 1 / given : 1);
        motion.SetInverseInertia(JPH::Vec3::sZero(), JPH::Quat::sIdentity());
        return;
    }
    JPH::MassProperties mass = blueprint.shape->GetMassProperties();
    if (given > 0) {
        mass.ScaleToMass(given);
    }
    // Jolt takes a very small inertia for none, so such a body is weighed heavier and scaled back.
    const float kilograms = mass.mMass;
    const float inertia = mass.mInertia.GetDiagonal3().ReduceMax();
    const bool tiny = inertia < 1e-4F;
    if (tiny) {
        mass.ScaleToMass(kilograms / inertia);
    }
    motion.SetMassProperties(motion.GetAllowedDOFs(), mass);
    if (tiny) {
        motion.ScaleToMass(kilograms);
    }
}

} // namespace

Scene::Scene(const Host& host, JPH::ContactListener& listener) : host_(host), listener_(listener) {
    clear();
}

Scene::~Scene() = default;

std::uint32_t Scene::awake_count() const {
    return system_->GetNumActiveBodies(JPH::EBodyType::RigidBody);
}

JPH::Body& Scene::add_body(BodyId id, std::shared_ptr<const Blueprint> blueprint,
                           const Pose& pose) {
    constexpr BodyId most_bodies = JPH::PhysicsSystem::cMaxBodiesLimit / 2;
    if (id >= most_bodies) {
        host_.fail(ErrorCode::LimitExceeded,
                   "Jolt physics holds at most " + std::to_string(most_bodies) + " bodies");
    }
    // The broad phase's nodes are counted from this room, and run out if it is nearly full.
    if (id >= body_room_ / 2) {
        body_room_ = std::size_t{2} * JPH::GetNextPowerOf2(id + 1);
        rebuild();
    }
    if (id >= records_.size()) {
        records_.resize(id + 1);
        bodies_.resize(id + 1);
    }
    BodyRecord& record = records_[id];
    record.blueprint = std::move(blueprint);
    if (std::exchange(record.sequence_step, steps_) != steps_) {
        ++record.sequence;
    }
    create_body(id, pose);
    return body(id);
}

void Scene::create_body(BodyId id, const Pose& pose) {
    const Blueprint& plan = blueprint(id);
    JPH::BodyCreationSettings settings = creation_settings(plan, pose);
    const bool usual = (plan.layers & 1U) != 0 && (plan.mask & 1U) != 0;
    settings.mCollisionGroup = {usual ? nullptr : &pair_filter_, id, 0};
    JPH::Body* made =
        interface().CreateBodyWithID(JPH::BodyID(id, records_[id].sequence), settings);
    bodies_[id].body = made;
    if (made->IsDynamic()) {
        give_mass(*made->GetMotionProperties(), plan);
        if (plan.settings.continuous && plan.solid_parts > 0) {
            continuous_.insert(std::ranges::lower_bound(continuous_, id), id);
        }
    }
    movable_count_ += made->IsStatic() ? 0 : 1;
    interface().AddBody(made->GetID(), JPH::EActivation::Activate);
    count_insertion();
}

/// Bodies that are added one by one form a chain in the broad phase, which slows queries and uses
/// up its nodes.
void Scene::count_insertion() {
    if (++insertions_ > 64 + system_->GetNumBodies() / 4) {
        system_->OptimizeBroadPhase();
        insertions_ = 0;
    }
}

void Scene::remove_body(BodyId id) {
    while (!bodies_[id].joints.empty()) {
        remove_joint(bodies_[id].joints.back());
    }
    destroy_body(id);
}

void Scene::destroy_body(BodyId id) {
    const JPH::BodyID jolt_id = body(id).GetID();
    movable_count_ -= body(id).IsStatic() ? 0 : 1;
    if (blueprint(id).settings.continuous) {
        std::erase(continuous_, id);
    }
    interface().RemoveBody(jolt_id);
    interface().DestroyBody(jolt_id);
    bodies_[id].body = nullptr;
    records_[id].blueprint = nullptr;
}

void Scene::place(BodyId id, JPH::Vec3Arg position, JPH::QuatArg rotation) {
    // Placing a body puts off its sleep.
    if (position != body(id).GetPosition() || rotation != body(id).GetRotation()) {
        interface().SetPositionAndRotation(body(id).GetID(), position, rotation,
                                           JPH::EActivation::DontActivate);
    }
}

void Scene::wake(BodyId id) {
    if (id == physics::no_body || body(id).IsStatic()) {
        return;
    }
    if (body(id).IsActive()) {
        body(id).ResetSleepTimer();
    } else {
        interface().ActivateBody(body(id).GetID());
    }
}

void Scene::wake_with_joined(BodyId id) {
    wake(id);
    for (const JointId joint : bodies_[id].joints) {
        wake_joint(joint);
    }
}

void Scene::wake_around(BodyId id) {
    if (awake_count() == movable_count_ || blueprint(id).solid_parts == 0) {
        return;
    }
    JPH::AABox bounds = body(id).GetWorldSpaceBounds();
    bounds.ExpandBy(JPH::Vec3::sReplicate(slop));
    auto near = collect<JPH::CollideShapeBodyCollector>([&](const JPH::BodyID& found, auto&) {
        // The tree's own bounds are loose by an amount that a restore does not bring back.
        const JPH::Body& other = body(found.GetIndex());
        if (!other.IsActive() && other.GetWorldSpaceBounds().Overlaps(bounds) &&
            other.GetCollisionGroup().CanCollide(body(id).GetCollisionGroup())) {
            wake(found.GetIndex());
        }
    });
    broad_phase().CollideAABox(bounds, near, Trees(moving_layer, moving_layer));
}

void Scene::wake_all() {
    for (const LiveBody& live : bodies_) {
        if (live.body != nullptr && live.body->IsDynamic()) {
            wake(id_of(*live.body));
        }
    }
}

void Scene::add_joint(JointId id, const JointSettings& settings) {
    if (id >= joints_.size()) {
        joints_.resize(id + 1);
    }
    create_joint(id, std::make_shared<const JointSettings>(settings));
    wake_joint(id);
}

void Scene::create_joint(JointId id, std::shared_ptr<const JointSettings> settings) {
    JPH::Body& base =
        settings->base == physics::no_body ? JPH::Body::sFixedToWorld : body(settings->base);
    LiveJoint& joint = joints_[id];
    joint.constraints = make_constraints(id, *settings, body(settings->body), base);
    for (JPH::Constraint* constraint : joint.constraints) {
        system_->AddConstraint(constraint);
    }
    for (const BodyId end : {settings->body, settings->base}) {
        if (end != physics::no_body) {
            bodies_[end].joints.push_back(id);
            body(end).GetCollisionGroup().SetGroupFilter(&pair_filter_);
        }
    }
    joint.settings = std::move(settings);
}

void Scene::set_motor(JointId id, float speed, float force) {
    LiveJoint& joint = joints_[id];
    auto changed = std::make_shared<JointSettings>(*joint.settings);
    changed->motor_speed = speed;
    changed->motor_force = force;
    apply_motor(joint.constraints, *changed);
    joint.settings = std::move(changed);
    wake_joint(id);
}

void Scene::remove_joint(JointId id) {
    wake_joint(id);
    destroy_joint(id);
}

void Scene::destroy_joint(JointId id) {
    LiveJoint& joint = joints_[id];
    for (JPH::Constraint* constraint : joint.constraints) {
        system_->RemoveConstraint(constraint);
    }
    for (const BodyId end : {joint.settings->body, joint.settings->base}) {
        if (end != physics::no_body) {
            std::erase(bodies_[end].joints, id);
        }
    }
    joint = {};
}

void Scene::wake_joint(JointId id) {
    wake(joints_[id].settings->body);
    wake(joints_[id].settings->base);
}

bool Scene::step(const StepSettings& settings, float seconds, JobSystem& jobs,
                 std::vector<BodyId>& stirred) {
    JPH::PhysicsSettings tuning;
    tuning.mPenetrationSlop = slop;
    tuning.mNumVelocitySteps = settings.velocity_iterations;
    tuning.mNumPositionSteps = settings.position_iterations;
    tuning.mAllowSleeping = settings.sleeping;
    system_->SetPhysicsSettings(tuning);
    system_->SetGravity(to_jolt(settings.gravity));

    fell_asleep_.clear();
    jobs.expect(*system_);
    const JPH::EPhysicsUpdateError error = system_->Update(seconds, 1, scratch_.get(), &jobs);
    ++steps_;

    stirred = fell_asleep_;
    const JPH::BodyID* awake = system_->GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody);
    for (const JPH::BodyID& id : std::span(awake, awake_count())) {
        stirred.push_back(id.GetIndex());
    }
    if (!std::ranges::is_sorted(stirred)) {
        std::ranges::sort(stirred);
    }
    return error == JPH::EPhysicsUpdateError::None;
}

/// Jolt holds a lock while it calls this.
void Scene::OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 /*data*/) {
    fell_asleep_.push_back(id.GetIndex());
}

bool Scene::PairFilter::CanCollide(const JPH::CollisionGroup& a,
                                   const JPH::CollisionGroup& b) const {
    BodyId first = a.GetGroupID();
    BodyId second = b.GetGroupID();
    if ((scene.blueprint(first).layers & scene.blueprint(second).mask) == 0 ||
        (scene.blueprint(second).layers & scene.blueprint(first).mask) == 0) {
        return false;
    }
    if (scene.bodies_[first].joints.size() > scene.bodies_[second].joints.size()) {
        std::swap(first, second);
    }
    return std::ranges::none_of(scene.bodies_[first].joints, [&](JointId id) {
        const JointSettings& joint = *scene.joints_[id].settings;
        return !joint.collide && (joint.body == second || joint.base == second);
    });
}

bool Scene::ShouldCollide(const JPH::Body& a, const JPH::Shape* a_shape,
                          const JPH::SubShapeID& /*a_leaf*/, const JPH::Body& b,
                          const JPH::Shape* b_shape, const JPH::SubShapeID& /*b_leaf*/) const {
    if (is_plain(a) && is_plain(b)) {
        return true;
    }
    const JPH::uint64 a_number = a_shape->GetUserData();
    const JPH::uint64 b_number = b_shape->GetUserData();
    return a_number == 0 || b_number == 0 ||
           meet(blueprint(id_of(a)).parts[a_number - 1], blueprint(id_of(b)).parts[b_number - 1]);
}

} // namespace karat::jolt
