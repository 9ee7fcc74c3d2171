// A model as its file gives it, checked and ready for the GPU. Every index in it is in range, and
// every number is finite.
#pragma once

#include "assets/loader.hpp"
#include "model/mesh_data.hpp"

#include <karat/image.hpp>
#include <karat/math.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/transform.hpp>

#include <array>
#include <string>
#include <vector>

namespace karat::model {

/// Stands for an index that is absent.
constexpr std::int32_t none = -1;
constexpr std::size_t max_joints = 1024;
constexpr std::size_t max_nodes = std::size_t{1} << 20U;
constexpr std::size_t max_node_depth = 4096;
/// For all that one file unpacks to.
constexpr std::uint64_t max_model_bytes = std::uint64_t{2} << 30U;

struct Mesh {
    std::string name;
    /// Each has as many morph targets as there are `weights`.
    std::vector<Primitive> primitives;
    std::vector<float> weights;
};

/// An image with its sampler.
struct Map {
    std::int32_t image = none;
    Filter filter = Filter::Linear;
    bool mipmaps = true;
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    std::uint32_t uv_set = 0; ///< 0 or 1.
    /// The rows of the matrix that takes (u, v, 1) to where the image is read.
    Vec3 to_u{1, 0, 0};
    Vec3 to_v{0, 1, 0};
};

enum class Lighting : std::uint8_t { Physical, BlinnPhong, Unlit };
enum class Coverage : std::uint8_t { Opaque, Mask, Blend };
/// Indexes a material's maps. The channels of each are as in glTF.
enum MapSlot : std::uint8_t { ColorMap, MetalRoughMap, NormalMap, OcclusionMap, EmissiveMap };
constexpr std::size_t map_count = 5;

/// Colours are linear. The defaults are those of glTF.
struct Material {
    std::string name;
    Lighting lighting = Lighting::Physical;
    Vec4 color{1, 1, 1, 1};
    float metallic = 1;
    float roughness = 1;
    Vec3 emissive; ///< Times its strength.
    Vec3 specular; ///< For Blinn-Phong.
    float shininess = 32;
    float normal_scale = 1;
    float occlusion_strength = 1;
    Coverage coverage = Coverage::Opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    std::array<Map, map_count> maps;
};

struct Camera {
    bool orthographic = false;
    float field_of_view = 1; ///< Radians, from top to bottom.
    float height = 1;        ///< Metres that an orthographic one shows.
    float z_near = 0.1F;
    float z_far = 0; ///< 0 if the file gives none.
};

struct Light {
    enum class Type : std::uint8_t { Directional, Point, Spot };

    Type type = Type::Point;
    Vec3 color{1, 1, 1};
    float intensity = 1;
    float range = 0; ///< 0 if the file gives none.
    float inner_angle = 0;
    float outer_angle = 0;
};

struct SceneNode {
    /// Never empty, and unique in its model, since clips find their targets by name.
    std::string name;
    /// It may come before or after its children. There are no cycles.
    std::int32_t parent = none;
    Transform3D transform;
    std::int32_t mesh = none;
    /// If there is one, so is a mesh, and that names no joint past the skin's.
    std::int32_t skin = none;
    std::int32_t camera = none;
    std::int32_t light = none;
    /// One for each morph target of its mesh.
    std::vector<float> weights;
};

struct Skeleton {
    std::vector<std::int32_t> joints; ///< Nodes.
    std::vector<Mat4> inverse_binds;  ///< One for each joint.
};

struct Motion {
    enum class Property : std::uint8_t { Translation, Rotation, Scale, Weights };
    enum class Interpolation : std::uint8_t { Linear, Step, Cubic };

    std::int32_t node = 0;
    Property property = Property::Translation;
    Interpolation interpolation = Interpolation::Linear;
    /// Numbers in a value: 3, 4, or the node's morph targets.
    std::uint32_t width = 3;
    /// Seconds. There is at least one, none is negative, and none is less than the one before.
    std::vector<float> times;
    /// A value for each time. A cubic one has three: the slope in, the value and the slope out.
    std::vector<float> values;
};

struct AnimationClip {
    /// Never empty, and unique in its model. One that the file does not name has its index.
    std::string name;
    std::vector<Motion> motions;
    float seconds = 0;
};

struct Scene {
    std::string name;
    /// Every node in it, each after its parent.
    std::vector<std::int32_t> nodes;
};

struct Model {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    /// With straight alpha. One that is unused, or could not be read, has no pixels.
    std::vector<Image> images;
    std::vector<SceneNode> nodes;
    std::vector<Skeleton> skins;
    std::vector<Camera> cameras;
    std::vector<Light> lights;
    std::vector<AnimationClip> animations;
    /// At least one.
    std::vector<Scene> scenes;
    std::size_t default_scene = 0;
    /// What went wrong without making it useless, such as a missing image or MTL file.
    std::vector<ErrorInfo> problems;
    /// What `karat inspect` prints.
    std::vector<Fact> facts;
};

// Each of these may run on any thread, and throws an error that names the file and the cause.
Model read_gltf(LoadContext& context);
Model read_obj(LoadContext& context);

/// A model of one node and one mesh, with its facts.
Model model_of(Primitive primitive);

/// Around a scene at rest, with skins and morph weights applied. Zero if nothing is in it.
Box scene_bounds(const Model& model, const Scene& scene);

} // namespace karat::model
