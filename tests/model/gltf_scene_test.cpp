// Nodes, materials and animations.
#include "model/rig.hpp"

#include <fmt/ranges.h>

namespace karat::model {
namespace {

TEST(GltfNodes, AMatrixBecomesTheSameTransform) {
    for (const Vec3 scale : {Vec3{1, 2, 3}, {1, -2, 3}, {-1, -1, -1}, {0, 2, 1}, {0, 0, 1}, {}}) {
        for (const Vec3 axis : {Vec3{1, 0.1F, 0}, {0, 1, 0.2F}, {0.3F, 0, 1}}) {
            for (const float angle : {0.5F, 3.1F}) {
                const Mat4 matrix =
                    math::mat4_compose({4, 5, 6}, math::quat_from_axis_angle(axis, angle), scale);
                const Transform3D at =
                    GltfWriter()
                        .read(fmt::format(R"("nodes": [{{"matrix": {}}}])",
                                          std::bit_cast<std::array<float, 16>>(matrix)))
                        .nodes[0]
                        .transform;
                const Mat4 again = math::mat4_compose({at.x, at.y, at.z}, at.rotation,
                                                      {at.scale_x, at.scale_y, at.scale_z});
                EXPECT_TRUE(is_near(math::transform_point(again, {1, 3, 7}),
                                    math::transform_point(matrix, {1, 3, 7})));
            }
        }
    }
}

TEST(GltfNodes, NamesAreUniqueAndParentsComeFirst) {
    const Model model = GltfWriter().read(R"("scene": 1, "scenes": [{}, {"nodes": [2, 0]}],
        "nodes": [{"name": "a"}, {"name": "a", "children": [0]}, {"children": [1]},
                  {"name": "a_2"}],
        "animations": [{"name": "1"}, {}, {}])");
    EXPECT_EQ(model.default_scene, 1);
    EXPECT_THAT(model.scenes[1].nodes, ElementsAre(2, 1, 0));
    EXPECT_EQ(model.nodes[0].name, "a");
    EXPECT_EQ(model.nodes[1].name, "a_3");
    EXPECT_EQ(model.nodes[2].name, "node_2");
    EXPECT_EQ(model.animations[1].name, "1_2");
    EXPECT_EQ(model.animations[2].name, "2");
    EXPECT_THAT(fact(model, "bounds_max"), ElementsAre(0, 0, 0));
}

TEST(GltfNodes, BoundsApplyParentsMorphsAndSkins) {
    GltfWriter gltf;
    gltf.accessor(Bytes(12), gl_unsigned_byte, "VEC4", 3);
    gltf.floats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    gltf.floats("MAT4", 1, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1});
    const Model model = gltf.read(R"("meshes": [{"weights": [1], "primitives": [{
            "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2},
            "targets": [{"POSITION": 0}]}]}],
        "skins": [{"joints": [3], "inverseBindMatrices": 3}],
        "nodes": [{"children": [1], "translation": [10, 0, 0], "scale": [-1, 1, 1]}, {"mesh": 0},
                  {"mesh": 0, "skin": 0, "weights": [2], "translation": [99, 0, 0]},
                  {"translation": [0, 0, 5]}],
        "scenes": [{"nodes": [0]}, {"nodes": [2]}])");
    EXPECT_THAT(fact(model, "bounds_min"), ElementsAre(8, 0, 0));
    EXPECT_THAT(fact(model, "bounds_max"), ElementsAre(10, 2, 0));
    EXPECT_EQ(scene_bounds(model, model.scenes[1]).high, (Vec3{3, 3, 4}));
}

TEST(GltfNodes, BoundsReachTheLastOfVeryManyCopies) {
    MeshArrays plane = plane_arrays({2, 2}, 100);
    plane.makes_levels = false;
    Model model = model_of(build_primitive(plane));
    for (std::int32_t copy = 1; copy <= 1700; ++copy) {
        model.nodes.push_back({.transform = {.y = static_cast<float>(copy)}, .mesh = 0});
        model.scenes[0].nodes.push_back(copy);
    }
    EXPECT_THAT(scene_bounds(model, model.scenes[0]),
                testing::FieldsAre(Vec3{-1, 0, -1}, Vec3{1, 1700, 1}));
}

TEST(GltfNodes, CarryCamerasAndLights) {
    const Model model = GltfWriter().read(R"("extensionsRequired": ["KHR_lights_punctual"],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 2}},
            {"type": "orthographic",
             "orthographic": {"xmag": 1, "ymag": 3, "znear": 0, "zfar": 9}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "directional"},
            {"type": "spot", "color": [1, 0, 0.5], "intensity": 40, "range": 7,
             "spot": {"innerConeAngle": 0.25, "outerConeAngle": 0.5}}]}},
        "nodes": [{"camera": 1, "extensions": {"KHR_lights_punctual": {"light": 1}}}])");
    EXPECT_THAT(model.cameras[0], testing::FieldsAre(false, 0.5F, 1, 2, 0));
    EXPECT_THAT(model.cameras[1], testing::FieldsAre(true, 1, 6, 0, 9));
    EXPECT_EQ(model.lights[0].type, Light::Type::Directional);
    EXPECT_THAT(model.lights[1],
                testing::FieldsAre(Light::Type::Spot, Vec3{1, 0, 0.5F}, 40, 7, 0.25F, 0.5F));
    EXPECT_EQ(model.nodes[0].camera, 1);
    EXPECT_EQ(model.nodes[0].light, 1);
}

