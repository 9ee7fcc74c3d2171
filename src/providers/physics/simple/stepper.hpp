// Moves bodies through one substep, without letting them pass through each other.
//
// It first solves the contacts that are there. Then it sweeps each body along the velocity that it
// is left with, adds a contact for the first thing in its way, and solves again, until all ways are
// clear. A last solve, after the move, stops or bounces what has met.
#pragma once

#include "providers/physics/simple/solver.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace karat::physics::simple {

template <typename S>
class Stepper {
public:
    using Vec = S::Vec;

    explicit Stepper(Scene<S>& scene) : scene_(scene) {}

    /// `movers` are all bodies that are not static. Gravity is in their velocities already.
    void advance(std::span<const BodyId> movers, const StepSettings<S>& settings,
                 StepResult<S>& result) {
        seconds_ = settings.seconds / static_cast<float>(settings.substeps);
        gravity_ = settings.gravity;
        iterations_ = settings.velocity_iterations;
        depth_kept_ = 1;
        for (std::int32_t count = 0; count < settings.position_iterations; ++count) {
            depth_kept_ *= 0.8F;
        }

        find_touching(movers);
        if (std::ranges::any_of(contacts_, [&](const auto& each) { return is_deep(each.gap); })) {
            untangle(movers);
            find_touching(movers);
        }
        for (const Contact<S>& contact : contacts_) {
            const Impulse<Vec>& impulse = contact.impulse;
            exchange<S>(scene_.bodies, contact,
                        impulse.rub + along<Vec>(contact.axis, impulse.push));
        }
        solve();
        for (Contact<S>& contact : contacts_) {
            contact.steady = contact.impulse;
        }
        move(movers);
        settle();
        report(result);
    }

private:
    static constexpr int most_sweeps = 8;
    /// Below 1, so that the impulses on a wedged body do not grow for ever.
    static constexpr float impulse_kept = 0.995F;

    struct Impact {
        Contact<S> contact;
        float time = 0;
    };

    static const Contact<S>* find(const std::vector<Contact<S>>& contacts, const ContactKey& key) {
        const auto found = std::ranges::lower_bound(contacts, key, {}, &Contact<S>::key);
        return found != contacts.end() && found->key == key ? &*found : nullptr;
    }

    static bool collide(const Solid<S>& a, const Solid<S>& b) {
        const Surface& one = a.block->surface;
        const Surface& other = b.block->surface;
        return !one.sensor && !other.sensor && (one.layers & other.mask) != 0 &&
               (other.layers & one.mask) != 0;
    }

    static bool stops(const Solid<S>& solid, const Solid<S>& obstacle, const Face& face) {
        const Vec normal = face.normal<Vec>();
        return obstacle.block->stops_from(normal) && solid.block->stops_from(-normal);
    }

    [[nodiscard]] Vec travel(BodyId id) const { return scene_.bodies[id].motion.linear * seconds_; }

    [[nodiscard]] float closing_speed(const Contact<S>& contact) const {
        return at(scene_.bodies[contact.a].motion.linear, contact.axis) -
               at(scene_.bodies[contact.b].motion.linear, contact.axis);
    }

    /// Calls `visit` with the solids of two bodies that come near as the first moves by `motion`.
    template <typename Visit>
    void for_each_pair(BodyId id, BodyId other, Vec motion, const Visit& visit) const {
        const float slop = scene_.scale.slop();
        const Box<Vec> reach = scene_.bodies[other].bounds().swept(-motion).grown(slop);
        scene_.search_body(id, overlapping(reach), [&](const Solid<S>& solid) {
            const Box<Vec> path = solid.box.swept(motion).grown(slop);
            scene_.search_body(other, overlapping(path), [&](const Solid<S>& obstacle) {
                if (collide(solid, obstacle)) {
                    visit(solid, obstacle);
                }
            });
        });
    }

    /// For two that meet after a fraction `time` of the substep.
    [[nodiscard]] Contact<S> contact_of(const Solid<S>& solid, const Solid<S>& obstacle,
                                        const Face& face, float time) const {
        const Solid<S>& a = face.sign < 0 ? solid : obstacle;
        const Solid<S>& b = face.sign < 0 ? obstacle : solid;
        const Body<S>& body_a = scene_.bodies[a.body];
        const Body<S>& body_b = scene_.bodies[b.body];
        const Surface& surface_a = a.block->surface;
        const Surface& surface_b = b.block->surface;
        const Box<Vec> arrived = a.box.moved((travel(a.body) - travel(b.body)) * time);
        Contact<S> contact{.key = {{body_a.serial, body_b.serial}, {a.number, b.number}},
                           .a = a.body,
                           .b = b.body,
                           .axis = face.axis,
                           .gap = face.gap,
                           .friction = std::sqrt(surface_a.friction * surface_b.friction),
                           .mass = 1 / (body_a.inverse_mass + body_b.inverse_mass),
                           .most_speed = is_deep(face.gap) ? 0 : most_speed(face.gap),
                           .touch = {surface_a.entity, surface_b.entity,
                                     meeting_point(arrived, b.box, {face.axis, -1}),
                                     along<Vec>(face.axis, 1)}};
        foresee_impact(contact, std::max(surface_a.restitution, surface_b.restitution));
        return contact;
    }

