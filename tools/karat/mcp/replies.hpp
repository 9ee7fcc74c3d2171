// Keeps the tools' replies small.
#pragma once

#include "assets/document.hpp"
#include "mcp/json.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace karat::mcp {

/// The most bytes of text in a tool's reply.
constexpr std::size_t max_reply_size = 20'000;

/// `text` in at most `size` bytes, with a note in place of its middle if it is longer.
std::string shortened(std::string_view text, std::size_t size);

/// The part of a list that a tool's "offset" and "limit" ask for, as the game's own tools page.
struct Page {
    Page(Node arguments, std::size_t item_count, std::size_t usual_limit);

    /// `total`, and `next_offset` if more follow.
    [[nodiscard]] Json header() const;

    std::size_t total;
    std::size_t first;
    std::size_t count;
};

} // namespace karat::mcp
