// Casts and overlaps, with results that do not depend on the order in which a provider finds them.
#pragma once

#include "physics/bodies.hpp"

#include <vector>

namespace karat::physics {

template <typename S>
class Queries {
public:
    using Vec = S::Vec;

    Queries(const Entities<S>& entities, Bodies<S>& bodies, float metre)
        : entities_(&entities), bodies_(&bodies), metre_(metre) {}

    [[nodiscard]] HitOf<S> cast_ray(Vec start, Vec end, const PhysicsFilter& filter);
    [[nodiscard]] std::vector<HitOf<S>> cast_ray_all(Vec start, Vec end,
                                                     const PhysicsFilter& filter);
    [[nodiscard]] HitOf<S> cast_shape(const ProbeOf<S>& probe, Vec motion,
                                      const PhysicsFilter& filter);
    [[nodiscard]] std::vector<Entity> overlap_point(Vec point, const PhysicsFilter& filter);
    [[nodiscard]] std::vector<Entity> overlap_shape(const ProbeOf<S>& probe,
                                                    const PhysicsFilter& filter);

    /// Whether every body is paused. The provider then keeps them, but they are not to be found.
    bool frozen = false;

private:
    void drop_frozen();
    [[nodiscard]] PieceList<S> pieces_of(const ProbeOf<S>& probe) const;
    [[nodiscard]] PieceFilter piece_filter(const PhysicsFilter& filter) const;
    /// These two leave what they find in `found_`, nearest first.
    void cast(std::span<const Piece<S>> shape, Vec motion, const PhysicsFilter& filter,
              bool nearest);
    void trace(Vec start, Vec end, const PhysicsFilter& filter, bool nearest);
    [[nodiscard]] HitOf<S> hit(const Found<S>& found, Vec motion) const;
    [[nodiscard]] HitOf<S> first_hit(Vec start, Vec motion) const;
    [[nodiscard]] std::vector<Entity> overlap(std::span<const Piece<S>> shape,
                                              const PhysicsFilter& filter);

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    float metre_;
    std::vector<Found<S>> found_;
};

} // namespace karat::physics