    [[nodiscard]] bool is_deep(float gap) const { return gap < -scene_.scale.slop(); }

    /// The closing speed that uses up a gap, or that undoes part of an overlap.
    [[nodiscard]] float most_speed(float gap) const {
        if (gap >= 0) {
            return gap / seconds_;
        }
        const float depth = std::max(0.0F, -gap - scene_.scale.slop() / 4);
        return -std::min(depth * (1 - depth_kept_) / seconds_, scene_.scale.most_parting_speed());
    }

    /// A velocity is really that of the middle of its step. Allowing for that keeps a bounce from
    /// gaining or losing height by when in the step it falls.
    void foresee_impact(Contact<S>& contact, float restitution) const {
        const auto weight = [&](BodyId id) {
            return scene_.bodies[id].dynamic() ? scene_.bodies[id].settings.gravity_scale : 0;
        };
        const float closing = closing_speed(contact);
        if (closing <= 0) {
            return;
        }
        const float pull =
            at(gravity_, contact.axis) * seconds_ * (weight(contact.a) - weight(contact.b));
        const float time = std::clamp(contact.most_speed / closing, 0.0F, 1.0F);
        contact.touch.speed = std::max(0.0F, closing - pull * (1 - time));
        if (restitution > 0 && contact.touch.speed > scene_.scale.least_bouncing_speed()) {
            contact.rebound = restitution * (contact.touch.speed + pull / 2) + pull / 2;
        }
    }

    void add_if_touching(const Solid<S>& solid, const Solid<S>& obstacle) {
        const float slop = scene_.scale.slop();
        const auto [face, side] = separation(solid.box, obstacle.box);
        if (face.gap > slop || side >= -slop || !stops(solid, obstacle, face)) {
            return;
        }
        Contact<S> contact = contact_of(solid, obstacle, face, 0);
        const Contact<S>* before = find(scene_.contacts, contact.key);
        if (before != nullptr && before->axis == contact.axis) {
            contact.impulse = {before->steady.push * impulse_kept,
                               before->steady.rub * impulse_kept};
        } else if (solid.block->surface.one_way || obstacle.block->surface.one_way) {
            const bool is_passing = is_deep(face.gap) || closing_speed(contact) < 0;
            if (is_passing) {
                return;
            }
        }
        contacts_.push_back(contact);
    }

    void find_touching(std::span<const BodyId> movers) {
        contacts_.clear();
        scene_.statics.tidy();
        scene_.movers.tidy();
        for (const BodyId id : movers) {
            if (!scene_.bodies[id].dynamic()) {
                continue;
            }
            const Box<Vec> reach = scene_.bodies[id].bounds().grown(scene_.scale.slop());
            scene_.search_bodies(overlapping(reach), [&](BodyId other) {
                if (other > id || !scene_.bodies[other].dynamic()) {
                    for_each_pair(id, other, {}, [&](const Solid<S>& a, const Solid<S>& b) {
                        add_if_touching(a, b);
                    });
                }
            });
        }
        std::ranges::sort(contacts_, {}, &Contact<S>::key);
    }

    /// Two bodies that are both slower than this cannot go from apart to more than a graze deep.
    [[nodiscard]] bool needs_sweep(BodyId id) const {
        const Vec way = travel(id);
        return dot(way, way) > scene_.scale.slop() * scene_.scale.slop();
    }

    void sweep_pair(BodyId id, BodyId other) {
        const Vec motion = travel(id) - travel(other);
        for_each_pair(id, other, motion, [&](const Solid<S>& solid, const Solid<S>& obstacle) {
            const auto met = crossing(solid.box, motion, obstacle.box, scene_.scale.slop());
            if (!met || met->enters < 0 || met->enters > 1 || !stops(solid, obstacle, met->face)) {
                return;
            }
            const Contact<S> contact = contact_of(solid, obstacle, met->face, met->enters);
            if (find(contacts_, contact.key) == nullptr) {
                impacts_.push_back({contact, met->enters});
            }
        });
    }

