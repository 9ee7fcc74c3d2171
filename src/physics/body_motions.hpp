// What a character may know of the bodies around it, and do to them.
#pragma once

#include "physics/bodies.hpp"

#include <vector>

namespace karat::physics {

template <typename S>
class BodyMotions {
public:
    /// `targets` is by body id, and counts for kinematic bodies and characters.
    BodyMotions(Bodies<S>& bodies, const std::vector<Pose<S>>& targets, float seconds)
        : bodies_(&bodies), targets_(&targets), seconds_(seconds) {}

    /// Where queries find it.
    [[nodiscard]] Pose<S> pose(BodyId body) const { return record(body).pose; }
    /// Where it will be after this step. For a dynamic body that is an estimate.
    [[nodiscard]] Pose<S> next_pose(BodyId body) const {
        if (kind(body) == BodyKind::Kinematic) {
            return (*targets_)[body];
        }
        return advance(pose(body), motion(body), seconds_);
    }
    [[nodiscard]] BodyKind kind(BodyId body) const { return record(body).settings.kind; }
    [[nodiscard]] bool is_character(BodyId body) const {
        return record(body).role == Role::Character;
    }
    [[nodiscard]] bool is_attachment(BodyId body) const {
        return record(body).role == Role::Attachment;
    }
    /// Of a dynamic body.
    [[nodiscard]] float mass(BodyId body) const { return bodies_->provider().mass(body).kilograms; }
    /// As its component says. A kinematic body may also move by a change to its transform.
    [[nodiscard]] Motion<S> motion(BodyId body) const {
        return kind(body) == BodyKind::Static ? Motion<S>{} : record(body).motion;
    }
    /// Gives a dynamic body an impulse at a point of the world.
    void push(BodyId body, S::Vec impulse, S::Vec point) {
        Provider<S>& provider = bodies_->provider();
        (*bodies_)[body].motion = provider.apply_impulse(
            body, {impulse, cross(point - provider.mass(body).centre, impulse)});
    }

private:
    [[nodiscard]] const BodyRecord<S>& record(BodyId body) const { return (*bodies_)[body]; }

    Bodies<S>* bodies_;
    const std::vector<Pose<S>>* targets_;
    float seconds_;
};

} // namespace karat::physics
