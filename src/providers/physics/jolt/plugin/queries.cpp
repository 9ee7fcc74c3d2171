#include "providers/physics/jolt/plugin/queries.hpp"

#include "providers/physics/jolt/plugin/collector.hpp"
#include "providers/physics/jolt/plugin/face_contact.hpp"

#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>
#include <optional>

namespace karat::jolt {

namespace {

/// A body that a query may find.
class Candidate {
public:
    Candidate(const Scene& scene, const JPH::BodyID& id, const physics::PieceFilter& filter)
        : id_(id.GetIndex()), body_(scene.body(id_)), blueprint_(scene.blueprint(id_)),
          filter_(filter),
          shape_(body_.GetCenterOfMassPosition(), body_.GetRotation(), blueprint_.exact_shape, id) {
    }

    [[nodiscard]] const JPH::TransformedShape& shape() const { return shape_; }

    [[nodiscard]] bool is_wanted() const {
        return std::ranges::any_of(
            blueprint_.parts, [&](const Part& part) { return filter_.accepts(id_, part.surface); });
    }

    /// Nothing if the filter refuses that piece.
    [[nodiscard]] std::optional<Found> describe(const JPH::SubShapeID& leaf, JPH::Vec3Arg point,
                                                JPH::Vec3Arg normal) const {
        const Part& part = blueprint_.parts[blueprint_.part_index(leaf)];
        if (!filter_.accepts(id_, part.surface)) {
            return std::nullopt;
        }
        return Found{.body = id_,
                     .entity = part.surface.entity,
                     .sensor = part.surface.sensor,
                     .top = to_karat(body_.GetRotation() * to_jolt(part.top)),
                     .point = to_karat(point),
                     .normal = to_karat(normal)};
    }

    /// The normal and gap of a hit, which like `probe_centre` is relative to `origin`.
    [[nodiscard]] Separation measure(const JPH::ConvexShape& probe, JPH::Mat44Arg probe_centre,
                                     JPH::Vec3Arg origin,
                                     const JPH::CollideShapeResult& hit) const {
        if (const auto exact = find_face_contact(probe, probe_centre, shape_, origin, hit)) {
            return *exact;
        }
        return {-hit.mPenetrationAxis.NormalizedOr(-JPH::Vec3::sAxisY()), -hit.mPenetrationDepth};
    }

private:
    BodyId id_;
    const JPH::Body& body_;
    const Blueprint& blueprint_;
    const physics::PieceFilter& filter_;
    JPH::TransformedShape shape_;
};

/// The broad phase's bounds are loose by an amount that a restore does not bring back. Asking it
/// for a little more leaves every close call to the shapes.
JPH::AABox widened(JPH::AABox bounds, float margin = 0) {
    const float size = JPH::Vec3::sMax(bounds.mMin.Abs(), bounds.mMax.Abs()).ReduceMax();
    bounds.ExpandBy(JPH::Vec3::sReplicate(margin + 1e-3F + size * 1e-6F));
    return bounds;
}

Trees trees_for(const physics::PieceFilter& filter) {
    return {still_layer, filter.sensors ? ghost_layer : moving_layer};
}

JPH::Mat44 centre_of(const JPH::Shape& probe, const Pose& pose) {
    return JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position))
        .PreTranslated(probe.GetCenterOfMass());
}

class Sweep {
public:
    Sweep(const Scene& scene, JPH::Vec3Arg motion, const physics::PieceFilter& filter, bool nearest,
          std::vector<Found>& found)
        : motion_(motion), scene_(scene), filter_(filter), found_(found), nearest_(nearest) {}

