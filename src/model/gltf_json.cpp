// Hands a file's JSON to tinygltf. That library passes over values of the wrong type, wraps large
// numbers and checks few indices, so it is given a copy in which those have been checked.
#include <nlohmann/json.hpp>

#include "model/gltf.hpp"

#include <fstream> // tinygltf's writer needs it.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>

#include <fmt/format.h>

#include <algorithm>

namespace karat::model {

namespace {

using Json = nlohmann::json;

enum class Shape : std::uint8_t { Index, Indices, Whole, Real, Reals, Tables, Ignored };

struct Rule {
    /// The key of the table, or of the list of tables, that has the member. "*" fits any.
    std::string_view holder;
    std::string_view key;
    Shape shape;
    std::string_view list = {}; ///< That an index is into.
    std::size_t length = 0;     ///< Of a list of numbers, or 0 for any.
};

// The first that fits applies.
constexpr Rule rules[] = {
    {"attributes", "*", Shape::Index, "accessors"},
    {"targets", "*", Shape::Index, "accessors"},
    // Karat reads these itself, or has no use for them.
    {"", "buffers", Shape::Ignored},
    {"", "images", Shape::Ignored},
    {"*", "extensions", Shape::Ignored},
    {"*", "extras", Shape::Ignored},
    {"accessors", "min", Shape::Ignored},
    {"accessors", "max", Shape::Ignored},

    {"", "scene", Shape::Index, "scenes"},
    {"scenes", "nodes", Shape::Indices, "nodes"},
    {"nodes", "children", Shape::Indices, "nodes"},
    {"nodes", "mesh", Shape::Index, "meshes"},
    {"nodes", "skin", Shape::Index, "skins"},
    {"nodes", "camera", Shape::Index, "cameras"},
    {"primitives", "indices", Shape::Index, "accessors"},
    {"primitives", "material", Shape::Index, "materials"},
    {"*", "bufferView", Shape::Index, "bufferViews"},
    {"bufferViews", "buffer", Shape::Index, "buffers"},
    {"skins", "joints", Shape::Indices, "nodes"},
    {"skins", "inverseBindMatrices", Shape::Index, "accessors"},
    {"samplers", "input", Shape::Index, "accessors"},
    {"samplers", "output", Shape::Index, "accessors"},
    {"target", "node", Shape::Index, "nodes"},
    {"textures", "sampler", Shape::Index, "samplers"},
    {"textures", "source", Shape::Index, "images"},
    {"*", "index", Shape::Index, "textures"},

    {"*", "byteOffset", Shape::Whole},
    {"*", "byteLength", Shape::Whole},
    {"*", "byteStride", Shape::Whole},
    {"*", "componentType", Shape::Whole},
    {"*", "count", Shape::Whole},
    {"*", "texCoord", Shape::Whole},
    {"primitives", "mode", Shape::Whole},
    {"channels", "sampler", Shape::Whole},

    {"nodes", "matrix", Shape::Reals, {}, 16},
    {"nodes", "translation", Shape::Reals, {}, 3},
    {"nodes", "rotation", Shape::Reals, {}, 4},
    {"nodes", "scale", Shape::Reals, {}, 3},
    {"*", "weights", Shape::Reals},
    {"*", "baseColorFactor", Shape::Reals, {}, 4},
    {"*", "emissiveFactor", Shape::Reals, {}, 3},
    {"lights", "color", Shape::Reals, {}, 3},
    {"*", "metallicFactor", Shape::Real},
    {"*", "roughnessFactor", Shape::Real},
    {"*", "alphaCutoff", Shape::Real},
    {"meshes", "primitives", Shape::Tables},
    {"primitives", "targets", Shape::Tables},
    {"animations", "channels", Shape::Tables},
    {"animations", "samplers", Shape::Tables},
};

constexpr std::string_view root_lists[] = {
    "accessors", "animations", "buffers",  "bufferViews", "cameras", "images",  "materials",
    "meshes",    "nodes",      "samplers", "scenes",      "skins",   "textures"};

const Rule* rule_for(std::string_view holder, std::string_view key) {
    const auto* found = std::ranges::find_if(rules, [&](const Rule& rule) {
        return (rule.holder == "*" || rule.holder == holder) &&
               (rule.key == "*" || rule.key == key);
    });
    return found == std::end(rules) ? nullptr : found;
}

Json checked_copy(Node value, std::string_view key, Node root);

Json checked_member(Node member, const Rule& rule, Node root) {
    const auto index = [&](Node item) {
        return index_into(item, root[rule.list].size(), rule.list);
    };
    switch (rule.shape) {
    case Shape::Index:
        return index(member);
    case Shape::Whole:
        return member.int32(0);
    case Shape::Real:
        return member.real();
    default:
        break;
    }
    Json list = Json::array();
    for (const Node item : member.require(ConfigType::List).children()) {
        if (rule.shape == Shape::Indices) {
            list.push_back(index(item));
        } else if (rule.shape == Shape::Reals) {
            list.push_back(item.real());
        } else {
            list.push_back(checked_copy(item.require(ConfigType::Table), member.key(), root));
        }
    }
    if (rule.length != 0 && list.size() != rule.length) {
        member.fail(fmt::format("must have {} numbers", rule.length));
    }
    return list;
}

Json checked_table(Node table, std::string_view key, Node root) {
    Json copy = Json::object();
    for (const Node member : table.children()) {
        const std::string name(member.key());
        if (copy.contains(name)) {
            member.fail("is given twice");
        }
        const Rule* rule = rule_for(key, name);
        if (!rule) {
            copy[name] = checked_copy(member, member.key(), root);
        } else if (rule->shape != Shape::Ignored) {
            copy[name] = checked_member(member, *rule, root);
        }
    }
    return copy;
}

Json checked_copy(Node value, std::string_view key, Node root) {
    if (value.is_number()) {
        // JSON does not tell 1.0 from 1, but tinygltf does. Each number left ends up in a float.
        const float number = value.real();
        const bool whole = number == std::trunc(number) && std::abs(number) < 1e9F;
        return whole ? Json(static_cast<std::int32_t>(number)) : Json(number);
    }
    switch (value.type()) {
    case ConfigType::Table:
        return checked_table(value, key, root);
    case ConfigType::List: {
        Json list = Json::array();
        for (const Node item : value.children()) {
            list.push_back(checked_copy(item, key, root));
        }
        return list;
    }
    case ConfigType::Text:
        return std::string(value.text());
    case ConfigType::Boolean:
        return value.boolean();
    default:
        return nullptr;
    }
}

/// tinygltf would drop what lacks these, and say nothing.
void check_required_members(Node root) {
    for (const Node mesh : root["meshes"].children()) {
        for (const Node primitive : mesh["primitives"].children()) {
            primitive["attributes"].require(ConfigType::Table);
        }
    }
    for (const Node animation : root["animations"].children()) {
        for (const Node channel : animation["channels"].children()) {
            index_into(channel["sampler"], animation["samplers"].size(), "samplers");
            channel["target"]["path"].require(ConfigType::Text);
        }
    }
}

std::string first_line(std::string_view text) {
    return std::string(text.substr(0, std::min<std::size_t>(text.find('\n'), 200)));
}

} // namespace

std::int32_t index_into(Node index, std::size_t count, std::string_view list) {
    const std::int64_t value = index.integer();
    if (value < 0 || std::cmp_greater_equal(value, count)) {
        index.fail(fmt::format("is {}, but there are {} {}", value, count, list));
    }
    return static_cast<std::int32_t>(value);
}

tinygltf::Model parse_gltf_json(Node root, const LoadContext& context) {
    for (const std::string_view list : root_lists) {
        if (root[list]) {
            for (const Node item : root[list].require(ConfigType::List).children()) {
                item.require(ConfigType::Table);
            }
        }
    }
    Json json = checked_table(root, "", root);
    check_required_members(root);
    if (const Node lights = root["extensions"][lights_extension]) {
        json["extensions"][std::string(lights_extension)] =
            checked_copy(lights, lights_extension, root);
    }

    // tinygltf refuses indices that have no buffer view, as sparse and compressed ones may, so
    // they borrow one while it looks.
    json["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 1}});
    for (Json& accessor : json["accessors"]) {
        accessor.emplace("bufferView", 0);
    }

    const std::string text = json.dump();
    tinygltf::Model parsed;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&parsed, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        // It also writes there of things that it gets past, and the last is what stopped it.
        error.erase(error.find_last_not_of('\n') + 1);
        context.fail("it is not valid glTF: " + first_line(error.substr(error.rfind('\n') + 1)));
    }

    parsed.bufferViews.pop_back();
    for (std::size_t index = 0; index < parsed.accessors.size(); ++index) {
        if (!root["accessors"][index].has("bufferView")) {
            parsed.accessors[index].bufferView = none;
        }
    }
    return parsed;
}

} // namespace karat::model