    void sweep(BodyId id) {
        const Body<S>& body = scene_.bodies[id];
        const Box<Vec> path = body.bounds().swept(travel(id)).grown(scene_.scale.slop());
        scene_.search_bodies(overlapping(path), [&](BodyId other) {
            const bool is_others_turn = other <= id && needs_sweep(other);
            if (!is_others_turn && (body.dynamic() || scene_.bodies[other].dynamic())) {
                sweep_pair(id, other);
            }
        });
    }

    /// Adds a contact for each dynamic body's first impact, which may turn it from its later ones.
    /// Returns whether there are any.
    bool find_impacts(std::span<const BodyId> movers) {
        for (const BodyId id : movers) {
            scene_.place(id, travel(id));
        }
        scene_.movers.tidy();
        impacts_.clear();
        for (const BodyId id : movers) {
            if (needs_sweep(id)) {
                sweep(id);
            }
        }
        if (impacts_.empty()) {
            return false;
        }
        first_impacts_.assign(scene_.bodies.size(), endless);
        for (const auto& [contact, time] : impacts_) {
            for (const BodyId id : {contact.a, contact.b}) {
                const float first = std::min(first_impacts_[id], time);
                first_impacts_[id] = scene_.bodies[id].dynamic() ? first : -1;
            }
        }
        for (const auto& [contact, time] : impacts_) {
            if (time == first_impacts_[contact.a] || time == first_impacts_[contact.b]) {
                contacts_.push_back(contact);
            }
        }
        std::ranges::sort(contacts_, {}, &Contact<S>::key);
        return true;
    }

    void solve() { solver_.solve(scene_.bodies, contacts_, iterations_); }

    void move(std::span<const BodyId> movers) {
        for (int round = 0; round < most_sweeps && find_impacts(movers); ++round) {
            solve();
        }
        for (const BodyId id : movers) {
            scene_.bodies[id].pose.position += travel(id);
            scene_.place(id, travel(id));
        }
    }

    /// Parts overlapping bodies by a move of its own, so that it gives them no speed.
    void untangle(std::span<const BodyId> movers) {
        velocities_.clear();
        for (const BodyId id : movers) {
            velocities_.push_back(std::exchange(scene_.bodies[id].motion.linear, {}));
        }
        for (Contact<S>& contact : contacts_) {
            contact.friction = 0;
            contact.impulse = {};
            contact.most_speed = most_speed(contact.gap);
        }
        solve();
        move(movers);
        for (std::size_t index = 0; index < movers.size(); ++index) {
            scene_.bodies[movers[index]].motion.linear = velocities_[index];
        }
    }

    /// Keeps the contacts that touch after the move, and stops or bounces their bodies.
    void settle() {
        for (Contact<S>& contact : contacts_) {
            contact.gap -= closing_speed(contact) * seconds_;
            contact.most_speed = -contact.rebound;
            // The point lies on the face of `b`.
            contact.touch.point +=
                along<Vec>(contact.axis, dot(travel(contact.b), contact.touch.normal));
        }
        std::erase_if(contacts_,
                      [&](const Contact<S>& each) { return each.gap > scene_.scale.slop(); });
        solve();
    }

    void report(StepResult<S>& result) {
        for (const Contact<S>& old : scene_.contacts) {
            scene_.bodies[old.a].first_contact = scene_.bodies[old.b].first_contact = no_contact;
            if (find(contacts_, old.key) == nullptr) {
                result.ended.push_back(old.touch);
            }
        }
        for (std::uint32_t index = 0; index < contacts_.size(); ++index) {
            Contact<S>& contact = contacts_[index];
            contact.next = {std::exchange(scene_.bodies[contact.a].first_contact, index),
                            std::exchange(scene_.bodies[contact.b].first_contact, index)};
            if (const Contact<S>* before = find(scene_.contacts, contact.key)) {
                contact.touch.speed = before->touch.speed;
            } else {
                result.began.push_back(contact.touch);
            }
        }
        std::swap(scene_.contacts, contacts_);
    }

    Scene<S>& scene_;
    Solver<S> solver_;
    float seconds_ = 0;
    Vec gravity_;
    std::int32_t iterations_ = 0;
    float depth_kept_ = 1; ///< The share of an overlap that a substep leaves.
    std::vector<Contact<S>> contacts_;
    std::vector<Impact> impacts_;
    std::vector<float> first_impacts_; ///< By body.
    std::vector<Vec> velocities_;
};

} // namespace karat::physics::simple
