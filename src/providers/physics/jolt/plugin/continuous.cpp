#include "providers/physics/jolt/plugin/continuous.hpp"

#include "providers/physics/jolt/plugin/collector.hpp"

#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>

namespace karat::jolt {

namespace {

using Path = Continuous::Path;

/// Whether ordinary contacts could miss something in so long a step.
bool is_fast(const JPH::Body& body, JPH::Vec3Arg motion) {
    return motion.Length() > 0.75F * body.GetShape()->GetInnerRadius();
}

/// How much of their paths two bodies go before they are just inside each other.
float free_fraction(const Scene& scene, const Path& path, const Path& other_path) {
    const JPH::Body& body = scene.body(path.body);
    const JPH::Body& other = scene.body(other_path.body);
    const JPH::Vec3 motion = path.motion - other_path.motion;
    if (!(is_fast(body, motion) || (other.IsDynamic() && is_fast(other, motion))) ||
        !body.GetCollisionGroup().CanCollide(other.GetCollisionGroup())) {
        return 1;
    }
    const Blueprint& plan = scene.blueprint(path.body);
    const Blueprint& other_plan = scene.blueprint(other_path.body);
    const float inside = std::min(slop, body.GetShape()->GetInnerRadius() / 4);
    float free = 1;
    auto hits = collect<JPH::CastShapeCollector>([&](const auto& hit, auto& collector) {
        const Part& part = plan.parts[plan.part_index(hit.mSubShapeID1)];
        const Part& other_part = other_plan.parts[other_plan.part_index(hit.mSubShapeID2)];
        const JPH::Vec3 normal = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
        const auto lets_through = [&](const Part& side, const JPH::Body& of, JPH::Vec3Arg outward) {
            return side.surface.one_way &&
                   (hit.mFraction <= 0 ||
                    !is_on_top(of.GetRotation() * to_jolt(side.top), outward));
        };
        const float approach = normal.Dot(motion);
        if (approach > inside && meet(part, other_part) && !lets_through(part, body, normal) &&
            !lets_through(other_part, other, -normal)) {
            free = std::min(free, hit.mFraction + inside / approach);
            collector.UpdateEarlyOutFraction(free);
        }
    });
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    settings.mActiveEdgeMovementDirection = motion;
    const JPH::RShapeCast sweep(body.GetShape(), JPH::Vec3::sOne(),
                                JPH::Mat44::sRotationTranslation(body.GetRotation(), path.start),
                                motion);
    JPH::TransformedShape(other_path.start, other.GetRotation(), other.GetShape(), other.GetID())
        .CastShape(sweep, settings, path.start, hits);
    return free;
}

} // namespace

void Continuous::begin_step(const Scene& scene) {
    paths_.clear();
    for (const BodyId id : scene.continuous()) {
        paths_.push_back({.body = id, .start = scene.body(id).GetCenterOfMassPosition()});
    }
}

void Continuous::end_step(Scene& scene, float seconds) {
    for (Path& path : paths_) {
        const JPH::Body& body = scene.body(path.body);
        path.motion = body.GetCenterOfMassPosition() - path.start;
        path.bounds = body.GetWorldSpaceBounds();
        path.bounds.Translate(-path.motion);
        path.bounds.Encapsulate(body.GetWorldSpaceBounds());
    }
    std::erase_if(paths_,
                  [&](const Path& path) { return !is_fast(scene.body(path.body), path.motion); });

    for (auto path = paths_.begin(); path != paths_.end(); ++path) {
        stop_at_slow_bodies(scene, *path, seconds);
        for (Path& other : std::span(path + 1, paths_.end())) {
            if (path->bounds.Overlaps(other.bounds)) {
                const float free = free_fraction(scene, *path, other);
                path->free = std::min(path->free, free);
                other.free = std::min(other.free, free);
            }
        }
    }
    for (const Path& path : paths_) {
        if (path.free < 1) {
            const JPH::Body& body = scene.body(path.body);
            scene.place(path.body, body.GetPosition() - path.motion * (1 - path.free),
                        body.GetRotation());
        }
    }
}

void Continuous::stop_at_slow_bodies(const Scene& scene, Path& path, float seconds) const {
    auto near = collect<JPH::CollideShapeBodyCollector>([&](const JPH::BodyID& id, auto&) {
        const JPH::Body& other = scene.body(id.GetIndex());
        if (other.GetWorldSpaceBounds().Overlaps(path.bounds) &&
            !std::ranges::binary_search(paths_, id.GetIndex(), {}, &Path::body)) {
            const JPH::Vec3 motion = other.GetLinearVelocity() * seconds;
            const Path other_path{.body = id.GetIndex(),
                                  .start = other.GetCenterOfMassPosition() - motion,
                                  .motion = motion};
            path.free = std::min(path.free, free_fraction(scene, path, other_path));
        }
    });
    scene.broad_phase().CollideAABox(path.bounds, near, Trees(still_layer, moving_layer));
}

} // namespace karat::jolt
