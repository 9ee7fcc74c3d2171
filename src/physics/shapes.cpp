#include "physics/shapes.hpp"

#include "physics/hulls.hpp"
#include "physics/polygons.hpp"

#include <fmt/format.h>

#include <numeric>
#include <tuple>

namespace karat::physics {

namespace {

constexpr std::size_t max_polygon_points = 512;
constexpr std::size_t max_collider_points = 1U << 22U;
/// In metres.
constexpr float vanishing_size = 1.0F / 512;

/// Makes the pieces of one collider.
template <typename S>
struct Shaper {
    using Vec = S::Vec;

    PieceList<S>& pieces;
    const Outline<S>& outline;
    const Subject& subject;
    Vec scale;
    float metre;
    Piece<S> piece;

    /// Scaling to 0 is how things appear and vanish, so it is no error.
    [[nodiscard]] bool vanishes(float size) const {
        return smallest(absolute(scale)) < 1 && size < metre * vanishing_size;
    }

    void add_box() {
        const ColliderOf<S>& collider = outline.collider;
        subject.positive("width", collider.width);
        subject.positive("height", collider.height);
        Vec size{collider.width, collider.height};
        if constexpr (!is_2d<S>) {
            subject.positive("depth", collider.depth);
            size.z = collider.depth;
        }
        size = scaled(size, absolute(scale));
        subject.finite("scaled size", size);
        piece.geometry.form = Form::Box;
        piece.geometry.half_size = size / 2;
        if (!vanishes(smallest(size))) {
            pieces.add(piece);
        }
    }

    void add_round(bool is_capsule) {
        subject.positive("radius", outline.collider.radius);
        Vec stretch = absolute(scale);
        float half_height = 0;
        if (is_capsule) {
            subject.positive("height", outline.collider.height);
            half_height = outline.collider.height * std::exchange(stretch.y, 0.0F) / 2;
        }
        Geometry<S>& geometry = piece.geometry;
        geometry.radius = outline.collider.radius * largest(stretch);
        subject.finite("scaled size", geometry.radius + half_height);
        geometry.half_length = std::max(half_height - geometry.radius, 0.0F);
        geometry.form = geometry.half_length > 0 ? Form::Capsule : Form::Ball;
        if (!vanishes(geometry.radius * 2)) {
            pieces.add(piece);
        }
    }

    /// Empty if they vanish.
    [[nodiscard]] std::vector<Vec> scaled_points(std::size_t least, std::size_t most) const {
        const std::size_t count = outline.points.size();
        if (count < least || count > most) {
            subject.refuse(fmt::format("has {} points, and its shape takes from {} to {}", count,
                                       least, most));
        }
        std::vector<Vec> points;
        points.reserve(count);
        float reach = 0;
        for (const Vec point : outline.points) {
            subject.finite("points", point);
            subject.finite("scaled points", points.emplace_back(scaled(point, scale)));
            reach = std::max(reach, largest(absolute(point - outline.points[0])));
        }
        // Providers merge corners that are close, so this is sooner than for a box.
        if (reach > 0 && vanishes(reach * smallest(absolute(scale)) / 16)) {
            points.clear();
        }
        return points;
    }

