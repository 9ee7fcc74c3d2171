#include "model/rig.hpp"

#include <random>

namespace karat::model {
namespace {

testing::AssertionResult is_refused(GltfWriter& gltf, std::string_view members,
                                    std::string_view cause, ErrorCode code = ErrorCode::BadFormat) {
    return fails_with([&] { gltf.read(members); }, code, {"model.gltf", cause});
}

std::string mesh_with(std::string_view members) {
    return fmt::format(R"("meshes": [{{"primitives": [{{{}}}]}}])", members);
}

TEST(MalformedGltf, BadStructureNamesItsPlace) {
    GltfWriter gltf;
    for (const auto& [members, cause] : {
             std::pair{R"("nodes": [{"children": [1]}, {"children": [0]}])", "cycle"},
             {R"("nodes": [{"children": [0]}])", "cycle"},
             {R"("nodes": [{"children": [2]}, {"children": [2]}, {}])", "child twice"},
             {R"("nodes": [{"mesh": 0}])", "`nodes[0].mesh` is 0, but there are 0 meshes"},
             {R"("nodes": [{"children": [4294967296]}])", "is 4294967296"},
             {R"("nodes": [{"translation": [0, null, 0]}])", "translation"},
             {R"("nodes": [{"scale": [1, 1e39, 1]}])", "too large"},
             {R"("nodes": [{"matrix": [1]}])", "16 numbers"},
             {R"("nodes": {"a": {}})", "nodes"},
             {R"("scene": 2, "scenes": [{}])", "`scene` is 2"},
             {R"("skins": [{"joints": []}])", "no joints"},
             {R"("cameras": [{"type": "fisheye"}])", "fisheye"},
             {R"("materials": [{"normalTexture": {"index": 0}}])", "0 textures"},
             {R"("meshes": [{"primitives": [{}]}])", "attributes"},
             {R"("nodes": [)", "not valid JSON"},
         }) {
        EXPECT_TRUE(is_refused(gltf, members, cause)) << members;
    }
    EXPECT_TRUE(is_refused(gltf, R"("extensionsRequired": ["EXT_meshopt_compression"])",
                           "EXT_meshopt_compression", ErrorCode::Unsupported));
}

TEST(MalformedGltf, BadGeometryNamesItsCause) {
    GltfWriter gltf;
    gltf.accessor(bytes_of<std::uint8_t>({0, 1, 3}), gl_unsigned_byte, "SCALAR", 3);
    gltf.floats("VEC3", 1, {0, NAN, 0});
    gltf.floats("VEC2", 1, {0, 0});
    gltf.accessor(R"("componentType": 5126, "type": "VEC3", "count": 3, "sparse": {"count": 3,
        "values": {"bufferView": 0}, "indices": {"bufferView": 1, "componentType": 5121}})");
    for (const auto& [members, cause] : {
             std::pair{R"("attributes": {"POSITION": 0}, "indices": 1)", "index 3 is past the 3"},
             {R"("attributes": {"POSITION": 0}, "indices": 0)", "not unsigned integers"},
             {R"("attributes": {"POSITION": 0}, "mode": 7)", "mode"},
             {R"("attributes": {"POSITION": 2})", "NaN"},
             {R"("attributes": {"POSITION": 3})", "VEC2"},
             {R"("attributes": {"POSITION": 4})", "sparse index 3"},
             {R"("attributes": {"POSITION": 0, "TEXCOORD_0": 3})", "1 elements for 3"},
             {R"("attributes": {"POSITION": 0}, "extensions": {"KHR_draco_mesh_compression":
                 {"bufferView": 0, "attributes": {"POSITION": 0}}})",
              "Draco"},
         }) {
        EXPECT_TRUE(is_refused(gltf, mesh_with(members), cause)) << members;
    }
    gltf.accessor(Bytes(35), gl_float, "VEC3", 3);
    EXPECT_TRUE(is_refused(gltf, triangle_mesh, "`accessors[5]` runs past the end"));
    gltf.buffer.resize(8);
    EXPECT_TRUE(is_refused(gltf, triangle_mesh, "`bufferViews[0]` runs past the end"));
}

TEST(MalformedGltf, BadSkinsAndAnimationsAreRefused) {
    GltfWriter gltf;
    gltf.floats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    gltf.floats("SCALAR", 3, {0, 2, 1});
    gltf.floats("SCALAR", 2, {0, 1});
    EXPECT_TRUE(
        is_refused(gltf,
                   mesh_with(R"("attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 1})") +
                       R"(, "nodes": [{"mesh": 0, "skin": 0}], "skins": [{"joints": [0]}])",
                   "names joint 1"));
    const auto clip = [](int times) {
        return fmt::format(
            R"("nodes": [{{}}], "animations": [{{"samplers": [{{"input": {}, "output": 0}}],
            "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "scale"}}}}]}}])",
            times);
    };
    EXPECT_TRUE(is_refused(gltf, clip(2), "go backward"));
    EXPECT_TRUE(is_refused(gltf, clip(3), "2 times need 6"));
}

