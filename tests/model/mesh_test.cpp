#include "model/rig.hpp"

#include <map>

namespace karat::model {
namespace {

/// Expects a surface with no gaps that faces outward, and returns its volume.
double volume_of(const Primitive& primitive, std::size_t level = 0) {
    using Point = std::array<float, 3>;
    std::map<std::pair<Point, Point>, int> edges;
    double volume = 0;
    std::size_t first = primitive.levels[level].first;
    for (const Vec3 area : areas_of(primitive, level)) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vertex& from = primitive.vertices[primitive.indices[first + corner]];
            const Vertex& to = primitive.vertices[primitive.indices[first + (corner + 1) % 3]];
            ++edges[{std::bit_cast<Point>(from.position), std::bit_cast<Point>(to.position)}];
            --edges[{std::bit_cast<Point>(to.position), std::bit_cast<Point>(from.position)}];
            EXPECT_GT(math::dot3(area, direction_of(from.normal)), 0);
            volume += math::dot3(area, from.position) / 9;
        }
        first += 3;
    }
    EXPECT_TRUE(std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 0; }));
    return volume;
}

void expect_solid(const MeshArrays& arrays, Vec3 size, double volume) {
    const Primitive primitive = build_primitive(arrays);
    expect_sound(primitive);
    EXPECT_TRUE(is_near(primitive.bounds.low, -size / 2));
    EXPECT_TRUE(is_near(primitive.bounds.high, size / 2));
    EXPECT_NEAR(volume_of(primitive), volume, volume / 100);
    // The image is nowhere mirrored.
    EXPECT_TRUE(std::ranges::all_of(primitive.vertices,
                                    [](const Vertex& vertex) { return vertex.tangent[3] > 0; }));
}

MeshArrays one_triangle() {
    return {.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
}

TEST(Shapes, SolidsAreClosedOutwardAndOfTheirSize) {
    expect_solid(cube_arrays({1, 2, 3}), {1, 2, 3}, 6);
    expect_solid(sphere_arrays(2, 64), {4, 4, 4}, math::pi * 32 / 3);
    expect_solid(cylinder_arrays(1, 3, 64), {2, 3, 2}, math::pi * 3);
    expect_solid(capsule_arrays(1, 5, 64), {2, 5, 2}, math::pi * (3 + 4.0 / 3));
}

TEST(Shapes, ThreeSegmentsAreEnough) {
    EXPECT_GT(volume_of(build_primitive(sphere_arrays(1, 3))), 0);
    EXPECT_GT(volume_of(build_primitive(cylinder_arrays(1, 1, 3))), 0);
    EXPECT_GT(volume_of(build_primitive(capsule_arrays(1, 3, 3))), 0);
}

TEST(Shapes, APlaneFacesUp) {
    const Primitive plane = build_primitive(plane_arrays({4, 2}, 2));
    EXPECT_EQ(areas_of(plane), std::vector<Vec3>(8, {0, 1, 0}));
    EXPECT_EQ(plane.vertices[vertex_at(plane, {-2, 0, -1})].uv[0], (Vec2{0, 0}));
    EXPECT_EQ(plane.vertices[vertex_at(plane, {2, 0, 1})].uv[0], (Vec2{1, 1}));
}

TEST(Shapes, AModelOfOneHasFacts) {
    const Model model = model_of(build_primitive(cube_arrays({2, 4, 6})));
    expect_sound(model);
    EXPECT_THAT(fact(model, "scene_triangles"), ElementsAre(12));
    EXPECT_THAT(fact(model, "bounds_max"), ElementsAre(1, 2, 3));
}

TEST(BuildPrimitive, WeldsAndDropsUnusedVertices) {
    const Primitive quad = build_primitive(
        {.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {9, 9, 9}},
         .indices = {0, 1, 2, 3, 4, 5}});
    EXPECT_EQ(quad.vertices.size(), 4);
    EXPECT_EQ(quad.bounds.high, (Vec3{1, 1, 0}));
    EXPECT_EQ(direction_of(quad.vertices[0].normal), (Vec3{0, 0, 1}));
}

TEST(BuildPrimitive, KeepsApartVerticesThatMorphDifferently) {
    MeshArrays arrays{.positions = {{}, {}, {}}, .elements = Elements::Points};
    arrays.morphs.resize(max_morph_targets);
    arrays.morphs.back().positions = {{}, {1, 0, 0}, {}};
    const Primitive points = build_primitive(arrays);
    EXPECT_THAT(points.indices, ElementsAre(0, 1, 0));
    EXPECT_EQ(points.morphs.back().position.x, 1);
}

