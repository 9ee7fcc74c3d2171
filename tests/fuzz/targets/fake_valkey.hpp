// The Valkey store, on a connection whose bytes come from the input.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace karat::fuzz {

/// An address, and then what the server sends before each poll. Returns whether mail came.
bool read_valkey(std::span<const std::string_view> parts);
/// Such parts, each after a separator.
std::string valkey_sample();

} // namespace karat::fuzz
