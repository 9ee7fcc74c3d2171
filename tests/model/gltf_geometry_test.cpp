// Containers, accessors and primitives.
#include "model/rig.hpp"

namespace karat::model {
namespace {

std::vector<Vec3> corners_of(const Primitive& primitive) {
    std::vector<Vec3> corners;
    corners.reserve(primitive.indices.size());
    for (const std::uint32_t index : primitive.indices) {
        corners.push_back(primitive.vertices[index].position);
    }
    return corners;
}

std::vector<Vec3> read_points(GltfWriter& gltf, int accessor) {
    return corners_of(gltf.read_primitive(
        fmt::format(R"("mode": 0, "attributes": {{"POSITION": {}}})", accessor)));
}

TEST(GltfContainers, EveryWayToGiveABufferLoadsAlike) {
    GltfWriter gltf;
    for (const char* name : {"é/sub dir/a+b ❤.bin", "é/100%20.bin"}) {
        gltf.files.add_file(name, gltf.buffer);
    }
    for (const char* uri :
         {"sub dir/a+b ❤.bin", "sub%20dir/a%2Bb%20%E2%9D%A4.bin", R"(.\\sub dir\\a+b ❤.bin)",
          "100%20.bin", "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}) {
        gltf.files.add_text_file("é/a.gltf", "\xEF\xBB\xBF" + gltf.json(triangle_mesh, uri));
        EXPECT_THAT(areas_of(load(gltf.files, "é/a.gltf").meshes[0].primitives[0]),
                    ElementsAre(Vec3{0, 0, 0.5F}))
            << uri;
    }
    gltf.files.add_file("a.glb", gltf.glb(triangle_mesh));
    const Primitive primitive = load(gltf.files, "a.glb").meshes[0].primitives[0];
    EXPECT_THAT(areas_of(primitive), ElementsAre(Vec3{0, 0, 0.5F}));
    EXPECT_EQ(primitive.material, none);
}

TEST(GltfAccessors, EveryComponentTypeIsReadPlainAndNormalized) {
    GltfWriter gltf;
    const auto expect = [&](const Bytes& bytes, int component, Vec3 plain, Vec3 normalized) {
        EXPECT_EQ(read_points(gltf, gltf.accessor(bytes, component, "VEC3", 1))[0], plain);
        EXPECT_EQ(read_points(gltf, gltf.accessor(bytes, component, "VEC3", 1, true))[0],
                  normalized);
    };
    expect(bytes_of<std::int8_t>({-128, 0, 127}), gl_byte, {-128, 0, 127}, {-1, 0, 1});
    expect(bytes_of<std::uint8_t>({0, 51, 255}), gl_unsigned_byte, {0, 51, 255}, {0, 0.2F, 1});
    expect(bytes_of<std::int16_t>({-32768, 0, 32767}), gl_short, {-32768, 0, 32767}, {-1, 0, 1});
    expect(bytes_of<std::uint16_t>({0, 13107, 65535}), gl_unsigned_short, {0, 13107, 65535},
           {0, 0.2F, 1});
    expect(bytes_of<std::uint32_t>({0, 0, 1U << 31U}), gl_unsigned_int, {0, 0, 0x1p31F},
           {0, 0, 0.5F});
}

TEST(GltfAccessors, StridesSkipOtherDataAndSparseValuesReplace) {
    GltfWriter gltf;
    gltf.view(bytes_of<std::uint8_t>({9, 1, 2, 3, 9, 9, 9, 9, 9, 4, 5, 6}), 8);
    gltf.view(bytes_of<std::uint16_t>({0, 1}));
    gltf.view(bytes_of<std::uint8_t>({7, 8, 9}));
    const std::string bare = R"("componentType": 5121, "type": "VEC3", "count": 2.0)";
    const std::string dense = R"(, "bufferView": 1, "byteOffset": 1)";
    const std::string sparse = R"(, "sparse": {"count": 1, "values": {"bufferView": 3},
        "indices": {"bufferView": 2, "byteOffset": 2, "componentType": 5123}})";
    const auto points = [&](const std::string& members) {
        return read_points(gltf, gltf.accessor(members));
    };
    EXPECT_THAT(points(bare), ElementsAre(Vec3{}, Vec3{}));
    EXPECT_THAT(points(bare + dense), ElementsAre(Vec3{1, 2, 3}, Vec3{4, 5, 6}));
    EXPECT_THAT(points(bare + sparse), ElementsAre(Vec3{}, Vec3{7, 8, 9}));
    EXPECT_THAT(points(bare + dense + sparse), ElementsAre(Vec3{1, 2, 3}, Vec3{7, 8, 9}));
}

TEST(GltfAccessors, IndicesNeedNoBufferView) {
    GltfWriter gltf;
    gltf.view(bytes_of<std::uint8_t>({1, 2}));
    gltf.accessor(R"("componentType": 5121, "type": "SCALAR", "count": 3, "sparse": {"count": 2,
        "values": {"bufferView": 1}, "indices": {"bufferView": 1, "componentType": 5121}})");
    EXPECT_THAT(areas_of(gltf.read_primitive(R"("indices": 1, "attributes": {"POSITION": 0})")),
                ElementsAre(Vec3{0, 0, 0.5F}));
}

TEST(GltfAccessors, SmallMatricesHavePaddedColumns) {
    GltfWriter gltf;
    gltf.accessor(Bytes(24), gl_byte, "MAT3", 2);
    EXPECT_EQ(gltf.read(triangle_mesh).meshes.size(), 1);
    gltf.accessor(Bytes(18), gl_byte, "MAT3", 2);
    EXPECT_TRUE(fails_with([&] { gltf.read(triangle_mesh); }, ErrorCode::BadFormat,
                           {"accessors[2]", "23 bytes of 18"}));
}