    void ray(JPH::Vec3Arg start) {
        const JPH::RRayCast line(start, motion_);
        JPH::RayCastSettings settings;
        settings.mTreatConvexAsSolid = false;
        for_each_candidate({start, start}, [&](const Candidate& candidate) {
            auto hits = collect<JPH::CastRayCollector>([&](const auto& hit, auto& collector) {
                const JPH::Vec3 point = line.GetPointOnRay(hit.mFraction);
                const JPH::Vec3 normal =
                    candidate.shape().GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point);
                keep(candidate.describe(hit.mSubShapeID2, point, normal), hit.mFraction, collector);
            });
            hits.UpdateEarlyOutFraction(reach_);
            candidate.shape().CastRay(line, settings, hits);
        });
    }

    void shape(const JPH::ConvexShape& probe, const Pose& pose) {
        const JPH::RShapeCast sweep(&probe, JPH::Vec3::sOne(), centre_of(probe, pose), motion_);
        const JPH::Vec3 origin = sweep.mCenterOfMassStart.GetTranslation();
        JPH::ShapeCastSettings settings;
        settings.mUseShrunkenShapeAndConvexRadius = true;
        settings.mReturnDeepestPoint = true;
        settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
        // Jolt would tell which way the probe is heading by its rough normal.
        settings.mBackFaceModeConvex = JPH::EBackFaceMode::CollideWithBackFaces;
        // Rounding alone must not turn sliding along a face into heading into it.
        const float least_approach = motion_.Length() * 1e-5F;
        for_each_candidate(sweep.mShapeWorldBounds, [&](const Candidate& candidate) {
            auto hits = collect<JPH::CastShapeCollector>([&](const auto& hit, auto& collector) {
                const auto centre =
                    sweep.mCenterOfMassStart.GetRotation().PostTranslated(motion_ * hit.mFraction);
                const auto [normal, gap] = candidate.measure(probe, centre, origin, hit);
                const float approach = -normal.Dot(motion_);
                if (approach > least_approach && gap <= approach * (1 - hit.mFraction) + 1e-6F) {
                    keep(
                        candidate.describe(hit.mSubShapeID2, origin + hit.mContactPointOn2, normal),
                        hit.mFraction + gap / approach, collector);
                }
            });
            hits.UpdateEarlyOutFraction(reach_);
            candidate.shape().CastShape(sweep, settings, origin, hits);
        });
    }

private:
    void for_each_candidate(const JPH::AABox& bounds, const auto& visit) {
        auto bodies = collect<JPH::CastShapeBodyCollector>([&](const auto& hit, auto& collector) {
            if (const Candidate candidate(scene_, hit.mBodyID, filter_); candidate.is_wanted()) {
                visit(candidate);
                collector.UpdateEarlyOutFraction(reach_);
            }
        });
        scene_.broad_phase().CastAABox({widened(bounds), motion_}, bodies, trees_for(filter_));
    }

    void keep(std::optional<Found> piece, float fraction, auto& collector) {
        if (!piece) {
            return;
        }
        piece->fraction = std::clamp(fraction, 0.0F, 1.0F);
        found_.push_back(*piece);
        if (nearest_) {
            constexpr float just_as_near = 1e-4F;
            reach_ = std::min(reach_, piece->fraction + just_as_near);
            collector.UpdateEarlyOutFraction(reach_);
        }
    }

    JPH::Vec3 motion_;
    const Scene& scene_;
    const physics::PieceFilter& filter_;
    std::vector<Found>& found_;
    float reach_ = JPH::CollisionCollectorTraitsCastRay::InitialEarlyOutFraction;
    bool nearest_;
};

} // namespace

void cast(const Host& host, const Scene& scene, const Geometry& shape, JPH::Vec3Arg motion,
          const physics::PieceFilter& filter, bool nearest, std::vector<Found>& found) {
    if (motion == JPH::Vec3::sZero()) {
        return;
    }
    Sweep sweep(scene, motion, filter, nearest, found);
    if (shape.form == physics::Form::Point) {
        sweep.ray(to_jolt(shape.pose.position));
    } else {
        sweep.shape(*make_probe(host, shape), shape.pose);
    }
}

void overlap(const Host& host, const Scene& scene, const Geometry& shape, float margin,
             const physics::PieceFilter& filter, std::vector<Found>& found) {
    const JPH::RefConst<JPH::ConvexShape> probe = make_probe(host, shape);
    const JPH::Mat44 centre = centre_of(*probe, shape.pose);
    const JPH::Vec3 origin = centre.GetTranslation();
    JPH::CollideShapeSettings settings;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    settings.mMaxSeparationDistance = std::max(margin, 0.0F);
    auto bodies = collect<JPH::CollideShapeBodyCollector>([&](const JPH::BodyID& id, auto&) {
        const Candidate candidate(scene, id, filter);
        if (!candidate.is_wanted()) {
            return;
        }
        auto hits = collect<JPH::CollideShapeCollector>([&](const auto& hit, auto&) {
            const auto [normal, gap] = candidate.measure(*probe, centre.GetRotation(), origin, hit);
            std::optional<Found> piece =
                candidate.describe(hit.mSubShapeID2, origin + hit.mContactPointOn2, normal);
            if (piece && gap <= margin) {
                piece->depth = -gap;
                found.push_back(*piece);
            }
        });
        candidate.shape().CollideShape(probe, JPH::Vec3::sOne(), centre, settings, origin, hits);
    });
    const JPH::AABox bounds = probe->GetWorldSpaceBounds(centre, JPH::Vec3::sOne());
    scene.broad_phase().CollideAABox(widened(bounds, settings.mMaxSeparationDistance), bodies,
                                     trees_for(filter));
}

} // namespace karat::jolt
