#pragma once

#include "assets/document.hpp"
#include "remote/json_object.hpp"

#include <cstddef>

namespace karat::remote {

/// The part of a list that a tool's "offset" and "limit" ask for.
struct Page {
    Page(Node arguments, std::size_t item_count, std::size_t usual_limit);

    /// Writes `total`, and `next_offset` if more follow.
    void describe(JsonObject& answer) const;

    std::size_t total;
    std::size_t first;
    std::size_t count;
};

} // namespace karat::remote
