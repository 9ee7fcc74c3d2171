#include "providers/physics/box2d/queries.hpp"

#include "providers/physics/box2d/difference.hpp"
#include "providers/physics/box2d/parts.hpp"

#include <box2d/b2_broad_phase.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace karat::box2d {
namespace {

/// A box that moves through the tree, and the parts that it comes upon.
class Sweep {
public:
    Sweep(const Query& query, Point motion, double margin)
        : query_(&query), motion_(motion * query.units.in(1.0F)) {
        const Outline& shape = query.shape;
        const Point low{-shape.reach({-1, 0}), -shape.reach({0, -1})};
        const Point high{shape.reach({1, 0}), shape.reach({0, 1})};
        const double scale = query.units.in(1.0F);
        const double extra = std::max(margin, 0.0) + deepest_corner * query.units.slop();
        centre_ = (low + high) * (scale / 2);
        half_size_ = ((high - low) * 0.5 + Point{extra, extra}) * scale;
    }
    Sweep(const Sweep&) = delete;
    Sweep& operator=(const Sweep&) = delete;
    virtual ~Sweep() = default;

    void run();

    [[nodiscard]] bool reaches(const b2AABB& box) const {
        const Point low{box.lowerBound.x, box.lowerBound.y};
        const Point high{box.upperBound.x, box.upperBound.y};
        const Point half = (high - low) * 0.5 + half_size_;
        const Point half_way = motion_ * (limit / 2);
        const Point apart = (low + high) * 0.5 - centre_;
        return std::abs(apart.x - half_way.x) <= half.x + std::abs(half_way.x) &&
               std::abs(apart.y - half_way.y) <= half.y + std::abs(half_way.y) &&
               std::abs(cross(motion_, apart)) <=
                   std::abs(motion_.x) * half.y + std::abs(motion_.y) * half.x;
    }

    /// Whether the motion comes to `a` before `b`.
    [[nodiscard]] bool sooner(const b2AABB& a, const b2AABB& b) const {
        const b2Vec2 apart = b.GetCenter() - a.GetCenter();
        return dot({apart.x, apart.y}, motion_) > 0;
    }

    void visit(b2Fixture* fixture) {
        const Part& part = part_of(fixture);
        if (!query_->filter.accepts(part.body, part.surface)) {
            return;
        }
        if (part.is_capsule()) {
            if (std::ranges::find(capsules_, &part) != capsules_.end()) {
                return;
            }
            capsules_.push_back(&part);
        }
        meet(part, query_->units.out(fixture->GetBody()->GetTransform()));
    }

    double limit = 1; ///< How much of the motion still matters.

private:
    virtual void meet(const Part& part, const Frame& frame) = 0;

    const Query* query_;
    Point motion_;
    Point centre_;
    Point half_size_;
    std::vector<const Part*> capsules_; ///< Each has three fixtures, and is met once.
};

} // namespace
} // namespace karat::box2d

/// The tree's own searches take a still box or a bare ray, and its nodes are private.
template <>
// NOLINTNEXTLINE(readability-identifier-naming): Box2D's name.
void b2DynamicTree::Query(karat::box2d::Sweep* callback, const b2AABB& /*aabb*/) const {
    b2GrowableStack<int32, 256> stack;
    if (m_root != b2_nullNode) {
        stack.Push(m_root);
    }
    while (stack.GetCount() > 0) {
        const b2TreeNode& node = m_nodes[stack.Pop()];
        if (!callback->reaches(node.aabb)) {
            continue;
        }
        if (node.IsLeaf()) {
            callback->visit(static_cast<b2FixtureProxy*>(node.userData)->fixture);
        } else {
            const bool in_order =
                callback->sooner(m_nodes[node.child1].aabb, m_nodes[node.child2].aabb);
            stack.Push(in_order ? node.child2 : node.child1);
            stack.Push(in_order ? node.child1 : node.child2);
        }
    }
}

namespace karat::box2d {
namespace {

void Sweep::run() {
    query_->world.GetContactManager().m_broadPhase.Query(this, {});
}

template <typename Meet>
class SweepWith final : public Sweep {
public:
    SweepWith(const Query& query, Point motion, double margin, Meet action)
        : Sweep(query, motion, margin), action_(action) {}

private:
    void meet(const Part& part, const Frame& frame) override { action_(part, frame, limit); }

