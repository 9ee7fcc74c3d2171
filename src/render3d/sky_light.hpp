// The light that a sky sheds, worked out once so that a pixel only has to look it up.
#pragma once

#include <karat/graphics_3d.hpp>

#include <array>
#include <vector>

namespace karat::render3d {

/// Linear light from all around. The top row is straight up, and the middle column is -z.
struct Panorama {
    Size size;
    std::vector<Vec3> texels;
    /// Whether each row is one colour, so that one texel of it is enough to work out.
    bool is_banded = false;

    [[nodiscard]] Panorama halved() const;
};

struct SkyLight {
    /// Mip levels, from a mirror's reflection to the roughest surface's, in even steps.
    std::vector<Panorama> reflections;
    /// Spherical harmonics of what a white, matt surface shows.
    std::array<Vec4, 9> irradiance;
};

Panorama gradient_panorama(const SkyDef& def);
SkyLight light_of(const Panorama& sky);

} // namespace karat::render3d
