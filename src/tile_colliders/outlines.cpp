// Each edge is cut wherever another shape meets it, and a cut piece stays if there is nothing just
// outside it. That needs only the shapes nearby, so areas that are traced apart fit together.
#include "tile_colliders/outlines.hpp"

#include "tilemap/tile_outlines.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace karat::tile_colliders {

namespace {

/// Corners lie on a grid of this many lines a pixel, so that equal ones compare equal.
constexpr double lattice = 256;
/// Lines that are nearer than this, in pixels, are the same line.
constexpr double coincidence = 1.0 / 128;
/// Gaps that are narrower than this, in pixels, are closed.
constexpr double hairline = 1.0 / 32;
/// Physics has no use for shorter segments, in pixels.
constexpr double shortest_segment = 1.0 / 8;
constexpr std::size_t no_edge = std::numeric_limits<std::size_t>::max();

Point between(Point from, Point to) {
    return {to.x - from.x, to.y - from.y};
}
Point advanced(Point from, Point direction, double times) {
    return {from.x + (direction.x * times), from.y + (direction.y * times)};
}
double dot_of(Point a, Point b) {
    return (a.x * b.x) + (a.y * b.y);
}
double cross_of(Point a, Point b) {
    return (a.x * b.y) - (a.y * b.x);
}
double length_of(Point a) {
    return std::sqrt(dot_of(a, a));
}
Point on_lattice(Point point) {
    // Adding zero turns -0 into 0, which hashes the same.
    return {(std::round(point.x * lattice) / lattice) + 0.0,
            (std::round(point.y * lattice) / lattice) + 0.0};
}
std::pair<double, double> rank(Point point) {
    return {point.y, point.x};
}

struct Edge {
    Point from;
    Point to;
    Finish finish;
    std::size_t previous = no_edge;
    std::size_t next = no_edge;
    /// Whether it belongs in a chain, and is not in one yet.
    bool is_wanted = false;

    [[nodiscard]] Point direction() const { return between(from, to); }
    [[nodiscard]] Point middle() const { return advanced(from, direction(), 0.5); }
    /// Positive on its right.
    [[nodiscard]] double distance_to(Point point) const {
        return cross_of(direction(), between(from, point)) / length_of(direction());
    }
};

/// Clockwise on the screen. A line goes there and back.
struct Ring {
    std::vector<Point> points;
    Area area;
    bool is_line = false;
    Finish finish;