TEST(BuildPrimitive, FlatNormalsFollowAMorph) {
    MeshArrays arrays = one_triangle();
    arrays.morphs = {{.positions = {{}, {}, {0, -1, -1}}}};
    EXPECT_TRUE(is_near(xyz(build_primitive(arrays).morphs[0].normal), {0, 1, -1}));
}

TEST(BuildPrimitive, MendsZeroNormalsAndTangents) {
    MeshArrays arrays = one_triangle();
    arrays.normals.resize(3);
    arrays.tangents.resize(3);
    const Primitive primitive = build_primitive(arrays);
    expect_sound(primitive);
    EXPECT_EQ(direction_of(primitive.vertices[0].normal), (Vec3{0, 0, 1}));
}

TEST(BuildPrimitive, SplitsTangentsWhereTheImageIsMirrored) {
    MeshArrays arrays{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}},
                      .indices = {0, 1, 2, 0, 2, 3}};
    arrays.uvs[0] = {{0, 1}, {1, 1}, {0, 0}, {1, 1}};
    const Primitive primitive = build_primitive(arrays);
    EXPECT_EQ(primitive.vertices.size(), 6);
    EXPECT_THAT(primitive.vertices[vertex_at(primitive, {1, 0, 0})].tangent,
                ElementsAre(32767, 0, 0, 32767));
    EXPECT_THAT(primitive.vertices[vertex_at(primitive, {-1, 0, 0})].tangent,
                ElementsAre(-32767, 0, 0, -32767));
}

TEST(BuildPrimitive, RefusesBadArrays) {
    const auto refuses = [](void (*spoil)(MeshArrays&), std::string_view phrase) {
        MeshArrays arrays = one_triangle();
        spoil(arrays);
        return fails_with([&] { build_primitive(arrays); }, ErrorCode::InvalidArgument, {phrase});
    };
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.positions.clear(); }, "no positions"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.positions[1].y = NAN; }, "NaN"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.normals.resize(2); }, "2 normals for 3"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.indices = {0, 1}; }, "whole triangles"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.indices = {0, 1, 3}; }, "index 3"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.joints.resize(3); }, "not both"));
    EXPECT_TRUE(refuses([](MeshArrays& mesh) { mesh.tangent_uv_set = 2; }, "UV set"));
}

TEST(DetailLevels, StayClosedNearTheShapeAndOffTheSeam) {
    const Primitive sphere = build_primitive(sphere_arrays(10, 64));
    ASSERT_GE(sphere.levels.size(), 4);
    for (std::size_t level = 1; level < sphere.levels.size(); ++level) {
        EXPECT_GT(volume_of(sphere, level), 0);
        const DetailLevel run = sphere.levels[level];
        EXPECT_LT(run.error, 2);
        for (std::size_t first = run.first; first < run.first + run.count; first += 3) {
            const Vertex& a = sphere.vertices[sphere.indices[first]];
            const Vertex& b = sphere.vertices[sphere.indices[first + 1]];
            const Vertex& c = sphere.vertices[sphere.indices[first + 2]];
            const auto [low, high] = std::minmax({a.uv[0].x, b.uv[0].x, c.uv[0].x});
            ASSERT_LT(high - low, 0.5);
            ASSERT_LE(10 - math::length3((a.position + b.position + c.position) / 3), run.error);
        }
    }
}

TEST(DetailLevels, AFlatSheetThatMorphsIsNotFreeToSimplify) {
    MeshArrays sheet = plane_arrays({1, 1}, 20);
    const float rigid_error = build_primitive(sheet).levels.back().error;
    MorphArrays& ripple = sheet.morphs.emplace_back();
    for (const Vec3 point : sheet.positions) {
        ripple.positions.push_back({0, std::sin(20 * point.x) * std::sin(20 * point.z) / 10, 0});
    }
    EXPECT_GT(build_primitive(sheet).levels.back().error, 5 * rigid_error);
}

TEST(DetailLevels, AreLeftOutOfSmallMeshesAndOnRequest) {
    EXPECT_EQ(build_primitive(sphere_arrays(1, 12)).levels.size(), 1);
    MeshArrays arrays = sphere_arrays(1, 64);
    arrays.makes_levels = false;
    EXPECT_EQ(build_primitive(arrays).levels.size(), 1);
}

} // namespace
} // namespace karat::model
