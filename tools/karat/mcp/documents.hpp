// The API reference and the manual, which are built into the program.
#pragma once

#include "assets/document.hpp"
#include "mcp/json.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace karat::mcp {

constexpr std::string_view uri_scheme = "karat://";

struct Resource {
    std::string uri;
    std::string summary;
    std::string text;
};

/// An index, then each topic of the reference, then each page of the manual.
const std::vector<Resource>& documents();
/// Null if there is none. A link's "#heading" is ignored.
const Resource* find_document(std::string_view uri);

/// The tool: the passages that have all of the query's words, the best first.
Json search_documents(Node arguments);

} // namespace karat::mcp
