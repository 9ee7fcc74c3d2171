#include "providers/physics/box2d/joints.hpp"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>
#include <box2d/b2_world.h>

#include <algorithm>

namespace karat::box2d {
namespace {

/// Box2D counts whole turns, and would unwind them.
float reference_angle(const physics::JointSettings<Space>& settings, const b2Body& body,
                      const b2Body& base) {
    const bool ranged = settings.kind == JointKind::Revolute && settings.limited;
    const double wanted = settings.rotation + (ranged ? (settings.min + settings.max) / 2.0 : 0.0);
    const double excess = static_cast<double>(body.GetAngle()) - base.GetAngle() - wanted;
    return static_cast<float>(settings.rotation + whole_turns(excess));
}

} // namespace

b2Joint* create_joint(const physics::JointSettings<Space>& settings, b2Body& body, b2Body& base,
                      const Units& units) {
    units.require_size(length(widen(settings.anchor)), "a joint's anchor");
    units.require_size(length(widen(settings.base_anchor)), "a joint's base anchor");
    units.require_size(settings.length, "a joint's length");

    const auto create = [&](auto& definition) {
        definition.bodyA = &base;
        definition.bodyB = &body;
        definition.localAnchorA = units.in(settings.base_anchor);
        definition.localAnchorB = units.in(settings.anchor);
        definition.collideConnected = settings.collide;
        b2Joint* joint = body.GetWorld()->CreateJoint(&definition);
        drive_joint(*joint, settings.motor_speed, settings.motor_force, units);
        return joint;
    };
    const float min = settings.limited ? tamed(units.in(settings.min)) : 0;
    const float max = tamed(settings.limited ? units.in(settings.max) : b2_maxFloat);

    if (settings.kind == JointKind::Distance) {
        b2DistanceJointDef definition;
        definition.length = units.in(settings.length);
        const bool rod = !settings.limited && settings.frequency == 0;
        definition.minLength = rod ? definition.length : min;
        definition.maxLength = rod ? definition.length : max;
        b2LinearStiffness(definition.stiffness, definition.damping, tamed(settings.frequency),
                          tamed(settings.damping), &base, &body);
        return create(definition);
    }
    if (settings.kind == JointKind::Revolute) {
        b2RevoluteJointDef definition;
        definition.referenceAngle = reference_angle(settings, body, base);
        definition.enableLimit = settings.limited;
        definition.lowerAngle = settings.min;
        definition.upperAngle = settings.max;
        return create(definition);
    }
    if (settings.kind == JointKind::Prismatic) {
        b2PrismaticJointDef definition;
        definition.referenceAngle = reference_angle(settings, body, base);
        definition.localAxisA = {settings.axis.x, settings.axis.y};
        definition.enableLimit = settings.limited;
        definition.lowerTranslation = min;
        definition.upperTranslation = std::max(min, max);
        return create(definition);
    }
    b2WeldJointDef definition;
    definition.referenceAngle = reference_angle(settings, body, base);
    return create(definition);
}

void drive_joint(b2Joint& joint, float speed, float force, const Units& units) {
    if (joint.GetType() == e_revoluteJoint) {
        auto& hinge = static_cast<b2RevoluteJoint&>(joint);
        hinge.EnableMotor(force > 0);
        hinge.SetMotorSpeed(tamed(speed));
        hinge.SetMaxMotorTorque(units.in(units.in(force)));
    } else if (joint.GetType() == e_prismaticJoint) {
        auto& piston = static_cast<b2PrismaticJoint&>(joint);
        piston.EnableMotor(force > 0);
        piston.SetMotorSpeed(tamed(units.in(speed)));
        piston.SetMaxMotorForce(units.in(force));
    }
}

} // namespace karat::box2d
