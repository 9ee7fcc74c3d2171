// The shading of each material that is ready, by its asset.
#pragma once

#include "render/movable_gpu.hpp"
#include "render/shading.hpp"

#include <karat/asset.hpp>

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace karat {

class AssetRegistry;

constexpr std::string_view material_kind = "material";

class Shadings {
public:
    Shadings(GpuProvider& gpu, AssetRegistry& assets);

    /// Replaces any that the material had. The result stays where it is until `remove`.
    Shading& install(Asset material, Shading shading);
    void remove(Asset material);
    /// Throws unless the handle is null, a material's, or that of a file whose kind is not known.
    void require_material(Asset material) const;
    /// Gives the fallback to the materials that a new provider has refused, and returns a message
    /// for each. Throws if it has refused the engine's own shaders.
    std::vector<std::string> do_without(std::span<const MovableGpu::Refusal> refusals);

    /// Lays every material's parameters end to end, for one frame.
    std::span<const std::byte> gather_parameters();
    /// Null while the material loads. One that has failed gives the fallback, as does a stale
    /// handle or one of another kind, which is reported once.
    const Shading* for_drawing(Asset material) {
        return material ? for_material(material) : &built_in_;
    }

private:
    const Shading* for_material(Asset material);

    AssetRegistry* assets_;
    Shading built_in_;
    Shading fallback_;
    std::unordered_map<std::uint64_t, Shading> installed_;
    std::vector<std::weak_ptr<const QuadPipelines>> refused_;
    std::vector<std::byte> parameters_;
};

} // namespace karat
