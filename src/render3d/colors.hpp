// Between sRGB and linear light.
#pragma once

#include <karat/geometry.hpp>
#include <karat/image.hpp>

#include <vector>

namespace karat::render3d {

/// The same on every platform.
Vec4 to_linear(Color color);
Color to_srgb(Vec3 light);

/// The image, and then each of its halvings down to one texel. Colours are averaged as light, and
/// by their opacity.
std::vector<Image> mip_levels(Image image, bool is_color);

} // namespace karat::render3d
