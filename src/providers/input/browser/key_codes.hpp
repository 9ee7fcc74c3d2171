#pragma once

#include <karat/keys.hpp>

#include <string_view>

namespace karat {

/// The key of a KeyboardEvent's `code`, which names a place and not a letter.
Key key_from_browser_code(std::string_view code);

} // namespace karat