TEST(GltfMaterials, HaveTheirFactorsSamplersAndExtensions) {
    GltfWriter gltf;
    gltf.view(png_of({{1, 2, 3, 4}}));
    const Model model = gltf.read(R"("images": [{"uri": "unused.png"}, {"bufferView": 1}],
        "samplers": [{"magFilter": 9728, "minFilter": 9729, "wrapS": 33071, "wrapT": 33648}],
        "textures": [{"source": 1, "sampler": 0}, {"source": 1}],
        "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
            "emissiveFactor": [1, 0.5, 0], "occlusionTexture": {"index": 1, "strength": 0.5},
            "normalTexture": {"index": 1, "scale": 2},
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
            "pbrMetallicRoughness": {"baseColorFactor": [0, 0.5, 1, 0.25], "metallicFactor": 0,
                "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {
                    "offset": [5, 6], "scale": [2, 3], "rotation": 1.5707963, "texCoord": 3}}}}},
            {"alphaMode": "BLEND", "extensions": {"KHR_materials_unlit": {}}}])");
    const Material& material = model.materials[0];
    EXPECT_THAT(material, testing::FieldsAre("", Lighting::Physical, Vec4{0, 0.5F, 1, 0.25F}, 0, 1,
                                             Vec3{4, 2, 0}, Vec3{}, 32, 2, 0.5F, Coverage::Mask,
                                             0.25F, true, testing::_));
    EXPECT_THAT(material.maps[ColorMap],
                testing::FieldsAre(1, Filter::Nearest, false, Wrap::Clamp, Wrap::Mirror, 1,
                                   testing::_, testing::_));
    EXPECT_TRUE(is_near(material.maps[ColorMap].to_u, {0, 3, 5}));
    EXPECT_TRUE(is_near(material.maps[ColorMap].to_v, {-2, 0, 6}));
    EXPECT_TRUE(material.maps[NormalMap].mipmaps);
    EXPECT_EQ(material.maps[EmissiveMap].image, none);
    EXPECT_EQ(model.materials[1].lighting, Lighting::Unlit);
    EXPECT_EQ(model.materials[1].coverage, Coverage::Blend);
    EXPECT_THAT(model.images[1].pixels, ElementsAre(Color{1, 2, 3, 4}));
    EXPECT_TRUE(model.problems.empty());
}

TEST(GltfMaterials, AMissingOrBrokenImageIsAProblem) {
    GltfWriter gltf;
    gltf.files.add_text_file("art/broken.png", "not a picture");
    const Model model = gltf.read(R"("images": [{"uri": "lost.png"}, {"uri": "broken.png"}],
        "textures": [{"source": 0}, {"source": 1}],
        "materials": [{"normalTexture": {"index": 0}, "emissiveTexture": {"index": 1}}])");
    ASSERT_EQ(model.problems.size(), 2);
    EXPECT_EQ(model.problems[0].code, ErrorCode::NotFound);
    EXPECT_THAT(model.problems[0].message, HasSubstr("lost.png"));
    EXPECT_THAT(model.problems[1].message, HasSubstr("broken.png"));
    EXPECT_THAT(model.problems[1].file, HasSubstr("model.gltf"));
    EXPECT_TRUE(model.images[1].pixels.empty());
}

TEST(GltfAnimations, HaveEachInterpolationAndProperty) {
    GltfWriter gltf;
    gltf.floats("SCALAR", 2, {0, 2});
    gltf.accessor(bytes_of<std::int8_t>({0, 0, 0, 127, 0, -64, 0, 0}), gl_byte, "VEC4", 2, true);
    gltf.floats("SCALAR", 1, {3});
    gltf.floats("SCALAR", 4, {0, 1, 1, 0});
    const Model model = gltf.read(R"("nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{}, {}]}]}],
        "animations": [{"samplers": [{"input": 1, "output": 2},
                {"input": 3, "output": 0, "interpolation": "CUBICSPLINE"},
                {"input": 1, "output": 4, "interpolation": "STEP"}],
            "channels": [{"sampler": 0, "target": {"path": "pointer"}},
                {"sampler": 0, "target": {"node": 0, "path": "rotation"}},
                {"sampler": 1, "target": {"node": 0, "path": "scale"}},
                {"sampler": 2, "target": {"node": 0, "path": "weights"}}]}])");
    using enum Motion::Property;
    using enum Motion::Interpolation;
    using testing::FieldsAre;
    EXPECT_EQ(model.animations[0].seconds, 3);
    EXPECT_THAT(model.animations[0].motions,
                ElementsAre(FieldsAre(0, Rotation, Linear, 4, ElementsAre(0, 2),
                                      ElementsAre(0, 0, 0, 1, 0, -1, 0, 0)),
                            FieldsAre(0, Scale, Cubic, 3, ElementsAre(3), testing::SizeIs(9)),
                            FieldsAre(0, Weights, Step, 2, testing::_, ElementsAre(0, 1, 1, 0))));
}

} // namespace
} // namespace karat::model
