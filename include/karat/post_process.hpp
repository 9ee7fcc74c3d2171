// Effects over a camera's whole picture.
//
//     game.spawn(karat::Transform2D{}, karat::Camera2D{}, karat::PostProcess{.bloom = 0.5F});
#pragma once

#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/sprite.hpp>
#include <karat/values.hpp>

#include <cstdint>

namespace karat {

/// How light of any brightness is fitted into what a screen can show.
enum class ToneMap : std::uint8_t {
    Automatic, ///< `Neutral` for a 3D camera, and `None` for a 2D one.
    None,      ///< What is too bright is cut off.
    Neutral,   ///< Khronos PBR Neutral: colours stay true until they near white.
    Aces,      ///< Like film, with more contrast.
    Reinhard,  ///< Soft, and never quite white.
};

/// Goes on an entity with a Camera2D or a Camera3D. The effects run in the order of the fields.
struct PostProcess {
    float blur = 0;                        ///< How far it spreads, in logical units.
    float exposure = 1;                    ///< Multiplies the light.
    float bloom = 0;                       ///< How much bright things glow. Try 0.3.
    float bloom_threshold = 1;             ///< The brightness that glows; white is 1.
    ToneMap tone_map = ToneMap::Automatic; ///< How light becomes colours.
    /// Grades the colours. It is a row of N squares of N texels: red grows to the right in each,
    /// green downward, and blue from square to square. Null is none.
    Texture lut;
    float lut_strength = 1; ///< From 0 to 1.
    bool fxaa = false;      ///< Whether to smooth jagged edges.
    /// Materials, each of which draws the picture once more as if it were a sprite.
    ListOf<Asset> passes;
};
KARAT_COMPONENT(PostProcess, blur, exposure, bloom, bloom_threshold, tone_map, lut, lut_strength,
                fxaa, passes);

} // namespace karat
