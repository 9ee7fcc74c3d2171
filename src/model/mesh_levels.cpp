// Levels of detail. They reuse the full shape's vertices, so normals and seams stay as they were.
#include "model/mesh_steps.hpp"
#include "model/vectors.hpp"

#include <meshoptimizer.h>

namespace karat::model {

namespace {

constexpr std::size_t fewest_indices_to_simplify = 3 * 300;
/// Above this, a level has a quarter of the triangles and not half, which shortens loading.
constexpr std::size_t most_indices_to_halve = 3 * 50'000;
/// As a part of the mesh's size.
constexpr float greatest_level_error = 0.1F;
/// The library gives a mean over the triangles around a vertex. The worst point lies farther out.
constexpr float worst_to_mean_error = 4;

/// What shows besides the shape: the normal, two UV sets, the colour and how the vertex moves.
using Traits = std::array<float, 14>;
constexpr Traits trait_weights{0.5F, 0.5F, 0.5F, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

/// Unrelated directions for neighbouring numbers.
Vector scattered_direction(std::size_t number) {
    const std::uint32_t bits = static_cast<std::uint32_t>(number + 1) * 0x9E3779B9U;
    const auto part = [&](std::uint32_t shift) { return ((bits >> shift) & 1023U) - 511.5; };
    return unit({part(0), part(10), part(20)});
}

/// It differs between vertices that move differently, so that a flat sheet that bends keeps the
/// triangles to bend with.
Vec3 movement_of(const Primitive& primitive, std::size_t vertex, double size) {
    Vector movement;
    for (std::size_t slot = 0; slot < 4 && !primitive.skin.empty(); ++slot) {
        const SkinVertex& skin = primitive.skin[vertex];
        movement += scattered_direction(skin.joints[slot]) * (skin.weights[slot] / 65535.0);
    }
    for (std::size_t target = 0; target < morph_count(primitive); ++target) {
        const MorphDelta& delta = primitive.morphs[target * primitive.vertices.size() + vertex];
        const double reach = length(wide(xyz(delta.position))) / size;
        movement += scattered_direction(target) * std::min(4 * reach, 4.0);
    }
    return narrow(movement);
}

std::vector<Traits> traits_of(const Primitive& primitive, double size) {
    std::vector<Traits> traits;
    traits.reserve(primitive.vertices.size());
    for (const Vertex& vertex : primitive.vertices) {
        const Vec3 normal = narrow(unpack_direction(vertex.normal));
        const Vec3 movement = movement_of(primitive, traits.size(), size);
        const auto color = [&](std::size_t channel) { return vertex.color[channel] / 65535.0F; };
        traits.push_back({normal.x, normal.y, normal.z, vertex.uv[0].x, vertex.uv[0].y,
                          vertex.uv[1].x, vertex.uv[1].y, color(0), color(1), color(2), color(3),
                          movement.x, movement.y, movement.z});
    }
    return traits;
}

/// A trait that is the same everywhere gets no weight, which spares the library its cost. One with
/// a wide range, as a tiled image's UVs have, gets less.
Traits weights_for(std::span<const Traits> traits) {
    Traits low = traits.front();
    Traits high = low;
    for (const Traits& vertex : traits) {
        for (std::size_t trait = 0; trait < vertex.size(); ++trait) {
            low[trait] = std::min(low[trait], vertex[trait]);
            high[trait] = std::max(high[trait], vertex[trait]);
        }
    }
    Traits weights{};
    for (std::size_t trait = 0; trait < weights.size(); ++trait) {
        const float range = high[trait] - low[trait];
        weights[trait] = range > 0 ? trait_weights[trait] / std::max(1.0F, range / 2) : 0;
    }
    return weights;
}

double area_of(const Primitive& primitive, std::span<const std::uint32_t> indices) {
    double sum = 0;
    for (std::size_t at = 0; at < indices.size(); at += 3) {
        const auto corner = [&](std::size_t index) {
            return wide(primitive.vertices[indices[at + index]].position);
        };
        sum += length(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return sum;
}

/// The side of a square with the area that each dropped triangle took with it. The library counts
/// no error for a flat piece, such as a two-sided leaf, that shrinks to nothing in its own plane.
float lost_size(const Primitive& primitive, DetailLevel finer,
                std::span<const std::uint32_t> coarser) {
    const std::span before = std::span(primitive.indices).subspan(finer.first, finer.count);
    const double lost = std::max(area_of(primitive, before) - area_of(primitive, coarser), 0.0);
    const auto dropped = static_cast<double>(before.size() - coarser.size()) / 3;
    return static_cast<float>(std::sqrt(lost / std::max(dropped, 1.0)));
}

} // namespace

void add_detail_levels(Primitive& primitive) {
    const Vec3 extent = primitive.bounds.high - primitive.bounds.low;
    const float size = std::max({extent.x, extent.y, extent.z});
    if (primitive.indices.size() < fewest_indices_to_simplify || !std::isnormal(size)) {
        return;
    }
    const std::vector<Traits> traits = traits_of(primitive, size);
    const Traits weights = weights_for(traits);

    while (primitive.levels.back().count >= fewest_indices_to_simplify) {
        const DetailLevel finer = primitive.levels.back();
        const std::size_t wanted = finer.count / (finer.count > most_indices_to_halve ? 4 : 2);
        std::vector<std::uint32_t> indices(finer.count);
        float error = 0;
        // Open edges stay, because another primitive may meet this one along them.
        indices.resize(meshopt_simplifyWithAttributes(
            indices.data(), &primitive.indices[finer.first], finer.count,
            &primitive.vertices.front().position.x, primitive.vertices.size(), sizeof(Vertex),
            traits.front().data(), sizeof(Traits), weights.data(), weights.size(), nullptr,
            wanted / 3 * 3, greatest_level_error / worst_to_mean_error, meshopt_SimplifyLockBorder,
            &error));
        // Each level is made from the one before, so its error comes on top of that one's.
        const float step = std::max(error, 1e-6F) * size;
        const float total = std::nextafter(std::max({finer.error + step, worst_to_mean_error * step,
                                                     lost_size(primitive, finer, indices)}),
                                           INFINITY);
        if (indices.empty() || indices.size() > finer.count / 5 * 4 ||
            total >= greatest_level_error * size) {
            return;
        }
        meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(),
                                    primitive.vertices.size());
        primitive.levels.push_back({.first = finer.first + finer.count,
                                    .count = static_cast<std::uint32_t>(indices.size()),
                                    .error = total});
        primitive.indices.insert(primitive.indices.end(), indices.begin(), indices.end());
    }
}

} // namespace karat::model
