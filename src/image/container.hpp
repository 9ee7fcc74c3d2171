// Looks over an image file before it is decoded. The decoder's own errors do not tell a truncated
// file from a foreign one, and it fills in a truncated JPEG with grey.
#pragma once

#include <karat/error.hpp>
#include <karat/geometry.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace karat {

[[noreturn]] void fail_image(ErrorCode code, std::string_view name, std::string message,
                             std::string hint = {});

[[noreturn]] void fail_truncated_image(std::string_view name);

/// Throws unless a file's stated size has an area and is within the limit.
Size checked_image_size(std::uint32_t width, std::uint32_t height, std::string_view name);

struct ImageHeader {
    bool is_png = false;
    Size size;
    std::int32_t bit_depth = 8;
    /// For a PNG, whether it is interlaced.
    bool is_progressive = false;
    std::int32_t png_colour_type = 0;
    std::int32_t jpeg_channels = 0;
};

/// Throws unless `bytes` is a whole PNG or JPEG file within the size limit.
ImageHeader inspect_image(std::span<const std::byte> bytes, std::string_view name);

} // namespace karat
