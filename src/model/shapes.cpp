#include "model/mesh_data.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <span>

namespace karat::model {

namespace {

/// Joins the last `rows` of `columns` vertices, which run rightward and then down as seen from
/// outside. Triangles that have two corners in one place, as at a pole, are left out.
void join_grid(MeshArrays& arrays, std::uint32_t columns, std::uint32_t rows) {
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const std::vector<Vec3>& at = arrays.positions;
        if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) {
            arrays.indices.insert(arrays.indices.end(), {a, b, c});
        }
    };
    const auto first = static_cast<std::uint32_t>(arrays.positions.size()) - columns * rows;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t top = first + row * columns + column;
            const std::uint32_t bottom = top + columns;
            add_triangle(top, bottom, bottom + 1);
            add_triangle(top, bottom + 1, top + 1);
        }
    }
}

/// A rectangle that the image covers once. `right` and `down` are its whole sides.
void add_sheet(MeshArrays& arrays, Vec3 middle, Vec3 right, Vec3 down, std::uint32_t cells) {
    const Vec3 normal = math::cross3(math::normalize3(down), math::normalize3(right));
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const Vec2 uv = Vec2{static_cast<float>(column), static_cast<float>(row)} /
                            static_cast<float>(cells);
            arrays.positions.push_back(middle + right * (uv.x - 0.5F) + down * (uv.y - 0.5F));
            arrays.normals.push_back(normal);
            arrays.uvs[0].push_back(uv);
        }
    }
    join_grid(arrays, cells + 1, cells + 1);
}

/// A point of the outline that is turned about the y axis. Each x is away from the axis.
struct Ring {
    Vec2 point;
    Vec2 normal;
    float v = 0;
};

/// `rings` run from top to bottom. The image's seam is at the back.
void add_turned(MeshArrays& arrays, std::span<const Ring> rings, std::int32_t segments) {
    for (const Ring& ring : rings) {
        for (std::int32_t segment = 0; segment <= segments; ++segment) {
            // Both sides of the seam get the very same numbers, so that it does not crack.
            const double angle = 2 * math::pi * (segment % segments) / segments;
            const Vec3 outward{static_cast<float>(-math::sin(angle)), 0,
                               static_cast<float>(-math::cos(angle))};
            arrays.positions.push_back(outward * ring.point.x + Vec3{0, ring.point.y, 0});
            arrays.normals.push_back(outward * ring.normal.x + Vec3{0, ring.normal.y, 0});
            arrays.uvs[0].push_back(
                {static_cast<float>(segment) / static_cast<float>(segments), ring.v});
        }
    }
    join_grid(arrays, static_cast<std::uint32_t>(segments) + 1,
              static_cast<std::uint32_t>(rings.size()));
}

/// A disc that faces up or down, as `y` does, with the image laid flat on it.
void add_cap(MeshArrays& arrays, float radius, float y, std::int32_t segments) {
    const float facing = y > 0 ? 1 : -1;
    const Ring middle{{0, y}, {0, facing}};
    const Ring rim{{radius, y}, {0, facing}};
    const std::size_t first = arrays.positions.size();
    add_turned(arrays, y > 0 ? std::array{middle, rim} : std::array{rim, middle}, segments);
    for (std::size_t index = first; index < arrays.positions.size(); ++index) {
        const Vec3 point = arrays.positions[index] / radius;
        arrays.uvs[0][index] = Vec2{1 + point.x, 1 + point.z * facing} / 2;
    }
}

} // namespace

MeshArrays cube_arrays(Vec3 size) {
    const Vec3 x{size.x, 0, 0};
    const Vec3 y{0, size.y, 0};
    const Vec3 z{0, 0, size.z};
    MeshArrays arrays;
    add_sheet(arrays, z / 2, x, -y, 1);
    add_sheet(arrays, -z / 2, -x, -y, 1);
    add_sheet(arrays, x / 2, -z, -y, 1);
    add_sheet(arrays, -x / 2, z, -y, 1);
    add_sheet(arrays, y / 2, x, z, 1);
    add_sheet(arrays, -y / 2, x, -z, 1);
    return arrays;
}

MeshArrays sphere_arrays(float radius, std::int32_t segments) {
    return capsule_arrays(radius, 2 * radius, segments);
}

MeshArrays plane_arrays(Vec2 size, std::int32_t cells) {
    MeshArrays arrays;
    add_sheet(arrays, {}, {size.x, 0, 0}, {0, 0, size.y}, static_cast<std::uint32_t>(cells));
    return arrays;
}

MeshArrays cylinder_arrays(float radius, float height, std::int32_t segments) {
    const std::array side{Ring{{radius, height / 2}, {1, 0}, 0},
                          Ring{{radius, -height / 2}, {1, 0}, 1}};
    MeshArrays arrays;
    add_turned(arrays, side, segments);
    add_cap(arrays, radius, height / 2, segments);
    add_cap(arrays, radius, -height / 2, segments);
    return arrays;
}

MeshArrays capsule_arrays(float radius, float height, std::int32_t segments) {
    const std::int32_t steps = (segments + 3) / 4;
    const float half_side = std::max(height / 2 - radius, 0.0F);
    const double outline = math::pi * radius + 2 * half_side;
    std::vector<Ring> rings;
    for (std::int32_t step = 0; step <= steps; ++step) {
        const double angle = math::pi / 2 * step / steps;
        const Vec2 normal{static_cast<float>(math::sin(angle)),
                          step == steps ? 0 : static_cast<float>(math::cos(angle))};
        rings.push_back({normal * radius + Vec2{0, half_side}, normal,
                         static_cast<float>(angle * radius / outline)});
    }
    // The lower half mirrors the upper. A sphere's halves share their equator.
    for (std::int32_t step = half_side > 0 ? steps : steps - 1; step >= 0; --step) {
        const Ring upper = rings[static_cast<std::size_t>(step)];
        rings.push_back(
            {{upper.point.x, -upper.point.y}, {upper.normal.x, -upper.normal.y}, 1 - upper.v});
    }
    MeshArrays arrays;
    add_turned(arrays, rings, segments);
    return arrays;
}

} // namespace karat::model
