#include "ecs/relayout.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>
#include <variant>

namespace karat {

namespace {

using Number = std::variant<std::int64_t, std::uint64_t, double>;

bool is_number(FieldType type) {
    return type <= FieldType::F64;
}

/// Calls `function` with a zero of the field's C++ type. A bool is a byte, which may hold anything.
template <typename Function>
auto with_number_type(FieldType type, Function function) {
    switch (type) {
    case FieldType::I8:
        return function(std::int8_t{});
    case FieldType::I16:
        return function(std::int16_t{});
    case FieldType::I32:
        return function(std::int32_t{});
    case FieldType::I64:
        return function(std::int64_t{});
    case FieldType::U16:
        return function(std::uint16_t{});
    case FieldType::U32:
        return function(std::uint32_t{});
    case FieldType::U64:
        return function(std::uint64_t{});
    case FieldType::F32:
        return function(float{});
    case FieldType::F64:
        return function(double{});
    default:
        return function(std::uint8_t{});
    }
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

void convert_values(const ComponentInfo& from, const std::byte* source, const ComponentInfo& to,
                    std::byte* target, std::size_t count) {
    for (std::size_t row = 0; row < count; ++row) {
        std::ranges::copy(to.def.defaults, target + (row * to.size));
    }
    for (std::size_t index = 0; index < to.def.fields.size(); ++index) {
        const FieldDef& field = to.def.fields[index];
        const auto old = std::ranges::find(from.def.fields, field.name, &FieldDef::name);
        if (old == from.def.fields.end()) {
            continue;
        }
        const std::uint32_t old_offset =
            from.offsets[static_cast<std::size_t>(old - from.def.fields.begin())];
        const bool same = *old == field;
        for (std::size_t row = 0; row < count; ++row) {
            const std::byte* value = source + (row * from.size) + old_offset;
            std::byte* place = target + (row * to.size) + to.offsets[index];
            if (same) {
                std::memcpy(place, value, field_size(field.type));
            } else if (is_number(old->type) && is_number(field.type)) {
                write_number(field.type, place, read_number(old->type, value));
            }
        }
    }
}

} // namespace

void change_type(World::Impl& world, ComponentType& type, const TypeVersion& version) {
    const ComponentInfo& from = type.info;
    const ComponentInfo& to = version.info;
    if (from.layout_version != to.layout_version) {
        // All go to new memory, since a script's view may still have the old layout.
        for (const Table* table : world.store.sorted_tables()) {
            if (Column* column = table->find(type)) {
                SharedBytes values(std::size_t{table->capacity()} * to.size);
                convert_values(from, column->at(0), to, values.data(), table->size());
                column->values = std::move(values);
                column->stride = to.size;
            }
        }
        Singletons& singleton = world.singletons[type.index];
        convert_values(from, singleton.resource.data(), to, version.resource.data(),
                       singleton.has_resource ? 1 : 0);
        singleton.resource = version.resource;

        const ColumnView events = singleton.events.from(0);
        SharedBytes converted(events.count * to.size);
        convert_values(from, events.data, to, converted.data(), events.count);
        singleton.events.replace_values(std::move(converted), to.size);
    }
    type.set_info(to);
}

} // namespace karat
