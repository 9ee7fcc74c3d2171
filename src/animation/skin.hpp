// A skin that is ready to draw. Its rest pose is in its texture's pixels.
#pragma once

#include "animation/built_asset.hpp"
#include "core/memory_size.hpp"
#include "render/view.hpp"

#include <karat/skin.hpp>

#include <array>
#include <optional>

namespace karat {

struct Skin {
    using Def = SkinDef;
    static constexpr std::string_view kind = "skin";
    static constexpr std::size_t max_bones = 256;
    static constexpr std::size_t max_vertices = 65'536;
    static constexpr std::size_t max_weights = 4;

    struct Bone {
        /// An earlier bone.
        std::optional<std::uint32_t> parent;
        /// Within its parent, or the skinned entity.
        Transform2D rest;
        /// From the picture to the bone.
        WorldTransform2D inverse_bind;
        /// Around the vertices that follow it, if any do.
        std::optional<Bounds> bounds;
    };

    struct Vertex {
        Vec2 position;
        Vec2 texel;
        std::array<std::uint8_t, max_weights> bones{};
        /// They add up to 1, and any zeros come last.
        std::array<float, max_weights> weights{};
    };

    Skin(AnimationContext& context, const SkinDef& def, const std::string& name);

    [[nodiscard]] std::vector<Fact> describe() const;
    [[nodiscard]] std::size_t memory_size() const {
        return capacity_bytes(bones, vertices, triangles);
    }

    Texture texture;
    Vec2 origin;
    std::vector<Bone> bones;
    /// In the order of `bones`.
    NameList bone_names;
    /// A hash of the bones' names, parents and rest poses. Never 0.
    std::uint64_t skeleton = 0;
    std::vector<Vertex> vertices;
    std::vector<std::array<std::uint16_t, 3>> triangles;
};

using SkinAsset = BuiltAsset<Skin>;

inline Bounds enclose(const Bounds& a, const Bounds& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

} // namespace karat
