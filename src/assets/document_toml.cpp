#include "assets/document_builder.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace karat {

namespace {

void add_value(DocumentBuilder& builder, const toml::node& node);

void add_table(DocumentBuilder& builder, const toml::table& table) {
    // The library sorts keys by name.
    std::vector<const toml::key*> keys;
    for (const auto& [key, value] : table) {
        keys.push_back(&key);
    }
    std::ranges::sort(keys, {}, [](const toml::key* key) {
        return std::pair(key->source().begin.line, key->source().begin.column);
    });
    builder.open(ConfigType::Table);
    for (const toml::key* key : keys) {
        builder.key(std::string(key->str()), key->source().begin.line);
        add_value(builder, table.at(*key));
    }
    builder.close();
}

void add_value(DocumentBuilder& builder, const toml::node& node) {
    if (const auto* table = node.as_table()) {
        add_table(builder, *table);
    } else if (const auto* list = node.as_array()) {
        builder.open(ConfigType::List);
        for (const toml::node& value : *list) {
            add_value(builder, value);
        }
        builder.close();
    } else if (const auto* flag = node.as_boolean()) {
        builder.boolean(flag->get());
    } else if (const auto* integer = node.as_integer()) {
        builder.integer(integer->get());
    } else if (const auto* number = node.as_floating_point()) {
        builder.number(number->get());
    } else if (const auto* text = node.as_string()) {
        builder.text(text->get());
    } else {
        std::ostringstream date;
        date << toml::node_view(node);
        builder.text(date.str());
    }
}

} // namespace

Document Document::from_toml(std::string_view text, std::string file) {
    DocumentBuilder builder(std::move(file));
    try {
        add_table(builder, toml::parse(text));
    } catch (const toml::parse_error& error) {
        builder.fail(ErrorCode::BadFormat,
                     "it is not valid TOML: " + std::string(error.description()),
                     error.source().begin.line);
    }
    return builder.finish();
}

} // namespace karat
