// The three containers, and the buffers and URIs in them.
#include "core/bytes.hpp"
#include "core/text_file.hpp"
#include "model/facts.hpp"
#include "model/gltf.hpp"
#include "model/gltf_accessors.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace karat::model {

namespace {

constexpr std::array supported_extensions{draco_extension,     emissive_extension,
                                          lights_extension,    quantization_extension,
                                          transform_extension, unlit_extension};

struct Chunks {
    std::span<const std::byte> json;
    std::span<const std::byte> binary;
};

bool has_tag(std::span<const std::byte> bytes, std::string_view tag) {
    return bytes.size() >= tag.size() &&
           little_endian(bytes.first(tag.size())) == little_endian(tag);
}

Chunks split_glb(LoadContext& context) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t chunk_header_size = 8;
    const std::span<const std::byte> bytes = context.bytes();
    if (bytes.size() < header_size) {
        context.fail("it is truncated within its GLB header");
    }
    if (const std::uint64_t version = little_endian(bytes.subspan(4, 4)); version != 2) {
        context.fail(fmt::format("it is GLB version {}, and only version 2 is read", version), 0,
                     ErrorCode::Unsupported);
    }
    const std::uint64_t size = little_endian(bytes.subspan(8, 4));
    if (size > bytes.size()) {
        context.fail(fmt::format("it is truncated: it has {} of its {} bytes", bytes.size(), size));
    }
    Chunks chunks;
    for (std::size_t at = header_size; at + chunk_header_size <= size;) {
        const std::uint64_t length = little_endian(bytes.subspan(at, 4));
        const std::span<const std::byte> tag = bytes.subspan(at + 4, 4);
        at += chunk_header_size;
        if (length > size - at) {
            context.fail("it is truncated: a GLB chunk runs past its end");
        }
        const std::span<const std::byte> data = bytes.subspan(at, static_cast<std::size_t>(length));
        if (has_tag(tag, "JSON") && chunks.json.empty()) {
            chunks.json = data;
        } else if (has_tag(tag, "BIN") && chunks.binary.empty()) {
            chunks.binary = data;
        }
        at += data.size();
    }
    if (chunks.json.empty()) {
        context.fail("it has no JSON chunk");
    }
    return chunks;
}

void check_version_and_extensions(Node root, const LoadContext& context) {
    const std::string_view version = root["asset"]["version"].text();
    const std::string_view least = root["asset"]["minVersion"].text_or("2.0");
    if (!(version.starts_with("2.") || version == "2") || least != "2.0") {
        context.fail(fmt::format("it is glTF {}, and only 2.0 is read", version), 0,
                     ErrorCode::Unsupported);
    }
    for (const Node name : root["extensionsRequired"].children()) {
        if (std::ranges::find(supported_extensions, name.text()) == supported_extensions.end()) {
            context.fail(
                fmt::format("it requires the extension {}, which is not supported", name.text()), 0,
                ErrorCode::Unsupported);
        }
    }
}

/// A "%" that two hexadecimal digits do not follow stands for itself.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint8_t byte = 0;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1) {
            decoded += static_cast<char>(byte);
            at += 2;
        } else {
            decoded += text[at];
        }
    }
    return decoded;
}

std::vector<std::byte> read_data_uri(Node uri) {
    const std::string_view text = uri.text();
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        uri.fail("is a data URI with no data");
    }
    const std::string data = percent_decoded(text.substr(comma + 1));
    std::vector<unsigned char> decoded;
    // The bytes say what they are, and tinygltf knows only a few media types.
    const std::string known_header = "data:application/octet-stream;base64,";
    std::string media_type;
    if (!text.substr(0, comma).ends_with(";base64")) {
        decoded.assign(data.begin(), data.end());
    } else if (!tinygltf::DecodeDataURI(&decoded, media_type, known_header + data, 0, false)) {
        uri.fail("is not base64");
    }
    const std::span<const std::byte> bytes = std::as_bytes(std::span(decoded));
    return {bytes.begin(), bytes.end()};
}

void read_gltf_parts(Reading& reading) {
    GltfFile file(reading);
    read_gltf_meshes(file, read_gltf_materials(file));
    read_gltf_nodes(file);
    read_gltf_scenes(file);
    read_gltf_animations(file);
    reading.model.facts = facts_of(reading.model);
}

} // namespace

GltfFile::GltfFile(Reading& reading) : reading(reading) {
    LoadContext& context = reading.context;
    const Chunks chunks =
        has_tag(context.bytes(), "glTF") ? split_glb(context) : Chunks{.json = context.bytes()};
    std::string_view text = text_of_file(chunks.json, context.file());
    // Some exporters pad the chunk with zeros.
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    document_ = Document::from_json(text, context.file());

    check_version_and_extensions(root(), context);
    reading.limit(root()["nodes"].size(), max_nodes, "nodes");
    // Even "{}" becomes a large structure.
    for (const Node list : root().children()) {
        reading.reserve(list.type() == ConfigType::List ? list.size() : 0, 1024);
    }
    parsed = parse_gltf_json(root(), context);
    read_buffers(chunks.binary);
    check_accessors(*this);
}

void GltfFile::read_buffers(std::span<const std::byte> binary_chunk) {
    for (const Node buffer : root()["buffers"].children()) {
        const auto length = static_cast<std::size_t>(buffer["byteLength"].int32(0));
        std::span<const std::byte> bytes = binary_chunk;
        if (buffer["uri"]) {
            bytes = parts_.emplace_back(read_uri(buffer["uri"]));
            reading.reserve(bytes.size(), 1);
        } else if (!buffers_.empty() || binary_chunk.empty()) {
            buffer.fail("has no `uri`, and there is no GLB chunk for it");
        }
        if (bytes.size() < length) {
            buffer.fail(fmt::format(
                "is truncated: {} has {} of its {} bytes",
                buffer["uri"].text_or("data:").starts_with("data:") ? "it" : buffer["uri"].text(),
                bytes.size(), length));
        }
        buffers_.push_back(bytes.first(length));
    }
    for (std::size_t index = 0; index < parsed.bufferViews.size(); ++index) {
        const tinygltf::BufferView& range = parsed.bufferViews[index];
        if (std::uint64_t{range.byteOffset} + range.byteLength > buffers_[range.buffer].size()) {
            root()["bufferViews"][index].fail("runs past the end of its buffer");
        }
    }
}

std::span<const std::byte> GltfFile::view(int index) const {
    const tinygltf::BufferView& range = parsed.bufferViews[index];
    return buffers_[range.buffer].subspan(range.byteOffset, range.byteLength);
}

std::vector<std::byte> GltfFile::read_uri(Node uri) {
    const std::string_view text = uri.text();
    if (text.starts_with("data:")) {
        return read_data_uri(uri);
    }
    if (text.find("://") != std::string_view::npos) {
        uri.fail(fmt::format("is '{}', but only files and data URIs are read", text));
    }
    LoadContext& context = reading.context;
    const std::string decoded = context.resolve(percent_decoded(text));
    // An exporter that does not encode may name a file that has "%20" in its name.
    const std::string raw = context.resolve(text);
    const bool is_raw = !context.files.exists(decoded) && context.files.exists(raw);
    return context.read_part(is_raw ? raw : decoded);
}

Model read_gltf(LoadContext& context) {
    return read_model(context, read_gltf_parts);
}

} // namespace karat::model
