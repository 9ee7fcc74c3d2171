#include "storage/field_reader.hpp"

#include "assets/mount.hpp"
#include "core/fail.hpp"
#include "ecs/field.hpp"
#include "storage/integer_types.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <limits>

namespace karat::storage {

namespace {

template <typename T>
void put(std::byte* target, const T& value) {
    std::memcpy(target, &value, sizeof value);
}

template <typename Integer>
std::optional<Integer> parse_digits(std::string_view digits) {
    Integer value = 0;
    const char* last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

/// JSON has no numbers for these.
template <typename Float>
std::optional<Float> read_non_finite(Node node) {
    using Limits = std::numeric_limits<Float>;
    const std::string_view word = node.type() == ConfigType::Text ? node.text() : "";
    if (word == "inf" || word == "-inf") {
        return word == "inf" ? Limits::infinity() : -Limits::infinity();
    }
    return word == "nan" ? std::optional(Limits::quiet_NaN()) : std::nullopt;
}

float read_f32(Node node) {
    if (const std::optional<float> special = read_non_finite<float>(node)) {
        return *special;
    }
    // The shortest digits of the largest float are a little more than it.
    constexpr double largest = std::numeric_limits<float>::max();
    constexpr double rounds_to_infinity = 0x1.ffffffp127;
    const double number = node.number();
    return std::abs(number) < rounds_to_infinity
               ? static_cast<float>(std::clamp(number, -largest, largest))
               : node.real();
}

void read_vector(FieldType type, Node node, std::byte* target) {
    const std::size_t count = field_shape(type).scalar_count;
    if (node.type() != ConfigType::List || node.size() != count) {
        node.fail(fmt::format("must be a list of {} numbers", count));
    }
    for (std::size_t index = 0; index < count; ++index) {
        put(target + (index * sizeof(float)), read_f32(node[index]));
    }
}

std::size_t number_named(Node node, std::span<const std::string> names) {
    std::vector<std::string_view> words(names.begin(), names.end());
    std::erase(words, "");
    return static_cast<std::size_t>(std::ranges::find(names, words[node.choice(words)]) -
                                    names.begin());
}

FieldType read_type_name(Node node) {
    std::array<std::string_view, static_cast<std::size_t>(FieldType::Map) + 1> names;
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = field_type_name(static_cast<FieldType>(index));
    }
    return static_cast<FieldType>(node.choice(names));
}

} // namespace

void FieldReader::read(const Part& part, const ComponentInfo& info, std::byte* value) {
    type_name_ = info.def.name;
    for (const Layer& layer : part.layers) {
        scope_ = layer.scope;
        for (const Node node : layer.fields.children()) {
            field_name_ = node.key();
            const auto field = std::ranges::find(info.def.fields, field_name_, &FieldDef::name);
            if (field == info.def.fields.end()) {
                unknown_fields.emplace(fmt::format("{}.{}", type_name_, field_name_), node);
                continue;
            }
            std::byte* target = value + info.offsets[field - info.def.fields.begin()];
            if (field->type == FieldType::List) {
                put(target, read_list(field->element, node));
            } else if (field->type == FieldType::Map) {
                put(target, read_map(field->key, field->element, node));
            } else {
                read_value(field->type, node, target);
            }
        }
    }
}

template <typename Integer>
Integer FieldReader::read_integer(Node node) const {
    using Limits = std::numeric_limits<Integer>;
    if (node.type() == ConfigType::Text) {
        // Many readers of JSON lose the last digits of a long number, so it may be in quotes.
        const std::optional<Integer> quoted = parse_digits<Integer>(node.text());
        if (quoted && sizeof(Integer) == sizeof(std::uint64_t)) {
            return *quoted;
        }
        const std::span<const std::string> names = sources_.names.of(type_name_, field_name_);
        if (!names.empty()) {
            const std::size_t number = number_named(node, names);
            if (!std::in_range<Integer>(number)) {
                node.fail(fmt::format("stands for {}, which the field cannot hold", number));
            }
            return static_cast<Integer>(number);
        }
    }
    const auto most = static_cast<std::int64_t>(std::min<std::uint64_t>(Limits::max(), INT64_MAX));
    return static_cast<Integer>(node.integer(Limits::min(), most));
}

void FieldReader::read_value(FieldType type, Node node, std::byte* target) {
    if (!node && (type < FieldType::Entity || type == FieldType::String)) {
        node.fail(fmt::format("is null, which no {} can be", field_type_name(type)),
                  "leave a field out for its default");
    }
    switch (type) {
    case FieldType::Bool:
        put(target, node.boolean());
        break;
    case FieldType::F32:
        put(target, read_f32(node));
        break;
    case FieldType::F64: {
        const std::optional<double> special = read_non_finite<double>(node);
        put(target, special ? *special : node.number());
        break;
    }
    case FieldType::Vec2:
    case FieldType::Vec3:
    case FieldType::Vec4:
    case FieldType::Quat:
    case FieldType::Rect:
        read_vector(type, node, target);
        break;
    case FieldType::Color:
        put(target, node.color());
        break;
    case FieldType::Entity:
        put(target, node ? find_entity(node.text(), node) : Entity());
        break;
    case FieldType::Texture:
    case FieldType::Asset:
        put(target, node ? read_asset(type, node) : Asset());
        break;
    case FieldType::String:
        put(target, sources_.values.string(node.text()));
        break;
    case FieldType::List:
        node.allow_only({"of", "items"});
        put(target, node ? read_list(read_type_name(node["of"]), node["items"]) : List());
        break;
    case FieldType::Map:
        node.allow_only({"keys", "of", "items"});
        put(target,
            node ? read_map(read_type_name(node["keys"]), read_type_name(node["of"]), node["items"])
                 : Map());
        break;
    default:
        with_integer_type(type,
                          [&]<typename T>(T /*zero*/) { put(target, read_integer<T>(node)); });
    }
}

Entity FieldReader::find_entity(std::string_view path, Node place) const {
    if (sources_.find_entity != nullptr) {
        return sources_.find_entity(path, place);
    }
    return sources_.entities[sources_.blueprint.find({&scope_, 1}, path, place)];
}

Asset FieldReader::read_asset(FieldType type, Node node) {
    AssetName name{.kind = type == FieldType::Texture ? "texture" : ""};
    if (node.type() == ConfigType::Table) {
        node.allow_only({"asset"});
        name.path = normal_path(node["asset"].text());
    } else if (!node.text().empty()) {
        name.path =
            resolve_reference(sources_.files, *sources_.blueprint.scopes[scope_].path, node.text());
        name.is_file = true;
    }
    if (name.path.empty()) {
        node.fail("is an empty path", "write null for none");
    }
    const std::string& holder = *sources_.blueprint.scopes[scope_].path;
    if (leaves_root(name.path) && sources_.files.locate(holder).source == FileSource::Pack &&
        sources_.files.locate(name.path).source != FileSource::Pack) {
        node.fail("names a file outside its pack");
    }
    const Asset asset = asset_named(name.path);
    if (named_.insert(asset.id).second) {
        assets.push_back(std::move(name));
    }
    return asset;
}

List FieldReader::read_list(FieldType element, Node node) {
    const std::size_t size = field_size(element);
    std::vector<std::byte> items(node.require(ConfigType::List).size() * size);
    for (std::size_t index = 0; index < node.size(); ++index) {
        read_value(element, node[index], &items[index * size]);
    }
    return sources_.values.make_list({element, items});
}

void FieldReader::read_key(FieldType type, Node entry, std::byte* target) const {
    const std::string_view key = entry.key();
    if (type == FieldType::String) {
        put(target, sources_.values.string(key));
    } else if (type == FieldType::Entity) {
        put(target, find_entity(key, entry));
    } else if (is_integer(type)) {
        with_integer_type(type, [&]<typename T>(T /*zero*/) {
            const std::optional<T> number = parse_digits<T>(key);
            if (!number) {
                entry.fail(fmt::format("has a key that is no {}", field_type_name(type)));
            }
            put(target, *number);
        });
    } else {
        entry.fail(fmt::format("is in a map, whose keys cannot be {}", field_type_name(type)));
    }
}

Map FieldReader::read_map(FieldType key, FieldType element, Node node) {
    const std::size_t count = node.require(ConfigType::Table).size();
    std::vector<std::byte> keys(count * field_size(key));
    std::vector<std::byte> items(count * field_size(element));
    for (std::size_t index = 0; index < count; ++index) {
        read_key(key, node[index], &keys[index * field_size(key)]);
        read_value(element, node[index], &items[index * field_size(element)]);
    }
    return sources_.values.make_map({key, keys}, {element, items});
}

} // namespace karat::storage
