// A game's materials: their asset data, and the values that code has given them.
#pragma once

#include "materials/shader.hpp"
#include "render/shadings.hpp"

#include <karat/graphics.hpp>

#include <map>
#include <memory>
#include <unordered_map>

namespace karat {

class Renderer;

struct MaterialData final : AssetData {
    static constexpr std::string_view kind = material_kind;

    /// A texture whose sampling the material's file chooses.
    struct Sampling {
        std::string path;
        TextureDef def;
    };

    MaterialData(MaterialStore& owner, Shader compiled);

    bool activate(Activation& activation) override;
    void deactivate() override;
    [[nodiscard]] std::vector<Fact> describe() const override;

    MaterialStore* store;
    /// It has no file if this is the fallback.
    Shader shader;
    /// With the values from the material's file.
    Shading initial;
    std::vector<Sampling> samplings;

    Asset asset;
    /// What the renderer draws with. Null for the fallback.
    Shading* shading = nullptr;
};

class MaterialStore {
public:
    /// Adds the loader. The registry is cleared before the store ends.
    explicit MaterialStore(Renderer& game_renderer);

    Asset create(std::string_view name, const MaterialDef& def);
    /// Waits for it.
    MaterialData& get(Asset material);
    /// Throws if the shader has none of this name.
    const Parameter& parameter(const MaterialData& data, std::string_view name);
    void set(Asset material, std::string_view name, const ParameterValue& value);

    void install(MaterialData& data);
    void uninstall(Asset material);

    Renderer& renderer;
    Materials api{*this};
    /// Unless it is empty, each shader that is loaded is also written here, compiled.
    std::string save_folder;
    /// For building the argument of `set`, so that it need not allocate.
    ParameterValue scratch;

private:
    std::shared_ptr<const QuadPipelines> pipelines_for(const Shader& shader);

    /// By asset and name. They are given again to each new version of the shader.
    std::unordered_map<std::uint64_t, std::map<std::string, ParameterValue, std::less<>>>
        set_values_;
    /// By a hash of the code, so that materials which differ only in their values share them.
    std::unordered_map<std::uint64_t, std::weak_ptr<const QuadPipelines>> pipelines_;
};

/// Reads a material's file, or a shader's as a material with no values.
std::unique_ptr<MaterialData> parse_material(LoadContext& context, MaterialStore& store);

} // namespace karat
