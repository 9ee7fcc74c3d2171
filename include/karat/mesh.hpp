// The components that show a model's meshes. `Models::spawn` makes a whole tree of them.
#pragma once

#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>

#include <cstdint>

namespace karat {

/// Shows one mesh where its entity is, which needs a Transform3D. All that share a mesh and a
/// material are drawn together.
struct Mesh3D {
    Asset model;              ///< From a file or from Models. Null shows nothing.
    Asset material;           ///< A 3D material for all of the mesh. Null keeps the model's own.
    Color color;              ///< Multiplies the material's colour, at no cost in draws.
    std::int32_t mesh = 0;    ///< Which of the model's meshes.
    std::uint32_t layers = 1; ///< A camera sees it if they share a bit.
    bool casts_shadow = true; ///< Whether its opaque and masked parts shade other things.
    /// Whether things that it hides are left undrawn. It suits large, plain meshes, such as walls.
    bool occluder = false;
};
KARAT_COMPONENT(Mesh3D, model, material, color, mesh, layers, casts_shadow, occluder);

/// Bends its entity's Mesh3D to follow other entities. The entity's own place then has no effect.
struct Armature {
    Entity root;           ///< Its descendants are the joints, by the Names of the model's nodes.
    std::int32_t skin = 0; ///< Which of the model's skins.
};
KARAT_COMPONENT(Armature, root, skin);

/// How much each morph target of its entity's Mesh3D counts, four to a field. 1 is in full.
struct MorphWeights {
    Vec4 from_0;  ///< Targets 0 to 3.
    Vec4 from_4;  ///< Targets 4 to 7.
    Vec4 from_8;  ///< Targets 8 to 11.
    Vec4 from_12; ///< Targets 12 to 15.
    Vec4 from_16; ///< Targets 16 to 19.
    Vec4 from_20; ///< Targets 20 to 23.
    Vec4 from_24; ///< Targets 24 to 27.
    Vec4 from_28; ///< Targets 28 to 31.
    Vec4 from_32; ///< Targets 32 to 35.
    Vec4 from_36; ///< Targets 36 to 39.
    Vec4 from_40; ///< Targets 40 to 43.
    Vec4 from_44; ///< Targets 44 to 47.
    Vec4 from_48; ///< Targets 48 to 51.
    Vec4 from_52; ///< Targets 52 to 55.
    Vec4 from_56; ///< Targets 56 to 59.
    Vec4 from_60; ///< Targets 60 to 63.
};
KARAT_COMPONENT(MorphWeights, from_0, from_4, from_8, from_12, from_16, from_20, from_24, from_28,
                from_32, from_36, from_40, from_44, from_48, from_52, from_56, from_60);

} // namespace karat