    [[nodiscard]] Edge edge(std::size_t index) const {
        return {points[index], points[(index + 1) % points.size()], finish};
    }
};

Ring make_ring(const Shape& shape) {
    Ring ring{.is_line = shape.is_line, .finish = shape.finish};
    std::vector<Point>& points = ring.points;
    std::ranges::transform(shape.points, std::back_inserter(points), on_lattice);
    points.erase(std::ranges::unique(points, {}, rank).begin(), points.end());
    ring.area = area_around(points);
    if (shape.is_line) {
        for (std::size_t index = points.size() - 1; index > 1; --index) {
            points.push_back(points[index - 1]);
        }
        return ring;
    }
    if (rank(points.front()) == rank(points.back())) {
        points.pop_back();
    }
    double winding = 0;
    for (std::size_t index = 2; index < points.size(); ++index) {
        winding +=
            cross_of(between(points[0], points[index - 1]), between(points[0], points[index]));
    }
    if (winding < 0) {
        std::ranges::reverse(points);
    }
    return ring;
}

/// The same point whichever of the two comes first.
Point crossing(Edge a, Edge b) {
    if (std::pair(rank(b.from), rank(b.to)) < std::pair(rank(a.from), rank(a.to))) {
        std::swap(a, b);
    }
    const double before = b.distance_to(a.from);
    return on_lattice(advanced(a.from, a.direction(), before / (before - b.distance_to(a.to))));
}

bool straddles(const Edge& line, const Edge& other) {
    const double first = line.distance_to(other.from);
    const double last = line.distance_to(other.to);
    return std::min(first, last) < -coincidence && std::max(first, last) > coincidence;
}

void cut_by_ring(const Edge& edge, const Ring& ring, std::vector<Point>& cuts) {
    for (std::size_t index = 0; index < ring.points.size(); ++index) {
        const Edge other = ring.edge(index);
        if (std::abs(edge.distance_to(other.from)) <= coincidence) {
            cuts.push_back(other.from);
        } else if (straddles(edge, other) && straddles(other, edge)) {
            cuts.push_back(crossing(edge, other));
        }
    }
}

void cut_by_border(const Edge& edge, const Area& area, std::vector<Point>& cuts) {
    for (const auto axis : {&Point::x, &Point::y}) {
        for (const double border : {area.low.*axis, area.high.*axis}) {
            const double before = edge.from.*axis - border;
            const double after = edge.to.*axis - border;
            if (before * after < 0) {
                cuts.push_back(
                    on_lattice(advanced(edge.from, edge.direction(), before / (before - after))));
            }
        }
    }
}

/// Leaves the cuts that lie on the edge, in order and with its ends.
void order_cuts(const Edge& edge, std::vector<Point>& cuts) {
    const auto progress = [&](Point point) {
        return dot_of(edge.direction(), between(edge.from, point));
    };
    const double end = progress(edge.to);
    std::erase_if(cuts, [&](Point cut) { return progress(cut) <= 0 || progress(cut) >= end; });
    cuts.insert(cuts.end(), {edge.from, edge.to});
    std::ranges::sort(cuts, {}, [&](Point cut) { return std::pair(progress(cut), rank(cut)); });
    cuts.erase(std::ranges::unique(cuts, {}, rank).begin(), cuts.end());
}

bool is_buried(const Edge& edge, std::span<const Ring* const> neighbours) {
    const Point along = edge.direction();
    const Point outside = advanced(edge.middle(), {along.y, -along.x}, hairline / length_of(along));
    return std::ranges::any_of(neighbours, [&](const Ring* ring) {
        return !ring->is_line && ring->area.holds(outside) &&
               tilemap::encloses(ring->points, outside);
    });
}

void find_neighbours(const Ring& ring, const std::vector<Ring>& rings,
                     std::vector<const Ring*>& neighbours) {
    const Area reach = ring.area.grown(hairline);
    neighbours.clear();
    for (const Ring& other : rings) {
        if (&other != &ring && reach.touches(other.area)) {
            neighbours.push_back(&other);
        }
    }
}

/// The edges in and just around an area that have nothing outside them, sorted by their starts.
std::vector<Edge> exposed_edges(const std::vector<Ring>& rings, const Area& area) {
    const Area around = area.grown(outline_margin / 2);
    std::vector<Edge> edges;
    std::vector<const Ring*> neighbours;
    std::vector<Point> cuts;
    for (const Ring& ring : rings) {
        find_neighbours(ring, rings, neighbours);
        for (std::size_t index = 0; index < ring.points.size(); ++index) {
            const Edge edge = ring.edge(index);
            const Area span = area_around(std::array{edge.from, edge.to}).grown(hairline);
            if (!span.touches(around)) {
                continue;
            }
            cuts.clear();
            cut_by_border(edge, area, cuts);
            cut_by_border(edge, around, cuts);
            for (const Ring* other : neighbours) {
                if (span.touches(other->area)) {
                    cut_by_ring(edge, *other, cuts);
                }
            }
            order_cuts(edge, cuts);
            for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
                const Edge piece{cuts[cut - 1], cuts[cut], ring.finish};
                if (around.holds(piece.middle()) && !is_buried(piece, neighbours)) {
                    edges.push_back(piece);
                }
            }
        }
    }
    // Of edges that coincide, that of the last shape stays.
    const auto ends = [](const Edge& edge) { return std::pair(rank(edge.from), rank(edge.to)); };
    std::ranges::reverse(edges);
    std::ranges::stable_sort(edges, {}, ends);
    edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());
    return edges;
}

/// Grows with the angle of a turn, from -2 for the sharpest to the left to 2 for turning back.
double turn(const Edge& edge, const Edge& next) {
    const Point a = edge.direction();
    const Point b = next.direction();
    const double sharpness = 1 - (dot_of(a, b) / (length_of(a) * length_of(b)));
    return cross_of(a, b) < 0 ? -sharpness : sharpness;
}

