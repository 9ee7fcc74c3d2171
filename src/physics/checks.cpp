#include "physics/checks.hpp"

#include "core/fail.hpp"
#include "core/handle_pool.hpp"

#include <utility>

namespace karat::physics {

std::string Subject::name() const {
    if (!entity) {
        return fmt::format("the {}", kind);
    }
    return fmt::format("the {} of entity {}v{}", kind, handle_index(entity.id),
                       handle_generation(entity.id));
}

void Subject::refuse(std::string_view problem, std::string hint) const {
    fail(ErrorCode::InvalidArgument, fmt::format("{} {}", name(), problem), std::move(hint));
}

void Subject::refuse_range(std::string_view field, float value, float low, float high) const {
    refuse(
        fmt::format("has {} in its {}, which must be from {:g} to {:g}", value, field, low, high));
}

void Subject::positive(std::string_view field, float value) const {
    if (value <= 0) {
        refuse(fmt::format("has {} in its {}, which must be above 0", value, field));
    }
    not_negative(field, value);
}

void Subject::finite(std::string_view field, Quat value) const {
    finite(field, Vec3{value.x, value.y, value.z});
    finite(field, value.w);
    if (std::abs(value.x) + std::abs(value.y) + std::abs(value.z) + std::abs(value.w) < 1e-3F) {
        refuse(fmt::format("has a {} of all zeros", field), "no rotation is (0, 0, 0, 1)");
    }
}

} // namespace karat::physics
