#include "net/schema.hpp"

#include "core/hash.hpp"
#include "ecs/field.hpp"

#include <cmath>

namespace karat::net {

namespace {

/// A double holds every whole number up to here.
constexpr double most_steps = 4e15;
constexpr std::size_t max_shapes = 65536;

Slot::Kind kind_of(FieldType type) {
    if (type == FieldType::Entity) {
        return Slot::Kind::Entity;
    }
    if (holds_value(type)) {
        return Slot::Kind::Value;
    }
    const FieldType scalar = field_shape(type).scalar;
    return scalar == FieldType::F32 || scalar == FieldType::F64 ? Slot::Kind::Real
                                                                : Slot::Kind::Whole;
}

Slot::Glide glide_of(const FieldDef& field) {
    if (field.type == FieldType::Quat) {
        return Slot::Glide::Quaternion;
    }
    const bool is_angle = field.name == "rotation" && field_shape(field.type).scalar_count == 1;
    return is_angle ? Slot::Glide::Angle : Slot::Glide::Line;
}

std::vector<Slot> slots_of(const ComponentType& type, const Wish& wish) {
    std::vector<Slot> slots;
    for (const std::uint32_t index : type.hash_order) {
        const FieldDef& field = type.info.def.fields[index];
        const FieldShape& shape = field_shape(field.type);
        Slot slot{field, type.info.offsets[index], shape.scalar_size, kind_of(field.type)};
        if (slot.kind == Slot::Kind::Real) {
            const auto own = wish.field_precisions.find(field.name);
            slot.step = own != wish.field_precisions.end() ? own->second : wish.def.precision;
            slot.glide = wish.def.interpolate ? glide_of(field) : Slot::Glide::None;
        }
        for (std::uint32_t part = 0; part < shape.scalar_count; ++part) {
            slots.push_back(slot);
            slot.offset += shape.scalar_size;
        }
    }
    return slots;
}

} // namespace

Word Slot::pack(const std::byte* value) const {
    const std::byte* at = value + offset;
    if (step > 0) {
        const double steps = (size == sizeof(float) ? load<float>(at) : load<double>(at)) / step;
        const double within = std::isnan(steps) ? 0 : std::clamp(steps, -most_steps, most_steps);
        return static_cast<Word>(within + std::copysign(0.5, within));
    }
    // As signed numbers, so that a step from -1 to 0 is a small one.
    switch (size) {
    case 1:
        return load<std::uint8_t>(at);
    case 2:
        return load<std::int16_t>(at);
    case 4:
        return load<std::int32_t>(at);
    default:
        return load<std::int64_t>(at);
    }
}

double Slot::real(Word word) const {
    if (step > 0) {
        return static_cast<double>(word) * step;
    }
    return size == sizeof(float) ? std::bit_cast<float>(static_cast<std::int32_t>(word))
                                 : std::bit_cast<double>(word);
}

void Slot::store_real(double number, std::byte* value) const {
    if (size == sizeof(float)) {
        store(value + offset, static_cast<float>(number));
    } else {
        store(value + offset, number);
    }
}

Schema::Schema(const World& world, Wishes wishes) {
    const auto add = [&](std::string_view name, const Wish& wish) {
        const ComponentType& type = find_sendable(world, name);
        types_.push_back({&type, type.info.layout_version, slots_of(type, wish)});
        hash_ = hash_bytes(detail::bytes_of(layout_hash(type)), hash_);
        for (const Slot& slot : types_.back().slots) {
            hash_ = hash_bytes(detail::bytes_of(slot.step), hash_);
        }
    };
    wishes.erase("Replicated");
    add("Replicated", {});
    for (const auto& [name, wish] : wishes) {
        add(name, wish);
    }
}

bool Schema::is_current() const {
    return std::ranges::all_of(types_, [](const SharedType& shared) {
        return shared.type->info.layout_version == shared.layout_version;
    });
}

const Shape& Schema::shape(TypeMask mask) {
    if (const auto known = shapes_.find(mask); known != shapes_.end()) {
        return known->second;
    }
    ByteReader::require(std::cmp_less_equal(std::bit_width(mask), types_.size()) &&
                            shapes_.size() < max_shapes,
                        "an entity has types that are not replicated");
    Shape shape{.mask = mask};
    for (std::size_t index = 0; index < types_.size(); ++index) {
        if (!has_type(mask, index)) {
            continue;
        }
        for (const Slot& slot : types_[index].slots) {
            if (slot.kind == Slot::Kind::Value) {
                shape.values.emplace_back(shape.word_count, &slot.field);
            }
            ++shape.word_count;
        }
    }
    return shapes_[mask] = std::move(shape);
}

} // namespace karat::net
