// A character first gets out of what it is in, and then makes its own move among the bodies as they
// are now. Last, it goes along with those that move in this step, so that it never lags behind.
#include "physics/character_mover.hpp"

#include "physics/character_probe.hpp"
#include "physics/checks.hpp"
#include "physics/corner.hpp"

#include <array>
#include <numbers>
#include <tuple>
#include <utility>

namespace karat::physics {

namespace {

/// How far off a moving body is seen coming, in metres. One that goes further in a step pushes the
/// character in the step after.
constexpr float pusher_range = 1.0F / 8;
/// How many skins deep a character has to be stuck to be crushed.
constexpr float crushing_depth = 8;

template <typename Character>
void check_character(const Character& character, const Subject& subject) {
    subject.finite("velocity", character.velocity);
    subject.finite("gravity_scale", character.gravity_scale);
    subject.not_negative("max_fall_speed", character.max_fall_speed);
    subject.finite("up", character.up);
    subject.within("max_slope", character.max_slope, 0, std::numbers::pi_v<float> / 2);
    subject.not_negative("step_height", character.step_height);
    subject.not_negative("snap_distance", character.snap_distance);
    subject.not_negative("corner_slip", character.corner_slip);
    subject.not_negative("push_force", character.push_force);
    subject.not_negative("weight", character.weight);
    subject.finite("floor_velocity", character.floor_velocity);
    if (direction_of(character.up) == decltype(character.up){}) {
        subject.refuse("has an up of length 0");
    }
}

/// How far a floor takes a character: with the point under its middle, but as far out as the point
/// where they touch, which differ when the floor tilts.
template <typename S>
S::Vec carry_of(const Ride<S>& ride, const Pose<S>& end) {
    const auto shift = shift_between(ride.floor_pose, end, ride.foot);
    const auto at_contact = shift_between(ride.floor_pose, end, ride.floor.point);
    return shift + (ride.floor.normal * dot(at_contact - shift, ride.floor.normal));
}

template <typename S>
class CharacterMover {
public:
    using Vec = S::Vec;
    using Probe = CharacterProbe<S>;
    using Among = Probe::Among;

    CharacterMover(const CharacterStep<S>& step, CharacterOf<S>& character)
        : step_(step), character_(character), probe_(step, character), up_(probe_.up),
          skin_(probe_.skin), position_(step.shape.pose.position), velocity_(character.velocity) {}

    std::optional<Ride<S>> move() {
        get_free();
        const Vec motion = accelerate();
        if (floor_) {
            walk(across(motion, up_));
        } else {
            fly(motion);
        }
        ride();
        give_way();
        report();
        return ride_;
    }

    Vec finish(const Ride<S>& ride) {
        const Vec carry = carry_of(ride, step_.bodies.pose(ride.floor.body));
        // A jump wakes the floor, so one that is all but still has to be left to fall asleep.
        if (length(carry - ride.carried) > skin_ / 16) {
            shove(carry - ride.carried, Among::Still);
        }
        const Vec rest = position_ - step_.shape.pose.position;
        character_.moved += rest;
        character_.floor_velocity = carry / step_.seconds;
        return rest;
    }

private:
    [[nodiscard]] bool is_dynamic(const Found<S>& found) const {
        return step_.bodies.kind(found.body) == BodyKind::Dynamic;
    }
    [[nodiscard]] Vec velocity_of(const Found<S>& found) const {
        return probe_.shift_of(found.body, found.point) / step_.seconds;
    }

    /// Moves along whatever is in the way, without taking any notice of it.
    void shove(Vec motion, Among among) {
        Corner<S> corner;
        for (std::size_t slide = 0; slide < max_slides; ++slide) {
            const auto sweep = probe_.sweep(position_, motion, among);
            position_ += sweep.travel;
            if (!sweep.hit) {
                return;
            }
            motion =
                corner.confine(across(motion - sweep.travel, sweep.hit->normal), sweep.hit->normal);
        }
    }

