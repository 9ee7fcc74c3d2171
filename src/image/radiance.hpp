// Radiance pictures (.hdr), which hold light of any brightness.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace karat {

struct RadiancePicture {
    Size size;
    /// Linear, row by row from the top.
    std::vector<Vec3> texels;
};

/// `name` stands for the file in errors.
RadiancePicture decode_radiance(std::span<const std::byte> bytes, std::string_view name);

} // namespace karat
