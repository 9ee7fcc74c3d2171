#include "net/value_codec.hpp"

#include "core/hash.hpp"
#include "ecs/field.hpp"
#include "ecs/world_impl.hpp"
#include "unicode/utf8.hpp"

namespace karat::net {

namespace {

template <typename Number>
void make_finite(std::byte* first, std::size_t count) {
    for (std::byte* at = first; count > 0; --count, at += sizeof(Number)) {
        if (!std::isfinite(load<Number>(at))) {
            store(at, Number{0});
        }
    }
}

bool is_collection(FieldType type) {
    return type == FieldType::List || type == FieldType::Map;
}

} // namespace

const ComponentType& find_sendable(const World& world, std::string_view name) {
    const ComponentId id = world.find_component(name);
    if (!id) {
        fail(ErrorCode::NotFound, fmt::format("there is no type named '{}'", name),
             "declare it first");
    }
    const ComponentType& type = world.impl().store.types.get(id);
    const auto nests = [](const FieldDef& field) {
        return is_collection(field.type) && is_collection(field.element);
    };
    if (type.info.read_only || std::ranges::any_of(type.info.def.fields, nests)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} cannot be sent: it is read-only, or has a list of lists", name));
    }
    return type;
}

std::uint64_t layout_hash(const ComponentType& type) {
    std::vector<std::byte> bytes;
    ByteWriter out(bytes);
    out.text(type.name());
    for (const std::uint32_t index : type.hash_order) {
        const FieldDef& field = type.info.def.fields[index];
        out.text(field.name);
        out.value(field.type);
        out.value(is_collection(field.type) ? field.element : field.type);
        out.value(field.type == FieldType::Map ? field.key : field.type);
    }
    return hash_bytes(bytes);
}

void ValueCodec::write(ByteWriter& out, const ComponentType& type, const std::byte* value) const {
    for (const std::uint32_t index : type.hash_order) {
        write_field(out, type.info.def.fields[index], value + type.info.offsets[index]);
    }
}

std::vector<std::byte> ValueCodec::read(ByteReader& in, const ComponentType& type) const {
    std::vector<std::byte> value(type.info.size);
    for (const std::uint32_t index : type.hash_order) {
        read_field(in, type.info.def.fields[index], &value[type.info.offsets[index]]);
    }
    return value;
}

void ValueCodec::write_field(ByteWriter& out, const FieldDef& field, const std::byte* value) const {
    switch (field.type) {
    case FieldType::Entity:
        out.value(names_->to_shared(load<Entity>(value)));
        break;
    case FieldType::String:
        out.text(values_->text(load<String>(value)));
        break;
    case FieldType::List:
        write_items(out, field.element, values_->list_items(load<List>(value)));
        break;
    case FieldType::Map:
        write_items(out, field.key, values_->map_keys(load<Map>(value)));
        write_items(out, field.element, values_->map_values(load<Map>(value)));
        break;
    default:
        out.raw({value, field_size(field.type)});
    }
}

void ValueCodec::write_items(ByteWriter& out, FieldType type, Items items) const {
    if (!items.bytes.empty() && items.type != type) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a field that is declared to hold {} holds {}", field_type_name(type),
                         field_type_name(items.type)));
    }
    const FieldDef item{.type = type};
    const std::size_t size = field_size(type);
    out.number(items.bytes.size() / size);
    for (std::size_t offset = 0; offset < items.bytes.size(); offset += size) {
        write_field(out, item, &items.bytes[offset]);
    }
}

void ValueCodec::read_field(ByteReader& in, const FieldDef& field, std::byte* value) const {
    const FieldShape& shape = field_shape(field.type);
    if (field.type == FieldType::Entity) {
        store(value, names_->to_local(in.value<Entity>()));
    } else if (field.type == FieldType::String) {
        store(value, values_->string(valid_utf8(in.text())));
    } else if (field.type == FieldType::List) {
        store(value, values_->make_list({field.element, read_items(in, field.element)}));
    } else if (field.type == FieldType::Map) {
        const std::vector<std::byte> keys = read_items(in, field.key);
        const std::vector<std::byte> items = read_items(in, field.element);
        store(value, values_->make_map({field.key, keys}, {field.element, items}));
    } else {
        std::ranges::copy(in.raw(shape.size()), value);
        canonicalize(field.type, value, 1);
        if (shape.scalar == FieldType::F32) {
            make_finite<float>(value, shape.scalar_count);
        } else if (shape.scalar == FieldType::F64) {
            make_finite<double>(value, shape.scalar_count);
        }
    }
}

std::vector<std::byte> ValueCodec::read_items(ByteReader& in, FieldType type) const {
    const FieldDef item{.type = type};
    const std::size_t size = field_size(type);
    std::vector<std::byte> items;
    for (std::uint64_t count = in.number(); count > 0; --count) {
        read_field(in, item, ByteWriter(items).extend(size));
    }
    return items;
}

} // namespace karat::net
