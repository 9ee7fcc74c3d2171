#include "render3d/kinds.hpp"

#include "assets/registry.hpp"

#include <fmt/format.h>

namespace karat::render3d {

namespace {

/// Unused kinds are kept for a while, so that things that come and go allocate nothing.
constexpr std::size_t max_unused_kinds = 256;

/// The one material of all its triangles, if that fits a palette.
const DrawMaterial* palette_material(const Kind& kind) {
    if (kind.users == 0 || kind.mesh == nullptr || kind.mesh->primitives.empty() ||
        kind.key.deformed) {
        return nullptr;
    }
    const DrawMaterial& first = kind.material_of(kind.mesh->primitives.front());
    const auto is_alike = [&](const GpuPrimitive& primitive) {
        return primitive.source->elements == model::Elements::Triangles &&
               &kind.material_of(primitive) == &first;
    };
    return first.fits_palette() && std::ranges::all_of(kind.mesh->primitives, is_alike) ? &first
                                                                                        : nullptr;
}

} // namespace

const GpuMesh* find_mesh(AssetRegistry& assets, Asset model, std::int32_t index,
                         ModelAsset*& owner) {
    owner = model ? assets.for_drawing<ModelAsset>(model) : nullptr;
    if (owner == nullptr) {
        return nullptr;
    }
    if (static_cast<std::size_t>(index) < owner->meshes.size()) {
        return &owner->meshes[index];
    }
    if (!assets.is_ready(model)) {
        return &owner->meshes.front();
    }
    assets.problems.report(model.id + index + 1, [&] {
        return Error({.code = ErrorCode::InvalidArgument,
                      .message = fmt::format("a Mesh3D shows its mesh {}, but it has {}", index,
                                             owner->meshes.size()),
                      .file = std::string(assets.path_of(model))});
    });
    return nullptr;
}

std::uint32_t Kinds::acquire(const KindKey& key) {
    const auto next = free_.empty() ? static_cast<std::uint32_t>(kinds_.size()) : free_.back();
    const auto [entry, is_new] = by_key_.try_emplace(key, next);
    if (is_new) {
        if (free_.empty()) {
            kinds_.emplace_back();
        } else {
            free_.pop_back();
        }
        kinds_[next] = {key};
        ++unused_;
    }
    if (kinds_[entry->second].users++ == 0) {
        --unused_;
        fresh_.push_back(entry->second);
    }
    return entry->second;
}

void Kinds::release(std::uint32_t kind) {
    if (kind != none && --kinds_[kind].users == 0) {
        ++unused_;
    }
}

void Kinds::drop_unused() {
    std::erase_if(by_key_, [&](const auto& entry) {
        if (kinds_[entry.second].users == 0) {
            free_.push_back(entry.second);
        }
        return kinds_[entry.second].users == 0;
    });
    unused_ = 0;
}

void Kinds::look_up(Kind& kind) {
    AssetRegistry& assets = resources_->renderer.assets;
    kind.mesh = nullptr;
    kind.material = nullptr;
    if (kind.users == 0) {
        return;
    }
    if (const Asset material{kind.key.material}) {
        auto* asset = assets.for_drawing<MaterialAsset>(material);
        const AssetEntry* entry = assets.find(material);
        if (asset == nullptr && entry != nullptr && entry->version == 0) {
            return;
        }
        if (asset == nullptr && !missing_) {
            missing_.emplace(*resources_, missing_material());
        }
        std::optional<DrawMaterial>& found = asset != nullptr ? asset->material : missing_;
        kind.material = found ? &*found : nullptr;
    }
    kind.mesh = find_mesh(assets, {kind.key.model}, kind.key.mesh, kind.model);
    kind.bounds = kind.mesh != nullptr ? kind.mesh->bounds : Sphere();
}

void Kinds::fill_palette() {
    palette_.clear();
    painted_.clear();
    const DrawMaterial* latest = nullptr;
    std::uint32_t count = 0;
    for (const auto& [key, index] : by_key_) {
        Kind& kind = kinds_[index];
        kind.leader = index;
        kind.paint.reset();
        const DrawMaterial* material = palette_material(kind);
        if (material == nullptr) {
            continue;
        }
        if (std::exchange(latest, material) != material) {
            palette_.resize((count / paints_per_page) + 1);
            palette_.back()[count++ % paints_per_page] = material->paint();
        }
        kind.paint = count - 1;
        painted_.push_back(
            {(count - 1) / paints_per_page, key.model, key.mesh, key.mirrored, index});
    }
}

void Kinds::choose_leaders() {
    std::ranges::sort(painted_);
    for (std::size_t next = 1; next < painted_.size(); ++next) {
        Painted earlier = painted_[next - 1];
        const std::uint32_t leader = kinds_[earlier.kind].leader;
        earlier.kind = painted_[next].kind;
        if (earlier == painted_[next]) {
            kinds_[earlier.kind].leader = leader;
        }
    }
}

bool Kinds::resolve() {
    const std::uint64_t version = resources_->renderer.assets.version();
    if (fresh_.empty() && unused_ <= max_unused_kinds && version == assets_version_) {
        return false;
    }
    for (const std::uint32_t kind : fresh_) {
        look_up(kinds_[kind]);
    }
    fresh_.clear();
    if (unused_ > max_unused_kinds) {
        drop_unused();
    }
    bool changed = false;
    if (version != assets_version_) {
        for (Kind& kind : kinds_) {
            const Kind before = kind;
            look_up(kind);
            changed |= kind.users > 0 && ((before.mesh == nullptr) != (kind.mesh == nullptr) ||
                                          before.bounds != kind.bounds);
        }
        assets_version_ = version;
    }
    fill_palette();
    choose_leaders();
    return changed;
}

} // namespace karat::render3d
