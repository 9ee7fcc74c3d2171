// Normals and tangents for vertices that come without them.
#include "model/mesh_steps.hpp"
#include "model/vectors.hpp"

#include <numeric>

namespace karat::model {

namespace {

using Corners = std::array<Vector, 3>;

Corners corners_at(const Primitive& primitive, std::size_t first) {
    const auto position = [&](std::size_t corner) {
        return wide(primitive.vertices[primitive.indices[first + corner]].position);
    };
    return {position(0), position(1), position(2)};
}

Vector area_normal(const Corners& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

Vector unit_or_up(Vector direction) {
    return direction == Vector{} ? Vector{0, 1, 0} : unit(direction);
}

/// Where a triangle's image runs. Both are zero if the image has no area on it.
struct ImageAxes {
    Vector right;
    Vector up;
};

ImageAxes image_axes(const Primitive& primitive, std::size_t first, std::uint32_t uv_set) {
    const auto uv = [&](std::size_t corner) {
        const Vec2 point = primitive.vertices[primitive.indices[first + corner]].uv[uv_set];
        return Vector{point.x, point.y, 0};
    };
    const Vector step_1 = uv(1) - uv(0);
    const Vector step_2 = uv(2) - uv(0);
    const double area = cross(step_1, step_2).z;
    if (area == 0) {
        return {};
    }
    const Corners corners = corners_at(primitive, first);
    const Vector edge_1 = (corners[1] - corners[0]) * std::copysign(1.0, area);
    const Vector edge_2 = (corners[2] - corners[0]) * std::copysign(1.0, area);
    // Up the image is toward a smaller v.
    return {.right = edge_1 * step_2.y - edge_2 * step_1.y,
            .up = edge_1 * step_2.x - edge_2 * step_1.x};
}

struct TangentSum {
    Vector direction;
    /// 1 or -1, or 0 until a triangle has decided.
    double hand = 0;
    /// The copy of the vertex for triangles of the other hand, or 0.
    std::uint32_t twin = 0;
};

} // namespace

void make_flat_normals(Primitive& primitive) {
    gather_vertices(primitive, primitive.indices);
    std::iota(primitive.indices.begin(), primitive.indices.end(), 0U);
    const std::size_t count = primitive.vertices.size();
    for (std::size_t first = 0; first < count; first += 3) {
        const Corners corners = corners_at(primitive, first);
        const Vector normal = unit_or_up(area_normal(corners));
        for (Vertex& vertex : std::span(primitive.vertices).subspan(first, 3)) {
            vertex.normal = pack_direction(normal);
        }
        for (std::size_t at = first; at < primitive.morphs.size(); at += count) {
            const std::span deltas = std::span(primitive.morphs).subspan(at, 3);
            Corners morphed = corners;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                morphed[corner] += wide(xyz(deltas[corner].position));
            }
            for (MorphDelta& delta : deltas) {
                delta.normal = with_w(narrow(unit_or_up(area_normal(morphed)) - normal), 0);
            }
        }
    }
}

void mend_normals(Primitive& primitive) {
    const auto lacks_normal = [](const Vertex& vertex) {
        return vertex.normal == PackedDirection{};
    };
    if (std::ranges::none_of(primitive.vertices, lacks_normal)) {
        return;
    }
    std::vector<Vector> sums(primitive.vertices.size());
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        const Vector normal = area_normal(corners_at(primitive, first));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            sums[primitive.indices[first + corner]] += normal;
        }
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        if (lacks_normal(primitive.vertices[index])) {
            primitive.vertices[index].normal = pack_direction(unit_or_up(sums[index]));
        }
    }
}

// As in MikkTSpace, which normal maps are baked against: each triangle's tangent is laid into the
// vertex's plane, and counts for as much as its angle there.
void make_tangents(Primitive& primitive, std::uint32_t uv_set) {
    std::vector<TangentSum> sums(primitive.vertices.size());
    std::vector<std::uint32_t> origins(sums.size());
    std::iota(origins.begin(), origins.end(), 0U);

    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        const ImageAxes axes = image_axes(primitive, first, uv_set);
        if (axes.right == Vector{}) {
            continue;
        }
        const Corners corners = corners_at(primitive, first);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            std::uint32_t& index = primitive.indices[first + corner];
            const Vector normal = unpack_direction(primitive.vertices[index].normal);
            const Vector tangent = unit(across(axes.right, normal));
            const double hand = dot(cross(normal, tangent), axes.up) < 0 ? -1 : 1;
            if (sums[index].hand == -hand) {
                if (sums[index].twin == 0) {
                    sums[index].twin = static_cast<std::uint32_t>(sums.size());
                    sums.emplace_back();
                    origins.push_back(index);
                }
                index = sums[index].twin;
            }
            const Vector next = across(corners[(corner + 1) % 3] - corners[corner], normal);
            const Vector previous = across(corners[(corner + 2) % 3] - corners[corner], normal);
            sums[index].direction += tangent * angle_between(next, previous);
            sums[index].hand = hand;
        }
    }

    gather_vertices(primitive, origins);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        Vertex& vertex = primitive.vertices[index];
        const Vector normal = unit(unpack_direction(vertex.normal));
        const Vector sum = across(sums[index].direction, normal);
        const Vector tangent = length(sum) > 1e-6 ? unit(sum) : perpendicular(normal);
        vertex.tangent = pack_direction(tangent, sums[index].hand < 0 ? -1 : 1);
    }
}

} // namespace karat::model
