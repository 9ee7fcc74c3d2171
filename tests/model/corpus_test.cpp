// Reads files that other programs wrote.
#include "model/rig.hpp"
#include "support/corpus.hpp"

#include <karat/files.hpp>

#include <iterator>
#include <sstream>

namespace karat::model {
namespace {

using test::Row;

class ModelCorpus : public testing::Test {
protected:
    void SetUp() override {
        if (!file_exists("../shared/corpus/gltf/expected.tsv")) {
            GTEST_SKIP() << "../shared/corpus is absent";
        }
        files.mount(absolute_path("../shared/corpus"));
    }

    void expect_answers(const std::string& folder) const {
        const std::vector<Row> rows = test::read_answers("../shared/corpus/" + folder);
        ASSERT_FALSE(rows.empty());
        for (Row row : rows) {
            SCOPED_TRACE(row.at("file"));
            const Model model = load(files, folder + "/" + row.at("file"));
            for (const ErrorInfo& problem : model.problems) {
                ADD_FAILURE() << problem.message;
            }
            for (const char* words : {"file", "required_extensions", "screenshot"}) {
                row.erase(words);
            }
            for (const auto& [name, cell] : row) {
                std::istringstream text(cell);
                const std::vector<double> numbers(std::istream_iterator<double>(text), {});
                EXPECT_THAT(fact(model, name),
                            testing::Pointwise(testing::DoubleNear(1e-4), numbers))
                    << name;
            }
        }
    }

    FileSystem files;
};

TEST_F(ModelCorpus, EveryGltfHasItsCounts) {
    expect_answers("gltf");
}

TEST_F(ModelCorpus, EveryObjHasItsCountsAndBounds) {
    expect_answers("obj");
}

TEST_F(ModelCorpus, CompressedModelsMatchThePlainOnes) {
    for (const auto& [plain, packed] :
         {std::pair{"Box/glTF/Box.gltf", "Box/glTF-Draco/Box.gltf"},
          {"RiggedSimple/glTF-Binary/RiggedSimple.glb",
           "RiggedSimple/glTF-Draco/RiggedSimple.gltf"},
          {"AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb",
           "AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf"}}) {
        const Model expected = load(files, join_path("gltf", plain));
        const Model actual = load(files, join_path("gltf", packed));
        for (const char* name : {"bounds_min", "bounds_max"}) {
            EXPECT_THAT(fact(actual, name),
                        testing::Pointwise(testing::DoubleNear(0.01), fact(expected, name)))
                << packed;
        }
    }
}

TEST_F(ModelCorpus, MadeTangentsAgreeWithBlenders) {
    const Model model =
        load(files, "gltf/NormalTangentMirrorTest/glTF/NormalTangentMirrorTest.gltf");
    const Primitive& given = model.meshes.at(0).primitives.at(0);
    MeshArrays arrays{.indices = given.indices, .makes_levels = false};
    arrays.indices.resize(given.levels[0].count);
    for (const Vertex& vertex : given.vertices) {
        // The second set carries the answer through the reordering.
        arrays.uvs[1].push_back({static_cast<float>(arrays.positions.size()), 0});
        arrays.positions.push_back(vertex.position);
        arrays.normals.push_back(direction_of(vertex.normal));
        arrays.uvs[0].push_back(vertex.uv[0]);
    }
    for (const Vertex& made : build_primitive(arrays).vertices) {
        const Vertex& answer = given.vertices[static_cast<std::size_t>(made.uv[1].x)];
        ASSERT_EQ(made.tangent[3], answer.tangent[3]);
        ASSERT_TRUE(is_near(direction_of(made.tangent), direction_of(answer.tangent), 0.02F));
    }
}

TEST_F(ModelCorpus, TheRingIsCoveredOnce) {
    const Model model = load(files, "obj/assimp/concave_polygon.obj");
    EXPECT_EQ(model.materials.size(), 1);
    for (const Vec3 area : areas_of(model.meshes.at(0).primitives.at(0))) {
        EXPECT_GT(area.x, 0);
    }
}

TEST_F(ModelCorpus, DamagedDracoIsReadOrRefused) {
    const std::string path = "gltf/Box/glTF-Draco/Box.bin";
    const Bytes original = files.read(path);
    int refused = 0;
    for (std::size_t at = 0; at < original.size(); ++at) {
        for (const std::uint8_t flip : {0x01, 0x10, 0xFF}) {
            Bytes damaged = original;
            damaged[at] ^= std::byte{flip};
            files.add_file(path, damaged);
            try {
                load(files, "gltf/Box/glTF-Draco/Box.gltf");
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), HasSubstr("Box.gltf"));
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace karat::model
