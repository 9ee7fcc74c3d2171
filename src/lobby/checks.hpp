// The limits of lobbies, which games and the service both enforce. Each check throws Error.
#pragma once

#include <karat/lobbies.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace karat::lobby {

constexpr std::size_t max_name_size = 64;
constexpr std::size_t max_id_size = 64;
constexpr std::size_t max_key_size = 64;
constexpr std::size_t max_value_size = 256;
constexpr std::size_t max_tags = 16;
constexpr std::int32_t max_lobby_size = 64;
constexpr std::int32_t max_found = 100;

void check_tag(std::string_view key, std::string_view value);
void check_def(const LobbyDef& def);
void check_filter(const LobbyFilter& filter);

} // namespace karat::lobby
