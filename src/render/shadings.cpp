#include "render/shadings.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"

#include <algorithm>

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

std::vector<std::string> Shadings::do_without(std::span<const MovableGpu::Refusal> refusals) {
    const auto cause_for = [&](const Shading& shading) -> const std::string* {
        const auto found = std::ranges::find_if(refusals, [&](const MovableGpu::Refusal& refusal) {
            return shading.pipelines && shading.pipelines->has(refusal.pipeline);
        });
        return found != refusals.end() ? &found->cause : nullptr;
    };
    for (const Shading* own : {&built_in_, &fallback_}) {
        if (const std::string* cause = cause_for(*own)) {
            fail(ErrorCode::Graphics, *cause);
        }
    }
    refused_.clear();
    std::vector<std::string> messages;
    for (const auto& [id, shading] : installed_) {
        if (const std::string* cause = cause_for(shading)) {
            refused_.push_back(shading.pipelines);
            messages.push_back(fmt::format("this renderer cannot draw the material '{}': {}",
                                           assets_->path_of({id}), *cause));
        }
    }
    return messages;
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
        if (!found->second.pipelines) {
            assets_->problems.report(material.id, [&] {
                return Error({.code = ErrorCode::InvalidArgument,
                              .message = "it shades 3D surfaces, so it cannot draw in 2D",
                              .hint = "name it as the `shader` of a 3D material",
                              .file = std::string(assets_->path_of(material))});
            });
            return &fallback_;
        }
        const bool is_refused = std::ranges::any_of(refused_, [&](const auto& pipelines) {
            return pipelines.lock() == found->second.pipelines;
        });
        return is_refused ? &fallback_ : &found->second;
    }
    // For its report of a bad handle.
    assets_->for_drawing<AnyMaterial>(material);
    const AssetEntry* entry = assets_->find(material);
    return entry != nullptr && entry->version == 0 ? nullptr : &fallback_;
}

} // namespace karat
