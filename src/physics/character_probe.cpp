#include "physics/character_probe.hpp"

#include <array>
#include <limits>
#include <tuple>

namespace karat::physics {

namespace {

constexpr float skin_in_metres = 1.0F / 1024;
constexpr float thickest_skin_in_metres = 1.0F / 128;
/// Far from the origin, the skin grows to stay above the rounding of positions.
constexpr float skin_per_distance = 1.0F / (1U << 20U);
/// How many skins beyond its end a sweep looks, and the most that it stops short of a hit.
constexpr float look_ahead = 4;
/// A surface that a motion closes on more gently than this is one that it runs along.
constexpr float grazing_cosine = 1e-3F;
/// Of the steepest part of a one-way piece that counts as its top.
constexpr float one_way_cosine = 0.49F;
/// Of the angle within which a surface is met head on.
constexpr float head_on_cosine = 0.98F;
/// Of the angle beyond which a round collider slides past a corner with little loss.
constexpr float glancing_cosine = 0.3F;
/// How deep in a tile map a character still finds its way out, in metres.
constexpr float deepest_burial = 2;

/// The lists of queries, kept for their memory. Nothing in them outlasts a character's move.
template <typename S>
struct ProbeLists {
    std::vector<Found<S>> hits;
    std::vector<Found<S>> surroundings;

