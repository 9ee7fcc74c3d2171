#include "storage/field_writer.hpp"

#include "assets/mount.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"
#include "storage/integer_types.hpp"
#include "storage/references.hpp"
#include "unicode/utf8.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace karat::storage {

namespace {

constexpr std::size_t max_collection_depth = 32;

template <typename T>
T take(const std::byte* source) {
    T value{};
    std::memcpy(&value, source, sizeof value);
    return value;
}

std::string_view checked_text(std::string_view text) {
    if (!is_utf8(text)) {
        fail(ErrorCode::InvalidArgument, "its text is not UTF-8");
    }
    return text;
}

Items items_of(const Values& values, FieldType kind, std::uint64_t id) {
    return kind == FieldType::List ? values.list_items({id}) : values.map_values({id});
}

} // namespace

void FieldWriter::write(const ComponentInfo& info, const std::byte* value) {
    sink_->key(info.def.name);
    sink_->open(Shape::Table);
    for (std::size_t index = 0; index < info.offsets.size(); ++index) {
        const FieldDef& field = info.def.fields[index];
        const std::uint32_t offset = info.offsets[index];
        if (std::memcmp(value + offset, &info.def.defaults[offset], field_size(field.type)) == 0) {
            continue;
        }
        sink_->key(field.name);
        write_field(info, index, value);
    }
    sink_->close();
}

void FieldWriter::write_field(const ComponentInfo& info, std::size_t index,
                              const std::byte* value) {
    const FieldDef& field = info.def.fields[index];
    type_name_ = info.def.name;
    field_name_ = field.name;
    value += info.offsets[index];
    try {
        if (field.type == FieldType::List || field.type == FieldType::Map) {
            write_items(field.type, take<std::uint64_t>(value), 0);
        } else {
            write_value(field.type, value, 0);
        }
    } catch (const Error& error) {
        fail(error.code(), fmt::format("`{}.{}`: {}", type_name_, field.name, error.info().message),
             error.info().hint);
    }
}

std::optional<std::string> FieldWriter::id_of(Entity entity) const {
    if (sources_.ids == nullptr) {
        return entity ? std::optional(entity_id(entity)) : std::nullopt;
    }
    const auto id = sources_.ids->find(entity.id);
    return id != sources_.ids->end() ? std::optional(id->second) : std::nullopt;
}

template <typename Integer>
void FieldWriter::write_integer(Integer value) {
    constexpr std::int64_t exact_in_doubles = std::int64_t{1} << 53U;
    const std::span<const std::string> names = sources_.names.of(type_name_, field_name_);
    if (std::cmp_greater_equal(value, 0) && std::cmp_less(value, names.size()) &&
        !names[static_cast<std::size_t>(value)].empty()) {
        sink_->text(names[static_cast<std::size_t>(value)]);
    } else if (std::cmp_greater(value, exact_in_doubles) ||
               std::cmp_less(value, -exact_in_doubles)) {
        sink_->text(fmt::to_string(value));
    } else {
        sink_->integer(static_cast<std::int64_t>(value));
    }
}

template <typename Float>
void FieldWriter::write_float(Float value) {
    if (std::isnan(value)) {
        sink_->text("nan");
    } else if (std::isinf(value)) {
        sink_->text(value > 0 ? "inf" : "-inf");
    } else if constexpr (std::is_same_v<Float, float>) {
        sink_->real(value);
    } else {
        sink_->number(value);
    }
}

void FieldWriter::write_value(FieldType type, const std::byte* value, std::size_t depth) {
    switch (type) {
    case FieldType::Bool:
        sink_->boolean(*value != std::byte{0});
        break;
    case FieldType::F32:
        write_float(take<float>(value));
        break;
    case FieldType::F64:
        write_float(take<double>(value));
        break;
    case FieldType::Vec2:
    case FieldType::Vec3:
    case FieldType::Vec4:
    case FieldType::Quat:
    case FieldType::Rect:
        sink_->open(Shape::List);
        for (std::size_t index = 0; index < field_shape(type).scalar_count; ++index) {
            write_float(take<float>(value + (index * sizeof(float))));
        }
        sink_->close();
        break;
    case FieldType::Color: {
        const auto [r, g, b, a] = take<Color>(value);
        sink_->text(
            fmt::format("#{:02x}{:02x}{:02x}{:02x}", r, g, b, a).substr(0, a == 255 ? 7 : 9));
        break;
    }
    case FieldType::Entity:
        if (const std::optional<std::string> id = id_of(take<Entity>(value))) {
            sink_->text(*id);
        } else {
            sink_->null();
        }
        break;
    case FieldType::Texture:
    case FieldType::Asset:
        write_asset(take<std::uint64_t>(value));
        break;
    case FieldType::String:
        sink_->text(checked_text(sources_.values.text(take<String>(value))));
        break;
    case FieldType::List:
    case FieldType::Map:
        write_nested(type, take<std::uint64_t>(value), depth + 1);
        break;
    default:
        with_integer_type(type, [&]<typename T>(T /*zero*/) { write_integer(take<T>(value)); });
    }
}

void FieldWriter::write_asset(std::uint64_t id) {
    if (id == 0) {
        sink_->null();
        return;
    }
    const std::optional<AssetName> name = sources_.links.name_of(id);
    if (!name) {
        fail(ErrorCode::StaleHandle, fmt::format("the game has no asset or texture {:#x}", id));
    }
    checked_text(name->path);
    if (name->is_file && !leaves_root(name->path) && !leaves_root(sources_.path)) {
        sink_->text(portable_path(
            native_path(name->path).lexically_relative(native_path(sources_.path).parent_path())));
        return;
    }
    sink_->open(Shape::Table);
    sink_->key("asset");
    sink_->text(name->path);
    sink_->close();
}

std::optional<std::string> FieldWriter::key_text(FieldType type, const std::byte* key) const {
    if (type == FieldType::String) {
        return std::string(checked_text(sources_.values.text(take<String>(key))));
    }
    if (type == FieldType::Entity) {
        return id_of(take<Entity>(key));
    }
    std::string digits;
    with_integer_type(type, [&]<typename T>(T /*zero*/) { digits = fmt::to_string(take<T>(key)); });
    return digits;
}

void FieldWriter::write_items(FieldType kind, std::uint64_t id, std::size_t depth) {
    const Items items = items_of(sources_.values, kind, id);
    const std::size_t size = field_size(items.type);
    sink_->open(kind == FieldType::List ? Shape::List : Shape::Table);
    for (std::size_t index = 0; index < items.bytes.size() / size; ++index) {
        if (kind == FieldType::Map) {
            const Items keys = sources_.values.map_keys({id});
            const auto key = key_text(keys.type, &keys.bytes[index * field_size(keys.type)]);
            if (!key) {
                continue;
            }
            sink_->key(*key);
        }
        write_value(items.type, &items.bytes[index * size], depth);
    }
    sink_->close();
}

void FieldWriter::write_nested(FieldType kind, std::uint64_t id, std::size_t depth) {
    if (depth > max_collection_depth) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("lists and maps are nested more than {} deep", max_collection_depth));
    }
    if (id == 0) {
        sink_->null();
        return;
    }
    sink_->open(Shape::Table);
    if (kind == FieldType::Map) {
        sink_->key("keys");
        sink_->text(field_type_name(sources_.values.map_keys({id}).type));
    }
    sink_->key("of");
    sink_->text(field_type_name(items_of(sources_.values, kind, id).type));
    sink_->key("items");
    write_items(kind, id, depth);
    sink_->close();
}

} // namespace karat::storage
