// A skin is a textured mesh that bends with bones, which are ordinary entities. Load one from
// NAME.skin.json or NAME.skin.toml, or make one with `Animation::create_skin`.
//
//     animation.attach_skin(fish, assets.load("fish.skin.toml"));
//     world.get<Transform2D>(animation.find(fish, "tail")).rotation = 0.4F;
//
// A skin is described at rest, in its texture's pixels.
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/sprite.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace karat {

/// A bone at rest.
struct SkinBone {
    std::string name;   ///< Its entity's Name, unique in its skin.
    std::string parent; ///< An earlier bone. Empty hangs it on the skinned entity.
    Vec2 joint;         ///< The point that it turns about, in pixels.
    Vec2 reach;         ///< From its joint to its tip, for automatic weights.
    float rotation = 0; ///< Radians from the picture's x axis to its own, clockwise.
};

/// How much a vertex follows one bone.
struct BoneWeight {
    std::string bone; ///< The bone's name.
    float weight = 1; ///< Above 0. A vertex's weights are scaled to add up to 1.
};

/// A point of a mesh.
struct SkinVertex {
    Vec2 position;                   ///< Pixels.
    std::vector<BoneWeight> weights; ///< At most four. With none, it follows the nearest bones.
    Vec2 texel_offset; ///< From `position` to the texel that it shows, for a part of an atlas.
};

/// Describes a skin. It has a grid, or vertices and triangles.
struct KARAT_EXTENSIBLE SkinDef {
    Texture texture;                  ///< The picture.
    Vec2 origin;                      ///< The point at the entity's position, in pixels.
    std::vector<SkinBone> bones;      ///< From 1 to 256.
    Rect grid;                        ///< An area to cover with a mesh whose weights are automatic.
    float grid_spacing = 8;           ///< The most pixels between the grid's lines.
    std::vector<SkinVertex> vertices; ///< At most 65,536.
    std::vector<std::int32_t> triangles; ///< Three vertices each, from 0. Later ones cover earlier.
};

/// Draws a skin. It needs a Transform2D beside it. Its bones are the descendants that have their
/// Names; a tick spawns any that are missing whenever the skin's bones are new to it.
struct SkinnedMesh {
    Asset skin;             ///< The skin.
    Asset material;         ///< A material to draw it with, or null.
    Color tint;             ///< Multiplies the texture.
    std::int32_t layer = 0; ///< Higher layers cover lower ones. It covers its own layer's sprites.
    BlendMode blend = BlendMode::Alpha; ///< How it combines with what is under it.
    bool visible = true;                ///< Whether it is drawn.
    /// A hash of the bones that it was given. 0 puts them at rest again.
    std::uint64_t skeleton = 0;
};
KARAT_COMPONENT(SkinnedMesh, skin, material, tint, layer, blend, visible, skeleton);

} // namespace karat