    /// The shortest way out of a surface, but straight up from a floor, so that it does not slide.
    [[nodiscard]] Vec way_out(Vec normal, float depth) const {
        return probe_.is_floor(normal) ? up_ * (depth / dot(normal, up_)) : normal * depth;
    }

    /// Leaves what it is stuck in, and notes the floor and the moving bodies that are near.
    void get_free() {
        if (const auto exit = probe_.exit_from_map(position_)) {
            position_ += exit->to_surface;
            shove(exit->beyond, Among::Still);
        }
        // A dynamic body is the one to give way, unless it is underfoot. A character that has moved
        // in this step has already given way.
        const auto holds = [&](const Found<S>& found) {
            const bool gave_way = step_.bodies.is_character(found.body) &&
                                  probe_.shift_of(found.body, found.point) != Vec{};
            return found.depth > skin_ / 4 && !gave_way &&
                   (!is_dynamic(found) || probe_.is_floor(found.normal));
        };
        const float gap = step_.metre * pusher_range;
        const std::vector<Found<S>>* around = &probe_.surroundings(position_, gap);
        for (std::size_t attempt = 0; attempt < max_slides; ++attempt) {
            const auto deepest = std::ranges::find_if(*around, holds);
            if (deepest == around->end()) {
                break;
            }
            const Vec before = position_;
            shove(way_out(deepest->normal, deepest->depth), Among::All);
            if (position_ == before) {
                break;
            }
            around = &probe_.surroundings(position_, gap);
        }
        for (const Found<S>& found : *around) {
            crushed_ |= holds(found) && found.depth > crushing_depth * skin_ &&
                        !is_dynamic(found) && !step_.bodies.is_character(found.body);
            note_pusher(found);
            if (character_.on_floor && found.depth > -skin_ / 4 && probe_.is_floor(found.normal) &&
                (!floor_ || dot(found.normal, up_) > dot(floor_->normal, up_) + 1e-4F)) {
                floor_ = found;
            }
        }
    }

    void note_pusher(const Found<S>& found) {
        // Characters that are in each other would only drag each other along.
        const bool is_tangled = found.depth > skin_ && step_.bodies.is_character(found.body);
        const std::span<const BodyId> known(pushers_.data(), pusher_count_);
        if (!is_dynamic(found) && !is_tangled && known.size() < pushers_.size() &&
            std::ranges::find(known, found.body) == known.end() &&
            probe_.shift_of(found.body, found.point) != Vec{}) {
            pushers_.at(pusher_count_++) = found.body;
        }
    }

    void limit_fall() {
        const float excess = -dot(velocity_, up_) - character_.max_fall_speed;
        if (character_.max_fall_speed > 0 && excess > 0) {
            velocity_ += up_ * excess;
        }
    }

    /// Applies gravity, decides whether it stays on its floor, and returns the motion to make.
    Vec accelerate() {
        if (character_.floating) {
            return velocity_ * step_.seconds;
        }
        limit_fall();
        Vec before = velocity_;
        velocity_ += step_.gravity * (character_.gravity_scale * step_.seconds);
        limit_fall();
        if (character_.on_floor) {
            const bool jumps = dot(before + velocity_, up_) * step_.seconds > skin_ / 64;
            if (jumps) {
                floor_.reset();
            } else if (!floor_ && probe_.dropping) {
                // Once its core is in a one-way platform, that no longer stops it.
                const float sinking = std::min(dot(character_.floor_velocity, up_), 0.0F);
                shove(up_ * (-3 * skin_), Among::All);
                velocity_ += up_ * sinking;
                before += up_ * sinking;
            } else if (!floor_) {
                settle(character_.snap_distance);
            }
            if (!floor_) {
                const Vec momentum = momentum_from(character_.floor_velocity);
                velocity_ += momentum;
                before += momentum;
            }
        }
        // The mean velocity gives a jump the same arc at any tick rate.
        return (before + velocity_) * (step_.seconds / 2);
    }

    [[nodiscard]] Vec momentum_from(Vec floor_velocity) const {
        return character_.keep_momentum
                   ? floor_velocity - (up_ * std::min(dot(floor_velocity, up_), 0.0F))
                   : Vec{};
    }

