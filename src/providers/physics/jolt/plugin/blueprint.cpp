#include "providers/physics/jolt/plugin/blueprint.hpp"

#include <Jolt/Geometry/Indexify.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <algorithm>
#include <bit>
#include <string>
#include <tuple>

namespace karat::jolt {

namespace {

using physics::Form;

constexpr float largest_size = 1e6F;
constexpr float smallest_size = 1e-6F;
constexpr float most_rounding = 0.02F;

void refuse(const Host& host, const std::string& why) {
    host.fail(ErrorCode::InvalidArgument, why);
}

JPH::Ref<JPH::Shape> create(const Host& host, const JPH::ShapeSettings& settings,
                            const char* what) {
    const JPH::Shape::ShapeResult result = settings.Create();
    if (result.HasError()) {
        refuse(host, (std::string("Jolt cannot make ") + what + ": ").append(result.GetError()));
    }
    return result.Get();
}

float checked_size(const Host& host, float size, const char* what) {
    if (!(size >= smallest_size && size <= largest_size)) {
        refuse(host, std::string(what) + " must be from a micrometre to 1000 kilometres");
    }
    return size;
}

JPH::Vec3 checked_point(const Host& host, Vec3 point) {
    if (!(to_jolt(point).Length() <= largest_size)) {
        refuse(host, "a shape's points must be within 1000 kilometres of its body");
    }
    return to_jolt(point);
}

float rounding_for(JPH::Vec3Arg half_size) {
    return std::min(most_rounding, half_size.ReduceMin() / 10);
}

JPH::Ref<JPH::Shape> make_box(const Host& host, const Geometry& box, bool rounded) {
    for (const float half : {box.half_size.x, box.half_size.y, box.half_size.z}) {
        checked_size(host, half, "half of a box's side");
    }
    const JPH::Vec3 half_size = to_jolt(box.half_size);
    return new JPH::BoxShape(half_size, rounded ? rounding_for(half_size) : 0);
}

JPH::Ref<JPH::Shape> make_hull(const Host& host, const Geometry& hull, bool rounded) {
    JPH::ConvexHullShapeSettings settings;
    JPH::AABox bounds;
    for (const Vec3 point : hull.points) {
        settings.mPoints.push_back(checked_point(host, point));
        bounds.Encapsulate(settings.mPoints.back());
    }
    if (hull.points.size() < 4) {
        refuse(host, "a hull needs at least 4 points");
    }
    const float size = bounds.GetSize().ReduceMax();
    settings.mMaxConvexRadius = rounded ? rounding_for(bounds.GetExtent()) : 0;
    settings.mHullTolerance = std::min(settings.mHullTolerance, size / 1000);
    JPH::Ref<JPH::Shape> shape = create(host, settings, "a hull of these points");
    if (shape->GetVolume() <= size * size * size * 1e-7F) {
        refuse(host, "a hull's points must not all lie in one plane");
    }
    return shape;
}

JPH::Ref<JPH::Shape> make_mesh(const Host& host, const Geometry& mesh) {
    const std::size_t corners = mesh.indices.empty() ? mesh.points.size() : mesh.indices.size();
    if (corners % 3 != 0) {
        refuse(host, "a mesh needs three corners for each triangle");
    }
    const auto corner = [&](std::size_t place) {
        const auto index =
            mesh.indices.empty() ? static_cast<std::uint32_t>(place) : mesh.indices[place];
        if (index >= mesh.points.size()) {
            refuse(host, "a mesh has the index " + std::to_string(index) + ", but only " +
                             std::to_string(mesh.points.size()) + " points");
        }
        return index;
    };
    JPH::MeshShapeSettings settings;
    for (const Vec3 point : mesh.points) {
        checked_point(host, point).StoreFloat3(&settings.mTriangleVertices.emplace_back());
    }
    for (std::size_t first = 0; first < corners; first += 3) {
        settings.mIndexedTriangles.emplace_back(corner(first), corner(first + 1), corner(first + 2),
                                                0);
    }
    // Jolt knows an inner edge by its indices, so triangles that repeat a point must share it.
    JPH::TriangleList triangles;
    JPH::Deindexify(settings.mTriangleVertices, settings.mIndexedTriangles, triangles);
    JPH::Indexify(triangles, settings.mTriangleVertices, settings.mIndexedTriangles);
    settings.Sanitize();
    if (settings.mIndexedTriangles.empty()) {
        refuse(host, "a mesh needs a triangle that has an area");
    }
    return create(host, settings, "a mesh of these triangles");
}

JPH::Ref<JPH::Shape> make_leaf(const Host& host, const Geometry& geometry, bool rounded) {
    switch (geometry.form) {
    case Form::Point:
        return new JPH::SphereShape(smallest_size);
    case Form::Box:
        return make_box(host, geometry, rounded);
    case Form::Ball:
        return new JPH::SphereShape(checked_size(host, geometry.radius, "a sphere's radius"));
    case Form::Capsule:
        return new JPH::CapsuleShape(
            checked_size(host, std::max(geometry.half_length, smallest_size), "a capsule's height"),
            checked_size(host, geometry.radius, "a capsule's radius"));
    case Form::Hull:
        return make_hull(host, geometry, rounded);
    case Form::Mesh:
        return make_mesh(host, geometry);
    case Form::Chain:
        break;
    }
    refuse(host, "a chain is only for 2D physics");
    return nullptr;
}

JPH::RefConst<JPH::Shape> make_whole(const Host& host, std::span<const Piece> pieces,
                                     std::span<const std::uint32_t> part_numbers, bool has_mass,
                                     bool rounded) {
    if (pieces.empty()) {
        return new JPH::EmptyShape();
    }
    JPH::StaticCompoundShapeSettings whole;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto& [geometry, surface] = pieces[index];
        const JPH::Ref<JPH::Shape> leaf = make_leaf(host, geometry, rounded);
        leaf->SetUserData(part_numbers[index]);
        if (geometry.form != Form::Mesh) {
            static_cast<JPH::ConvexShape&>(*leaf).SetDensity(
                has_mass && !surface.sensor ? surface.density : 0);
        }
        whole.AddShape(checked_point(host, geometry.pose.position), to_jolt(geometry.pose.rotation),
                       leaf);
    }
    JPH::RefConst<JPH::Shape> shape = create(host, whole, "one body of these colliders");
    if (!has_mass && shape->GetCenterOfMass() != JPH::Vec3::sZero()) {
        return new JPH::OffsetCenterOfMassShape(shape, -shape->GetCenterOfMass());
    }
    return shape;
}

Part part_of(const Piece& piece) {
    const JPH::Vec3 top = to_jolt(piece.geometry.pose.rotation).RotateAxisY();
    return {piece.surface, piece.surface.one_way ? to_karat(top) : Vec3{}};
}

auto traits_of(const Part& part) {
    const physics::Surface& surface = part.surface;
    return std::tie(surface.entity, surface.friction, surface.restitution, surface.layers,
                    surface.mask, surface.sensor, part.top);
}

} // namespace

