// Remembers where things were as the latest tick began, so that frames can be drawn between ticks.
// None of it is simulation state.
#pragma once

#include "ecs/hierarchy.hpp"
#include "ecs/store.hpp"

#include <karat/jobs.hpp>

namespace karat {

class Interpolation {
public:
    Interpolation(Store& store, const Hierarchy& hierarchy)
        : store_(&store), hierarchy_(&hierarchy) {}

    void begin_tick(Jobs& jobs);
    void end_tick();
    /// Makes a tree jump to where the running tick leaves it.
    void skip(Entity root);
    /// Nothing glides until the next tick.
    void reset();

    /// Whether a chunk that last changed at this stamp differs from its previous values. A change
    /// after the tick is shown at once, because its game moves things every frame.
    [[nodiscard]] bool glides(Stamp changed) const {
        return changed > tick_began_ && changed <= tick_ended_;
    }

    /// Whether a frame may be drawn inside the next tick. If not, nothing is copied for it.
    bool wanted = true;

private:
    Store* store_;
    const Hierarchy* hierarchy_;
    Stamp copied_ = 0;
    Stamp tick_began_ = 0;
    Stamp tick_ended_ = 0;
};

} // namespace karat
