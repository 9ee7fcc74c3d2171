// Keeps the tools' replies small.
#pragma once

#include "mcp/json.hpp"
#include "remote/page.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace karat::mcp {

/// The most bytes of text in a tool's reply.
constexpr std::size_t max_reply_size = 20'000;

/// `text` in at most `size` bytes, with a note in place of its middle if it is longer.
std::string shortened(std::string_view text, std::size_t size);

/// `total`, and `next_offset` if more follow.
Json header_of(const remote::Page& page);

} // namespace karat::mcp
