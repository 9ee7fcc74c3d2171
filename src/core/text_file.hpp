#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace karat {

/// A UTF-8 file's bytes as text, without its byte-order mark. `file` is the name for errors.
std::string_view text_of_file(std::span<const std::byte> bytes, std::string_view file);

} // namespace karat
