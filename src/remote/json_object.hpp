// Builds the one-line JSON objects that tools take and give.
#pragma once

#include "assets/document.hpp"
#include "storage/json_sink.hpp"

#include <concepts>
#include <string>
#include <string_view>

namespace karat::remote {

class JsonObject {
public:
    JsonObject() { sink.open(storage::Shape::Table); }

    /// What is not UTF-8 in it is replaced.
    JsonObject& text(std::string_view key, std::string_view value);
    /// Leaves an empty one out.
    JsonObject& optional_text(std::string_view key, std::string_view value);
    JsonObject& flag(std::string_view key, bool value);
    /// To a thousandth, which is all that a time or a share needs.
    JsonObject& rounded(std::string_view key, double value);
    JsonObject& raw(std::string_view key, std::string_view json);
    template <std::integral Integer>
    JsonObject& integer(std::string_view key, Integer value) {
        return raw(key, std::to_string(value));
    }

    JsonObject& open_object(std::string_view key);
    JsonObject& open_list(std::string_view key);
    /// Opens an object in a list.
    JsonObject& open_item();
    JsonObject& close();

    /// Closes it.
    [[nodiscard]] std::string take();

    storage::JsonSink sink;
};

/// `value` as a JSON string.
std::string quoted_json(std::string_view value);
std::string to_json(Node node);

} // namespace karat::remote
