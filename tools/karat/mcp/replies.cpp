#include "mcp/replies.hpp"

#include "remote/protocol.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace karat::mcp {

std::string shortened(std::string_view text, std::size_t size) {
    constexpr std::size_t room_for_note = 64;
    if (text.size() <= size) {
        return std::string(text);
    }
    // An error's cause is at its start, and a traceback's at its end.
    const std::size_t kept = (size - room_for_note) / 2;
    return valid_utf8(fmt::format("{} [... {} bytes left out ...] {}", text.substr(0, kept),
                                  text.size() - (2 * kept), text.substr(text.size() - kept)));
}

Page::Page(Node arguments, std::size_t item_count, std::size_t usual_limit) : total(item_count) {
    const Node offset = arguments["offset"];
    const Node limit = arguments["limit"];
    first = std::min(offset ? static_cast<std::size_t>(offset.integer(0)) : 0, total);
    count = std::min(limit ? static_cast<std::size_t>(limit.integer(1, remote::max_page_size))
                           : usual_limit,
                     total - first);
}

Json Page::header() const {
    Json facts = {{"total", total}};
    if (first + count < total) {
        facts["next_offset"] = first + count;
    }
    return facts;
}

} // namespace karat::mcp