    /// Goes down to a floor that is at most `depth` below, or more where that slopes away under a
    /// stride. If there is none, it stays where it is.
    void settle(float depth, float stride = 0) {
        const float least = depth + (2 * skin_);
        const auto drop_along = [&](float cosine) {
            return stride * std::sqrt(std::max(1 - (cosine * cosine), 0.0F)) / cosine;
        };
        const float steepest = std::max(sin_cos(character_.max_slope).cos, 0.2F);
        const auto footing = probe_.footing(position_, least + drop_along(steepest));
        floor_.reset();
        if (footing && footing->drop <= least + drop_along(dot(footing->floor.normal, up_))) {
            position_ -= up_ * footing->drop;
            floor_ = footing->floor;
        }
    }

    /// Pushes a dynamic body that it ran into, and loses the velocity that is left toward it.
    void run_into(const Found<S>& hit, Vec normal) {
        const float speed = -dot(velocity_, normal);
        if (speed <= 0) {
            return;
        }
        float yielding = -dot(velocity_of(hit), normal);
        if (is_dynamic(hit) && yielding < speed && character_.push_force > 0) {
            const float mass = step_.bodies.mass(hit.body);
            const float impulse =
                std::min(mass * (speed - yielding), character_.push_force * step_.seconds);
            // Toward its middle, since a push at a corner would tip it over.
            step_.bodies.push(hit.body, normal * -impulse, step_.bodies.pose(hit.body).position);
            yielding += impulse / mass;
        }
        velocity_ += normal * (speed - std::clamp(yielding, 0.0F, speed));
    }

    /// Adds a surface to a corner. If that stops the motion, it stops the level velocity too.
    Vec slide_on(Vec motion, Vec normal, Corner<S>& corner) {
        const Vec left = corner.confine(motion, normal);
        if (left == Vec{} && motion != Vec{}) {
            velocity_ = character_.floating ? Vec{} : up_ * dot(velocity_, up_);
        }
        return left;
    }

    /// Makes a level motion, going up and down with the floor.
    void walk(Vec stride) {
        velocity_ = across(velocity_, up_);
        carrier_ = floor_;
        const float whole_stride = length(stride);
        if (whole_stride < skin_ / 1024) {
            return;
        }
        Corner<S> corner;
        float climbed = 0;
        for (std::size_t slide = 0; slide < max_slides && stride != Vec{}; ++slide) {
            const Vec ground = floor_->normal;
            const float rise = -dot(stride, ground) / dot(up_, ground);
            const auto sweep = probe_.sweep(position_, stride + (up_ * rise));
            position_ += sweep.travel;
            climbed += std::max(rise, 0.0F) * sweep.fraction;
            stride *= 1 - sweep.fraction;
            if (!sweep.hit) {
                break;
            }
            const Found<S>& hit = *sweep.hit;
            if (probe_.is_floor(hit.normal)) {
                floor_ = hit;
                continue;
            }
            // A level motion that runs along this stays clear of the wall, once it is on the floor.
            const Vec wall = direction_of(
                across(hit.normal - (ground * (dot(up_, hit.normal) / dot(up_, ground))), up_));
            if (const auto stepped = probe_.step_onto(position_, stride, wall)) {
                stride *= unspent(stride, stepped->first - position_);
                std::tie(position_, floor_) = *stepped;
                continue;
            }
            (probe_.is_ceiling(hit.normal) ? ceiling_ : wall_) = hit;
            run_into(hit, wall);
            stride = slide_on(across(stride, wall), wall, corner);
        }
        settle(character_.snap_distance + climbed, whole_stride);
    }

    /// The share of a stride that is left after some travel.
    [[nodiscard]] static float unspent(Vec stride, Vec travel) {
        const float squared = dot(stride, stride);
        return squared > 0 ? std::clamp(1 - (dot(stride, travel) / squared), 0.0F, 1.0F) : 0;
    }

