// All that the simple provider remembers. A snapshot is a copy of it.
#pragma once

#include "providers/physics/simple/shape.hpp"

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace karat::physics::simple {

/// Tolerances, in the game's own lengths.
struct Scale {
    float metre = 1;

    /// Boxes touch when they are this near, and graze each other when they are this deep.
    [[nodiscard]] float slop() const { return 0.002F * metre; }
    /// The same for a cast, which only has to forgive rounding.
    [[nodiscard]] float cast_graze() const { return 0.0001F * metre; }
    /// How far a body at rest may move before the broad phase hears of it.
    [[nodiscard]] float spare_room() const { return 0.03F * metre; }
    [[nodiscard]] float least_bouncing_speed() const { return metre; }
    [[nodiscard]] float most_parting_speed() const { return 3 * metre; }
    [[nodiscard]] float most_speed() const { return 10000 * metre; }
};

constexpr std::uint32_t no_contact = UINT32_MAX;

template <typename S>
struct Body {
    std::uint64_t serial = 0; ///< Unlike its id, never used again. 0 if there is no such body.
    BodySettings settings;
    Pose<S> pose;
    Motion<S> motion;
    float inverse_mass = 0; ///< 0 unless it is dynamic.
    Mass<S> mass;           ///< With its centre in the body's own axes.
    std::optional<Pose<S>> target;
    std::shared_ptr<const Shape<S>> shape;
    std::uint32_t first_contact = no_contact;

    [[nodiscard]] bool dynamic() const { return settings.kind == BodyKind::Dynamic; }
    [[nodiscard]] Box<typename S::Vec> bounds() const {
        return shape->tree.bounds().moved(pose.position);
    }
};

/// A block of a body, in the world.
template <typename S>
struct Solid {
    BodyId body = no_body;
    std::uint32_t number = 0;
    const Block<typename S::Vec>* block = nullptr;
    Box<typename S::Vec> box;
};

struct ContactKey {
    std::array<std::uint64_t, 2> serials{};
    std::array<std::uint32_t, 2> blocks{};

    friend auto operator<=>(const ContactKey&, const ContactKey&) = default;
};

template <typename Vec>
struct Impulse {
    float push = 0;
    Vec rub;
};

/// Two blocks that must not close on one axis, on which `a` comes before `b`.
template <typename S>
struct Contact {
    ContactKey key;
    BodyId a = no_body;
    BodyId b = no_body;
    int axis = 0;
    float gap = 0;
    float friction = 0;
    float mass = 0;       ///< That an impulse between the two works against.
    float rebound = 0;    ///< The speed at which they part, if they meet in this step.
    float most_speed = 0; ///< At which they may close. Negative has them part.
    Impulse<typename S::Vec> impulse;
    /// The impulse without that of any impact, which the next step starts from.
    Impulse<typename S::Vec> steady;
    Touch<S> touch;
    std::array<std::uint32_t, 2> next{no_contact, no_contact}; ///< Of `a`, and of `b`.
};

template <typename S>
struct Scene {
    using Vec = S::Vec;

    Scale scale;
    std::vector<Body<S>> bodies;
    std::uint64_t latest_serial = 0;
    /// Those that touched after the latest step, by key. Some bodies may have gone since.
    std::vector<Contact<S>> contacts;
    /// Apart, so that a large level is not sorted again whenever something moves.
    BoxIndex<Vec> statics;
    BoxIndex<Vec> movers;

    BoxIndex<Vec>& index_of(const Body<S>& body) {
        return body.settings.kind == BodyKind::Static ? statics : movers;
    }

    /// Tells the broad phase where a body is, and how far it is about to go.
    void place(BodyId id, Vec ahead = {}) {
        const Body<S>& body = bodies[id];
        if (!body.shape->blocks.empty()) {
            const Vec spare = by_axis<Vec>(
                [&](int axis) { return scale.spare_room() + 2 * std::abs(at(ahead, axis)); });
            index_of(body).place(id, body.bounds().swept(ahead), spare);
        }
    }

    /// Makes a body jump. If it turns, it gets the boxes that are around its pieces then.
    void set_pose(BodyId id, const Pose<S>& pose) {
        Body<S>& body = bodies[id];
        if (pose.rotation != body.pose.rotation) {
            body.shape = std::make_shared<const Shape<S>>(body.shape->outline, pose.rotation);
        }
        body.pose = pose;
        place(id);
    }

    /// Calls `found` with each body that may pass `test`.
    template <typename Test, typename Found>
    void search_bodies(const Test& test, const Found& found) const {
        statics.search(test, found);
        movers.search(test, found);
    }

    /// Calls `found` with each Solid of a body that passes `test`.
    template <typename Test, typename Found>
    void search_body(BodyId id, const Test& test, const Found& found) const {
        const Shape<S>& shape = *bodies[id].shape;
        const Vec position = bodies[id].pose.position;
        shape.tree.search([&](const Box<Vec>& box) { return test(box.moved(position)); },
                          [&](std::uint32_t number) {
                              const Block<Vec>& block = shape.blocks[number];
                              found(Solid<S>{id, number, &block, block.box.moved(position)});
                          });
    }
};

template <typename Vec>
auto overlapping(const Box<Vec>& area) {
    return [area](const Box<Vec>& box) { return area.overlaps(box); };
}

} // namespace karat::physics::simple
