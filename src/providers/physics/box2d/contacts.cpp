#include "providers/physics/box2d/contacts.hpp"

#include "providers/physics/box2d/difference.hpp"
#include "providers/physics/box2d/insides.hpp"
#include "providers/physics/box2d/parts.hpp"

#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <cstdint>
#include <mutex>

namespace karat::box2d {
namespace {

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

/// Whether it is a ball's contact with a polygon or a chain that nothing pushes.
bool is_ball_on_ground(b2Contact& contact) {
    b2Fixture* first = contact.GetFixtureA();
    return first->GetBody()->GetType() != b2_dynamicBody &&
           contact.GetFixtureB()->GetType() == b2Shape::e_circle &&
           (part_of(first).outline.count > 2 || part_of(first).segment);
}

/// Where a fixture's part is nearest to a point, in the world's pixels.
Meeting nearest_to(b2Fixture* fixture, Point point, const Units& units) {
    const Frame frame = units.out(fixture->GetBody()->GetTransform());
    return Difference(part_of(fixture).outline.placed(frame), {{point}, 1}).nearest();
}

b2Vec2 ball_centre(b2Contact& contact) {
    return contact.GetFixtureB()->GetBody()->GetWorldPoint(
        contact.GetManifold()->points[0].localPoint);
}

/// The corner of a polygon's or a chain's core that a ball is on, or null if it is on a face.
const b2Vec2* corner_under_ball(b2Contact& contact) {
    if (part_of(contact.GetFixtureA()).segment) {
        const b2Manifold& manifold = *contact.GetManifold();
        return manifold.type == b2Manifold::e_circles ? &manifold.localPoint : nullptr;
    }
    const auto& polygon = static_cast<const b2PolygonShape&>(*contact.GetFixtureA()->GetShape());
    const b2Vec2* end = polygon.m_vertices + polygon.m_count;
    const b2Vec2* corner = std::find(polygon.m_vertices, end, contact.GetManifold()->localPoint);
    return corner != end ? corner : nullptr;
}

/// Whether a ball's corner is only a join with a nearer piece that holds the ball. Such a corner
/// would give it a push each time that it left a tile.
bool is_join(b2Contact& contact, const Units& units) {
    b2Fixture* ball = contact.GetFixtureB();
    const Point centre = widen(units.out(ball_centre(contact)));
    const Meeting corner = nearest_to(contact.GetFixtureA(), centre, units);
    for (b2ContactEdge* edge = ball->GetBody()->GetContactList(); edge != nullptr;
         edge = edge->next) {
        b2Contact& other = *edge->contact;
        if (other.GetFixtureB() == ball && edge->other->GetType() != b2_dynamicBody &&
            Contacts::counts(other) &&
            nearest_to(other.GetFixtureA(), centre, units).amount < corner.amount &&
            nearest_to(other.GetFixtureA(), corner.point, units).amount < units.slop() / 10) {
            return true;
        }
    }
    return false;
}

/// A fixture's skin has round corners, so a ball would dip at each join in a floor of boxes. This
/// gives it the true face or corner.
void square_corner(b2Contact& contact, b2Vec2 core, const Units& units) {
    b2Fixture* ground = contact.GetFixtureA();
    const float skin = ground->GetShape()->m_radius;
    const b2Vec2 centre = ground->GetBody()->GetLocalPoint(ball_centre(contact));
    const Meeting nearest =
        Difference(part_of(ground).outline, {{widen(units.out(centre))}, 1}).nearest();
    // At a sharp tip, Box2D would end the contact before the ball was out.
    const b2Vec2 surface = units.in(nearest.point);
    if (b2Distance(surface, core) < skin + b2_linearSlop / 2) {
        const Vec2 normal = narrow(nearest.normal);
        const float inset = skin - static_cast<float>(skin_outside) * b2_linearSlop;
        b2Manifold& manifold = *contact.GetManifold();
        manifold.type = b2Manifold::e_faceA;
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
    const bool rolling = is_ball_on_ground(*contact);
    const b2Vec2* corner = rolling ? corner_under_ball(*contact) : nullptr;
    if (corner != nullptr) {
        square_corner(*contact, *corner, *units_);
    }
    if ((corner != nullptr && is_join(*contact, *units_)) ||
        !is_stopped(*contact, counted ? History::Counted : uncounted, *units_, seconds)) {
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