    void land(const Found<S>& floor) {
        const Vec carried = velocity_of(floor);
        if (!character_.on_floor) {
            landing_speed_ = std::max(dot(carried - velocity_, up_), 0.0F);
        }
        velocity_ = across(velocity_, up_);
        // The floor now gives it that part of its velocity which the two have in common.
        const Vec level = across(momentum_from(carried), up_);
        const Vec heading = direction_of(level);
        velocity_ -= heading * std::clamp(dot(velocity_, heading), 0.0F, length(level));
        floor_ = floor;
    }

    /// Moves aside if that takes it past what it hit, and takes that from `motion` if it floats.
    bool slip_past(const Found<S>& hit, Vec& motion) {
        const Vec heading = character_.floating ? direction_of(motion) : up_;
        if (character_.corner_slip <= 0 || is_dynamic(hit)) {
            return false;
        }
        const std::optional<Vec> aside = probe_.way_around(position_, hit, heading, motion);
        if (!aside || length(*aside) < skin_ / 4) {
            return false;
        }
        // A jump cannot wait, but a walk should not lurch.
        const float share =
            character_.floating ? std::min(length(motion) / length(*aside), 1.0F) : 1;
        position_ += *aside * share;
        if (character_.floating) {
            motion *= share < 1 ? 0 : 1 - (length(*aside) / length(motion));
        }
        return true;
    }

    void fly(Vec motion) {
        Corner<S> corner;
        for (std::size_t slide = 0; slide < max_slides && motion != Vec{}; ++slide) {
            const auto sweep = probe_.sweep(position_, motion);
            position_ += sweep.travel;
            if (!sweep.hit) {
                return;
            }
            Found<S> hit = *sweep.hit;
            const bool falls = dot(motion, up_) <= 0;
            motion *= 1 - sweep.fraction;
            if (falls && !character_.floating && dot(hit.normal, up_) > 0.02F &&
                (probe_.is_floor(hit.normal) || probe_.is_wedged(position_))) {
                hit.normal = probe_.is_floor(hit.normal) ? hit.normal : up_;
                const Vec before = across(velocity_, up_);
                land(hit);
                walk(across(motion, up_) * (1 - unspent(before, velocity_)));
                return;
            }
            if (!slip_past(hit, motion)) {
                motion = slide_on(deflect(motion, hit), hit.normal, corner);
            }
        }
    }

    /// What is left of a motion through the air that meets a surface and does not land on it.
    Vec deflect(Vec motion, const Found<S>& hit) {
        if (probe_.is_floor(hit.normal)) {
            // A jump into a slope goes on.
            return across(motion, hit.normal);
        }
        if (character_.floating || probe_.is_ceiling(hit.normal)) {
            (character_.floating ? wall_ : ceiling_) = hit;
            run_into(hit, hit.normal);
            return across(motion, hit.normal);
        }
        // Pressing against a steep slope neither climbs it nor slows the way down it.
        const Vec wall = direction_of(across(hit.normal, up_));
        wall_ = hit;
        run_into(hit, wall);
        motion -= wall * std::min(dot(motion, wall), 0.0F);
        return motion - (hit.normal * std::min(dot(motion, hit.normal), 0.0F));
    }

    void ride() {
        const std::optional<Found<S>>& carrier = floor_ ? floor_ : carrier_;
        if (!carrier) {
            return;
        }
        Ride<S> ride{*carrier, step_.bodies.pose(carrier->body), probe_.foot(position_)};
        const Vec carry = carry_of(ride, step_.bodies.next_pose(carrier->body));
        ride.carried = carry;
        if (is_dynamic(*carrier)) {
            // Nothing can stop a character in the solver, so it would drive a sinking floor on
            // down.
            ride.carried -= carrier->normal * std::min(dot(carry, carrier->normal), 0.0F);
        }
        own_end_ = position_;
        shove(ride.carried, Among::Still);
        if (!floor_) {
            velocity_ += momentum_from(carry / step_.seconds);
            return;
        }
        floor_velocity_ = carry / step_.seconds;
        if (!is_dynamic(*floor_)) {
            return;
        }
        ride_ = ride;
        if (character_.weight > 0) {
            step_.bodies.push(floor_->body, step_.gravity * (character_.weight * step_.seconds),
                              floor_->point);
        }
    }

