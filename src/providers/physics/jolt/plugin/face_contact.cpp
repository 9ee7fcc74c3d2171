#include "providers/physics/jolt/plugin/face_contact.hpp"

#include <algorithm>
#include <cfloat>

namespace karat::jolt {

namespace {

using Face = JPH::CollideShapeResult::Face;

/// One convex side of a meeting: a solid, or else just the triangle that is its face.
class Side {
public:
    Side(const JPH::Shape& shape, JPH::Mat44Arg centre, const Face& face)
        : centre_(centre), shape_(shape), face_(face) {
        if (shape.GetType() == JPH::EShapeType::Convex) {
            solid_ = static_cast<const JPH::ConvexShape&>(shape).GetSupportFunction(
                JPH::ConvexShape::ESupportMode::IncludeConvexRadius, buffer_, JPH::Vec3::sOne());
        }
    }

    /// How far it goes in a direction.
    [[nodiscard]] float reach(JPH::Vec3Arg direction) const {
        if (solid_ != nullptr) {
            return direction.Dot(centre_ *
                                 solid_->GetSupport(centre_.Multiply3x3Transposed(direction)));
        }
        return std::max(
            {direction.Dot(face_[0]), direction.Dot(face_[1]), direction.Dot(face_[2])});
    }

    [[nodiscard]] bool is_sharp() const { return face_.size() >= 3; }

    /// Calls `visit(normal)` for the face that Jolt gave, and for the one that `point` is on.
    void for_each_face(JPH::Vec3Arg point, const auto& visit) const {
        if (!is_sharp()) {
            return;
        }
        if (solid_ != nullptr) {
            visit(centre_.Multiply3x3(shape_.GetSurfaceNormal(
                JPH::SubShapeID(), centre_.InversedRotationTranslation() * point)));
        }
        const JPH::Vec3 normal = (face_[1] - face_[0]).Cross(face_[2] - face_[0]);
        if (normal.LengthSq() > FLT_MIN) {
            visit(normal.Normalized());
        }
    }

private:
    JPH::ConvexShape::SupportBuffer buffer_;
    JPH::Mat44 centre_;
    const JPH::Shape& shape_;
    const Face& face_;
    const JPH::ConvexShape::Support* solid_ = nullptr;
};

/// Jolt goes down only one level at a time.
JPH::TransformedShape leaf_of(JPH::TransformedShape shape, JPH::SubShapeID path) {
    while (shape.mShape->GetType() == JPH::EShapeType::Compound ||
           shape.mShape->GetType() == JPH::EShapeType::Decorated) {
        JPH::SubShapeID rest;
        shape = shape.GetSubShapeTransformedShape(path, rest);
        path = rest;
    }
    return shape;
}

} // namespace

std::optional<Separation> find_face_contact(const JPH::ConvexShape& probe,
                                            JPH::Mat44Arg probe_centre,
                                            const JPH::TransformedShape& body, JPH::Vec3Arg origin,
                                            const JPH::CollideShapeResult& hit) {
    const JPH::TransformedShape leaf = leaf_of(body, hit.mSubShapeID2);
    const Side moving(probe, probe_centre, hit.mShape1Face);
    const Side piece(*leaf.mShape, leaf.GetCenterOfMassTransform().PostTranslated(-origin),
                     hit.mShape2Face);
    const auto gap_along = [&](JPH::Vec3Arg normal) {
        return -moving.reach(-normal) - piece.reach(normal);
    };

    constexpr float tolerance = 1e-4F;
    constexpr float error_of_sharp_depths = 2e-3F;
    const bool both_sharp = moving.is_sharp() && piece.is_sharp();
    float least_gap =
        -hit.mPenetrationDepth -
        (both_sharp && hit.mPenetrationDepth != 0 ? error_of_sharp_depths : tolerance);
    if (hit.mPenetrationAxis.LengthSq() > FLT_MIN) {
        least_gap = std::max(least_gap, gap_along(-hit.mPenetrationAxis.Normalized()) - tolerance);
    }

    std::optional<Separation> best;
    const auto consider = [&](JPH::Vec3Arg normal) {
        if (const float gap = gap_along(normal); gap >= least_gap) {
            best = {normal, gap};
            least_gap = gap + tolerance / 10; // Of faces that are as good, the piece's comes first.
        }
    };
    piece.for_each_face(hit.mContactPointOn2, consider);
    moving.for_each_face(hit.mContactPointOn1, [&](JPH::Vec3Arg normal) { consider(-normal); });
    return best;
}

} // namespace karat::jolt
