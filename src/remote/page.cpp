#include "remote/page.hpp"

#include "remote/protocol.hpp"

#include <algorithm>
#include <cstdint>

namespace karat::remote {

Page::Page(Node arguments, std::size_t item_count, std::size_t usual_limit) : total(item_count) {
    const Node offset = arguments["offset"];
    const Node limit = arguments["limit"];
    const std::int64_t skipped = offset ? offset.integer(0) : 0;
    const std::size_t most =
        limit ? static_cast<std::size_t>(limit.integer(1, max_page_size)) : usual_limit;
    first = static_cast<std::size_t>(std::min(skipped, static_cast<std::int64_t>(total)));
    count = std::min(most, total - first);
}

void Page::describe(JsonObject& answer) const {
    answer.integer("total", total);
    if (first + count < total) {
        answer.integer("next_offset", first + count);
    }
}

} // namespace karat::remote
