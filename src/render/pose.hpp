// Where an entity is drawn: between its last two ticks.
#pragma once

#include "ecs/affine.hpp"
#include "ecs/world_impl.hpp"

#include <cmath>
#include <numbers>

namespace karat {

/// A component's flag, in which a script's column view can put any byte.
inline bool flag_at(const bool& flag) {
    return *reinterpret_cast<const unsigned char*>(&flag) != 0;
}

inline float mix(float from, float to, float alpha) {
    return from + ((to - from) * alpha);
}

inline Vec2 mix(Vec2 from, Vec2 to, float alpha) {
    return from + ((to - from) * alpha);
}

inline Transform2D mix(const Transform2D& from, const Transform2D& to, float alpha) {
    constexpr float half_turn = std::numbers::pi_v<float>;
    float turn = to.rotation - from.rotation;
    if (std::abs(turn) > half_turn) [[unlikely]] {
        turn = std::remainder(turn, 2 * half_turn);
    }
    // Mirroring is a jump: halfway through, the sprite would have no width.
    const auto mix_scale = [&](float a, float b) { return a * b < 0 ? b : mix(a, b, alpha); };
    return {mix(from.x, to.x, alpha), mix(from.y, to.y, alpha), from.rotation + (turn * alpha),
            mix_scale(from.scale_x, to.scale_x), mix_scale(from.scale_y, to.scale_y)};
}

inline WorldTransform2D mix(const WorldTransform2D& from, const WorldTransform2D& to, float alpha) {
    const auto mix_axis = [&](Vec2 a, Vec2 b) {
        return (a.x * b.x) + (a.y * b.y) < 0 ? b : mix(a, b, alpha);
    };
    return {mix_axis(from.x_axis, to.x_axis), mix_axis(from.y_axis, to.y_axis),
            mix(from.position, to.position, alpha)};
}

inline WorldTransform2D to_affine(const WorldTransform2D& transform) {
    return transform;
}

/// The transforms of one chunk, which are Transform2D or WorldTransform2D.
template <typename Transform>
struct ChunkPoses {
    const Transform* current;
    const Transform* previous; ///< Null if the chunk is drawn where it is.
    float alpha;

    [[nodiscard]] Transform at(std::size_t row) const {
        return previous != nullptr ? mix(previous[row], current[row], alpha) : current[row];
    }
};

/// The column that says where a table's entities are in the world.
class PoseColumn {
public:
    /// The table has a Transform2D.
    PoseColumn(const World::Impl& world, const Table& table)
        : interpolation_(&world.interpolation), table_(&table),
          column_(table.find(table.in_hierarchy ? *world.store.transform_2d.world
                                                : *world.store.transform_2d.local)) {}

    [[nodiscard]] Stamp changed(std::uint32_t chunk) const {
        return table_->changed(*column_, chunk);
    }

    [[nodiscard]] bool glides(std::uint32_t chunk) const {
        return interpolation_->glides(changed(chunk));
    }

    /// Calls `function` with the chunk's ChunkPoses.
    template <typename Function>
    [[nodiscard]] auto visit(std::uint32_t chunk, float alpha, Function function) const {
        return table_->in_hierarchy ? function(poses<WorldTransform2D>(chunk, alpha))
                                    : function(poses<Transform2D>(chunk, alpha));
    }

    [[nodiscard]] WorldTransform2D at(std::uint32_t row, float alpha) const {
        return visit(row / chunk_rows, alpha, [&](const auto& poses) -> WorldTransform2D {
            return to_affine(poses.at(row % chunk_rows));
        });
    }

private:
    template <typename Transform>
    [[nodiscard]] ChunkPoses<Transform> poses(std::uint32_t chunk, float alpha) const {
        const std::uint32_t first = chunk * chunk_rows;
        const bool between = alpha < 1 && glides(chunk);
        return {column_->as<Transform>() + first,
                between ? reinterpret_cast<const Transform*>(column_->previous_at(first)) : nullptr,
                alpha};
    }

    const Interpolation* interpolation_;
    const Table* table_;
    const Column* column_;
};

} // namespace karat
