#include "remote/json_object.hpp"

#include "unicode/utf8.hpp"

#include <cmath>

namespace karat::remote {

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    sink.key(key);
    sink.text(valid_utf8(value));
    return *this;
}

JsonObject& JsonObject::optional_text(std::string_view key, std::string_view value) {
    return value.empty() ? *this : text(key, value);
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
    return raw(key, value ? "true" : "false");
}

JsonObject& JsonObject::rounded(std::string_view key, double value) {
    sink.key(key);
    sink.number(std::round(value * 1000) / 1000);
    return *this;
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
    sink.key(valid_utf8(key));
    sink.raw(json);
    return *this;
}

JsonObject& JsonObject::open_object(std::string_view key) {
    sink.key(valid_utf8(key));
    return open_item();
}

JsonObject& JsonObject::open_list(std::string_view key) {
    sink.key(key);
    sink.open(storage::Shape::List);
    return *this;
}

JsonObject& JsonObject::open_item() {
    sink.open(storage::Shape::Table);
    return *this;
}

JsonObject& JsonObject::close() {
    sink.close();
    return *this;
}

std::string JsonObject::take() {
    sink.close();
    return sink.take_line();
}

std::string quoted_json(std::string_view value) {
    storage::JsonSink sink;
    sink.text(valid_utf8(value));
    return sink.take_line();
}

std::string to_json(Node node) {
    storage::JsonSink sink;
    storage::copy_node(node, sink, true);
    return sink.take_line();
}

} // namespace karat::remote