    /// Gets out of the way of kinematic bodies, by moving as each of them sees it move.
    void give_way() {
        const Vec start = own_end_.value_or(position_);
        for (const BodyId body : std::span(pushers_.data(), pusher_count_)) {
            if (floor_ && floor_->body == body) {
                continue;
            }
            const Vec approach = position_ - start - probe_.shift_of(body, start);
            const auto sweep = probe_.sweep(start, approach, Among::All, body);
            if (!sweep.hit) {
                continue;
            }
            const Found<S>& hit = *sweep.hit;
            const float depth = dot(sweep.travel - approach, hit.normal);
            if (depth < skin_ / 16) {
                continue;
            }
            if (probe_.is_floor(hit.normal)) {
                land(hit);
                floor_velocity_ = velocity_of(hit);
                ride_.reset();
            } else {
                (probe_.is_ceiling(hit.normal) ? ceiling_ : wall_) = hit;
                run_into(hit, floor_ ? direction_of(across(hit.normal, up_)) : hit.normal);
            }
            shove(way_out(hit.normal, depth), Among::Still);
        }
    }

    void report() {
        CharacterOf<S>& out = character_;
        const auto tell = [](const std::optional<Found<S>>& found) {
            const Found<S> surface = found.value_or(Found<S>{});
            return std::tuple(found.has_value(), surface.entity, surface.normal, surface.point);
        };
        std::tie(out.on_floor, out.floor, out.floor_normal, out.floor_point) = tell(floor_);
        std::tie(out.on_wall, out.wall, out.wall_normal, out.wall_point) = tell(wall_);
        std::tie(out.on_ceiling, out.ceiling, out.ceiling_normal, out.ceiling_point) =
            tell(ceiling_);
        out.velocity = velocity_;
        out.drop_through = false;
        out.crushed = crushed_;
        out.floor_velocity = floor_velocity_;
        out.moved = position_ - step_.shape.pose.position;
        out.air_time = floor_ || out.floating ? 0 : out.air_time + step_.seconds;
        out.landing_speed = landing_speed_;
    }

    const CharacterStep<S>& step_;
    /// As the previous step left it, until `report`.
    CharacterOf<S>& character_;
    Probe probe_;
    Vec up_;
    float skin_;

    Vec position_;
    Vec velocity_;
    std::optional<Found<S>> floor_;
    std::optional<Found<S>> wall_;
    std::optional<Found<S>> ceiling_;
    /// The floor that it set out from, which still carries it if it walks off.
    std::optional<Found<S>> carrier_;
    std::optional<Ride<S>> ride_;
    /// Where it was before a floor carried it.
    std::optional<Vec> own_end_;
    std::array<BodyId, 8> pushers_{};
    std::size_t pusher_count_ = 0;
    Vec floor_velocity_{};
    float landing_speed_ = 0;
    bool crushed_ = false;
};

} // namespace

template <typename S>
std::optional<Ride<S>> move_character(const CharacterStep<S>& step, CharacterOf<S>& character) {
    check_character(character, {is_2d<S> ? "Character2D" : "Character3D", step.entity});
    return CharacterMover<S>(step, character).move();
}

template <typename S>
S::Vec finish_ride(const CharacterStep<S>& step, CharacterOf<S>& character, const Ride<S>& ride) {
    return CharacterMover<S>(step, character).finish(ride);
}

template std::optional<Ride<Space2D>> move_character(const CharacterStep<Space2D>&, Character2D&);
template std::optional<Ride<Space3D>> move_character(const CharacterStep<Space3D>&, Character3D&);
template Vec2 finish_ride(const CharacterStep<Space2D>&, Character2D&, const Ride<Space2D>&);
template Vec3 finish_ride(const CharacterStep<Space3D>&, Character3D&, const Ride<Space3D>&);

} // namespace karat::physics
