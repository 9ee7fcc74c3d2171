#include "model/rig.hpp"

namespace karat::model {
namespace {

class Obj : public testing::Test {
protected:
    Model read(const std::string& text) {
        files.add_text_file("art/model.obj", text);
        return load(files, "art/model.obj");
    }

    Model read_material(const std::string& lines) {
        files.add_text_file("art/a.mtl", "newmtl a\n" + lines);
        return read("mtllib a.mtl\nusemtl a\n" + corners + "f 1 2 3");
    }

    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
    FileSystem files;
};

TEST_F(Obj, ConcaveFacesAreCoveredExactlyFromAnyFirstCorner) {
    const std::vector<Vec2> dart{{0, 0}, {9, 1}, {0, 2}, {8, 1}};
    const std::vector<Vec2> comb{{0, 0}, {2, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1},
                                 {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
    for (auto [outline, area] : {std::pair{dart, 1.0F}, {comb, 11.0F}}) {
        for (std::size_t turn = 0; turn < outline.size(); ++turn) {
            std::ranges::rotate(outline, outline.begin() + 1);
            std::string points;
            std::string face = "f";
            for (std::size_t index = 0; index < outline.size(); ++index) {
                points += fmt::format("v 7 {} {}\n", outline[index].x, outline[index].y);
                face += fmt::format(" -{}", outline.size() - index);
            }
            const std::vector<Vec3> areas = areas_of(read(points + face).meshes[0].primitives[0]);
            EXPECT_EQ(areas.size(), outline.size() - 2);
            float covered = 0;
            for (const Vec3 triangle : areas) {
                covered += std::abs(triangle.x);
            }
            EXPECT_EQ(covered, area);
        }
    }
}

TEST_F(Obj, AFaceWithNoAreaStillHasItsTriangles) {
    EXPECT_THAT(fact(read(corners + "f 1 2 1 2 1"), "mesh_triangles"), ElementsAre(3));
}

TEST_F(Obj, SmoothingGroupsShareNormals) {
    const auto fold = [&](const char* first, const char* second) {
        return read(fmt::format("{}s {}\nf 1 2 3\ns {}\nf 1 4 2", corners, first, second))
            .meshes[0]
            .primitives[0];
    };
    EXPECT_EQ(fold("off", "off").vertices.size(), 6);
    EXPECT_EQ(fold("1", "2").vertices.size(), 6);
    const Primitive smooth = fold("1", "1");
    EXPECT_EQ(smooth.vertices.size(), 4);
    EXPECT_TRUE(is_near(direction_of(smooth.vertices[vertex_at(smooth, {})].normal),
                        math::normalize3({0, 1, 1})));
}

TEST_F(Obj, ReadsVertexDataFromAnUntidyFile) {
    const Model model = read("\xEF\xBB\xBFv 0 0 0 1 0.5 0\r\nv +1. 0 0 # right\r\n\tv 0 1e0 0\r"
                             "vt .25 0.125\r\nvn 0 2 0\r\nf 1/1/1 2// \\\r\n 3/1");
    const Primitive& primitive = model.meshes[0].primitives[0];
    const Vertex& vertex = primitive.vertices[vertex_at(primitive, {})];
    EXPECT_EQ(vertex.uv[0], (Vec2{0.25F, 0.875F}));
    EXPECT_THAT(vertex.color, ElementsAre(65535, 14027, 0, 65535));
    EXPECT_EQ(direction_of(vertex.normal), (Vec3{0, 1, 0}));
    EXPECT_THAT(areas_of(primitive), ElementsAre(Vec3{0, 0, 0.5F}));
}

TEST_F(Obj, EachGroupIsANodeWithAPrimitiveForEachMaterial) {
    files.add_text_file("art/my mtl/all of it.mtl",
                        "newmtl Material #1\nKd 1 0 0\r\nnewmtl Material #2\nKd 0.5\n");
    const Model model = read("mtllib my mtl\\all of it.mtl\n" + corners +
                             "g left arm\nusemtl Material #1\nf 1 2 3\n"
                             "g wire\nl 1 2 3\nusemtl  Material #2 \np 4\ng left arm\nf 1 2 4\n");
    ASSERT_EQ(model.nodes.size(), 2);
    EXPECT_EQ(model.nodes[0].name, "left arm");
    EXPECT_EQ(model.materials.at(1).name, "Material #2");
    EXPECT_EQ(model.materials[1].color, (Vec4{0.5F, 0.5F, 0.5F, 1}));
    for (const Mesh& mesh : model.meshes) {
        ASSERT_EQ(mesh.primitives.size(), 2);
        EXPECT_EQ(mesh.primitives[0].material, 0);
        EXPECT_EQ(mesh.primitives[1].material, 1);
    }
    EXPECT_THAT(model.meshes[1].primitives[0].indices, ElementsAre(0, 1, 1, 2));
    EXPECT_EQ(model.meshes[1].primitives[1].elements, Elements::Points);
}

TEST_F(Obj, MaterialsAreBlinnPhongUnlessTheyUsePrOrPm) {
    const Material plain = read_material("Ks 1 0.5 0\nNs 90\nKe 0 0 3\nd 0.5").materials.at(0);
    EXPECT_THAT(plain, testing::FieldsAre("a", Lighting::BlinnPhong, Vec4{1, 1, 1, 0.5F}, 0, 1,
                                          Vec3{0, 0, 3}, Vec3{1, 0.5F, 0}, 90, 1, 1,
                                          Coverage::Blend, 0.5F, false, testing::_));
    const Material polished = read_material("Pr 0").materials.at(0);
    EXPECT_EQ(polished.lighting, Lighting::Physical);
    EXPECT_EQ(polished.roughness, 0);
    EXPECT_EQ(polished.metallic, 0);
}

TEST_F(Obj, TextureOptionsActOnTheFlippedCoordinates) {
    files.add_file("art/old wood.png", png_of({{1, 2, 3}}));
    const Model model = read_material(R"(map_Kd -clamp on -o 0.5 0.25 -s 2 3 C:\art\old wood.png)");
    EXPECT_THAT(model.materials.at(0).maps[ColorMap],
                testing::FieldsAre(0, Filter::Linear, true, Wrap::Clamp, Wrap::Clamp, 0,
                                   Vec3{2, 0, 0.5F}, Vec3{0, 3, -2.25F}));
    EXPECT_THAT(model.images.at(0).pixels, ElementsAre(Color{1, 2, 3}));
}

TEST_F(Obj, SeparateMapsAreJoinedAsGltfHasThem) {
    files.add_file("art/color.png", png_of({{128, 128, 250}}));
    files.add_file("art/slope.png", png_of({{0, 0, 0}, {50, 50, 50}, {100, 100, 100}}));
    const auto pixels = [&](const std::string& lines, MapSlot slot) {
        const Model model = read_material(lines);
        return model.images.at(model.materials.at(0).maps[slot].image).pixels;
    };
    EXPECT_EQ(pixels("map_Kd color.png\nmap_d slope.png", ColorMap)[1], (Color{128, 128, 250, 50}));
    EXPECT_EQ(pixels("map_Pr slope.png\nmap_Pm color.png", MetalRoughMap)[1],
              (Color{255, 50, 250}));
    EXPECT_EQ(pixels("map_Bump -bm 2 color.png", NormalMap)[0], (Color{128, 128, 250}));
    // Ground that rises to the right faces left.
    EXPECT_EQ(pixels("bump slope.png", NormalMap)[1], (Color{49, 128, 228}));
}

TEST_F(Obj, WhatIsMissingIsAProblem) {
    const Model no_library = read("mtllib lost.mtl\nusemtl a\n" + corners + "f 1 2 3");
    ASSERT_EQ(no_library.problems.size(), 1);
    EXPECT_THAT(no_library.problems[0].message, HasSubstr("lost.mtl"));
    EXPECT_THAT(no_library.problems[0].file, HasSubstr("model.obj"));
    EXPECT_EQ(no_library.meshes[0].primitives[0].material, none);
    EXPECT_THAT(read_material("map_Kd lost.png").problems.at(0).message,
                testing::AllOf(HasSubstr("lost.png"), HasSubstr("a.mtl")));
}

TEST_F(Obj, MalformedLinesAreRefusedByNumber) {
    for (const auto& [line, cause] : {std::pair{"f 1 2 5", "index 5 is past the 4 positions"},
                                      {"f 1 2 -5", "before the first"},
                                      {"f 1 2 0", "'0'"},
                                      {"f 1 2 4294967297", "past the 4 positions"},
                                      {"f 1//1 2 3", "past the 0 normals"},
                                      {"l 1/2 2", "past the 0 texture coordinates"},
                                      {"f 1 2", "fewer than three"},
                                      {"v 1 nan 2", "'nan'"},
                                      {"v 1 2", "too few"}}) {
        const std::string text = corners + line;
        EXPECT_TRUE(fails_with([&] { read(text); }, ErrorCode::BadFormat, {"model.obj:5", cause}));
    }
    EXPECT_TRUE(fails_with([&] { read("v 1e99 0 0\np 1"); }, ErrorCode::BadFormat, {"too large"}));
    EXPECT_TRUE(fails_with([&] { read("hello"); }, ErrorCode::BadFormat, {"no faces"}));
}

} // namespace
} // namespace karat::model
