// The readers of BMFont's three forms. `parse_bmfont` checks and sorts what they return.
#pragma once

#include "text/bmfont.hpp"

#include <karat/error.hpp>

namespace karat::bmfont {

constexpr std::size_t max_file_bytes = std::size_t{32} << 20U;
constexpr std::size_t max_pages = 256;
/// Of any position or length, as in the binary form.
constexpr std::int32_t max_pixels = 65535;

BmFont read_text(std::string_view text, std::string_view file);
BmFont read_xml(std::string_view text, std::string_view file);
BmFont read_binary(std::string_view bytes, std::string_view file);

[[noreturn]] void refuse(std::string_view file, std::string message, std::int32_t line = 0,
                         ErrorCode code = ErrorCode::BadFormat);

} // namespace karat::bmfont
