#pragma once

#include "render/pose_3d.hpp"

#include <karat/activity.hpp>

namespace karat {

/// The entities that have a component and a Transform3D, and are not hidden.
template <typename T>
class Placed {
public:
    explicit Placed(World& world)
        : world_(&world.impl()), type_(&world_->store.types.get(world.id<T>())),
          query_(&world_->queries.get(
              world.query<const T, const Transform3D, Without<Hidden>>().id())) {}

    /// Calls `function` with each one's entity, its component and where it is drawn.
    template <typename Function>
    void each(float alpha, Function function) const {
        for (const Table* table : query_->tables) {
            const PoseColumn3D poses(*world_, *table);
            for (std::uint32_t row = 0; row < table->size(); ++row) {
                function(table->entities()[row], table->find(*type_)->template as<T>()[row],
                         poses.at(row, alpha));
            }
        }
    }

private:
    const World::Impl* world_;
    const ComponentType* type_;
    const QueryState* query_;
};

} // namespace karat
