// Checks of the numbers that a game hands to physics, so that no provider sees a bad one.
#pragma once

#include <karat/entity.hpp>
#include <karat/geometry.hpp>

#include <string>
#include <string_view>

namespace karat::physics {

/// Beyond this, the squares and cubes that solvers take would overflow.
constexpr float largest_number = 1e9F;

/// What is being checked. Its errors read "the Body2D of entity 3v1 has ...".
struct Subject {
    std::string_view kind;
    Entity entity; ///< Null for an argument or a resource.

    [[nodiscard]] std::string name() const;
    /// `problem` goes on from the subject's name.
    [[noreturn]] void refuse(std::string_view problem, std::string hint = {}) const;

    void within(std::string_view field, float value, float low, float high) const {
        if (!(value >= low && value <= high)) [[unlikely]] {
            refuse_range(field, value, low, high);
        }
    }
    void not_negative(std::string_view field, float value) const {
        within(field, value, 0, largest_number);
    }
    void positive(std::string_view field, float value) const;
    void finite(std::string_view field, float value) const {
        within(field, value, -largest_number, largest_number);
    }
    void finite(std::string_view field, Vec2 value) const {
        finite(field, value.x);
        finite(field, value.y);
    }
    void finite(std::string_view field, Vec3 value) const {
        finite(field, Vec2{value.x, value.y});
        finite(field, value.z);
    }
    void finite(std::string_view field, Quat value) const;

    template <typename Enum>
    void one_of(std::string_view field, Enum value, Enum last) const {
        within(field, static_cast<float>(value), 0, static_cast<float>(last));
    }

private:
    [[noreturn]] void refuse_range(std::string_view field, float value, float low,
                                   float high) const;
};

} // namespace karat::physics
