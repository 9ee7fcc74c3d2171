// What a shadow map needs of a mesh, for which only positions count.
#include "core/hash.hpp"
#include "model/mesh_steps.hpp"

#include <meshoptimizer.h>

namespace karat::model {

namespace {

/// Whether each edge is also run along the other way. The two sets are compared by their hashes.
bool is_closed(std::span<const std::uint32_t> indices) {
    const auto hash = [](std::uint32_t from, std::uint32_t to) {
        const std::array edge{from, to};
        return hash_bytes(std::as_bytes(std::span(edge)));
    };
    std::uint64_t balance = 0;
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const std::uint32_t next = indices[at % 3 == 2 ? at - 2 : at + 1];
        balance += hash(indices[at], next) - hash(next, indices[at]);
    }
    return balance == 0;
}

} // namespace

void add_outline(Primitive& primitive) {
    std::vector<std::uint32_t> joined(primitive.indices.size());
    meshopt_generateShadowIndexBuffer(joined.data(), primitive.indices.data(), joined.size(),
                                      primitive.vertices.data(), primitive.vertices.size(),
                                      sizeof(Vec3), sizeof(Vertex));
    primitive.is_closed = is_closed(std::span(joined).first(primitive.levels.front().count));
    if (joined != primitive.indices) {
        primitive.outline_indices = std::move(joined);
    }
}

} // namespace karat::model
