#include "mcp/replies.hpp"

#include "unicode/utf8.hpp"

#include <fmt/format.h>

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

Json header_of(const remote::Page& page) {
    remote::JsonObject facts;
    page.describe(facts);
    return Json::parse(facts.take());
}

} // namespace karat::mcp
