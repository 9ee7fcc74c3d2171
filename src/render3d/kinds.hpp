// Objects of one kind have the same mesh, material and flags, so that one draw takes them all.
#pragma once

#include "render3d/model_asset.hpp"

#include <map>

namespace karat::render3d {

struct KindKey {
    std::uint64_t material = 0;
    std::uint64_t model = 0;
    std::int32_t mesh = 0;
    std::uint32_t layers = 0;
    bool casts_shadow = false;
    bool occluder = false;
    bool deformed = false;
    bool mirrored = false;

    friend auto operator<=>(const KindKey&, const KindKey&) = default;
};

struct Kind {
    [[nodiscard]] DrawMaterial& material_of(const GpuPrimitive& primitive) const {
        return material != nullptr ? *material : model->materials[primitive.material];
    }

    KindKey key;
    std::uint32_t users = 0;
    /// Null if there is nothing to draw, or not yet.
    const GpuMesh* mesh = nullptr;
    ModelAsset* model = nullptr;
    DrawMaterial* material = nullptr;
    /// The mesh's, kept to see whether a reload has changed them.
    Sphere bounds;
    /// The kind whose draws take its objects: itself, or one that differs only in its paint.
    std::uint32_t leader = 0;
    /// Its material's place in the palette, if it fits one.
    std::optional<std::uint32_t> paint;
};

/// Null, with a report unless it is loading or null, if the component names no mesh.
const GpuMesh* find_mesh(AssetRegistry& assets, Asset model, std::int32_t index,
                         ModelAsset*& owner);

class Kinds {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    explicit Kinds(Resources& resources) : resources_(&resources) {}

    /// A new kind has no mesh until `resolve`.
    std::uint32_t acquire(const KindKey& key);
    void release(std::uint32_t kind);
    /// Looks up the assets of new kinds, and of all if any asset has changed. Returns whether
    /// objects that were there before must be measured again.
    bool resolve();

    [[nodiscard]] const Kind& operator[](std::uint32_t kind) const { return kinds_[kind]; }
    [[nodiscard]] std::size_t size() const { return kinds_.size(); }
    /// Those of one material are together.
    [[nodiscard]] const std::map<KindKey, std::uint32_t>& in_order() const { return by_key_; }
    [[nodiscard]] std::span<const PalettePage> palette() const { return palette_; }

private:
    /// Kinds in the palette that agree in all of this but `kind` share their draws.
    struct Painted {
        std::uint32_t page;
        std::uint64_t model;
        std::int32_t mesh;
        bool mirrored;
        std::uint32_t kind;

        friend auto operator<=>(const Painted&, const Painted&) = default;
    };

    void look_up(Kind& kind);
    void fill_palette();
    void choose_leaders();
    void drop_unused();

    Resources* resources_;
    std::vector<Kind> kinds_;
    std::map<KindKey, std::uint32_t> by_key_;
    std::vector<std::uint32_t> free_;
    /// Those that have just gained their first user.
    std::vector<std::uint32_t> fresh_;
    std::vector<PalettePage> palette_;
    std::vector<Painted> painted_;
    std::size_t unused_ = 0;
    std::uint64_t assets_version_ = 0;
    std::optional<DrawMaterial> missing_;
};

} // namespace karat::render3d
