#include "model/mesh_steps.hpp"

#include <meshoptimizer.h>

#include <numeric>

namespace karat::model {

namespace {

template <typename Item>
meshopt_Stream stream_of(const Item* items) {
    return {items, sizeof(Item), sizeof(Item)};
}

/// A number for each vertex, which is the same for those that agree in every stream.
std::vector<std::uint32_t> classify(std::span<const meshopt_Stream> streams, std::size_t count) {
    std::vector<std::uint32_t> classes(count);
    meshopt_generateVertexRemapMulti(classes.data(), nullptr, count, count, streams.data(),
                                     streams.size());
    return classes;
}

/// Keeps one vertex of each class that is used, in the order of first use.
void keep_one_of_each(Primitive& primitive, std::span<const std::uint32_t> classes) {
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> places(classes.size(), unused);
    std::vector<std::uint32_t> origins;
    for (std::uint32_t& index : primitive.indices) {
        std::uint32_t& place = places[classes[index]];
        if (place == unused) {
            place = static_cast<std::uint32_t>(origins.size());
            origins.push_back(index);
        }
        index = place;
    }
    gather_vertices(primitive, origins);
}

/// `items` holds any number of runs of `count`.
template <typename Item>
void gather_runs(std::vector<Item>& items, std::size_t count,
                 std::span<const std::uint32_t> origins) {
    std::vector<Item> gathered;
    gathered.reserve(items.size() / count * origins.size());
    for (std::size_t first = 0; first < items.size(); first += count) {
        for (const std::uint32_t origin : origins) {
            gathered.push_back(items[first + origin]);
        }
    }
    items = std::move(gathered);
}

} // namespace

void gather_vertices(Primitive& primitive, std::span<const std::uint32_t> origins) {
    const std::size_t count = primitive.vertices.size();
    gather_runs(primitive.vertices, count, origins);
    gather_runs(primitive.skin, count, origins);
    gather_runs(primitive.morphs, count, origins);
}

void weld_vertices(Primitive& primitive) {
    const std::size_t count = primitive.vertices.size();
    std::vector<meshopt_Stream> streams{stream_of(primitive.vertices.data())};
    if (!primitive.skin.empty()) {
        streams.push_back(stream_of(primitive.skin.data()));
    }
    std::vector<std::uint32_t> classes = classify(streams, count);
    // One at a time, because there may be more targets than the library takes streams.
    for (std::size_t first = 0; first < primitive.morphs.size(); first += count) {
        streams = {stream_of(classes.data()), stream_of(&primitive.morphs[first])};
        classes = classify(streams, count);
    }
    keep_one_of_each(primitive, classes);
}

void order_vertices(Primitive& primitive) {
    std::vector<std::uint32_t> classes(primitive.vertices.size());
    std::iota(classes.begin(), classes.end(), 0U);
    keep_one_of_each(primitive, classes);
}

} // namespace karat::model
