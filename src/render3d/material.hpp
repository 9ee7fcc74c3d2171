// How a primitive is drawn: by one of its model's materials, or by a 3D material asset.
#pragma once

#include "render3d/resources.hpp"

#include <karat/models.hpp>

namespace karat::render3d {

class DrawMaterial {
public:
    /// For a model's. `maps` are null where it has none.
    DrawMaterial(Resources& resources, const model::Material& material,
                 const std::array<gpu::Texture, model::map_count>& maps);
    DrawMaterial(Resources& resources, const Material3DDef& def);

    /// Makes the pipelines that such a primitive can need.
    void prepare(model::Elements elements, bool deformed);
    [[nodiscard]] gpu::Pipeline pipeline(model::Elements elements, bool deformed, bool mirrored);
    [[nodiscard]] gpu::Pipeline shadow_pipeline(bool deformed, gpu::Cull cull);
    /// Gives a draw the material's values and textures. False while one of those is loading.
    bool bind(gpu::Draw& draw);

    /// Whether it comes after the opaque things and the sky, in order of distance.
    [[nodiscard]] bool is_sorted() const {
        return blends() || key_.depth != gpu::Depth::TestAndWrite;
    }
    [[nodiscard]] bool blends() const { return values_.blends > 0; }
    /// Whether nothing shows through the front of it.
    [[nodiscard]] bool is_solid() const {
        return !is_sorted() && !is_masked() && !custom_ && key_.cull != gpu::Cull::Front;
    }
    [[nodiscard]] bool shows_through() const { return key_.depth == gpu::Depth::Ignore; }
    [[nodiscard]] gpu::Cull cull() const { return key_.cull; }
    [[nodiscard]] bool is_masked() const { return values_.cutoff >= 0; }
    /// Whether `paint` says all about it, so that it can share a draw with others.
    [[nodiscard]] bool fits_palette() const;
    [[nodiscard]] Paint paint() const {
        return {values_.color, values_.metallic, values_.roughness};
    }

private:
    [[nodiscard]] PipelineSet& pipeline_set() const;
    void use_shader(Asset shader);
    bool begin_frame();

    Resources* resources_;
    MaterialValues values_;
    PipelineKey key_;
    bool has_maps_ = false;
    DrawTextures bound_{};
    /// The game's textures, which are looked up in each frame.
    std::array<Texture, model::map_count> textures_{};
    std::shared_ptr<PipelineSet> custom_;
    /// It fits `custom_` only while the shader has this version.
    const Shading* shading_ = nullptr;
    Asset shader_;
    std::uint32_t shader_version_ = 0;
    std::vector<std::byte> block_;

    std::uint64_t frame_ = 0;
    bool is_ready_ = false;
    gpu::BufferSlice parameters_;
};

class MaterialAsset final : public AssetData {
public:
    static constexpr std::string_view kind = "material3d";

    /// Throws if the definition has a bad number.
    MaterialAsset(Resources& resources, const Material3DDef& def);

    bool activate(Activation& activation) override;

    /// The paths of the images that its file names.
    std::vector<std::string> images;
    /// There once it is active.
    std::optional<DrawMaterial> material;

private:
    Resources* resources_;
    Material3DDef def_;
};

/// By model::MapSlot.
std::array<Texture, model::map_count> textures_of(const Material3DDef& def);
/// What stands in for a material that failed.
Material3DDef missing_material();
Loader material_loader(Resources& resources);

} // namespace karat::render3d
