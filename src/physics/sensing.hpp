// Finds what sensors overlap and what characters touch. Providers report neither.
#pragma once

#include "physics/bodies.hpp"

#include <vector>

namespace karat::physics {

template <typename S>
struct Sensed {
    ContactOf<S> contact;
    BodyId body_a = no_body;
    BodyId body_b = no_body;
};

template <typename S>
class Sensing {
public:
    Sensing(Bodies<S>& bodies, float metre) : bodies_(&bodies), metre_(metre) {}

    /// Looks after a step. A pair may be found more than once.
    const std::vector<Sensed<S>>& look();
    /// Whether the latest look passed over this pair, because neither of the two has moved.
    [[nodiscard]] bool passed_over(const Sensed<S>& pair) const;

private:
    [[nodiscard]] bool is_stirred(const BodyRecord<S>& record) const;
    bool fewer_have_moved();
    void look_from(BodyId id);
    void look_from(BodyId id, const Piece<S>& piece);

    Bodies<S>* bodies_;
    float metre_;
    /// Whether it looks from the bodies that have moved, and not from every sensor.
    bool from_stirred_ = false;
    std::vector<BodyId> stirred_;
    std::vector<Found<S>> found_;
    std::vector<Sensed<S>> sensed_;
};

} // namespace karat::physics