TEST(MalformedGltf, LimitsAreStated) {
    GltfWriter gltf;
    std::string chain = R"("nodes": [)";
    for (std::size_t node = 1; node <= max_node_depth; ++node) {
        chain += fmt::format(R"({{"children": [{}]}}, )", node);
    }
    EXPECT_TRUE(is_refused(gltf, chain + "{}]", "limit is 4096", ErrorCode::LimitExceeded));
    EXPECT_TRUE(is_refused(gltf, R"("extras": )" + std::string(100'000, '['), "200",
                           ErrorCode::LimitExceeded));
    gltf.accessor(R"("componentType": 5126, "type": "MAT4", "count": 100000000)");
    EXPECT_TRUE(is_refused(gltf,
                           R"("nodes": [{}], "skins": [{"joints": [0], "inverseBindMatrices": 1}])",
                           "2 GiB", ErrorCode::LimitExceeded));
    gltf.accessor(R"("componentType": 5126, "type": "VEC3", "count": 2000000000)");
    EXPECT_TRUE(is_refused(gltf, triangle_mesh, "2000000000 elements", ErrorCode::LimitExceeded));
}

TEST(MalformedGltf, AMissingOrShortFileIsRefused) {
    GltfWriter gltf;
    const Bytes whole = gltf.glb(triangle_mesh);
    for (std::size_t size = 4; size < whole.size(); ++size) {
        gltf.files.add_file("a.glb", std::span(whole).first(size));
        ASSERT_TRUE(fails_with([&] { load(gltf.files, "a.glb"); }, ErrorCode::BadFormat,
                               {"a.glb", "truncated"}));
    }
    gltf.files.add_text_file("a.gltf", gltf.json(triangle_mesh, "b.bin"));
    const auto read = [&] { load(gltf.files, "a.gltf"); };
    EXPECT_TRUE(fails_with(read, ErrorCode::NotFound, {"a.gltf", "b.bin"}));
    gltf.files.add_text_file("b.bin", "short");
    EXPECT_TRUE(fails_with(read, ErrorCode::BadFormat, {"a.gltf", "b.bin has 5 of its 36"}));
}

/// Changes a few bytes of `path` at a time, and expects `model` to be sound or refused.
void expect_to_survive_damage(FileSystem& files, const std::string& path,
                              const std::string& model) {
    const Bytes original = files.read(path);
    std::mt19937 random(1);
    int read = 0;
    constexpr int rounds = 1500;
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        Bytes damaged = original;
        for (std::size_t changes = 1 + random() % 3; changes > 0;) {
            std::byte& byte = damaged[random() % damaged.size()];
            // Mostly digits for digits, which gets past the syntax.
            if (std::isdigit(std::to_integer<int>(byte)) != 0) {
                byte = static_cast<std::byte>('0' + random() % 10);
                --changes;
            } else if (random() % 32 == 0) {
                byte = static_cast<std::byte>(random());
                --changes;
            }
        }
        files.add_file(path, damaged);
        try {
            load(files, model);
            ++read;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), HasSubstr(model)) << "in round " << round;
        }
    }
    EXPECT_GT(read, rounds / 20);
    files.add_file(path, original);
}

TEST(DamagedModels, GltfIsSoundOrRefused) {
    GltfWriter gltf;
    gltf.accessor(bytes_of<std::uint8_t>({0, 1, 2}), gl_unsigned_byte, "SCALAR", 3);
    gltf.floats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    gltf.floats("SCALAR", 3, {0, 1, 2});
    gltf.floats("VEC2", 3, {0, 0, 1, 0, 0, 1});
    gltf.accessor(R"("componentType": 5126, "type": "VEC3", "count": 3, "sparse": {"count": 3,
        "values": {"bufferView": 0}, "indices": {"bufferView": 1, "componentType": 5121}})");
    gltf.view(png_of({{1, 2, 3}}));
    gltf.files.add_file("a.glb", gltf.glb(R"("scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1, 2]}, {"mesh": 0, "skin": 0}, {"rotation": [0, 1, 0, 1]}],
        "skins": [{"joints": [0, 2]}], "images": [{"bufferView": 5}], "textures": [{"source": 0}],
        "materials": [{"normalTexture": {"index": 0, "texCoord": 0}}],
        "meshes": [{"primitives": [{"mode": 4, "indices": 1, "material": 0,
            "attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 2, "TEXCOORD_0": 4},
            "targets": [{"POSITION": 5}]}]}],
        "animations": [{"samplers": [{"input": 3, "output": 3}],
            "channels": [{"sampler": 0, "target": {"node": 1, "path": "weights"}}]}])"));
    expect_to_survive_damage(gltf.files, "a.glb", "a.glb");
}

TEST(DamagedModels, ObjIsSoundOrRefused) {
    FileSystem files;
    files.add_file("a.png", png_of({{1, 2, 3}}));
    files.add_text_file("a.mtl",
                        "newmtl m1\nKd 1 0 1e2\nKe 1e30\nPr 0.5\nmap_Kd -s 1 2 -o 3 a.png\n"
                        "bump -bm 2 a.png\nmap_d a.png\nmap_Pm a.png\n");
    files.add_text_file("a.obj",
                        "mtllib a.mtl\nv 0 0 0 1 1 1\nv 4 0 1e10\nv 1 1 0\nv 0 4 0\nv 0 2 2\n"
                        "vt 0 1\nvt 1 0\nvn 0 0 1\no a\nusemtl m1\ns 1\n"
                        "f 1/1 2/2 3/1 4/2 5/1\ng b\nf -1//1 -2//1 -3//1\nl 1 2 3\np 4\n");
    expect_to_survive_damage(files, "a.obj", "a.obj");
    expect_to_survive_damage(files, "a.mtl", "a.obj");
}

} // namespace
} // namespace karat::model
