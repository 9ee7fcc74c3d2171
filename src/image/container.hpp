// Looks over an image file before it is decoded. The decoder's own errors do not tell a truncated
// file from a foreign one, and it fills in a truncated JPEG with grey.
#pragma once

#include <karat/error.hpp>
#include <karat/geometry.hpp>

#include <string>
#include <string_view>

namespace karat {

[[noreturn]] void fail_image(ErrorCode code, std::string_view name, std::string message,
                             std::string hint = {});

/// The picture's size. Throws unless `bytes` is a whole PNG or JPEG file within the size limit.
Size inspect_image(std::string_view bytes, std::string_view name);

} // namespace karat
