// Which pairs of colliders touch, and the events that tell of it.
#pragma once

#include "physics/sensing.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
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
    [[nodiscard]] bool touching(Entity a, Entity b) const;

    /// By the lower and then the higher id. It is what a snapshot copies.
    std::vector<Pair<S>> pairs;

private:
    /// Something that a step says about a pair.
    struct News {
        Pair<S> pair;
        std::size_t order = 0;
    };

    void gather(const StepResult<S>& step);
    void settle(const Pair<S>* old, std::span<const News> news);
    /// A test of whether a collider is `entity`, or is part of its body.
    [[nodiscard]] auto belongs_to(Entity entity) const {
        const Store& store = entities_->store;
        const bool is_parent = store.find<Children>(entity, *store.children_type) != nullptr;
        return [this, entity, is_parent](Entity collider) {
            return collider == entity || (is_parent && entities_->owner_of(collider) == entity);
        };
    }
    [[nodiscard]] bool wants_stay_events(Entity collider) const;
    /// With the point and normal that it has now.
    [[nodiscard]] ContactOf<S> current(const Pair<S>& pair);

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    Sensing<S> sensing_;
    // Kept between calls for their memory.
    std::vector<News> news_;
    std::vector<Pair<S>> next_;
    std::vector<Touch<S>> touches_;
};

} // namespace karat::physics
