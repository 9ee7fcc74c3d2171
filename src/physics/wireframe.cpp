#include "physics/wireframe.hpp"

#include "physics/hulls.hpp"

#include <array>
#include <cstddef>
#include <numbers>

namespace karat::physics {

namespace {

constexpr Color static_color = rgb(0x5CD65C);
constexpr Color kinematic_color = rgb(0x5C9DFF);
constexpr Color awake_color = rgb(0xFF9F40);
constexpr Color asleep_color = rgb(0x9AA0A6);
constexpr Color character_color = rgb(0xFF6EE7);
constexpr Color sensor_color = rgb(0xFFF04D);
constexpr Color joint_color = rgb(0x4DE8E8);
constexpr Color contact_color = rgb(0xFF4040);

template <typename S>
Color color_of(const BodyRecord<S>& record) {
    if (record.role == Role::Character) {
        return character_color;
    }
    if (record.settings.kind == BodyKind::Dynamic) {
        return record.asleep ? asleep_color : awake_color;
    }
    return record.settings.kind == BodyKind::Static ? static_color : kinematic_color;
}

template <typename S>
struct Pen {
    using Vec = S::Vec;

    std::vector<WireLineOf<S>>& lines;
    Pose<S> pose;
    Color color;

    void line(Vec from, Vec to) const {
        lines.push_back({to_world(pose, from), to_world(pose, to), color});
    }
    /// Half a circle from `centre + start`, by way of `centre + middle`.
    void arch(Vec centre, Vec start, Vec middle) const {
        constexpr int segments = 12;
        Vec from = centre + start;
        for (int step = 1; step <= segments; ++step) {
            const auto [sin, cos] = sin_cos(std::numbers::pi_v<float> * step / segments);
            const Vec to = centre + (start * cos) + (middle * sin);
            line(from, to);
            from = to;
        }
    }
    /// A ball or capsule as it is cut through its upright axis and `side`.
    void section(const Geometry<S>& round, Vec side) const {
        for (const float sign : {1.0F, -1.0F}) {
            const Vec end{0, round.half_length * sign};
            arch(end, side, {0, round.radius * sign});
            if (round.half_length > 0) {
                line((side * sign) + end, (side * sign) - end);
            }
        }
    }
    void loop(std::span<const Vec> points) const {
        for (std::size_t index = 0; index < points.size(); ++index) {
            line(points[index], points[(index + 1) % points.size()]);
        }
    }
};

void outline(const Pen<Space2D>& pen, const Geometry<Space2D>& shape) {
    const auto [x, y] = shape.half_size;
    if (shape.form == Form::Box) {
        pen.loop(std::array<Vec2, 4>{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}});
    } else if (shape.form == Form::Hull) {
        pen.loop(shape.points);
    } else if (shape.form == Form::Chain) {
        for (std::size_t index = 1; index + 2 < shape.points.size(); ++index) {
            pen.line(shape.points[index], shape.points[index + 1]);
        }
    } else {
        pen.section(shape, {shape.radius, 0});
        if (shape.form == Form::Ball) {
            pen.line({}, {shape.radius, 0}); // To show it turning.
        }
    }
}

void outline_round(const Pen<Space3D>& pen, const Geometry<Space3D>& shape) {
    const Vec3 across{shape.radius, 0, 0};
    const Vec3 toward{0, 0, shape.radius};
    pen.section(shape, across);
    pen.section(shape, toward);
    for (const float height : {shape.half_length, -shape.half_length}) {
        pen.arch({0, height, 0}, across, toward);
        pen.arch({0, height, 0}, across, -toward);
        if (shape.form == Form::Ball) {
            break;
        }
    }
}

void outline(const Pen<Space3D>& pen, const Geometry<Space3D>& shape) {
    if (shape.form == Form::Box) {
        const auto [x, y, z] = shape.half_size;
        for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            pen.line({-x, y * side.x, z * side.y}, {x, y * side.x, z * side.y});
            pen.line({x * side.x, -y, z * side.y}, {x * side.x, y, z * side.y});
            pen.line({x * side.x, y * side.y, -z}, {x * side.x, y * side.y, z});
        }
    } else if (shape.form == Form::Hull) {
        for (const auto& [from, to] : hull_edges(shape.points)) {
            pen.line(from, to);
        }
    } else if (shape.form == Form::Mesh) {
        for (std::size_t first = 0; first < shape.indices.size(); first += 3) {
            pen.loop(std::array{shape.points[shape.indices[first]],
                                shape.points[shape.indices[first + 1]],
                                shape.points[shape.indices[first + 2]]});
        }
    } else {
        outline_round(pen, shape);
    }
}

} // namespace

template <typename S>
std::vector<WireLineOf<S>> make_wireframe(const Bodies<S>& bodies, const Joints<S>& joints,
                                          std::span<const ContactOf<S>> contacts, float metre) {
    using Vec = S::Vec;
    const std::vector<BodyRecord<S>>& records = bodies.state.records;
    std::vector<WireLineOf<S>> lines;
    for (const BodyRecord<S>& record : records) {
        if (record.role == Role::None) {
            continue;
        }
        for (const auto& [geometry, surface] : record.shape->pieces.all()) {
            outline(Pen<S>{lines, compose(record.pose, geometry.pose),
                           surface.sensor ? sensor_color : color_of(record)},
                    geometry);
        }
    }
    const float mark = metre / 24;
    for (const JointRecord<S>& record : joints.state.records) {
        if (!joints.holds(record)) {
            continue;
        }
        const JointSettings<S>& joint = record.settings;
        const Pose<S> base = joint.base == no_body ? Pose<S>{} : records[joint.base].pose;
        const std::array ends{to_world(records[joint.body].pose, joint.anchor),
                              to_world(base, joint.base_anchor)};
        lines.push_back({ends[0], ends[1], joint_color});
        for (const Vec end : ends) {
            lines.push_back({end - Vec{mark, mark}, end + Vec{mark, mark}, joint_color});
            lines.push_back({end - Vec{mark, -mark}, end + Vec{mark, -mark}, joint_color});
        }
    }
    for (const ContactOf<S>& contact : contacts) {
        if (contact.phase != ContactPhase::Exit && !contact.sensor) {
            const Vec reach = contact.normal * mark;
            lines.push_back({contact.point - reach, contact.point + reach, contact_color});
        }
    }
    return lines;
}

template std::vector<WireLine2D> make_wireframe(const Bodies<Space2D>&, const Joints<Space2D>&,
                                                std::span<const Contact2D>, float);
template std::vector<WireLine3D> make_wireframe(const Bodies<Space3D>&, const Joints<Space3D>&,
                                                std::span<const Contact3D>, float);

} // namespace karat::physics
