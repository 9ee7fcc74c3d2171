#include "providers/physics/box2d/contacts.hpp"

#include "providers/physics/box2d/difference.hpp"
#include "providers/physics/box2d/parts.hpp"

#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <cstdint>
#include <mutex>

namespace karat::box2d {
namespace {

/// A contact has no user data, so Karat keeps two marks in the spare bits of its flags.
struct ContactInsides : b2Contact {
    static constexpr uint32 counts = 0x10000;
    static constexpr uint32 settled = 0x20000; ///< It counts for as long as it touches.

    static uint32& flags(b2Contact& contact) { return contact.*&ContactInsides::m_flags; }

    /// Box2D would do this at its first contact, which two threads may reach together.
    static void fill_tables() {
        InitializeRegisters();
        s_initialized = true;
    }
};

enum class History : std::uint8_t { New, Passing, Counted };

/// A contact as one of its two pieces sees it, in pixels.
struct Encounter {
    const Part& part;
    const Part& other;
    bool fixed; ///< Whether the piece's body is static or kinematic.
    Frame frame;
    Frame other_frame;
    Point normal;   ///< Out of the piece.
    Point velocity; ///< Of the other, past the piece.
    double seconds;
    double slop;

    /// How far the other is behind the piece's farthest point in a direction.
    [[nodiscard]] double depth(Point direction) const {
        return part.outline.placed(frame).reach(direction) +
               other.outline.placed(other_frame).reach(-direction);
    }

    [[nodiscard]] bool leaving() const { return dot(velocity, normal) * seconds > slop / 10; }

    /// Whether a one-way piece has the other on its top, which it must have come down on.
    [[nodiscard]] bool on_top(bool was_on_top) const {
        const double fallen = std::max(-dot(velocity, normal) * seconds, 0.0);
        return dot(normal, frame.turn(part.top)) > 0.5 &&
               (was_on_top || (!leaving() && depth(normal) < 3 * slop + fallen));
    }

    /// Box2D would throw what comes through a chain from behind out of its front.
    [[nodiscard]] bool emerging(History history) const {
        return part.segment && leaving() &&
               (history == History::Passing || depth(normal) > 3 * slop);
    }

