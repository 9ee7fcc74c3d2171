// Custom properties. The members of classes and the items of lists join the one flat list.
#include "tilemap/limits.hpp"
#include "tilemap/reading.hpp"

#include <fmt/format.h>

#include <cmath>

namespace karat::tilemap {

namespace {

/// In the order of PropertyType, after `Missing`.
constexpr std::array<std::string_view, 9> type_names{"string", "int",    "float", "bool", "color",
                                                     "file",   "object", "class", "list"};
/// Members repeat the name of their class, so a long one would multiply.
constexpr std::size_t max_name_length = 1024;

PropertyType read_type(const Element& property) {
    const std::ptrdiff_t index =
        std::ranges::find(type_names, property.text("type").value_or("")) - type_names.begin();
    // A type from a later Tiled is still text.
    return index < std::ssize(type_names) ? static_cast<PropertyType>(index + 1)
                                          : PropertyType::Text;
}

void set_number(MapProperty& property, double number) {
    constexpr double largest_exact = 0x1p53;
    property.number = number;
    if (property.type != PropertyType::Number) {
        property.integer = std::llround(std::clamp(number, -largest_exact, largest_exact));
    }
}

class PropertyReader {
public:
    // NOLINTBEGIN(misc-no-recursion): the depth is limited.

    void read_all(const Element& owner, const std::string& prefix, std::int32_t depth) {
        const Element holder = owner.is_xml() ? owner.child("properties") : owner;
        if (!owner.is_xml() && owner.json()["properties"].type() == ConfigType::Table) {
            // The form before Tiled 1.2.
            read_members(owner, owner.json()["properties"], prefix, depth);
            return;
        }
        for (const Element& property : holder.list("property", "properties")) {
            read_one(property, prefix + property.text("name").value_or(""), depth);
        }
    }

    Properties properties;

private:
    MapProperty& add(const Element& source, const std::string& name, std::int32_t depth) {
        if (depth > max_nesting || name.size() > max_name_length) {
            source.fail(fmt::format("has a property that is more than {} deep, or whose name is "
                                    "longer than {} bytes",
                                    max_nesting, max_name_length),
                        ErrorCode::LimitExceeded);
        }
        return properties.emplace_back(MapProperty{.name = name});
    }

    void read_one(const Element& source, const std::string& name, std::int32_t depth) {
        MapProperty& property = add(source, name, depth);
        property.type = read_type(source);
        property.class_name = source.text("propertytype").value_or("");
        switch (property.type) {
        case PropertyType::Integer:
        case PropertyType::Number:
        case PropertyType::Object:
            set_number(property, source.number("value").value_or(0));
            break;
        case PropertyType::Boolean:
            property.boolean = source.boolean("value").value_or(false);
            break;
        case PropertyType::Color:
            property.color = source.color("value").value_or(property.color);
            break;
        case PropertyType::File:
            property.text = source.text("value").value_or("");
            property.text = property.text.empty() ? "" : source.context().resolve(property.text);
            break;
        case PropertyType::Class:
            if (source.is_xml()) {
                read_all(source, name + ".", depth + 1);
            } else {
                read_members(source, source.json()["value"], name + ".", depth + 1);
            }
            break;
        case PropertyType::List:
            read_items(source.list("item", "value"), depth + 1);
            break;
        default:
            if (source.is_xml()) {
                property.text = source.text("value").value_or(source.xml().text().get());
            } else {
                read_untyped(source, source.json()["value"], depth);
            }
        }
    }

    /// Of the latest property.
    void read_items(const std::vector<Element>& items, std::int32_t depth) {
        const std::string name = properties.back().name;
        properties.back().integer = std::ssize(items);
        for (std::size_t index = 0; index < items.size(); ++index) {
            read_one(items[index], fmt::format("{}[{}]", name, index), depth);
        }
    }

    /// JSON does not say what type a member has, so its value has to.
    void read_members(const Element& source, Node members, const std::string& prefix,
                      std::int32_t depth) {
        for (const Node member : members.children()) {
            add(source, prefix + std::string(member.key()), depth);
            read_untyped(source, member, depth);
        }
    }

    /// Gives the latest property its type and value.
    void read_untyped(const Element& source, Node value, std::int32_t depth) {
        MapProperty& property = properties.back();
        if (value.is_number()) {
            property.type =
                value.type() == ConfigType::Integer ? PropertyType::Integer : PropertyType::Number;
            set_number(property, value.number());
        } else if (value.type() == ConfigType::Boolean) {
            property.type = PropertyType::Boolean;
            property.boolean = value.boolean();
        } else if (value.type() == ConfigType::Table) {
            property.type = PropertyType::Class;
            read_members(source, value, property.name + ".", depth + 1);
        } else if (value.type() == ConfigType::List) {
            property.type = PropertyType::List;
            std::vector<Element> items;
            for (const Node item : value.children()) {
                items.emplace_back(source.context(), item);
            }
            read_items(items, depth + 1);
        } else {
            property.type = PropertyType::Text;
            property.text = value.text_or("");
        }
    }

    // NOLINTEND(misc-no-recursion)
};

} // namespace

Properties read_properties(const Element& owner) {
    PropertyReader reader;
    reader.read_all(owner, "", 0);
    return std::move(reader.properties);
}

std::optional<std::string> read_class(const Element& owner) {
    const std::optional<std::string> name = owner.text("class");
    return name ? name : owner.text("type");
}

} // namespace karat::tilemap
