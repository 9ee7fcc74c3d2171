#include "render/shadings.hpp"

#include "assets/registry.hpp"

namespace karat {

namespace embedded {
std::span<const std::byte> quad_frag();
std::span<const std::byte> failed_frag();
} // namespace embedded

namespace {

struct AnyMaterial : AssetData {
    static constexpr std::string_view kind = material_kind;
};

Shading shading_of(GpuProvider& gpu, const QuadShader& shader) {
    return {.pipelines = std::make_shared<QuadPipelines>(gpu, shader)};
}

} // namespace

Shadings::Shadings(GpuProvider& gpu, AssetRegistry& assets)
    : assets_(&assets), built_in_(shading_of(gpu, {.fragment = {embedded::quad_frag()}})),
      fallback_(shading_of(
          gpu, {.fragment = {embedded::failed_frag()}, .only_blend = BlendMode::Alpha})) {}

Shading& Shadings::install(Asset material, Shading shading) {
    return installed_[material.id] = std::move(shading);
}

void Shadings::remove(Asset material) {
    installed_.erase(material.id);
}

void Shadings::require_material(Asset material) const {
    if (!material) {
        return;
    }
    const AssetEntry& entry = assets_->entry(material);
    if (!entry.kind.empty() && entry.kind != material_kind) {
        // It cannot be had as a material, so this throws the usual error.
        assets_->get<AnyMaterial>(material);
    }
}

std::span<const std::byte> Shadings::gather_parameters() {
    parameters_.clear();
    for (auto& [id, shading] : installed_) {
        shading.parameter_offset = parameters_.size();
        parameters_.insert(parameters_.end(), shading.parameters.begin(), shading.parameters.end());
        const std::size_t blocks =
            (parameters_.size() + gpu::uniform_alignment - 1) / gpu::uniform_alignment;
        parameters_.resize(blocks * gpu::uniform_alignment);
    }
    return parameters_;
}

const Shading* Shadings::for_material(Asset material) {
    if (const auto found = installed_.find(material.id); found != installed_.end()) {
        return &found->second;
    }
    // For its report of a bad handle.
    assets_->for_drawing<AnyMaterial>(material);
    const AssetEntry* entry = assets_->find(material);
    return entry != nullptr && entry->version == 0 ? nullptr : &fallback_;
}

} // namespace karat
