// An image with one colour made transparent. It is an asset apart from the plain image, under a
// path such as "sheet.png#ff00ff".
#pragma once

#include "assets/loader.hpp"

namespace karat {
class Textures;
} // namespace karat

namespace karat::tilemap {

constexpr std::string_view keyed_image_kind = "keyed_image";

std::string keyed_image_path(std::string_view path, Color key);
Loader keyed_image_loader(Textures& textures);

} // namespace karat::tilemap
