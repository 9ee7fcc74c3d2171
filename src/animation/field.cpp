#include "animation/field.hpp"

#include <karat/math.hpp>

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

namespace karat {

namespace {

/// Calls `visit` with a value of the lane's C++ type.
template <typename Visit>
auto with_scalar(FieldType scalar, Visit visit) {
    if (scalar == FieldType::F32) [[likely]] {
        return visit(float{});
    }
    switch (scalar) {
    case FieldType::Bool:
        return visit(bool{});
    case FieldType::I8:
        return visit(std::int8_t{});
    case FieldType::I16:
        return visit(std::int16_t{});
    case FieldType::I32:
        return visit(std::int32_t{});
    case FieldType::I64:
        return visit(std::int64_t{});
    case FieldType::U8:
        return visit(std::uint8_t{});
    case FieldType::U16:
        return visit(std::uint16_t{});
    case FieldType::U32:
        return visit(std::uint32_t{});
    case FieldType::U64:
        return visit(std::uint64_t{});
    default:
        return visit(double{});
    }
}

template <typename T>
double load(const std::byte* address) {
    if constexpr (std::is_same_v<T, bool>) {
        return *address != std::byte{0} ? 1 : 0;
    } else {
        T value{};
        std::memcpy(&value, address, sizeof value);
        return static_cast<double>(value);
    }
}

template <typename T>
T narrow(double value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value >= 0.5;
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(value);
    } else {
        using Limits = std::numeric_limits<T>;
        if (value >= static_cast<double>(Limits::max())) {
            return Limits::max();
        }
        if (value <= static_cast<double>(Limits::min())) {
            return Limits::min();
        }
        return std::isnan(value) ? T{} : static_cast<T>(std::round(value));
    }
}

/// Returns whether that changed anything.
template <typename T>
bool store(std::byte* address, double value) {
    const auto bytes = std::bit_cast<std::array<std::byte, sizeof(T)>>(narrow<T>(value));
    const bool differs = std::memcmp(address, bytes.data(), bytes.size()) != 0;
    std::memcpy(address, bytes.data(), bytes.size());
    return differs;
}

} // namespace

bool AnimatedField::overlaps(const AnimatedField& other) const {
    return std::ranges::any_of(std::span(lanes).first(width), [&](const Lane& lane) {
        return std::ranges::count(std::span(other.lanes).first(other.width), lane.key, &Lane::key) >
               0;
    });
}

Sample AnimatedField::read(FieldCell cell) const {
    const std::byte* component = cell.column->at(cell.row);
    Sample value{};
    for (std::uint32_t lane = 0; lane < width; ++lane) {
        value[lane] = with_scalar(lanes[lane].scalar, [&]<typename T>(T) {
            return load<T>(component + lanes[lane].offset);
        });
    }
    return value;
}

void AnimatedField::write(FieldCell cell, const Sample& value, Stamp now) const {
    std::byte* component = cell.column->at(cell.row);
    bool changed = false;
    for (std::uint32_t lane = 0; lane < width; ++lane) {
        changed |= with_scalar(lanes[lane].scalar, [&]<typename T>(T) {
            return store<T>(component + lanes[lane].offset, value[lane]);
        });
    }
    if (changed) {
        cell.column->written.mark_row(cell.row, now);
    }
}

Sample AnimatedField::mix(const Sample& from, const Sample& to, double t) const {
    if (t == 0 || t == 1 || jumps()) {
        return t >= 1 ? to : from;
    }
    if (kind == FieldKind::Rotation) {
        return to_sample(
            math::quat_slerp(to_rotation(from), to_rotation(to), static_cast<float>(t)));
    }
    Sample value{};
    for (std::size_t lane = 0; lane < value.size(); ++lane) {
        value[lane] = from[lane] + ((to[lane] - from[lane]) * t);
    }
    return value;
}

Sample AnimatedField::add(const Sample& base, const Sample& offset) const {
    if (kind == FieldKind::Rotation) {
        return to_sample(math::quat_multiply(to_rotation(base), to_rotation(offset)));
    }
    return {base[0] + offset[0], base[1] + offset[1], base[2] + offset[2], base[3] + offset[3]};
}

Sample to_sample(Quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

Quat to_rotation(const Sample& sample) {
    return math::quat_normalize({static_cast<float>(sample[0]), static_cast<float>(sample[1]),
                                 static_cast<float>(sample[2]), static_cast<float>(sample[3])});
}

Sample handle_sample(std::uint64_t id) {
    const auto [first, second] = std::bit_cast<std::array<std::uint32_t, 2>>(id);
    return {static_cast<double>(first), static_cast<double>(second)};
}

} // namespace karat