    Meet action_;
};

/// What a normal is to a segment, given how its chain goes on at the end that it leans to.
enum class Lean : std::uint8_t {
    Own,     ///< That of its face, or of a corner that sticks out.
    Hollow,  ///< That of an end that does not stick out, so it is an artefact of the join.
    Farther, ///< That of the next segment.
};

Lean lean_of(const Part& segment, Point normal, const Frame& frame) {
    const Point side = segment.outline.side(0);
    const Point face = normal_of(side);
    const bool at_end = dot(normal, frame.turn(side)) > 0;
    const Point next = normal_of(at_end ? segment.after - segment.outline.points[1]
                                        : segment.outline.points[0] - segment.before);
    const double bend = at_end ? cross(face, next) : cross(next, face);
    const bool sticks_out = bend > 1e-6 || dot(face, next) < -1 + 1e-9;
    if (dot(normal, frame.turn(face)) >= (sticks_out ? dot(face, next) : 1) - 1e-6) {
        return Lean::Own;
    }
    return sticks_out ? Lean::Farther : Lean::Hollow;
}

/// How far a point is in front of a segment.
double height_over(const Outline& segment, Point point) {
    return dot(normal_of(segment.side(0)), point - segment.points[0]);
}

/// The gap or overlap between a shape and a part, which is at `piece` in the world.
std::optional<Meeting> standing(const Part& part, const Frame& frame, const Outline& piece,
                                const Outline& shape, Meeting nearest) {
    if (!part.segment) {
        return nearest;
    }
    if (height_over(piece, shape.middle()) < 0) {
        return std::nullopt;
    }
    const Lean lean = lean_of(part, nearest.normal, frame);
    if (lean == Lean::Own) {
        return nearest;
    }
    if (lean == Lean::Farther || nearest.amount > 0) {
        return std::nullopt;
    }
    nearest.normal = normal_of(piece.side(0));
    nearest.amount = -shape.reach(-nearest.normal) - dot(nearest.normal, piece.points[0]);
    return nearest;
}

std::optional<Meeting> cast_at(const Part& part, const Frame& frame, const Outline& shape,
                               Point motion, double tolerance) {
    const Outline piece = part.outline.placed(frame);
    const bool ray = shape.count == 1 && shape.radius == 0;

    // A shape slides past what it only grazes, but a ray must not slip between two neighbours.
    const Point aside = normal_of(motion);
    const double bite = std::min(piece.reach(aside) + shape.reach(-aside),
                                 piece.reach(-aside) + shape.reach(aside));
    if (bite < (ray ? -tolerance : tolerance)) {
        return std::nullopt;
    }

    const Difference difference(piece, shape);
    const Meeting nearest = difference.nearest();
    if (nearest.amount <= 0) {
        std::optional<Meeting> start = standing(part, frame, piece, shape, nearest);
        if (!start || (ray && nearest.amount < -tolerance) ||
            dot(start->normal, motion) > -1e-6 * length(motion)) {
            return std::nullopt;
        }
        start->amount = 0;
        return start;
    }

    const std::optional<Meeting> hit = difference.cast(motion, tolerance);
    if (hit && part.segment &&
        (lean_of(part, hit->normal, frame) != Lean::Own ||
         height_over(piece, shape.middle() + motion * hit->amount) < -tolerance)) {
        return std::nullopt;
    }
    return hit;
}

physics::Found<Space> found_at(const Part& part, const Frame& frame, const Meeting& meeting) {
    return {.body = part.body,
            .entity = part.surface.entity,
            .sensor = part.surface.sensor,
            .top = part.surface.one_way ? narrow(frame.turn(part.top)) : Vec2{},
            .point = narrow(meeting.point),
            .normal = narrow(meeting.normal)};
}

} // namespace

void Query::cast(Point motion, bool nearest, std::vector<physics::Found<Space>>& found) const {
    if (dot(motion, motion) == 0) {
        return;
    }
    // What a position that is a float may be off by.
    const Point middle = shape.middle();
    const double tolerance = units.slop() * 1e-4 + (std::abs(middle.x) + std::abs(middle.y)) * 1e-7;
    const auto meet = [&](const Part& part, const Frame& frame, double& limit) {
        const std::optional<Meeting> hit = cast_at(part, frame, shape, motion, tolerance);
        if (hit && hit->amount <= limit) {
            found.push_back(found_at(part, frame, *hit));
            found.back().fraction = static_cast<float>(hit->amount);
            if (nearest) {
                limit = std::min(limit, hit->amount + 1e-6);
            }
        }
    };
    SweepWith(*this, motion, 0, meet).run();
}

void Query::overlap(double margin, std::vector<physics::Found<Space>>& found) const {
    const auto meet = [&](const Part& part, const Frame& frame, double /*limit*/) {
        const Outline piece = part.outline.placed(frame);
        const Meeting nearest = Difference(piece, shape).nearest();
        if (nearest.amount > margin) {
            return;
        }
        if (const std::optional<Meeting> meeting = standing(part, frame, piece, shape, nearest)) {
            found.push_back(found_at(part, frame, *meeting));
            found.back().depth = static_cast<float>(-meeting->amount);
        }
    };
    SweepWith(*this, {}, margin, meet).run();
}

} // namespace karat::box2d
