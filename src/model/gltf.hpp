// The parts of the glTF reader.
#pragma once

#include "model/reading.hpp"

#include <tiny_gltf.h>

namespace karat::model {

constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";
constexpr std::string_view emissive_extension = "KHR_materials_emissive_strength";
constexpr std::string_view lights_extension = "KHR_lights_punctual";
constexpr std::string_view quantization_extension = "KHR_mesh_quantization";
constexpr std::string_view transform_extension = "KHR_texture_transform";
constexpr std::string_view unlit_extension = "KHR_materials_unlit";

/// A file whose indices are in range, and whose buffer views and accessors lie within their data.
class GltfFile {
public:
    explicit GltfFile(Reading& reading);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    /// For extensions, and for errors that say where they are.
    [[nodiscard]] Node root() const { return document_.root(); }
    [[nodiscard]] std::span<const std::byte> view(int index) const;
    /// What a data URI holds, or the file that any other names.
    std::vector<std::byte> read_uri(Node uri);

    Reading& reading;
    /// Without buffers and images.
    tinygltf::Model parsed;

private:
    void read_buffers(std::span<const std::byte> binary_chunk);

    Document document_;
    std::vector<std::vector<std::byte>> parts_;
    std::vector<std::span<const std::byte>> buffers_;
};

/// Checks the types and indices in a file's JSON, and has tinygltf parse it.
tinygltf::Model parse_gltf_json(Node root, const LoadContext& context);
/// A place in one of the file's lists, which has `count` items.
std::int32_t index_into(Node index, std::size_t count, std::string_view list);

/// For each material, the sets of the file that become UV sets 0 and 1.
using UvSets = std::array<std::int32_t, 2>;

// Each of these adds to the model, and needs what those before it have added.
std::vector<UvSets> read_gltf_materials(GltfFile& file);
void read_gltf_meshes(GltfFile& file, std::span<const UvSets> uv_sets);
void read_gltf_nodes(GltfFile& file);
void read_gltf_scenes(GltfFile& file);
void read_gltf_animations(GltfFile& file);

/// With a length of 1. All zeros gives no rotation.
Quat unit_rotation(double x, double y, double z, double w);

} // namespace karat::model
