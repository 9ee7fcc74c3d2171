// Makes the images that glTF's maps call for from those that MTL files name.
#pragma once

#include <karat/image.hpp>

namespace karat::model {

using Channel = std::uint8_t Color::*;

bool has_transparency(const Image& image);
bool is_grey(const Image& image);

/// `base`, or white if that has no pixels, with one channel taken from `source`. It has the size of
/// the one with more pixels.
Image with_channel(const Image& base, Channel to, const Image& source, Channel from);

/// The normal map of a repeating image whose brightness is height.
Image normals_of_heights(const Image& heights);

} // namespace karat::model
