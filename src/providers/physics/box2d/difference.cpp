#include "providers/physics/box2d/difference.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace karat::box2d {
namespace {

/// Goes around an outline, times `sign`, from the corner where its sides' angles start.
class Walk {
public:
    Walk(const Outline& outline, double sign)
        : outline_(&outline), sign_(sign), left_(outline.count > 1 ? outline.count : 0) {
        for (std::size_t i = 1; i < outline.count; ++i) {
            const Point rise = outline.points[i] * sign - corner();
            if (rise.y < 0 || (rise.y == 0 && rise.x < 0)) {
                index_ = i;
            }
        }
    }

    [[nodiscard]] bool done() const { return left_ == 0; }
    [[nodiscard]] Point corner() const { return outline_->points[index_] * sign_; }
    [[nodiscard]] Point side() const { return outline_->side(index_) * sign_; }

    /// Returns the side that it went along.
    Point advance() {
        const Point passed = side();
        index_ = index_ + 1 < outline_->count ? index_ + 1 : 0;
        --left_;
        return passed;
    }

private:
    const Outline* outline_;
    double sign_;
    std::size_t left_;
    std::size_t index_ = 0;
};

/// Positive if the side of `a` comes first, and 0 if the two go the same way.
double precedence(const Walk& a, const Walk& b) {
    if (a.done() || b.done()) {
        return a.done() ? -1 : 1;
    }
    const auto late = [](Point side) { return side.y < 0 || (side.y == 0 && side.x < 0); };
    if (late(a.side()) != late(b.side())) {
        return late(a.side()) ? -1 : 1;
    }
    return cross(a.side(), b.side());
}

} // namespace

Difference::Difference(const Outline& piece, const Outline& shape)
    : radius_(piece.radius + shape.radius), piece_radius_(piece.radius) {
    Walk a(piece, 1);
    Walk b(shape, -1);
    corners_[0] = {a.corner() + b.corner(), a.corner(), {0, -1}};
    while (!a.done() || !b.done()) {
        Corner& corner = corners_[count_++];
        corner = {a.corner() + b.corner(), a.corner(), {0, -1}};
        const double order = precedence(a, b);
        const Point side =
            (order >= 0 ? a.advance() : Point{}) + (order <= 0 ? b.advance() : Point{});
        corner.side = length(side);
        if (corner.side > 0) {
            corner.normal = {side.y / corner.side, -side.x / corner.side};
        }
    }
    count_ = std::max<std::size_t>(count_, 1);
}

Point Difference::on_piece(std::size_t side, double along, Point normal) const {
    const Corner& from = corners_[side];
    const Corner& to = corners_[(side + 1) % count_];
    const double share = from.side > 0 ? std::clamp(along / from.side, 0.0, 1.0) : 0;
    return from.on_piece + (to.on_piece - from.on_piece) * share + normal * piece_radius_;
}

Meeting Difference::nearest() const {
    bool inside = count_ > 2;
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < count_; ++i) {
        const Corner& corner = corners_[i];
        const double above = -dot(corner.normal, corner.position);
        const double along = -cross(corner.normal, corner.position);
        const double beyond = along - std::clamp(along, 0.0, corner.side);
        inside = inside && above <= 0;
        if (const double squared = above * above + beyond * beyond; squared < least) {
            least = squared;
            best = i;
        }
    }
    // A segment is as near by its back as by its front.
    if (count_ == 2) {
        best = dot(corners_[0].normal, corners_[0].position) <= 0 ? 0 : 1;
    }
    const Corner& corner = corners_[best];
    const double distance = std::sqrt(least);
    const double along = -cross(corner.normal, corner.position);
    const double held = std::clamp(along, 0.0, corner.side);
    Point normal = corner.normal;
    if (!inside && distance > 1e-9 && (held != along || count_ == 1)) {
        const Point tangent{-normal.y, normal.x};
        normal = (corner.position + tangent * held) * (-1 / distance);
    }
    return {on_piece(best, held, normal), normal, (inside ? -distance : distance) - radius_};
}

std::optional<Meeting> Difference::cast(Point motion, double tolerance) const {
    std::optional<Meeting> first;
    const auto offer = [&](std::size_t side, double along, Point normal, double fraction) {
        if (fraction <= 1 && (!first || fraction < first->amount)) {
            first = {on_piece(side, along, normal), normal, std::max(fraction, 0.0)};
        }
    };
    for (std::size_t i = 0; i < count_; ++i) {
        const Corner& corner = corners_[i];
        const double closing = -dot(corner.normal, motion);
        const double gap = -dot(corner.normal, corner.position) - radius_;
        if (corner.side > 0 && closing > 0 && gap >= 0) {
            const double along = cross(corner.normal, motion * (gap / closing) - corner.position);
            if (along >= -tolerance && along <= corner.side + tolerance) {
                offer(i, along, corner.normal, gap / closing);
            }
        }
    }
    if (first || radius_ == 0) {
        return first;
    }
    const double distance = length(motion);
    const Point heading = motion * (1 / distance);
    for (std::size_t i = 0; i < count_; ++i) {
        const Point centre = corners_[i].position;
        const double ahead = dot(heading, centre);
        const double aside = cross(heading, centre);
        if (ahead > 0 && std::abs(aside) < radius_) {
            const double travel = ahead - std::sqrt(radius_ * radius_ - aside * aside);
            offer(i, 0, (heading * travel - centre) * (1 / radius_), travel / distance);
        }
    }
    return first;
}

} // namespace karat::box2d
