#include "model/gltf_draco.hpp"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <fmt/format.h>

#include <stdexcept>

namespace karat::model {

namespace {

/// Draco allocates whatever a stream's header asks for, so this reads the counts first.
void check_draco_header(draco::DecoderBuffer buffer, Reading& reading, Node extension) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() ||
        header.encoder_type != draco::TRIANGULAR_MESH) {
        extension.fail("does not hold a Draco mesh");
    }
    if (header.version_major != 2 || header.version_minor != 2) {
        extension.fail(fmt::format("holds Draco {}.{}, and glTF calls for 2.2",
                                   header.version_major, header.version_minor));
    }
    draco::GeometryMetadata metadata;
    const bool has_metadata = (header.flags & METADATA_FLAG_MASK) != 0;
    const bool edgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    std::uint8_t traversal = 0;
    std::uint32_t faces = 0;
    std::uint32_t points = 0;
    if ((has_metadata && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) ||
        (edgebreaker && !buffer.Decode(&traversal)) ||
        !draco::DecodeVarint(edgebreaker ? &points : &faces, &buffer) ||
        !draco::DecodeVarint(edgebreaker ? &faces : &points, &buffer)) {
        extension.fail("holds a Draco mesh whose header is damaged");
    }
    reading.limit(points, max_vertices, "vertices in a Draco mesh");
    reading.limit(faces, max_indices / 3, "triangles in a Draco mesh");
    constexpr std::uint64_t working_bytes_each = 64;
    reading.reserve(std::uint64_t{faces} + points, working_bytes_each);
}

std::unique_ptr<draco::Mesh> decode_draco_stream(GltfFile& file, Node extension) {
    const std::span<const std::byte> bytes = file.view(
        index_into(extension["bufferView"], file.parsed.bufferViews.size(), "bufferViews"));
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    try {
        check_draco_header(buffer, file.reading, extension);
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok()) {
            extension.fail("holds a damaged Draco mesh: " + decoded.status().error_msg_string());
        }
        return std::move(decoded).value();
    } catch (const std::length_error&) {
        extension.fail("holds a damaged Draco mesh: a count in it is too large");
    }
}

int component_of(draco::DataType type, Node attribute) {
    switch (type) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_INT32:
        return TINYGLTF_COMPONENT_TYPE_INT;
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        attribute.fail("has numbers of a type that glTF lacks");
    }
}

std::vector<float> read_draco_attribute(GltfFile& file, const draco::Mesh& mesh, Node id,
                                        const tinygltf::Accessor& accessor) {
    const draco::PointAttribute* attribute =
        mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id.int32(0)));
    if (!attribute || attribute->size() == 0) {
        id.fail("names an attribute that the Draco mesh lacks");
    }
    const std::size_t width = attribute->num_components();
    if (std::cmp_not_equal(width, tinygltf::GetNumComponentsInType(accessor.type))) {
        id.fail("names an attribute of another type than its accessor");
    }
    const draco::DataBuffer& data = *attribute->buffer();
    const auto stride = static_cast<std::size_t>(attribute->byte_stride());
    const std::size_t count = std::min(attribute->size(), data.data_size() / stride);
    file.reading.reserve(mesh.num_points(), width * sizeof(float));
    const std::vector<float> values =
        floats_of({.bytes = std::as_bytes(std::span(data.data(), data.data_size())),
                   .count = count,
                   .stride = stride,
                   .width = width,
                   .component = component_of(attribute->data_type(), id),
                   .normalized = accessor.normalized});

    std::vector<float> numbers(mesh.num_points() * width);
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
        const std::size_t value = attribute->mapped_index(draco::PointIndex(point)).value();
        if (value >= count) {
            id.fail("names an attribute that is damaged");
        }
        std::copy_n(&values[value * width], width, &numbers[point * width]);
    }
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        id.fail("holds a number that is NaN or infinite");
    }
    return numbers;
}

} // namespace

DracoMesh decode_draco(GltfFile& file, const tinygltf::Primitive& primitive, Node extension) {
    const std::unique_ptr<draco::Mesh> mesh = decode_draco_stream(file, extension);
    DracoMesh decoded;
    decoded.indices.reserve(std::size_t{3} * mesh->num_faces());
    for (std::uint32_t face = 0; face < mesh->num_faces(); ++face) {
        for (const draco::PointIndex point : mesh->face(draco::FaceIndex(face))) {
            decoded.indices.push_back(point.value());
        }
    }
    for (const auto& [name, accessor] : primitive.attributes) {
        if (const Node id = extension["attributes"][name]) {
            decoded.attributes[name] =
                read_draco_attribute(file, *mesh, id, file.parsed.accessors[accessor]);
        }
    }
    return decoded;
}

} // namespace karat::model
