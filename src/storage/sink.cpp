#include "storage/sink.hpp"

#include "assets/document.hpp"

#include <algorithm>

namespace karat::storage {

namespace {

bool holds_table(Node node) {
    return node.type() == ConfigType::Table ||
           (node.type() == ConfigType::List && std::ranges::any_of(node.children(), holds_table));
}

void copy_children(Node node, Sink& sink, bool as_one_line) {
    const bool has_keys = node.type() == ConfigType::Table;
    if (!as_one_line && std::ranges::any_of(node.children(), holds_table)) {
        sink.open(has_keys ? Shape::TableOfLines : Shape::ListOfLines);
    } else {
        sink.open(has_keys ? Shape::Table : Shape::List);
    }
    for (const Node child : node.children()) {
        if (has_keys) {
            sink.key(child.key());
        }
        copy_node(child, sink, as_one_line);
    }
    sink.close();
}

} // namespace

void copy_node(Node node, Sink& sink, bool as_one_line) {
    switch (node.type()) {
    case ConfigType::Missing:
        sink.null();
        break;
    case ConfigType::Boolean:
        sink.boolean(node.boolean());
        break;
    case ConfigType::Integer:
        sink.integer(node.integer());
        break;
    case ConfigType::Number:
        sink.number(node.number());
        break;
    case ConfigType::Text:
        sink.text(node.text());
        break;
    case ConfigType::List:
    case ConfigType::Table:
        copy_children(node, sink, as_one_line);
        break;
    }
}

} // namespace karat::storage
