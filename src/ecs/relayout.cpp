#include "ecs/relayout.hpp"

#include "ecs/field.hpp"

#include <karat/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace karat {

namespace {

using Number = std::variant<std::int64_t, std::uint64_t, double>;

bool is_number(FieldType type) {
    return type <= FieldType::F64;
}

/// Drops any fraction, and stops at the ends of an integer's range.
template <typename To, typename From>
To saturate(From value) {
    using Limits = std::numeric_limits<To>;
    if constexpr (std::is_floating_point_v<To>) {
        return static_cast<To>(value);
    } else if constexpr (std::is_floating_point_v<From>) {
        if (std::isnan(value)) {
            return 0;
        }
        if (value <= static_cast<From>(Limits::min())) {
            return Limits::min();
        }
        return value >= static_cast<From>(Limits::max()) ? Limits::max() : static_cast<To>(value);
    } else {
        if (std::in_range<To>(value)) {
            return static_cast<To>(value);
        }
        return value > 0 ? Limits::max() : Limits::min();
    }
}

Number as_flag(Number number) {
    return std::visit([](auto value) { return std::uint64_t{value != 0}; }, number);
}

Number read_number(FieldType type, const std::byte* field) {
    const Number number = with_number_type(type, [&]<typename T>(T value) -> Number {
        std::memcpy(&value, field, sizeof value);
        if constexpr (std::is_floating_point_v<T>) {
            return double{value};
        } else if constexpr (std::is_signed_v<T>) {
            return std::int64_t{value};
        } else {
            return std::uint64_t{value};
        }
    });
    return type == FieldType::Bool ? as_flag(number) : number;
}

void write_number(FieldType type, std::byte* field, Number number) {
    const Number source = type == FieldType::Bool ? as_flag(number) : number;
    with_number_type(type, [&]<typename T>(T /*zero*/) {
        const T value = std::visit([](auto wide) { return saturate<T>(wide); }, source);
        std::memcpy(field, &value, sizeof value);
    });
}

bool is_vector(FieldType type) {
    return type >= FieldType::Vec2 && type <= FieldType::Vec4;
}

bool converts(FieldType from, FieldType to) {
    return from == to || (is_number(from) && is_number(to)) || (is_vector(from) && is_vector(to));
}

/// A longer vector keeps the rest of what `target` holds.
void convert_item(FieldType from, const std::byte* source, FieldType to, std::byte* target) {
    if (from != to && is_number(to)) {
        write_number(to, target, read_number(from, source));
    } else {
        std::memcpy(target, source, std::min(field_size(from), field_size(to)));
    }
}

std::vector<std::byte> convert_items(Items items, FieldType to) {
    const std::size_t count =
        converts(items.type, to) ? items.bytes.size() / field_size(items.type) : 0;
    std::vector<std::byte> converted(count * field_size(to));
    for (std::size_t index = 0; index < count; ++index) {
        convert_item(items.type, &items.bytes[index * field_size(items.type)], to,
                     &converted[index * field_size(to)]);
    }
    return converted;
}

/// Makes a list or map again with the field's item types.
void convert_collection(Values& values, const std::byte* source, const FieldDef& field,
                        std::byte* target) {
    std::uint64_t id = 0;
    std::memcpy(&id, source, sizeof id);
    try {
        if (field.type == FieldType::List) {
            const auto items = convert_items(values.list_items({id}), field.element);
            id = values.make_list({field.element, items}).id;
        } else {
            const auto keys = convert_items(values.map_keys({id}), field.key);
            const auto items = convert_items(values.map_values({id}), field.element);
            id = values.make_map({field.key, keys}, {field.element, items}).id;
        }
    } catch (const Error&) {
        // A stale handle must not stop a reload halfway through the world.
        id = 0;
    }
    std::memcpy(target, &id, sizeof id);
}

/// The number of the field of `from` whose values `field` can take over.
std::optional<std::size_t> source_of(const FieldDef& field, const ComponentInfo& from) {
    const auto old = std::ranges::find(from.def.fields, field.name, &FieldDef::name);
    if (old == from.def.fields.end() || !converts(old->type, field.type) ||
        !converts(old->element, field.element) || !converts(old->key, field.key)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(old - from.def.fields.begin());
}

} // namespace

void convert_values(Values& values, const ComponentInfo& from, const std::byte* source,
                    const ComponentInfo& to, std::byte* target, std::size_t count) {
    for (std::size_t row = 0; row < count; ++row) {
        std::ranges::copy(to.def.defaults, target + (row * to.size));
    }
    for (std::size_t index = 0; index < to.def.fields.size(); ++index) {
        const FieldDef& field = to.def.fields[index];
        const std::optional<std::size_t> old_index = source_of(field, from);
        if (!old_index) {
            continue;
        }
        const FieldDef& old = from.def.fields[*old_index];
        const bool has_other_items = old.element != field.element || old.key != field.key;
        for (std::size_t row = 0; row < count; ++row) {
            const std::byte* value = source + (row * from.size) + from.offsets[*old_index];
            std::byte* place = target + (row * to.size) + to.offsets[index];
            if (has_other_items) {
                convert_collection(values, value, field, place);
            } else {
                convert_item(old.type, value, field.type, place);
            }
        }
    }
}

void change_type(World::Impl& world, ComponentType& type, const TypeVersion& version) {
    const ComponentInfo& from = type.info;
    const ComponentInfo& to = version.info;
    if (from.layout_version != to.layout_version) {
        // All go to new memory, since a script's view may still have the old layout.
        for (const Table* table : world.store.sorted_tables()) {
            if (Column* column = table->find(type)) {
                SharedBytes values(std::size_t{table->capacity()} * to.size);
                convert_values(world.values, from, column->at(0), to, values.data(), table->size());
                column->values = std::move(values);
                column->stride = to.size;
            }
        }
        Singletons& singleton = world.singletons[type.index];
        convert_values(world.values, from, singleton.resource.data(), to, version.resource.data(),
                       singleton.has_resource ? 1 : 0);
        singleton.resource = version.resource;

        const ColumnView events = singleton.events.from(0);
        SharedBytes converted(events.count * to.size);
        convert_values(world.values, from, events.data, to, converted.data(), events.count);
        singleton.events.replace_values(std::move(converted), to.size);
    }
    type.set_info(to);
}

void redescribe_provisional(World::Impl& world, ComponentType& type, const ComponentDef& def) {
    TypeVersion version{lay_out(def), world.singletons[type.index].resource};
    version.info.layout_version = type.info.layout_version;
    if (version.info.def.fields != type.info.def.fields) {
        // Downwards from 0, to stay clear of the numbers that reloads give.
        --version.info.layout_version;
        version.resource = SharedBytes(version.info.size);
    }
    change_type(world, type, version);
}

void copy_new_fields(const ComponentInfo& before, const ComponentInfo& after,
                     const std::byte* source, std::byte* target) {
    for (std::size_t index = 0; index < after.def.fields.size(); ++index) {
        const FieldDef& field = after.def.fields[index];
        if (!source_of(field, before)) {
            const std::uint32_t offset = after.offsets[index];
            std::memcpy(target + offset, source + offset, field_size(field.type));
        }
    }
}

} // namespace karat
