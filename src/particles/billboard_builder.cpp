#include "particles/billboard_builder.hpp"

#include "ecs/affine.hpp"
#include "particles/births.hpp"
#include "particles/picture.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

Vec3 position_of(const Swarm& swarm, std::uint32_t index) {
    return {swarm[Swarm::X][index], swarm[Swarm::Y][index], swarm[Swarm::Z][index]};
}

Vec3 velocity_of(const Swarm& swarm, std::uint32_t index) {
    return {swarm[Swarm::VelocityX][index], swarm[Swarm::VelocityY][index],
            swarm[Swarm::VelocityZ][index]};
}

Vec3 normal_of(Vec4 plane) {
    return {plane.x, plane.y, plane.z};
}

/// How far a step along each of a space's axes goes along a direction of the world.
Vec3 steps_along(const WorldTransform3D& space, Vec3 direction) {
    return {math::dot3(space.x_axis, direction), math::dot3(space.y_axis, direction),
            math::dot3(space.z_axis, direction)};
}

/// The sides of an orthographic view run along its line of sight.
bool is_orthographic(const BillboardView& view) {
    const auto runs_forward = [&](Vec4 plane) {
        return std::abs(math::dot3(normal_of(plane), view.forward)) < 1e-4F;
    };
    return std::ranges::count_if(view.planes, runs_forward) >= 4;
}

/// One emitter's particles, as one camera sees them.
class SeenSwarm {
public:
    SeenSwarm(const Emitter& emitter, const Effect& effect, Size texture_size,
              const BillboardView& view)
        : swarm_(&emitter.swarm), effect_(&effect), view_(&view),
          space_(effect.def.space == ParticleSpace::Local
                     ? std::get<WorldTransform3D>(emitter.pose())
                     : WorldTransform3D()),
          scale_(particle_scale(space_)), aspect_(ParticlePicture(effect.def, texture_size).aspect),
          tint_(emitter.settings.tint), is_orthographic_(is_orthographic(view)) {}

    /// What the particles' positions and velocities are in.
    [[nodiscard]] const WorldTransform3D& space() const { return space_; }
    [[nodiscard]] Vec3 centre() const { return to_world((swarm_->low() + swarm_->high()) / 2); }

    [[nodiscard]] bool may_be_in_view() const {
        const Vec3 middle = centre();
        const Vec3 half = (swarm_->high() - swarm_->low()) / 2;
        const float margin = largest_radius();
        return std::ranges::all_of(view_->planes, [&](Vec4 plane) {
            const Vec3 steps = steps_along(space_, normal_of(plane));
            const float reach = std::abs(steps.x * half.x) + std::abs(steps.y * half.y) +
                                std::abs(steps.z * half.z) + margin;
            return math::dot3(normal_of(plane), middle) + plane.w + reach >= 0;
        });
    }

    [[nodiscard]] Billboard billboard(std::uint32_t index) const {
        const Swarm& swarm = *swarm_;
        const auto step = static_cast<std::int32_t>(swarm[Swarm::Age][index] * Effect::life_steps);
        const Effect::Stage stage = effect_->stages[step];
        const float width = swarm[Swarm::Width][index] * stage.scale * scale_;
        const Vec3 position = to_world(position_of(swarm, index));
        const Facing facing = effect_->def.stretch > 0
                                  ? stretched(position, velocity_of(swarm, index))
                                  : turned(swarm[Swarm::Angle][index]);
        return {position, facing.right * ((width + facing.extra_length) / 2),
                facing.up * (width * aspect_ / 2), tinted(stage.color, tint_)};
    }

private:
    /// A particle's axes, and how much longer it is than its width.
    struct Facing {
        Vec3 right;
        Vec3 up;
        float extra_length = 0;
    };

    [[nodiscard]] Vec3 to_world(Vec3 point) const {
        return apply_to_direction(space_, point) + space_.position;
    }

    /// No corner of a billboard is farther than this from its centre.
    [[nodiscard]] float largest_radius() const {
        const float longest_axis =
            std::max({math::length3(space_.x_axis), math::length3(space_.y_axis),
                      math::length3(space_.z_axis)});
        const float width = swarm_->widest() * effect_->largest_scale * scale_;
        const float length = width + (swarm_->fastest() * longest_axis * effect_->def.stretch);
        return math::length(Vec2{length, width * aspect_}) / 2;
    }

    [[nodiscard]] Facing turned(float clockwise) const {
        const auto [sin, cos] = sin_cos(clockwise);
        return {(view_->right * cos) - (view_->up * sin), (view_->right * sin) + (view_->up * cos)};
    }

    /// Only motion across the line of sight shows, so one that comes straight on keeps its shape.
    [[nodiscard]] Facing stretched(Vec3 position, Vec3 own_velocity) const {
        const Vec3 toward_eye =
            is_orthographic_ ? -view_->forward : math::normalize3(view_->eye - position);
        const Vec3 sideways = math::cross3(toward_eye, apply_to_direction(space_, own_velocity));
        const float speed = math::length3(sideways);
        // Below this, in metres a second, its direction is only rounding error.
        if (speed < 1e-4F) {
            return turned(0);
        }
        const Vec3 up = sideways / speed;
        return {math::cross3(up, toward_eye), up, speed * effect_->def.stretch};
    }

    const Swarm* swarm_;
    const Effect* effect_;
    const BillboardView* view_;
    WorldTransform3D space_;
    float scale_;
    /// Height over width.
    float aspect_;
    Color tint_;
    bool is_orthographic_;
};

} // namespace

std::optional<BillboardBatch> BillboardBuilder::build(const Emitter& emitter, const Effect& effect,
                                                      Size texture_size, const BillboardView& view,
                                                      std::vector<Billboard>& billboards) {
    const SeenSwarm seen(emitter, effect, texture_size, view);
    if (!seen.may_be_in_view()) {
        return std::nullopt;
    }
    const ParticleEffectDef& def = effect.def;
    const auto first = static_cast<std::uint32_t>(billboards.size());
    const std::uint32_t count = emitter.swarm.count();
    // The other modes give the same picture in any order.
    if (def.blend == BlendMode::Alpha || def.blend == BlendMode::Replace) {
        for (const std::uint32_t index : far_to_near(emitter.swarm, seen.space(), view.forward)) {
            billboards.push_back(seen.billboard(index));
        }
    } else {
        for (std::uint32_t index = 0; index < count; ++index) {
            billboards.push_back(seen.billboard(index));
        }
    }
    return BillboardBatch{.centre = seen.centre(),
                          .texture = def.texture,
                          .source = def.source,
                          .blend = def.blend,
                          .brightness = def.brightness,
                          .first = first,
                          .count = count};
}

std::span<const std::uint32_t>
BillboardBuilder::far_to_near(const Swarm& swarm, const WorldTransform3D& space, Vec3 forward) {
    const Vec3 steps = steps_along(space, -forward);
    nearness_.resize(swarm.count());
    for (std::uint32_t index = 0; index < swarm.count(); ++index) {
        nearness_[index] = math::dot3(position_of(swarm, index), steps);
    }
    return sort_.order(nearness_);
}

} // namespace karat
