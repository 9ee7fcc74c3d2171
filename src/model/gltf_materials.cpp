// Materials, with their samplers and images.
#include "model/gltf.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace karat::model {

namespace {

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Wrap::Clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

void apply_sampler(Map& map, const tinygltf::Sampler& sampler) {
    const int filter = sampler.magFilter == none ? sampler.minFilter : sampler.magFilter;
    if (filter == TINYGLTF_TEXTURE_FILTER_NEAREST ||
        filter == TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST) {
        map.filter = Filter::Nearest;
    }
    map.mipmaps = sampler.minFilter != TINYGLTF_TEXTURE_FILTER_NEAREST &&
                  sampler.minFilter != TINYGLTF_TEXTURE_FILTER_LINEAR;
    map.wrap_u = wrap_of(sampler.wrapS);
    map.wrap_v = wrap_of(sampler.wrapT);
}

void apply_uv_transform(Map& map, Node transform) {
    const Vec2 offset = transform["offset"] ? transform["offset"].vec2() : Vec2{};
    const Vec2 scale = transform["scale"] ? transform["scale"].vec2() : Vec2{1, 1};
    const double angle = std::remainder(transform["rotation"].real_or(0), 2 * math::pi);
    const auto sine = static_cast<float>(math::sin(angle));
    const auto cosine = static_cast<float>(math::cos(angle));
    map.to_u = {cosine * scale.x, sine * scale.y, offset.x};
    map.to_v = {-sine * scale.x, cosine * scale.y, offset.y};
    if (const Node set = transform["texCoord"]) {
        map.uv_set = static_cast<std::uint32_t>(set.int32(0));
    }
}

/// Its `uv_set` is still the file's.
template <typename TextureInfo>
Map read_map(const GltfFile& file, const TextureInfo& info, Node json) {
    if (info.index == none || file.parsed.textures[info.index].source == none) {
        return {};
    }
    const tinygltf::Texture& texture = file.parsed.textures[info.index];
    Map map{.image = texture.source, .uv_set = static_cast<std::uint32_t>(info.texCoord)};
    if (texture.sampler != none) {
        apply_sampler(map, file.parsed.samplers[texture.sampler]);
    }
    if (const Node transform = json["extensions"][transform_extension]) {
        apply_uv_transform(map, transform);
    }
    return map;
}

float fraction_of(double value) {
    return static_cast<float>(std::clamp(value, 0.0, 1.0));
}

Vec3 read_emission(const tinygltf::Material& source, Node json) {
    const Node strength = json["extensions"][emissive_extension]["emissiveStrength"];
    const auto channel = [&](std::size_t index) {
        const double light = source.emissiveFactor[index] * strength.real_or(1);
        return static_cast<float>(std::clamp(light, 0.0, 1e30));
    };
    return {channel(0), channel(1), channel(2)};
}

Material read_material(const GltfFile& file, const tinygltf::Material& source, Node json) {
    constexpr std::array<std::string_view, 3> alpha_modes{"OPAQUE", "MASK", "BLEND"};
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const std::vector<double>& color = pbr.baseColorFactor;
    const Node pbr_json = json["pbrMetallicRoughness"];
    return {
        .name = source.name,
        .lighting = json["extensions"].has(unlit_extension) ? Lighting::Unlit : Lighting::Physical,
        .color = {fraction_of(color[0]), fraction_of(color[1]), fraction_of(color[2]),
                  fraction_of(color[3])},
        .metallic = fraction_of(pbr.metallicFactor),
        .roughness = fraction_of(pbr.roughnessFactor),
        .emissive = read_emission(source, json),
        .normal_scale = static_cast<float>(source.normalTexture.scale),
        .occlusion_strength = fraction_of(source.occlusionTexture.strength),
        .coverage = json["alphaMode"] ? static_cast<Coverage>(json["alphaMode"].choice(alpha_modes))
                                      : Coverage::Opaque,
        .alpha_cutoff = static_cast<float>(source.alphaCutoff),
        .double_sided = source.doubleSided,
        .maps = {read_map(file, pbr.baseColorTexture, pbr_json["baseColorTexture"]),
                 read_map(file, pbr.metallicRoughnessTexture, pbr_json["metallicRoughnessTexture"]),
                 read_map(file, source.normalTexture, json["normalTexture"]),
                 read_map(file, source.occlusionTexture, json["occlusionTexture"]),
                 read_map(file, source.emissiveTexture, json["emissiveTexture"])}};
}

/// A vertex has two UV sets. A later set of the file takes the place of one that no map reads.
UvSets place_uv_sets(Material& material, Reading& reading) {
    UvSets sets{0, 1};
    std::array<bool, 2> taken{};
    for (const Map& map : material.maps) {
        if (map.image != none && map.uv_set < taken.size()) {
            taken[map.uv_set] = true;
        }
    }
    for (Map& map : material.maps) {
        const auto wanted = static_cast<std::int32_t>(map.uv_set);
        auto place = std::ranges::find(sets, wanted) - sets.begin();
        if (place == std::ssize(sets)) {
            place = std::ranges::find(taken, false) - taken.begin();
        }
        if (place == std::ssize(sets)) {
            reading.note(Error({ErrorCode::Unsupported, "a material may read only two UV sets"}),
                         fmt::format("map on UV set {} in material '{}'", wanted, material.name));
            map = {};
        } else if (map.image != none) {
            sets[place] = wanted;
            taken[place] = true;
            map.uv_set = static_cast<std::uint32_t>(place);
        }
    }
    return sets;
}

Image read_gltf_image(GltfFile& file, std::size_t index) {
    const Node json = file.root()["images"][index];
    const Node uri = json["uri"];
    const bool is_file = uri.type() == ConfigType::Text && !uri.text().starts_with("data:");
    const std::string name =
        is_file ? fmt::format("image '{}'", uri.text()) : fmt::format("image {}", index);
    return file.reading.image(name, [&]() -> std::vector<std::byte> {
        if (uri) {
            return file.read_uri(uri);
        }
        const std::span<const std::byte> bytes = file.view(
            index_into(json["bufferView"], file.parsed.bufferViews.size(), "bufferViews"));
        return {bytes.begin(), bytes.end()};
    });
}

} // namespace

std::vector<UvSets> read_gltf_materials(GltfFile& file) {
    Model& model = file.reading.model;
    std::vector<UvSets> uv_sets;
    std::set<std::size_t> used_images;
    for (std::size_t index = 0; index < file.parsed.materials.size(); ++index) {
        Material& material = model.materials.emplace_back(
            read_material(file, file.parsed.materials[index], file.root()["materials"][index]));
        uv_sets.push_back(place_uv_sets(material, file.reading));
        for (const Map& map : material.maps) {
            if (map.image != none) {
                used_images.insert(static_cast<std::size_t>(map.image));
            }
        }
    }
    model.images.resize(file.root()["images"].size());
    for (const std::size_t index : used_images) {
        model.images[index] = read_gltf_image(file, index);
    }
    return uv_sets;
}

} // namespace karat::model
