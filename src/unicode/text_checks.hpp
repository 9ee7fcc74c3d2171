// Checks on the text that games and peers hand over. Each throws Error. `what` names the text for
// the message, as in "the action's name".
#pragma once

#include <cstddef>
#include <string_view>

namespace karat {

/// Requires at most `limit` bytes.
void check_size(std::size_t size, std::size_t limit, std::string_view what);
/// Requires UTF-8 of at most `limit` bytes.
void check_text(std::string_view text, std::size_t limit, std::string_view what);
/// As `check_text`, and it must not be empty.
void check_name(std::string_view name, std::size_t limit, std::string_view what);

} // namespace karat
