// Prepares pixels for the GPU, which filters and blends with premultiplied alpha.
#pragma once

#include <karat/image.hpp>

#include <cstdint>
#include <span>

namespace karat {

void premultiply(std::span<Color> pixels);

/// A channel brighter than its alpha, as additive blending leaves, stops at 255.
void unpremultiply(std::span<Color> pixels);

/// The next mip level of a premultiplied image: each side halved, rounded down, and at least 1.
/// Every texel carries the same weight, also along a side of odd length.
Image half_size(const Image& image);

/// The levels in a full mip chain, from `size` down to 1 by 1.
std::int32_t mip_count(Size size);

} // namespace karat
