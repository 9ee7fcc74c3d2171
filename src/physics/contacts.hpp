// Which pairs of colliders touch, and the events that tell of it.
#pragma once

#include "physics/sensing.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace karat::physics {

template <typename S>
struct Pair : Sensed<S> {
    /// How many of their pieces the provider says touch.
    std::int32_t touches = 0;
};

template <typename S>
class Contacts {
public:
    Contacts(const Entities<S>& entities, Bodies<S>& bodies, float metre)
        : entities_(&entities), bodies_(&bodies), sensing_(bodies, metre) {}

    /// Moves every pair on by a step, and sends the events.
    void update(const StepResult<S>& step);
    [[nodiscard]] std::vector<ContactOf<S>> of(Entity entity);
    [[nodiscard]] bool touching(Entity a, Entity b);

    /// By the lower and then the higher id. It is what a snapshot copies.
    [[nodiscard]] const std::vector<Pair<S>>& pairs() const { return pairs_; }
    void restore(const std::vector<Pair<S>>& pairs);

private:
    /// Something that a step says about a pair.
    struct News {
        Pair<S> pair;
        std::size_t order = 0;
    };

    void gather(const StepResult<S>& step);
    void settle(const Pair<S>* old, std::span<const News> news);
    /// Whether a collider is `entity`, or is part of its body.
    [[nodiscard]] bool belongs_to(Entity collider, Entity entity) const;
    /// The pairs of the colliders that belong to an entity, in order.
    [[nodiscard]] std::span<const std::uint32_t> pairs_of(Entity entity);
    [[nodiscard]] bool wants_stay_events(Entity collider) const;
    /// With the point and normal that it has now.
    [[nodiscard]] ContactOf<S> current(const Pair<S>& pair);

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    Sensing<S> sensing_;
    std::vector<Pair<S>> pairs_;
    /// Each collider's id with the number of each of its pairs. Empty until a tick first needs it.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> by_collider_;
    // Kept between calls for their memory.
    std::vector<News> news_;
    std::vector<Pair<S>> next_;
    std::vector<Touch<S>> touches_;
    std::vector<std::uint32_t> chosen_;
};

} // namespace karat::physics
