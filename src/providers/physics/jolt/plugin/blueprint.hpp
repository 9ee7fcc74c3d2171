// The shapes and settings of a body, which never change, and which snapshots share.
#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/ConvexShape.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace karat::jolt {

/// One or more pieces that only their geometry tells apart.
struct Part {
    physics::Surface surface;
    Vec3 top; ///< Where a one-way piece's top faces in its body, and otherwise zero.
};

/// Whether two parts may have a contact.
inline bool meet(const Part& a, const Part& b) {
    return !a.surface.sensor && !b.surface.sensor && (a.surface.layers & b.surface.mask) != 0 &&
           (b.surface.layers & a.surface.mask) != 0;
}

/// Whether a contact whose `normal` leaves a one-way piece is on its top: within 60 degrees.
inline bool is_on_top(JPH::Vec3Arg top, JPH::Vec3Arg normal) {
    return top.Dot(normal) > 0.5F;
}

/// The latest shapes of one box, ball or capsule. Bodies that are alike share theirs, which saves
/// making it again, and keeps it in the processor's cache during a step.
class RecentShapes {
public:
    /// If 0 and -0 were equal, results could depend on what was made before a restore.
    using PoseBits = std::array<std::uint32_t, sizeof(Pose) / sizeof(std::uint32_t)>;

    /// All that such a shape depends on.
    struct Key {
        physics::Form form = physics::Form::Point;
        PoseBits pose{};
        Vec3 half_size;
        float radius = 0;
        float half_length = 0;
        float density = 0;
        bool has_mass = false;
        bool rounded = false;

        friend bool operator==(const Key&, const Key&) = default;
    };

    /// Calls `make()` if it has no such shape.
    JPH::RefConst<JPH::Shape> find(const Key& key, const auto& make) {
        auto* const found = std::ranges::find(entries_, key, &Entry::key);
        if (found != entries_.end() && found->shape != nullptr) {
            return found->shape;
        }
        newest_ = (newest_ + 1) % entries_.size();
        entries_[newest_] = {key, make()};
        return entries_[newest_].shape;
    }

private:
    struct Entry {
        Key key;
        JPH::RefConst<JPH::Shape> shape;
    };

    std::array<Entry, 64> entries_;
    std::size_t newest_ = 0;
};

struct Blueprint {
    Blueprint(const Host& host, RecentShapes& recent, const physics::BodySettings& body,
              std::span<const Piece> pieces);

    /// The user data of each leaf of a shape is one more than its part's index.
    [[nodiscard]] std::uint32_t part_index(const JPH::SubShapeID& leaf) const {
        return parts.size() == 1 ? 0
                                 : static_cast<std::uint32_t>(shape->GetSubShapeUserData(leaf)) - 1;
    }

    physics::BodySettings settings;
    /// A dynamic body's corners are a little rounded, which makes its contacts far cheaper.
    JPH::RefConst<JPH::Shape> shape;
    JPH::RefConst<JPH::Shape> exact_shape; ///< For queries.
    std::vector<Part> parts;
    std::uint32_t layers = 0; ///< Of all its solid parts together.
    std::uint32_t mask = 0;
    std::uint32_t solid_parts = 0;
    bool has_seams = false; ///< Whether it has edges inside a flat surface.
};

/// A sharp solid at the origin, for any form but a mesh.
JPH::RefConst<JPH::ConvexShape> make_probe(const Host& host, const Geometry& geometry);

} // namespace karat::jolt