TEST(GltfPrimitives, StripsLoopsAndFansBecomeLists) {
    GltfWriter gltf;
    const Vec3 a{0, 0, 0};
    const Vec3 b{1, 0, 0};
    const Vec3 c{0, 1, 0};
    gltf.floats("VEC3", 4, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
    gltf.floats("VEC3", 4, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
    const auto read = [&](int mode, int positions) {
        return gltf.read_primitive(
            fmt::format(R"("mode": {}, "attributes": {{"POSITION": {}}})", mode, positions));
    };
    EXPECT_EQ(read(0, 0).elements, Elements::Points);
    EXPECT_EQ(read(3, 0).elements, Elements::Lines);
    EXPECT_THAT(corners_of(read(1, 0)), ElementsAre(a, b));
    EXPECT_THAT(corners_of(read(2, 0)), ElementsAre(a, b, b, c, c, a));
    EXPECT_THAT(corners_of(read(3, 0)), ElementsAre(a, b, b, c));
    EXPECT_EQ(areas_of(read(4, 1)), std::vector<Vec3>(1, {0, 0, 0.5F}));
    EXPECT_EQ(areas_of(read(5, 1)), std::vector<Vec3>(2, {0, 0, 0.5F}));
    EXPECT_EQ(areas_of(read(6, 2)), std::vector<Vec3>(2, {0, 0, 0.5F}));
}

TEST(GltfPrimitives, TangentsFollowTheNormalMapsUvSet) {
    GltfWriter gltf;
    gltf.floats("VEC2", 3, {0, 1, 1, 1, 0, 0});
    gltf.floats("VEC2", 3, {0, 0, 0, 1, 1, 0});
    gltf.accessor(bytes_of<std::uint8_t>({255, 51, 0, 0, 0, 0, 0, 0, 0}), gl_unsigned_byte, "VEC3",
                  3, true);
    const std::string attributes =
        R"("attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2, "COLOR_0": 3})";
    const Model model = gltf.read(fmt::format(
        R"("images": [{{"uri": "a.png"}}], "textures": [{{"source": 0}}],
        "materials": [{{"normalTexture": {{"index": 0, "texCoord": 1}}}}, {{}}],
        "meshes": [{{"primitives": [{{{0}}}, {{{0}, "material": 0}}, {{{0}, "material": 1}}]}}])",
        attributes));
    const std::vector<Primitive>& parts = model.meshes[0].primitives;
    EXPECT_THAT(parts[0].vertices[0].tangent, ElementsAre(32767, 0, 0, 32767));
    EXPECT_THAT(parts[1].vertices[0].tangent, ElementsAre(0, 32767, 0, 32767));
    EXPECT_EQ(parts[2].material, 1);
    const Vertex& corner = parts[2].vertices[vertex_at(parts[2], {})];
    EXPECT_THAT(corner.color, ElementsAre(65535, 13107, 0, 65535));
    EXPECT_THAT(corner.uv, ElementsAre(Vec2{0, 1}, Vec2{0, 0}));
}

TEST(GltfPrimitives, AMaterialReadsAnyTwoUvSets) {
    GltfWriter gltf;
    gltf.floats("VEC2", 3, {1, 2, 1, 2, 1, 2});
    gltf.floats("VEC2", 3, {3, 4, 3, 4, 3, 4});
    gltf.files.add_file("art/a.png", png_of({{1, 2, 3}}));
    const Model model = gltf.read(R"("images": [{"uri": "a.png"}], "textures": [{"source": 0}],
        "materials": [{"normalTexture": {"index": 0, "texCoord": 4},
            "occlusionTexture": {"index": 0, "texCoord": 1},
            "emissiveTexture": {"index": 0, "texCoord": 2}}],
        "meshes": [{"primitives": [{"material": 0,
            "attributes": {"POSITION": 0, "TEXCOORD_4": 1, "TEXCOORD_1": 2}}]}])");
    EXPECT_THAT(model.meshes[0].primitives[0].vertices[0].uv, ElementsAre(Vec2{1, 2}, Vec2{3, 4}));
    EXPECT_EQ(model.materials[0].maps[NormalMap].uv_set, 0);
    EXPECT_EQ(model.materials[0].maps[EmissiveMap].image, none);
    EXPECT_THAT(model.problems.at(0).message, HasSubstr("UV set 2"));
}

TEST(GltfPrimitives, TheHeaviestFourInfluencesAreKept) {
    GltfWriter gltf;
    gltf.floats("VEC3", 1, {0, 0, 0});
    gltf.accessor(bytes_of<std::uint8_t>({1, 2, 3, 4}), gl_unsigned_byte, "VEC4", 1);
    gltf.floats("VEC4", 1, {0.05F, 0.2F, 0.05F, 0.2F});
    gltf.accessor(bytes_of<std::uint16_t>({500, 6, 7, 8}), gl_unsigned_short, "VEC4", 1);
    gltf.floats("VEC4", 1, {0.2F, 0.1F, 0.2F, 0});
    const SkinVertex skin = gltf.read_primitive(R"("mode": 0, "attributes": {"POSITION": 1,
        "JOINTS_0": 2, "WEIGHTS_0": 3, "JOINTS_1": 4, "WEIGHTS_1": 5})")
                                .skin.at(0);
    EXPECT_THAT(skin.joints, testing::UnorderedElementsAre(2, 4, 500, 7));
    EXPECT_THAT(skin.weights, testing::Each(testing::AnyOf(16383, 16384)));
}

} // namespace
} // namespace karat::model
