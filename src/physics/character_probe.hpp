// Feels the way for a character. Its queries use a core that is thinner than its collider by a
// skin, and keep that core a skin away from everything. So the collider rests exactly on what it
// touches, while the core passes over the joins between pieces without meeting them.
#pragma once

#include "physics/character_mover.hpp"

#include <optional>
#include <vector>

namespace karat::physics {

/// The part of `v` that is at right angles to a direction of length 1.
template <typename Vec>
Vec across(Vec v, Vec direction) {
    return v - (direction * dot(v, direction));
}

/// Zero if it is too short to have a direction.
template <typename Vec>
Vec direction_of(Vec v) {
    const float size = length(v);
    return size > 1e-6F ? v / size : Vec{};
}

/// How far a body takes a point of the world as it goes from one pose to another.
template <typename S>
S::Vec shift_between(const Pose<S>& from, const Pose<S>& to, typename S::Vec point) {
    typename S::Vec shift = to.position - from.position;
    if (to.rotation != from.rotation) {
        const typename S::Vec arm = point - from.position;
        shift += turn(combine(to.rotation, undo(from.rotation)), arm) - arm;
    }
    return shift;
}

template <typename S>
class CharacterProbe {
public:
    using Vec = S::Vec;

    /// How far a motion gets, and what stops it.
    struct Sweep {
        Vec travel{};
        float fraction = 1;
        std::optional<Found<S>> hit;
    };
    /// A floor, and how far below the character it is.
    struct Footing {
        Found<S> floor;
        float drop = 0;
    };
    /// A move that takes its middle into the open, and one that then clears the rest of it.
    struct Exit {
        Vec to_surface{};
        Vec beyond{};
    };
    /// Which pieces a sweep meets.
    enum class Among : std::uint8_t { All, Still };

    CharacterProbe(const CharacterStep<S>& step, const CharacterOf<S>& character);

    [[nodiscard]] bool is_floor(Vec normal) const { return dot(normal, up) >= floor_cosine_; }
    [[nodiscard]] bool is_ceiling(Vec normal) const { return is_floor(-normal); }
    /// How far a body takes a point of the world in this step.
    [[nodiscard]] Vec shift_of(BodyId body, Vec point) const;
    /// The bottom of the collider, under its middle.
    [[nodiscard]] Vec foot(Vec at) const { return at - (up * foot_depth_); }

    /// Positions are those of the collider's middle. With `only`, it meets just that body.
    Sweep sweep(Vec from, Vec motion, Among among = Among::All, BodyId only = no_body);
    /// What blocks within `gap` of the collider, deepest first. The depths are the collider's. It
    /// is valid until the next call.
    const std::vector<Found<S>>& surroundings(Vec at, float gap);
    /// The floor that is at most `reach` below.
    std::optional<Footing> footing(Vec at, float reach);
    /// Whether steep surfaces hold it up between them.
    bool is_wedged(Vec at);
    /// Where it ends if it steps onto what it walked into, with the floor there.
    std::optional<std::pair<Vec, Found<S>>> step_onto(Vec from, Vec stride, Vec wall_normal);
    /// The shortest move to one side, but not against `drift`, that clears a corner ahead.
    std::optional<Vec> way_around(Vec from, const Found<S>& obstacle, Vec heading, Vec drift);
    /// The shortest way out of a tile map that its middle is in. Other queries miss that, since a
    /// map is only an outline.
    std::optional<Exit> exit_from_map(Vec at);

    Vec up;
    float skin;
    /// Whether it passes through one-way pieces from every side.
    bool dropping;

private:
    [[nodiscard]] Geometry<S> core_at(Vec at) const;
    [[nodiscard]] bool lands_on(const Found<S>& one_way) const;
    [[nodiscard]] bool is_round() const {
        return core_.form == Form::Ball || core_.form == Form::Capsule;
    }
    std::optional<Found<S>> first_on_line(Vec start, Vec motion);
    /// The normal of the floor whose edge a round collider rests on.
    std::optional<Vec> floor_behind_edge(Vec at, const Found<S>& edge);
    /// How far a point is from the back of a map's outline, if that is what lies in a direction.
    std::optional<float> depth_in_map(Vec at, Vec direction);

    const CharacterStep<S>* step_;
    const CharacterOf<S>* character_;
    Geometry<S> core_;
    float floor_cosine_;
    float foot_depth_;
};

} // namespace karat::physics