    void require_solid(std::string_view shape) const {
        if (outline.collider.sensor) {
            subject.refuse(
                fmt::format("is a {}, which has no inside and cannot be a sensor", shape));
        }
    }
};

void add_polygon(Shaper<Space2D>& shaper) {
    const Polygon corners = shaper.scaled_points(3, max_polygon_points);
    if (corners.empty()) {
        return;
    }
    std::vector<Polygon> parts = convex_parts(corners);
    if (parts.empty()) {
        shaper.subject.refuse("is a polygon that has no area, or that crosses itself");
    }
    shaper.piece.geometry.form = Form::Hull;
    for (Polygon& part : parts) {
        shaper.pieces.add(shaper.piece, std::move(part));
    }
}

void add_chain(Shaper<Space2D>& shaper) {
    shaper.require_solid("chain");
    std::vector<Vec2> line = shaper.scaled_points(2, max_collider_points);
    if (line.empty()) {
        return;
    }
    line.erase(std::ranges::unique(line).begin(), line.end());
    if (line.size() < 2) {
        shaper.subject.refuse("is a chain whose points are all the same");
    }
    // At an open end the line folds back, since its other side goes on from there.
    const bool closed = line.front() == line.back();
    const Vec2 second = line[1];
    const Vec2 last_but_one = line[line.size() - 2];
    line.insert(line.begin(), closed ? last_but_one : second);
    line.push_back(closed ? second : last_but_one);
    shaper.piece.geometry.form = Form::Chain;
    shaper.pieces.add(shaper.piece, line);
    std::ranges::reverse(line);
    shaper.pieces.add(shaper.piece, std::move(line));
}

void add_hull(Shaper<Space3D>& shaper) {
    std::vector<Vec3> points = shaper.scaled_points(4, max_collider_points);
    if (points.empty()) {
        return;
    }
    if (spread_of(points).flat) {
        shaper.subject.refuse("is a hull whose points lie in one plane");
    }
    shaper.piece.geometry.form = Form::Hull;
    shaper.pieces.add(shaper.piece, std::move(points));
}

void add_mesh(Shaper<Space3D>& shaper) {
    shaper.require_solid("mesh");
    std::vector<Vec3> points = shaper.scaled_points(3, max_collider_points);
    if (points.empty()) {
        return;
    }
    std::vector<std::uint32_t> indices(shaper.outline.indices.begin(),
                                       shaper.outline.indices.end());
    if (indices.empty()) {
        indices.resize(points.size());
        std::iota(indices.begin(), indices.end(), 0U);
    }
    if (indices.size() % 3 != 0) {
        shaper.subject.refuse(
            fmt::format("is a mesh of {} corners, and each triangle takes 3", indices.size()));
    }
    if (const std::uint32_t highest = std::ranges::max(indices); highest >= points.size()) {
        shaper.subject.refuse(fmt::format(
            "has the index {}, and only {} points, which count from 0", highest, points.size()));
    }
    if (shaper.scale.x * shaper.scale.y * shaper.scale.z < 0) {
        std::ranges::reverse(indices);
    }
    shaper.piece.geometry.form = Form::Mesh;
    shaper.pieces.add(shaper.piece, std::move(points), std::move(indices));
}

void add_shape(Shaper<Space2D>& shaper) {
    const Shape2D shape = shaper.outline.collider.shape;
    shaper.subject.one_of("shape", shape, Shape2D::Chain);
    if (shape == Shape2D::Box) {
        shaper.add_box();
    } else if (shape == Shape2D::Polygon) {
        add_polygon(shaper);
    } else if (shape == Shape2D::Chain) {
        add_chain(shaper);
    } else {
        shaper.add_round(shape == Shape2D::Capsule);
    }
}

void add_shape(Shaper<Space3D>& shaper) {
    const Shape3D shape = shaper.outline.collider.shape;
    shaper.subject.one_of("shape", shape, Shape3D::Mesh);
    switch (shape) {
    case Shape3D::Box:
        shaper.add_box();
        break;
    case Shape3D::Hull:
        add_hull(shaper);
        break;
    case Shape3D::Mesh:
        add_mesh(shaper);
        break;
    default:
        shaper.add_round(shape == Shape3D::Capsule);
    }
}

} // namespace

template <typename S>
bool PieceList<S>::same_as(const PieceList& other) const {
    return std::ranges::equal(pieces_, other.pieces_, [](const Piece<S>& a, const Piece<S>& b) {
        const auto fields = [](const Piece<S>& piece) {
            const auto& [form, pose, half_size, radius, half_length, points, indices] =
                piece.geometry;
            const auto& [entity, density, friction, restitution, layers, mask, sensor, one_way] =
                piece.surface;
            return std::tie(form, pose, half_size, radius, half_length, entity, density, friction,
                            restitution, layers, mask, sensor, one_way);
        };
        return fields(a) == fields(b) && std::ranges::equal(a.geometry.points, b.geometry.points) &&
               std::ranges::equal(a.geometry.indices, b.geometry.indices);
    });
}

template <typename S>
Outline<S> outline_of(const ColliderOf<S>& collider, const Values& values) {
    Outline<S> outline{collider, values.items(collider.points)};
    if constexpr (!is_2d<S>) {
        outline.indices = values.items(collider.indices);
    }
    return outline;
}

template <typename S>
Outline<S> outline_of(const ProbeOf<S>& probe) {
    Outline<S> outline{{.shape = probe.shape,
                        .width = probe.width,
                        .height = probe.height,
                        .radius = probe.radius,
                        .rotation = probe.rotation},
                       probe.points};
    if constexpr (!is_2d<S>) {
        outline.collider.depth = probe.depth;
    }
    return outline;
}

template <typename S>
void add_pieces(PieceList<S>& pieces, const Outline<S>& outline, const Frame<S>& frame,
                const Subject& subject, float metre) {
    const ColliderOf<S>& collider = outline.collider;
    subject.finite("offset", collider.offset);
    subject.finite("rotation", collider.rotation);
    subject.positive("density", collider.density);
    subject.not_negative("friction", collider.friction);
    subject.within("restitution", collider.restitution, 0, 10);
    const Frame<S> placed = compose(frame, {{collider.offset, collider.rotation}});
    subject.finite("place", placed.pose.position);
    subject.finite("place", placed.pose.rotation);
    const Piece<S> piece{{.pose = {placed.pose.position, normalized(placed.pose.rotation)}},
                         {.entity = subject.entity,
                          .density = collider.density,
                          .friction = collider.friction,
                          .restitution = collider.restitution,
                          .layers = collider.layers,
                          .mask = collider.mask,
                          .sensor = collider.sensor,
                          .one_way = collider.one_way}};
    Shaper<S> shaper{pieces, outline, subject, placed.scale, metre, piece};
    add_shape(shaper);
}

template class PieceList<Space2D>;
template class PieceList<Space3D>;
template Outline<Space2D> outline_of<Space2D>(const Collider2D&, const Values&);
template Outline<Space3D> outline_of<Space3D>(const Collider3D&, const Values&);
template Outline<Space2D> outline_of<Space2D>(const Probe2D&);
template Outline<Space3D> outline_of<Space3D>(const Probe3D&);
template void add_pieces(PieceList<Space2D>&, const Outline<Space2D>&, const Frame<Space2D>&,
                         const Subject&, float);
template void add_pieces(PieceList<Space3D>&, const Outline<Space3D>&, const Frame<Space3D>&,
                         const Subject&, float);

} // namespace karat::physics
