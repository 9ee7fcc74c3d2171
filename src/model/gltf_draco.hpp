#pragma once

#include "model/gltf_accessors.hpp"

#include <map>

namespace karat::model {

/// A primitive that was compressed with Draco.
struct DracoMesh {
    /// Three for each triangle.
    std::vector<std::uint32_t> indices;
    /// The numbers of each attribute, of the type that its accessor states.
    std::map<std::string, std::vector<float>> attributes;
};

DracoMesh decode_draco(GltfFile& file, const tinygltf::Primitive& primitive, Node extension);

} // namespace karat::model
