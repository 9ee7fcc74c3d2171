#pragma once

#include <karat/image.hpp>

#include <string>
#include <string_view>

namespace karat {

/// The bytes of a PNG file. `path` stands for it in errors.
std::string encode_png(const Image& image, std::string_view path);

} // namespace karat
