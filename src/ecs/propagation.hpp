// Keeps world transforms up to date.
//
// A plan lists the hierarchy's rows with parents before children, in runs that each lie in one
// chunk. It is rebuilt only when the hierarchy's shape changes. A run is recomputed when its own
// chunk or a chunk that holds one of its parents has changed, so a still world costs nothing.
#pragma once

#include "ecs/hierarchy.hpp"
#include "ecs/store.hpp"

#include <karat/transform.hpp>

#include <vector>

namespace karat {

template <typename Local, typename Derived>
class Propagation {
public:
    Propagation(Store& store, const Hierarchy& hierarchy, TransformTypes types)
        : store_(&store), hierarchy_(&hierarchy), types_(types) {}

    /// Recomputes what has changed after `since`.
    void run(Stamp since);
    /// An entity's world transform from the local ones alone, equal to what `run` would give.
    [[nodiscard]] Derived evaluate(Entity entity) const;

private:
    struct Run {
        const Table* table;
        const Column* local;
        const Column* links; ///< Null for roots.
        Column* world;
        std::uint32_t first_row;
        std::uint32_t row_count;
        std::uint32_t input_count; ///< How many of `inputs_` are this run's.
    };

    void plan();
    void plan_with_ancestors(Entity entity);
    void plan_row(Entity entity, Entity ancestor);
    [[nodiscard]] Entity ancestor_of(Entity entity) const;
    [[nodiscard]] bool anything_changed(Stamp since) const;

    Store* store_;
    const Hierarchy* hierarchy_;
    TransformTypes types_;

    std::uint64_t planned_version_ = 0;
    std::vector<const Table*> tables_;
    std::vector<Run> runs_;
    /// For each planned row, its parent's world transform.
    std::vector<const Derived*> parents_;
    /// For each run, the stamps of the chunks that hold its parents.
    std::vector<const Stamp*> inputs_;
    std::vector<bool> planned_;
    std::vector<Entity> waiting_;
};

using Propagation2D = Propagation<Transform2D, WorldTransform2D>;
using Propagation3D = Propagation<Transform3D, WorldTransform3D>;

} // namespace karat
