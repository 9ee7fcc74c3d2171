// Reads NAME.material3d.json and NAME.material3d.toml.
#include "render/texture_loader.hpp"
#include "render3d/material.hpp"

#include <fmt/format.h>

namespace karat::render3d {

namespace {

void take(Node node, float& value) {
    value = node.real_or(value);
}

void take(Node node, Color& value) {
    value = node ? node.color() : value;
}

void take(Node node, Vec2& value) {
    value = node ? node.vec2() : value;
}

template <typename Enum>
void take(Node node, Enum& value, std::initializer_list<std::string_view> names) {
    value = node ? static_cast<Enum>(node.choice(names)) : value;
}

Material3DDef read_values(Node root) {
    Material3DDef def;
    take(root["lighting"], def.lighting, {"physical", "blinn_phong", "unlit"});
    take(root["color"], def.color);
    take(root["metallic"], def.metallic);
    take(root["roughness"], def.roughness);
    take(root["specular"], def.specular);
    take(root["shininess"], def.shininess);
    take(root["emissive"], def.emissive);
    take(root["emissive_strength"], def.emissive_strength);
    take(root["normal_scale"], def.normal_scale);
    take(root["uv_scale"], def.uv_scale);
    take(root["uv_offset"], def.uv_offset);
    take(root["alpha_mode"], def.alpha_mode, {"opaque", "mask", "blend"});
    take(root["alpha_cutoff"], def.alpha_cutoff);
    take(root["blend"], def.blend, {"alpha", "add", "multiply", "screen", "replace"});
    take(root["cull"], def.cull, {"back", "front", "none"});
    take(root["depth_write"], def.depth_write, {"automatic", "on", "off"});
    def.depth_test = root["depth_test"].boolean_or(def.depth_test);
    return def;
}

std::unique_ptr<AssetData> parse_material_file(Resources& resources, LoadContext& context) {
    const Node root = context.document().root().require(ConfigType::Table);
    if (const std::int32_t version = root["version"].int32_or(1); version != 1) {
        context.fail(fmt::format("it is a 3D material of version {}, and this engine reads "
                                 "version 1",
                                 version),
                     0, ErrorCode::Unsupported);
    }
    root.allow_only({"version",
                     "lighting",
                     "color",
                     "metallic",
                     "roughness",
                     "specular",
                     "shininess",
                     "emissive",
                     "emissive_strength",
                     "color_texture",
                     "metallic_roughness_texture",
                     "normal_texture",
                     "occlusion_texture",
                     "emissive_texture",
                     "normal_scale",
                     "uv_scale",
                     "uv_offset",
                     "alpha_mode",
                     "alpha_cutoff",
                     "blend",
                     "cull",
                     "depth_test",
                     "depth_write",
                     "shader"});
    Material3DDef def = read_values(root);
    std::vector<std::string> images;
    const auto texture = [&](Node node) {
        if (!node) {
            return Texture();
        }
        images.push_back(context.resolve(node.text()));
        return depend_on_texture(context, node.text());
    };
    def.color_texture = texture(root["color_texture"]);
    def.metallic_roughness_texture = texture(root["metallic_roughness_texture"]);
    def.normal_texture = texture(root["normal_texture"]);
    def.occlusion_texture = texture(root["occlusion_texture"]);
    def.emissive_texture = texture(root["emissive_texture"]);
    def.shader = root["shader"] ? context.depend(root["shader"].text(), material_kind) : Asset();
    auto asset = std::make_unique<MaterialAsset>(resources, def);
    asset->images = std::move(images);
    return asset;
}

} // namespace

Loader material_loader(Resources& resources) {
    return {.kind = std::string(MaterialAsset::kind),
            .suffixes = {".material3d.json", ".material3d.toml"},
            .parse = [&resources](
                         LoadContext& context) { return parse_material_file(resources, context); },
            .fallback =
                [&resources] {
                    return std::make_unique<MaterialAsset>(resources, missing_material());
                }};
}

} // namespace karat::render3d