    static ProbeLists& get() {
        thread_local ProbeLists lists;
        return lists;
    }
};

/// Breaks ties, since providers give what they find in any order.
template <typename S>
auto identity_of(const Found<S>& found) {
    return std::tuple(found.entity.id, found.normal.x, found.normal.y, found.point.x,
                      found.point.y);
}

/// How far a shape reaches from its middle in a direction of the world.
template <typename S>
float reach_toward(const Geometry<S>& shape, typename S::Vec direction) {
    const typename S::Vec own = turn(undo(shape.pose.rotation), direction);
    if (shape.form == Form::Box) {
        return dot(absolute(own), shape.half_size);
    }
    if (shape.form != Form::Hull) {
        return shape.radius + (std::abs(own.y) * shape.half_length);
    }
    float reach = std::numeric_limits<float>::lowest();
    for (const auto point : shape.points) {
        reach = std::max(reach, dot(point, own));
    }
    return reach;
}

template <typename S>
float skin_for(const CharacterStep<S>& step) {
    const Geometry<S>& shape = step.shape;
    const float skin =
        std::clamp(largest(absolute(shape.pose.position)) * skin_per_distance,
                   step.metre * skin_in_metres, step.metre * thickest_skin_in_metres);
    if (shape.form == Form::Hull) {
        return skin;
    }
    return std::min(skin, (shape.form == Form::Box ? smallest(shape.half_size) : shape.radius) / 4);
}

/// A hull has no thinner form, so it keeps a skin away from things.
template <typename S>
Geometry<S> thinned(Geometry<S> shape, float skin) {
    if (shape.form == Form::Box) {
        shape.half_size = each_of(shape.half_size, [&](float half) { return half - skin; });
    } else if (shape.form != Form::Hull) {
        shape.radius -= skin;
    }
    return shape;
}

std::array<Vec2, 2> sideways_from(Vec2 normal) {
    return {Vec2{-normal.y, normal.x}, Vec2{normal.y, -normal.x}};
}

std::array<Vec3, 4> sideways_from(Vec3 normal) {
    const Vec3 first =
        direction_of(cross(normal, std::abs(normal.y) < 0.5F ? Vec3{0, 1, 0} : Vec3{1, 0, 0}));
    const Vec3 second = cross(normal, first);
    return {first, -first, second, -second};
}

} // namespace

template <typename S>
CharacterProbe<S>::CharacterProbe(const CharacterStep<S>& step, const CharacterOf<S>& character)
    : up(direction_of(character.up)), skin(skin_for(step)), dropping(character.drop_through),
      step_(&step), character_(&character), core_(thinned(step.shape, skin)),
      // A slope of exactly the limit is a floor, and an upright wall never is.
      floor_cosine_(character.floating ? 2
                                       : std::max(sin_cos(character.max_slope).cos - 1e-4F, 0.02F)),
      foot_depth_(reach_toward(core_, -up) + skin) {}

template <typename S>
Geometry<S> CharacterProbe<S>::core_at(Vec at) const {
    Geometry<S> core = core_;
    core.pose.position = at;
    return core;
}

template <typename S>
S::Vec CharacterProbe<S>::shift_of(BodyId body, Vec point) const {
    const BodyMotions<S>& bodies = step_->bodies;
    if (bodies.kind(body) == BodyKind::Static) {
        return {};
    }
    return shift_between(bodies.pose(body), bodies.next_pose(body), point);
}

template <typename S>
bool CharacterProbe<S>::lands_on(const Found<S>& one_way) const {
    return !dropping && dot(one_way.normal, one_way.top) >= one_way_cosine;
}

template <typename S>
CharacterProbe<S>::Sweep CharacterProbe<S>::sweep(Vec from, Vec motion, Among among, BodyId only) {
    const float distance = length(motion);
    if (distance < skin / 1024) {
        return {};
    }
    const Vec heading = motion / distance;
    const float range = distance + (look_ahead * skin);
    std::vector<Found<S>>& hits = ProbeLists<S>::get().hits;
    hits.clear();
    step_->provider.cast(core_at(from), heading * range, step_->filter, false, hits);

    const auto closing = [&](const Found<S>& hit) { return -dot(hit.normal, heading); };
    const auto room = [&](const Found<S>& hit) {
        return (hit.fraction * range) - (skin / std::max(closing(hit), 1 / look_ahead));
    };
    const auto moves = [&](const Found<S>& hit) {
        return step_->bodies.kind(hit.body) == BodyKind::Dynamic ||
               step_->bodies.is_character(hit.body) || shift_of(hit.body, hit.point) != Vec{};
    };
    std::erase_if(hits, [&](const Found<S>& hit) {
        return closing(hit) < grazing_cosine || room(hit) >= distance ||
               (hit.top != Vec{} && (hit.fraction <= 0 || !lands_on(hit))) ||
               (only != no_body && hit.body != only) || (among == Among::Still && moves(hit));
    });
    if (hits.empty()) {
        return {motion};
    }
    // Of those that are about as near, the one that it meets most squarely.
    const float least = room(std::ranges::min(hits, {}, room));
    const Found<S> hit = std::ranges::min(hits, {}, [&](const Found<S>& each) {
        return std::tuple(room(each) > std::max(least, 0.0F) + skin, -closing(each), room(each),
                          identity_of(each));
    });
    // Rounding must not make a character at rest creep.
    const float fraction = least > skin / 16 ? least / distance : 0;
    return {motion * fraction, fraction, hit};
}

template <typename S>
const std::vector<Found<S>>& CharacterProbe<S>::surroundings(Vec at, float gap) {
    std::vector<Found<S>>& found = ProbeLists<S>::get().surroundings;
    found.clear();
    step_->provider.overlap(core_at(at), gap + skin, step_->filter, found);
    for (Found<S>& each : found) {
        each.depth += skin;
    }
    std::erase_if(found, [&](const Found<S>& each) {
        if (each.top == Vec{}) {
            return false;
        }
        // A platform that is underfoot may have risen by more than was foreseen.
        const bool carries = character_->on_floor && each.entity == character_->floor &&
                             step_->bodies.kind(each.body) != BodyKind::Static;
        return !lands_on(each) || each.depth >= (carries ? step_->metre / 16 : skin);
    });
    std::ranges::sort(
        found, {}, [](const Found<S>& each) { return std::tuple(-each.depth, identity_of(each)); });
    return found;
}

template <typename S>
std::optional<Found<S>> CharacterProbe<S>::first_on_line(Vec start, Vec motion) {
    std::vector<Found<S>>& hits = ProbeLists<S>::get().hits;
    hits.clear();
    step_->provider.cast({.pose = {start}}, motion, step_->filter, false, hits);
    std::erase_if(hits, [&](const Found<S>& hit) { return hit.top != Vec{} && !lands_on(hit); });
    if (hits.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(hits, {}, [](const Found<S>& each) {
        return std::tuple(each.fraction, identity_of(each));
    });
}

template <typename S>
std::optional<typename S::Vec> CharacterProbe<S>::floor_behind_edge(Vec at, const Found<S>& edge) {
    if (!is_round() || dot(edge.point - foot(at), up) > character_->step_height + skin) {
        return std::nullopt;
    }
    const float inset = 4 * skin;
    const Vec start =
        edge.point + (up * (2 * inset)) - (direction_of(across(edge.normal, up)) * inset);
    const std::optional<Found<S>> behind = first_on_line(start, up * (-4 * inset));
    return behind && is_floor(behind->normal) ? std::optional(behind->normal) : std::nullopt;
}

template <typename S>
bool CharacterProbe<S>::is_wedged(Vec at) {
    const std::vector<Found<S>>& walls = surroundings(at, 2 * skin);
    for (std::size_t first = 0; first < walls.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const Vec both = walls[first].normal + walls[second].normal;
            if (dot(both, up) > 0.02F && is_floor(direction_of(both))) {
                return true;
            }
        }
    }
    return false;
}

template <typename S>
std::optional<typename CharacterProbe<S>::Footing> CharacterProbe<S>::footing(Vec at, float reach) {
    const Sweep down = sweep(at, up * -reach);
    if (!down.hit) {
        return std::nullopt;
    }
    Footing found{*down.hit, reach * down.fraction};
    if (is_floor(found.floor.normal)) {
        return found;
    }
    if (const std::optional<Vec> normal = floor_behind_edge(at + down.travel, found.floor)) {
        found.floor.normal = *normal;
        return found;
    }
    found.floor.normal = up;
    return is_wedged(at + down.travel) ? std::optional(found) : std::nullopt;
}

template <typename S>
std::optional<std::pair<typename S::Vec, Found<S>>>
CharacterProbe<S>::step_onto(Vec from, Vec stride, Vec wall_normal) {
    const float height = character_->step_height;
    if (height <= 0) {
        return std::nullopt;
    }
    // However slowly it walks, the core has to come over the ledge.
    const float least = 3 * skin;
    stride -= wall_normal * std::max(least + dot(stride, wall_normal), 0.0F);
    const Vec rise = sweep(from, up * (height + skin)).travel;
    const Vec onward = sweep(from + rise, stride).travel;
    if (-dot(onward, wall_normal) < least / 2) {
        return std::nullopt;
    }
    const Vec above = from + rise + onward;
    const std::optional<Footing> found = footing(above, length(rise));
    if (!found || length(rise) - found->drop < skin / 2 ||
        dot(found->floor.point - foot(from), up) > height + (2 * skin)) {
        return std::nullopt;
    }
    return std::pair(above - (up * found->drop), found->floor);
}

template <typename S>
std::optional<typename S::Vec> CharacterProbe<S>::way_around(Vec from, const Found<S>& obstacle,
                                                             Vec heading, Vec drift) {
    // A round collider meets a corner at a slant, and is past it only once its widest part is.
    if (-dot(obstacle.normal, heading) < (is_round() ? glancing_cosine : head_on_cosine)) {
        return std::nullopt;
    }
    const Vec forward = is_round() ? heading : -obstacle.normal;
    const Vec ahead = forward * ((2 * look_ahead * skin) + (is_round() ? core_.radius : 0));
    const Vec inside = obstacle.point + (forward * (look_ahead * skin));
    const float most = character_->corner_slip + skin;
    std::optional<Vec> best;
    for (const Vec side : sideways_from(forward)) {
        if (dot(side, drift) < -skin / 16) {
            continue;
        }
        // A ray finds the corner's side even in a gap that the collider only just fits.
        const float trailing = dot(from - inside, side) - reach_toward(core_, -side) - skin;
        const std::optional<Found<S>> corner =
            first_on_line(inside + (side * (trailing + most)), side * -most);
        if (!corner) {
            continue;
        }
        const Vec aside = side * (most * (1 - corner->fraction));
        const Vec travel = sweep(from, aside).travel;
        if (length(aside - travel) < skin && !sweep(from + travel, ahead).hit &&
            (!best || length(travel) < length(*best))) {
            best = travel;
        }
    }
    return best;
}

template <typename S>
std::optional<float> CharacterProbe<S>::depth_in_map(Vec at, Vec direction) {
    std::vector<Found<S>>& hits = ProbeLists<S>::get().hits;
    const auto meets_map = [&](const Geometry<S>& shape, Vec motion) {
        hits.clear();
        step_->provider.cast(shape, motion, step_->filter, false, hits);
        std::erase_if(hits, [&](const Found<S>& hit) {
            return hit.top != Vec{} || !step_->bodies.is_attachment(hit.body);
        });
        return !hits.empty();
    };
    // An outline is found only from the front, so the ray comes from outside.
    const float range = deepest_burial * step_->metre;
    if (!meets_map({.pose = {at + (direction * range)}}, direction * -range)) {
        return std::nullopt;
    }
    const float depth = range * (1 - std::ranges::max(hits, {}, &Found<S>::fraction).fraction);
    // From the open, the way there meets a near side. A ball cannot miss one that the ray grazed.
    if (meets_map({.form = Form::Ball, .pose = {at}, .radius = skin}, direction * (depth + skin))) {
        return std::nullopt;
    }
    return depth;
}

template <typename S>
std::optional<typename CharacterProbe<S>::Exit> CharacterProbe<S>::exit_from_map(Vec at) {
    std::optional<Exit> best;
    if constexpr (is_2d<S>) {
        const auto [left, right] = sideways_from(up);
        float shortest = std::numeric_limits<float>::max();
        for (const Vec direction : {up, left, right, -up}) {
            const std::optional<float> depth = depth_in_map(at, direction);
            const float reach = reach_toward(core_, -direction);
            if (depth && *depth + reach < shortest - skin) {
                shortest = *depth + reach;
                best = {direction * (*depth + skin), direction * reach};
            }
        }
    }
    return best;
}

template class CharacterProbe<Space2D>;
template class CharacterProbe<Space3D>;

} // namespace karat::physics
