#include "providers/physics/jolt/plugin/joint.hpp"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>

#include <algorithm>

namespace karat::jolt {

namespace {

/// In Jolt's settings, 1 is the base and 2 is the body.
class JointMaker {
public:
    JointMaker(const JointSettings& joint, JPH::Body& body, JPH::Body& base)
        : joint_(joint), body_(body), base_(base), to_body_(to_jolt(joint.rotation).Conjugated()),
          axis_(to_jolt(joint.axis).NormalizedOr(JPH::Vec3::sAxisX())),
          across_(axis_.GetNormalizedPerpendicular()) {}

    [[nodiscard]] JPH::TwoBodyConstraint* distance(float min, float max, float frequency) const {
        JPH::DistanceConstraintSettings settings;
        anchor(settings);
        settings.mMinDistance = std::max(min, 0.0F);
        settings.mMaxDistance = std::max(max, 0.0F);
        settings.mLimitsSpringSettings = {JPH::ESpringMode::FrequencyAndDamping, frequency,
                                          joint_.damping};
        return settings.Create(base_, body_);
    }

    [[nodiscard]] JPH::TwoBodyConstraint* hinge() const {
        JPH::HingeConstraintSettings settings;
        anchor(settings);
        settings.mHingeAxis1 = axis_;
        settings.mHingeAxis2 = to_body_ * axis_;
        const float zero = limit(settings, (joint_.min + joint_.max) / 2);
        settings.mNormalAxis1 = JPH::Quat::sRotation(axis_, zero) * across_;
        settings.mNormalAxis2 = to_body_ * across_;
        return settings.Create(base_, body_);
    }

    [[nodiscard]] JPH::TwoBodyConstraint* slider() const {
        JPH::SliderConstraintSettings settings;
        anchor(settings);
        settings.mPoint1 += axis_ * limit(settings, JPH::Clamp(0.0F, joint_.min, joint_.max));
        settings.mSliderAxis1 = axis_;
        settings.mSliderAxis2 = to_body_ * axis_;
        settings.mNormalAxis1 = across_;
        settings.mNormalAxis2 = to_body_ * across_;
        return settings.Create(base_, body_);
    }

    [[nodiscard]] JPH::TwoBodyConstraint* weld() const {
        JPH::FixedConstraintSettings settings;
        anchor(settings);
        settings.mAxisX2 = to_body_.RotateAxisX();
        settings.mAxisY2 = to_body_.RotateAxisY();
        return settings.Create(base_, body_);
    }

private:
    void anchor(auto& settings) const {
        settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
        settings.mPoint1 = to_jolt(joint_.base_anchor) - base_.GetShape()->GetCenterOfMass();
        settings.mPoint2 = to_jolt(joint_.anchor) - body_.GetShape()->GetCenterOfMass();
    }

    /// Jolt's limits must include 0, so they are measured from a `zero` between them. Returns that,
    /// or 0 if there are none.
    float limit(auto& settings, float zero) const {
        if (!joint_.limited) {
            return 0;
        }
        settings.mLimitsMin = joint_.min - zero;
        settings.mLimitsMax = joint_.max - zero;
        return zero;
    }

    const JointSettings& joint_;
    JPH::Body& body_;
    JPH::Body& base_;
    JPH::Quat to_body_;
    JPH::Vec3 axis_;
    JPH::Vec3 across_;
};

} // namespace

Constraints make_constraints(JointId joint, const JointSettings& settings, JPH::Body& body,
                             JPH::Body& base) {
    const JointMaker maker(settings, body, base);
    Constraints constraints;
    switch (settings.kind) {
    case JointKind::Distance:
        if (settings.frequency > 0 || !settings.limited) {
            constraints.push_back(
                maker.distance(settings.length, settings.length, settings.frequency));
        }
        if (settings.limited) {
            constraints.push_back(maker.distance(settings.min, settings.max, 0));
        }
        break;
    case JointKind::Revolute:
        constraints.push_back(maker.hinge());
        break;
    case JointKind::Prismatic:
        constraints.push_back(maker.slider());
        break;
    case JointKind::Fixed:
        constraints.push_back(maker.weld());
        break;
    }
    // Otherwise their order would be that of Jolt's list, which a restore does not bring back.
    for (JPH::uint index = 0; index < constraints.size(); ++index) {
        constraints[index]->SetConstraintPriority(joint * Constraints::Capacity + index);
    }
    apply_motor(constraints, settings);
    return constraints;
}

void apply_motor(const Constraints& constraints, const JointSettings& settings) {
    const auto state =
        settings.motor_force > 0 ? JPH::EMotorState::Velocity : JPH::EMotorState::Off;
    if (settings.kind == JointKind::Revolute) {
        auto& hinge = static_cast<JPH::HingeConstraint&>(*constraints[0]);
        hinge.GetMotorSettings().SetTorqueLimit(settings.motor_force);
        hinge.SetTargetAngularVelocity(settings.motor_speed);
        hinge.SetMotorState(state);
    } else if (settings.kind == JointKind::Prismatic) {
        auto& slider = static_cast<JPH::SliderConstraint&>(*constraints[0]);
        slider.GetMotorSettings().SetForceLimit(settings.motor_force);
        slider.SetTargetVelocity(settings.motor_speed);
        slider.SetMotorState(state);
    }
}

} // namespace karat::jolt