    /// Whether the other only skims a face, and has met its corner. Box2D would trip it up at each
    /// join in a floor of boxes.
    [[nodiscard]] bool skimming() const {
        if (!fixed || part.outline.count < 3) {
            return false;
        }
        for (std::size_t i = 0; i < part.outline.count; ++i) {
            const Point face = frame.turn(normal_of(part.outline.side(i)));
            const double alike = dot(face, normal);
            if (alike > -0.01 && alike < 0.9999 &&
                depth(face) + std::max(-dot(velocity, face) * seconds, 0.0) < slop) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool stops(History history) const {
        const bool counted = history == History::Counted;
        if (part.surface.one_way && !on_top(counted)) {
            return false;
        }
        return counted || !(emerging(history) || skimming());
    }
};

struct Site {
    b2Vec2 point;
    b2Vec2 normal;
    b2Vec2 velocity; ///< Of B, past A.
};

Site site_of(b2Contact& contact) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 point = contact.GetManifold()->pointCount == 2
                             ? 0.5F * (manifold.points[0] + manifold.points[1])
                             : manifold.points[0];
    return {point, manifold.normal,
            contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point)};
}

bool is_stopped(b2Contact& contact, History history, const Units& units, float seconds) {
    const auto stops = [&](b2Fixture* own, b2Fixture* other, float sign) {
        const Part& part = part_of(own);
        const bool fixed = own->GetBody()->GetType() != b2_dynamicBody;
        if (!part.surface.one_way && (!fixed || history == History::Counted)) {
            return true;
        }
        const Site site = site_of(contact);
        return Encounter{.part = part,
                         .other = part_of(other),
                         .fixed = fixed,
                         .frame = units.out(own->GetBody()->GetTransform()),
                         .other_frame = units.out(other->GetBody()->GetTransform()),
                         .normal = Point{site.normal.x, site.normal.y} * sign,
                         .velocity = widen(units.out(site.velocity)) * sign,
                         .seconds = seconds,
                         .slop = units.slop()}
            .stops(history);
    };
    return stops(contact.GetFixtureA(), contact.GetFixtureB(), 1) &&
           stops(contact.GetFixtureB(), contact.GetFixtureA(), -1);
}

bool is_ball_on_fixed_polygon(b2Contact& contact) {
    b2Fixture* first = contact.GetFixtureA();
    return first->GetBody()->GetType() != b2_dynamicBody &&
           contact.GetFixtureB()->GetType() == b2Shape::e_circle &&
           part_of(first).outline.count > 2;
}

/// A polygon's skin has round corners, so a ball would dip at each join in a floor of boxes. This
/// gives it the true face or corner.
void square_corner(b2Contact& contact, const Units& units) {
    b2Fixture* ground = contact.GetFixtureA();
    const auto& polygon = static_cast<const b2PolygonShape&>(*ground->GetShape());
    b2Manifold& manifold = *contact.GetManifold();
    const b2Vec2* core =
        std::find(polygon.m_vertices, polygon.m_vertices + polygon.m_count, manifold.localPoint);
    if (core == polygon.m_vertices + polygon.m_count) {
        return; // It is on a face already.
    }
    const b2Vec2 centre = ground->GetBody()->GetLocalPoint(
        contact.GetFixtureB()->GetBody()->GetWorldPoint(manifold.points[0].localPoint));
    const Meeting nearest =
        Difference(part_of(ground).outline, {{widen(units.out(centre))}, 1}).nearest();
    // At a sharp tip, Box2D would end the contact before the ball was out.
    const b2Vec2 surface = units.in(nearest.point);
    if (b2Distance(surface, *core) < polygon.m_radius + b2_linearSlop / 2) {
        const Vec2 normal = narrow(nearest.normal);
        const float inset = polygon.m_radius - static_cast<float>(skin_outside) * b2_linearSlop;
        manifold.localNormal = {normal.x, normal.y};
        manifold.localPoint = surface - inset * manifold.localNormal;
    }
}

} // namespace

Contacts::Contacts(const Units& units, TouchEvents& events) : units_(&units), events_(&events) {
    static std::once_flag filled;
    std::call_once(filled, ContactInsides::fill_tables);
}

bool Contacts::counts(b2Contact& contact) {
    return (ContactInsides::flags(contact) & ContactInsides::counts) != 0;
}

physics::Touch<Space> Contacts::touch_of(b2Contact& contact) const {
    const Site site = site_of(contact);
    return {.a = part_of(contact.GetFixtureA()).surface.entity,
            .b = part_of(contact.GetFixtureB()).surface.entity,
            .point = units_->out(site.point),
            .normal = {site.normal.x, site.normal.y},
            .speed = units_->out(std::max(-b2Dot(site.velocity, site.normal), 0.0F))};
}

bool Contacts::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const physics::Surface& first = part_of(a).surface;
    const physics::Surface& second = part_of(b).surface;
    return !first.sensor && !second.sensor && (first.layers & second.mask) != 0 &&
           (second.layers & first.mask) != 0;
}

void Contacts::PreSolve(b2Contact* contact, const b2Manifold* previous) {
    uint32& flags = ContactInsides::flags(*contact);
    if ((flags & ContactInsides::settled) != 0) [[likely]] {
        return;
    }
    const bool counted = counts(*contact);
    const History uncounted = previous->pointCount > 0 ? History::Passing : History::New;
    const bool rolling = is_ball_on_fixed_polygon(*contact);
    if (rolling) {
        square_corner(*contact, *units_);
    }
    if (!is_stopped(*contact, counted ? History::Counted : uncounted, *units_, seconds)) {
        contact->SetEnabled(false);
        EndContact(contact);
    } else if (!counted) {
        const bool one_way = part_of(contact->GetFixtureA()).surface.one_way ||
                             part_of(contact->GetFixtureB()).surface.one_way;
        flags |= ContactInsides::counts | (one_way || rolling ? 0 : ContactInsides::settled);
        events_->began.push_back(touch_of(*contact));
    }
}

void Contacts::EndContact(b2Contact* contact) {
    if (counts(*contact)) {
        ContactInsides::flags(*contact) &= ~(ContactInsides::counts | ContactInsides::settled);
        events_->ended.push_back({.a = part_of(contact->GetFixtureA()).surface.entity,
                                  .b = part_of(contact->GetFixtureB()).surface.entity});
    }
}

} // namespace karat::box2d
