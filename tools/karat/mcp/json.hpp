#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace karat::mcp {

/// Keys keep their order, so that what matters most is read first.
using Json = nlohmann::ordered_json;

/// With no spaces or line breaks. What is not UTF-8 is replaced.
inline std::string one_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Null if `object` lacks the key, or is no object.
inline const Json& member(const Json& object, const char* key) {
    static const Json missing;
    const auto found = object.find(key);
    return found != object.end() ? *found : missing;
}

} // namespace karat::mcp
