#include "render3d/material.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "materials/material_store.hpp"
#include "render3d/colors.hpp"
#include "render3d/space.hpp"

#include <cstring>

namespace karat::render3d {

namespace {

using model::Coverage;

void require_valid(const Material3DDef& def) {
    require_enum(def.lighting, Lighting::Unlit, "lighting");
    require_enum(def.alpha_mode, AlphaMode::Blend, "alpha mode");
    require_enum(def.blend, BlendMode::Replace, "blend mode");
    require_enum(def.cull, CullMode::None, "cull mode");
    require_enum(def.depth_write, DepthWrite::Off, "depth write");
    require_between(def.metallic, 0, 1, "a 3D material's `metallic`");
    require_between(def.roughness, 0, 1, "a 3D material's `roughness`");
    require_between(def.alpha_cutoff, 0, 1, "a 3D material's `alpha_cutoff`");
    require_between(def.shininess, 0, 10'000, "a 3D material's `shininess`");
    require_between(def.emissive_strength, 0, 10'000, "a 3D material's `emissive_strength`");
    require_between(def.normal_scale, -100, 100, "a 3D material's `normal_scale`");
    require_finite(def.uv_scale, "a 3D material's `uv_scale`");
    require_finite(def.uv_offset, "a 3D material's `uv_offset`");
}

model::Material values_in(const Material3DDef& def) {
    model::Material material{.lighting = static_cast<model::Lighting>(def.lighting),
                             .color = to_linear(def.color),
                             .metallic = def.metallic,
                             .roughness = def.roughness,
                             .emissive = xyz(to_linear(def.emissive)) * def.emissive_strength,
                             .specular = xyz(to_linear(def.specular)),
                             .shininess = def.shininess,
                             .normal_scale = def.normal_scale,
                             .coverage = static_cast<Coverage>(def.alpha_mode),
                             .alpha_cutoff = def.alpha_cutoff};
    material.maps.fill({.to_u = {def.uv_scale.x, 0, def.uv_offset.x},
                        .to_v = {0, def.uv_scale.y, def.uv_offset.y}});
    return material;
}

gpu::Depth depth_of(const Material3DDef& def) {
    if (!def.depth_test) {
        return gpu::Depth::Ignore;
    }
    const bool writes = def.depth_write == DepthWrite::Automatic
                            ? def.alpha_mode != AlphaMode::Blend
                            : def.depth_write == DepthWrite::On;
    return writes ? gpu::Depth::TestAndWrite : gpu::Depth::Test;
}

MapForm form_of(TexelForm form) {
    if (form == TexelForm::Premultiplied) {
        return PremultipliedMap;
    }
    return form == TexelForm::Grey || form == TexelForm::SignedGrey ? GreyMap : StraightMap;
}

} // namespace

DrawMaterial::DrawMaterial(Resources& resources, const model::Material& material,
                           const std::array<gpu::Texture, model::map_count>& maps)
    : resources_(&resources),
      values_{.color = material.color,
              .emissive = material.emissive,
              .cutoff = material.coverage == Coverage::Mask ? material.alpha_cutoff : -1,
              .metallic = material.metallic,
              .roughness = material.roughness,
              .normal_scale = material.normal_scale,
              .occlusion_strength = material.occlusion_strength,
              .specular = material.specular,
              .shininess = material.shininess,
              .lighting = static_cast<float>(material.lighting),
              .blends = material.coverage == Coverage::Blend ? 1.0F : 0},
      key_{.cull = material.double_sided ? gpu::Cull::None : gpu::Cull::Back} {
    if (blends()) {
        key_.blend = BlendMode::Alpha;
        key_.depth = gpu::Depth::Test;
    }
    const gpu::Texture white = resources.renderer.textures.for_drawing(Textures::white).gpu;
    for (std::size_t slot = 0; slot < model::map_count; ++slot) {
        const model::Map& map = material.maps[slot];
        const bool has_map = maps[slot] != gpu::Texture();
        values_.maps[slot] = {map.to_u, static_cast<float>(map.uv_set), map.to_v,
                              static_cast<float>(has_map ? ReadyMap : NoMap)};
        has_maps_ |= has_map;
        bound_[FirstMapSlot + slot] = has_map ? maps[slot] : white;
    }
}

DrawMaterial::DrawMaterial(Resources& resources, const Material3DDef& def)
    : DrawMaterial(resources, values_in(def), {}) {
    textures_ = textures_of(def);
    has_maps_ = textures_ != decltype(textures_)();
    constexpr std::array culls{gpu::Cull::Back, gpu::Cull::Front, gpu::Cull::None};
    key_.cull = culls[static_cast<std::size_t>(def.cull)];
    key_.blend = blends() ? def.blend : BlendMode::Replace;
    key_.depth = depth_of(def);
    values_.fog_share = fog_share_of(key_.blend);
    if (def.shader) {
        use_shader(def.shader);
    }
}

void DrawMaterial::use_shader(Asset shader) {
    AssetRegistry& assets = resources_->renderer.assets;
    const auto& data = assets.get<MaterialData>(shader);
    if (data.shading == nullptr) {
        // Its failure has been logged.
        *this = DrawMaterial(*resources_, values_in(missing_material()), {});
        return;
    }
    if (!data.shader.is_surface) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' cannot shade a 3D material", assets.path_of(shader)),
             "have it define `void surface(inout Surface it)` in GLSL");
    }
    custom_ = resources_->pipelines.for_shader(data.shader);
    shading_ = data.shading;
    shader_ = shader;
    shader_version_ = assets.entry(shader).version;
}

gpu::Pipeline DrawMaterial::pipeline(model::Elements elements, bool deformed, bool mirrored) {
    PipelineKey key = key_;
    key.deformed = deformed;
    if (elements != model::Elements::Triangles) {
        key.topology =
            elements == model::Elements::Lines ? gpu::Topology::Lines : gpu::Topology::Points;
        key.cull = gpu::Cull::None;
    } else if (mirrored && key.cull != gpu::Cull::None) {
        key.cull = key.cull == gpu::Cull::Back ? gpu::Cull::Front : gpu::Cull::Back;
    }
    return pipeline_set().get(key);
}

PipelineSet& DrawMaterial::pipeline_set() const {
    Pipelines& pipelines = resources_->pipelines;
    if (custom_) {
        return *custom_;
    }
    if (is_masked()) {
        return pipelines.masked;
    }
    return has_maps_ ? pipelines.opaque : pipelines.plain;
}

gpu::Pipeline DrawMaterial::shadow_pipeline(bool deformed, gpu::Cull cull) {
    Pipelines& pipelines = resources_->pipelines;
    return (is_masked() ? pipelines.masked_shadow : pipelines.shadow)
        .get({.cull = cull, .deformed = deformed});
}

bool DrawMaterial::fits_palette() const {
    return is_solid() && key_.cull == gpu::Cull::Back && !has_maps_ && values_.emissive == Vec3() &&
           values_.lighting == static_cast<float>(model::Lighting::Physical);
}

void DrawMaterial::prepare(model::Elements elements, bool deformed) {
    for (const bool mirrored : {false, true}) {
        std::ignore = pipeline(elements, deformed, mirrored);
        if (fits_palette()) {
            resources_->pipelines.palette.get(palette_key(mirrored));
        }
    }
    std::ignore = shadow_pipeline(deformed, gpu::Cull::None);
}

bool DrawMaterial::begin_frame() {
    Renderer& renderer = resources_->renderer;
    if (shader_) {
        const AssetEntry* entry = renderer.assets.find(shader_);
        if (entry == nullptr || entry->version != shader_version_) {
            // The material failed to reload with it, which has been logged.
            *this = DrawMaterial(*resources_, missing_material());
        }
    }
    for (std::size_t slot = 0; slot < model::map_count; ++slot) {
        if (textures_[slot] != Texture()) {
            const TextureEntry& entry = renderer.textures.for_drawing(textures_[slot]);
            if (entry.is_loading) {
                return false;
            }
            bound_[FirstMapSlot + slot] = entry.gpu;
            values_.maps[slot].form = form_of(entry.form);
        }
    }
    if (shading_ == nullptr) {
        parameters_ = renderer.graph.add_uniforms(detail::bytes_of(values_));
        return true;
    }
    block_ = shading_->parameters;
    std::memcpy(block_.data(), &values_, sizeof values_);
    parameters_ = renderer.graph.add_uniforms(block_);
    return renderer.bind_textures(*shading_, {}, surface_texture_count, bound_);
}

bool DrawMaterial::bind(gpu::Draw& draw) {
    if (frame_ != resources_->frame) {
        is_ready_ = begin_frame();
        frame_ = resources_->frame;
    }
    draw.parameters = parameters_;
    std::copy(bound_.begin() + FirstMapSlot, bound_.end(), draw.textures.begin() + FirstMapSlot);
    return is_ready_;
}

MaterialAsset::MaterialAsset(Resources& resources, const Material3DDef& def)
    : resources_(&resources), def_(def) {
    require_valid(def);
}

bool MaterialAsset::activate(Activation& activation) {
    resources_->prepare();
    for (const std::string& path : images) {
        // The material holds it already, as a dependency.
        const TextureDef sampling{.wrap = Wrap::Repeat, .mipmaps = true};
        activation.registry.release({resources_->renderer.textures.load(path, sampling).id});
    }
    DrawMaterial made(*resources_, def_);
    for (const bool deformed : {false, true}) {
        made.prepare(model::Elements::Triangles, deformed);
    }
    material = std::move(made);
    return true;
}

std::array<Texture, model::map_count> textures_of(const Material3DDef& def) {
    return {def.color_texture, def.metallic_roughness_texture, def.normal_texture,
            def.occlusion_texture, def.emissive_texture};
}

Material3DDef missing_material() {
    return {.lighting = Lighting::Unlit, .color = rgb(0xFF00FF)};
}

} // namespace karat::render3d