/// Where several edges go on from a corner, the one that keeps to the same open space is next.
void link_edges(std::vector<Edge>& edges) {
    for (std::size_t index = 0; index < edges.size(); ++index) {
        Edge& edge = edges[index];
        const auto onward = std::ranges::equal_range(
            edges, rank(edge.to), {}, [](const Edge& other) { return rank(other.from); });
        const auto next = std::ranges::min_element(
            onward, {}, [&](const Edge& other) { return turn(edge, other); });
        if (next != onward.end() && next->previous == no_edge) {
            next->previous = index;
            edge.next = static_cast<std::size_t>(next - edges.begin());
        }
    }
}

/// Whether `middle` can be left out of a line.
bool lies_between(Point from, Point middle, Point to) {
    return dot_of(between(from, middle), between(middle, to)) > 0 &&
           std::abs(Edge{from, to}.distance_to(middle)) <= coincidence;
}

/// Takes the wanted edges from `first` onward, as far as they have the same finish.
Shape take_chain(std::vector<Edge>& edges, std::size_t first) {
    const Edge& start = edges[first];
    std::vector<Point> points{start.from};
    std::size_t last = first;
    for (std::size_t index = first;
         index != no_edge && edges[index].is_wanted && edges[index].finish == start.finish;
         index = edges[index].next) {
        edges[index].is_wanted = false;
        last = index;
        const Point to = edges[index].to;
        if (points.size() > 1 && (lies_between(points[points.size() - 2], points.back(), to) ||
                                  length_of(between(points.back(), to)) < shortest_segment)) {
            points.pop_back();
        }
        if (length_of(between(points.back(), to)) >= shortest_segment) {
            points.push_back(to);
        }
    }
    if (points.size() < 2) {
        return {};
    }
    // Where nothing follows, the line goes straight on, which cannot snag.
    const auto ghost = [&](Point corner, const Edge& own, std::size_t neighbour, double way) {
        const Point along = (neighbour != no_edge ? edges[neighbour] : own).direction();
        return on_lattice(advanced(corner, along, way * outline_margin / length_of(along)));
    };
    points.insert(points.begin(), ghost(points.front(), start, start.previous, -1));
    points.push_back(ghost(points.back(), edges[last], edges[last].next, 1));
    return {std::move(points), true, start.finish};
}

void add_chains(std::vector<Edge>& edges, std::vector<Shape>& chains) {
    const auto starts_chain = [&](const Edge& edge) {
        return edge.previous == no_edge || !edges[edge.previous].is_wanted ||
               edges[edge.previous].finish != edge.finish;
    };
    // Loops are what is left. Each starts at a corner, since its topmost edge comes first.
    for (const bool loops : {false, true}) {
        for (std::size_t index = 0; index < edges.size(); ++index) {
            if (edges[index].is_wanted && (loops || starts_chain(edges[index]))) {
                if (Shape chain = take_chain(edges, index); !chain.points.empty()) {
                    chains.push_back(std::move(chain));
                }
            }
        }
    }
}

/// Up to 60 degrees from level.
bool faces_up(const Edge& edge) {
    return 2 * edge.direction().x >= length_of(edge.direction());
}

} // namespace

Area area_around(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

std::vector<Shape> trace_outlines(std::span<const Shape> shapes, const Area& area) {
    std::vector<Shape> chains;
    for (const bool one_way : {false, true}) {
        std::vector<Ring> rings;
        for (const Shape& shape : shapes) {
            if (shape.finish.one_way != one_way) {
                continue;
            }
            if (Ring ring = make_ring(shape); ring.points.size() > 1) {
                rings.push_back(std::move(ring));
            }
        }
        std::vector<Edge> edges = exposed_edges(rings, area);
        link_edges(edges);
        for (Edge& edge : edges) {
            edge.is_wanted = area.holds(edge.middle()) && (!one_way || faces_up(edge));
        }
        add_chains(edges, chains);
    }
    return chains;
}

} // namespace karat::tile_colliders
