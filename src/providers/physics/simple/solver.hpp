// Finds velocities that respect contacts.
#pragma once

#include "providers/physics/simple/scene.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <tuple>
#include <vector>

namespace karat::physics::simple {

/// Gives `b` an impulse, and `a` its opposite.
template <typename S>
void exchange(std::span<Body<S>> bodies, const Contact<S>& contact, typename S::Vec impulse) {
    bodies[contact.a].motion.linear -= impulse * bodies[contact.a].inverse_mass;
    bodies[contact.b].motion.linear += impulse * bodies[contact.b].inverse_mass;
}

template <typename S>
class Solver {
public:
    using Vec = S::Vec;

    /// Each contact's impulse must have been applied already. This corrects it.
    void solve(std::span<Body<S>> bodies, std::span<Contact<S>> contacts, std::int32_t iterations) {
        for (std::int32_t iteration = 0; iteration < iterations; ++iteration) {
            for (Contact<S>& contact : contacts) {
                correct(bodies, contact);
            }
        }
        find_limits(bodies, contacts);
        for (const Contact<S>& contact : contacts) {
            keep_to_limits(bodies, contact.a, contact.axis);
            keep_to_limits(bodies, contact.b, contact.axis);
        }
    }

private:
    struct Link {
        float place = 0;
        std::uint32_t contact = 0;

        friend bool operator<(const Link& a, const Link& b) {
            return std::tie(a.place, a.contact) < std::tie(b.place, b.contact);
        }
    };

    static void correct(std::span<Body<S>> bodies, Contact<S>& contact) {
        const Vec closing = bodies[contact.a].motion.linear - bodies[contact.b].motion.linear;
        const Impulse<Vec> before = contact.impulse;
        const float excess = at(closing, contact.axis) - contact.most_speed;
        const float push = std::max(0.0F, before.push + excess * contact.mass);

        Vec rub = before.rub + closing * contact.mass;
        at(rub, contact.axis) = 0;
        const float grip = contact.friction * push;
        if (dot(rub, rub) > grip * grip) {
            rub *= grip / length_of(rub);
        }
        contact.impulse = {push, rub};
        exchange(bodies, contact, rub - before.rub + along<Vec>(contact.axis, push - before.push));
    }

    /// Impulses take many iterations to cross a tall stack, or a light box under a heavy one. But
    /// as nothing turns, a row of boxes that ends at a wall can go no faster than its gaps allow,
    /// and one pass along each axis in each direction finds that speed exactly.
    void find_limits(std::span<const Body<S>> bodies, std::span<const Contact<S>> contacts) {
        limits_.resize(bodies.size());
        links_.clear();
        for (const Contact<S>& contact : contacts) {
            for (const BodyId id : {contact.a, contact.b}) {
                const Vec own = bodies[id].motion.linear;
                limits_[id] = Box<Vec>{own, own}.grown(bodies[id].dynamic() ? endless : 0);
            }
            links_.push_back(
                {at(contact.touch.point, contact.axis), static_cast<std::uint32_t>(links_.size())});
        }
        std::sort(links_.begin(), links_.end());
        for (const Link& link : links_) {
            if (const Contact<S>& contact = contacts[link.contact]; bodies[contact.b].dynamic()) {
                float& least = at(limits_[contact.b].low, contact.axis);
                least =
                    std::max(least, at(limits_[contact.a].low, contact.axis) - contact.most_speed);
            }
        }
        for (const Link& link : std::views::reverse(links_)) {
            if (const Contact<S>& contact = contacts[link.contact]; bodies[contact.a].dynamic()) {
                float& most = at(limits_[contact.a].high, contact.axis);
                most =
                    std::min(most, at(limits_[contact.b].high, contact.axis) + contact.most_speed);
            }
        }
    }

    void keep_to_limits(std::span<Body<S>> bodies, BodyId id, int axis) const {
        const float least = at(limits_[id].low, axis);
        const float most = at(limits_[id].high, axis);
        float& speed = at(bodies[id].motion.linear, axis);
        // What is crushed stays with the stiller side, and so does not go through a wall.
        speed = least <= most ? std::clamp(speed, least, most) : std::clamp(0.0F, most, least);
    }

    std::vector<Box<Vec>> limits_; ///< The velocities that each body may have.
    std::vector<Link> links_;
};

} // namespace karat::physics::simple
