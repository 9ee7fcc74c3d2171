// Turns glTF's typed views of bytes into numbers.
#pragma once

#include "model/gltf.hpp"

#include <initializer_list>

namespace karat::model {

/// Elements of one type, a fixed number of bytes apart.
struct Strided {
    std::span<const std::byte> bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::size_t width = 1; ///< Numbers in an element.
    int component = TINYGLTF_COMPONENT_TYPE_FLOAT;
    bool normalized = false;
};

/// Fails for any accessor that has no valid type, or does not lie within its buffer views.
void check_accessors(const GltfFile& file);

/// Fails unless the accessor is of one of these types, and returns the numbers in an element.
std::size_t require_type(const GltfFile& file, int accessor, std::initializer_list<int> types);

std::vector<float> floats_of(const Strided& elements);
/// An accessor's numbers, all finite.
std::vector<float> read_floats(GltfFile& file, int accessor, std::initializer_list<int> types);
std::vector<std::uint32_t> read_indices(GltfFile& file, int accessor);

} // namespace karat::model
