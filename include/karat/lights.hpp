// Light in 3D. Each light is on an entity with a Transform3D, and shines along that one's -z.
//
//     game.spawn(karat::math::looking_at({3, 5, 2}, {}), karat::DirectionalLight{});
#pragma once

#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/geometry.hpp>

#include <cstdint>

namespace karat {

/// Light from far away, as the sun's. A camera takes the 4 brightest, and shadows from one.
struct DirectionalLight {
    Color color;                ///< Its hue.
    float intensity = 3;        ///< Lux. At pi, a white surface that faces it shows as white.
    bool casts_shadow = true;   ///< Whether things shade each other from it.
    float shadow_distance = 60; ///< Metres from the camera at which its shadows end.
    std::int32_t cascades = 3;  ///< Shadow maps along that distance, from 1 to 4.
};
KARAT_COMPONENT(DirectionalLight, color, intensity, casts_shadow, shadow_distance, cascades);

/// Light in all directions, which weakens with the square of the distance. It casts no shadow.
struct PointLight {
    Color color;          ///< Its hue.
    float intensity = 10; ///< Candela, which is lux at one metre.
    float range = 10;     ///< Metres at which it has faded out. 0 is where it grows too faint.
};
KARAT_COMPONENT(PointLight, color, intensity, range);

/// A cone of light.
struct SpotLight {
    Color color;               ///< Its hue.
    float intensity = 40;      ///< Candela, which is lux at one metre.
    float range = 20;          ///< Metres at which it has faded out. 0 is where it grows too faint.
    float inner_angle = 0.4F;  ///< Radians from its axis at which it starts to fade.
    float outer_angle = 0.6F;  ///< Radians from its axis at which it ends, up to a quarter turn.
    bool casts_shadow = false; ///< A camera takes shadows from the 8 nearest that cast them.
};
KARAT_COMPONENT(SpotLight, color, intensity, range, inner_angle, outer_angle, casts_shadow);

/// The surroundings of a Camera3D, on the same entity. A camera without one is lit by the default
/// sky, but does not show it.
struct Environment3D {
    Asset sky;             ///< It lights the scene and shows in reflections. Null: a clear day.
    float intensity = 1;   ///< Multiplies the sky's light.
    float rotation = 0;    ///< Turns the sky about y, in radians.
    bool shows_sky = true; ///< Whether the sky is the background.
    bool shows_sun = true; ///< Whether that has a disc for the brightest DirectionalLight.
    Color ambient{0, 0, 0, 255};         ///< Even light from all around, beside the sky's.
    Color fog_color{196, 210, 224, 255}; ///< What far things fade to.
    float fog_density = 0; ///< Each metre multiplies what shows through by exp(-this).
};
KARAT_COMPONENT(Environment3D, sky, intensity, rotation, shows_sky, shows_sun, ambient, fog_color,
                fog_density);

} // namespace karat
