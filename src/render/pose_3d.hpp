// Where a 3D entity is drawn: between its last two ticks.
#pragma once

#include "render/pose.hpp"

namespace karat {

inline Vec3 mix(Vec3 from, Vec3 to, float alpha) {
    return from + ((to - from) * alpha);
}

/// An axis turns without shrinking on its way. One that turns right round jumps.
inline Vec3 mix_axis(Vec3 from, Vec3 to, float alpha) {
    const auto dot = [](Vec3 a, Vec3 b) { return (a.x * b.x) + (a.y * b.y) + (a.z * b.z); };
    if (from == to || dot(from, to) <= 0) {
        return to;
    }
    const Vec3 between = mix(from, to, alpha);
    return between * std::sqrt(mix(dot(from, from), dot(to, to), alpha) / dot(between, between));
}

inline WorldTransform3D mix(const WorldTransform3D& from, const WorldTransform3D& to, float alpha) {
    return {mix_axis(from.x_axis, to.x_axis, alpha), mix_axis(from.y_axis, to.y_axis, alpha),
            mix_axis(from.z_axis, to.z_axis, alpha), mix(from.position, to.position, alpha)};
}

/// The column that says where a table's 3D entities are in the world.
class PoseColumn3D {
public:
    /// The table has a Transform3D.
    PoseColumn3D(const World::Impl& world, const Table& table)
        : interpolation_(&world.interpolation), table_(&table),
          column_(table.find(table.in_hierarchy ? *world.store.transform_3d.world
                                                : *world.store.transform_3d.local)) {}

    [[nodiscard]] Stamp changed() const { return table_->changed(*column_); }
    [[nodiscard]] Stamp changed(std::uint32_t chunk) const {
        return table_->changed(*column_, chunk);
    }

    [[nodiscard]] bool glides(std::uint32_t chunk, float alpha) const {
        return alpha < 1 && column_->previous && interpolation_->glides(changed(chunk));
    }

    [[nodiscard]] WorldTransform3D at(std::uint32_t row, float alpha) const {
        const WorldTransform3D current = read(column_->at(row));
        return glides(row / chunk_rows, alpha)
                   ? mix(read(column_->previous_at(row)), current, alpha)
                   : current;
    }

private:
    [[nodiscard]] WorldTransform3D read(const std::byte* value) const {
        return table_->in_hierarchy ? *reinterpret_cast<const WorldTransform3D*>(value)
                                    : to_affine(*reinterpret_cast<const Transform3D*>(value));
    }

    const Interpolation* interpolation_;
    const Table* table_;
    const Column* column_;
};

} // namespace karat
