#pragma once

#include <optional>
#include <string_view>

namespace karat {

/// A finite number, with or without spaces around it.
std::optional<double> parse_number(std::string_view text);

} // namespace karat