Blueprint::Blueprint(const Host& host, RecentShapes& recent, const physics::BodySettings& body,
                     std::span<const Piece> pieces)
    : settings(body) {
    const bool dynamic = body.kind == BodyKind::Dynamic;
    std::vector<std::uint32_t> part_numbers;
    bool has_corners = false;
    for (const Piece& piece : pieces) {
        const Part part = part_of(piece);
        if (parts.empty() || traits_of(parts.back()) != traits_of(part)) {
            parts.push_back(part);
        }
        part_numbers.push_back(static_cast<std::uint32_t>(parts.size()));
        const Form form = piece.geometry.form;
        if (form == Form::Mesh && dynamic) {
            refuse(host, "a dynamic body cannot have a mesh");
        }
        has_corners |= form == Form::Box || form == Form::Hull;
        has_seams |= form == Form::Mesh || (!dynamic && pieces.size() > 1);
    }
    for (const Part& part : parts) {
        if (!part.surface.sensor) {
            layers |= part.surface.layers;
            mask |= part.surface.mask;
            ++solid_parts;
        }
    }
    const bool has_mass = dynamic && solid_parts > 0;
    const auto find_shape = [&](bool rounded) {
        const auto make = [&] { return make_whole(host, pieces, part_numbers, has_mass, rounded); };
        if (pieces.size() != 1 || !pieces[0].geometry.points.empty()) {
            return make();
        }
        const auto& [geometry, surface] = pieces[0];
        return recent.find({geometry.form, std::bit_cast<RecentShapes::PoseBits>(geometry.pose),
                            geometry.half_size, geometry.radius, geometry.half_length,
                            surface.density, has_mass, rounded},
                           make);
    };
    exact_shape = find_shape(false);
    shape = has_mass && has_corners ? find_shape(true) : exact_shape;
}

JPH::RefConst<JPH::ConvexShape> make_probe(const Host& host, const Geometry& geometry) {
    return static_cast<JPH::ConvexShape*>(make_leaf(host, geometry, false).GetPtr());
}

} // namespace karat::jolt
