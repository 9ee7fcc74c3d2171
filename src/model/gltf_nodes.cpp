// Nodes, and the skins, cameras and lights that they carry.
#include "model/gltf_accessors.hpp"
#include "model/vectors.hpp"

#include <fmt/format.h>

#include <bit>
#include <cfloat>

namespace karat::model {

namespace {

using Axes = std::array<Vector, 3>;

/// `axes` are square to each other and right-handed.
Quat rotation_of(const Axes& axes) {
    const auto& [x, y, z] = axes;
    // Each form is the quaternion times one of its own parts. The largest loses the least.
    if (x.x + y.y + z.z > 0) {
        return unit_rotation(y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z);
    }
    if (x.x >= y.y && x.x >= z.z) {
        return unit_rotation(1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y);
    }
    if (y.y >= z.z) {
        return unit_rotation(x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z);
    }
    return unit_rotation(z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x);
}

/// Gives a direction to each axis that a scale of zero has erased.
void complete_axes(Axes& axes) {
    if (axes == Axes{}) {
        axes[0] = {1, 0, 0};
    }
    for (std::size_t index = 0; index < 3; ++index) {
        const Vector next = axes[(index + 1) % 3];
        const Vector last = axes[(index + 2) % 3];
        if (axes[index] == Vector{}) {
            const Vector square = unit(cross(next, last));
            axes[index] = square == Vector{} ? perpendicular(unit(next + last)) : square;
        }
    }
}

Transform3D decompose(const std::vector<double>& matrix) {
    Axes axes;
    std::array<float, 3> scale{};
    for (std::size_t index = 0; index < 3; ++index) {
        const Vector column{matrix[4 * index], matrix[4 * index + 1], matrix[4 * index + 2]};
        scale[index] = static_cast<float>(std::min<double>(length(column), FLT_MAX));
        axes[index] = unit(column);
    }
    complete_axes(axes);
    if (dot(cross(axes[0], axes[1]), axes[2]) < 0) {
        scale[0] = -scale[0];
        axes[0] = axes[0] * -1;
    }
    const Vec3 at = narrow({matrix[12], matrix[13], matrix[14]});
    return {at.x, at.y, at.z, rotation_of(axes), scale[0], scale[1], scale[2]};
}

Vec3 vec3_or(const std::vector<double>& numbers, Vec3 fallback) {
    return numbers.empty() ? fallback : narrow({numbers[0], numbers[1], numbers[2]});
}

Transform3D transform_of(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        return decompose(node.matrix);
    }
    const Vec3 at = vec3_or(node.translation, {});
    const Vec3 scale = vec3_or(node.scale, {1, 1, 1});
    const std::vector<double>& turn = node.rotation;
    const Quat rotation = turn.empty() ? Quat{} : unit_rotation(turn[0], turn[1], turn[2], turn[3]);
    return {at.x, at.y, at.z, rotation, scale.x, scale.y, scale.z};
}

Camera read_camera(const tinygltf::Camera& source, Node json) {
    Camera camera{.orthographic = source.type == "orthographic"};
    if (camera.orthographic) {
        camera.height =
            static_cast<float>(std::min<double>(2 * std::abs(source.orthographic.ymag), FLT_MAX));
        camera.z_near = static_cast<float>(source.orthographic.znear);
        camera.z_far = static_cast<float>(source.orthographic.zfar);
    } else {
        camera.field_of_view = static_cast<float>(source.perspective.yfov);
        camera.z_near = static_cast<float>(source.perspective.znear);
        camera.z_far = static_cast<float>(source.perspective.zfar);
    }
    if (camera.height == 0 || camera.field_of_view <= 0 || camera.field_of_view >= math::pi) {
        json.fail("has a field of view that shows nothing");
    }
    if ((!camera.orthographic && camera.z_near <= 0) ||
        (camera.z_far != 0 && camera.z_far <= camera.z_near)) {
        json.fail("has a `znear` that is not between 0 and its `zfar`");
    }
    return camera;
}

Light read_light(const tinygltf::Light& source, Node json) {
    constexpr std::array<std::string_view, 3> types{"directional", "point", "spot"};
    Light light{.type = static_cast<Light::Type>(json["type"].choice(types)),
                .color = vec3_or(source.color, {1, 1, 1}),
                .intensity = static_cast<float>(std::max(source.intensity, 0.0)),
                .range = static_cast<float>(std::max(source.range, 0.0))};
    if (light.type == Light::Type::Spot) {
        const double outer = std::clamp(source.spot.outerConeAngle, 0.0, math::pi / 2);
        light.outer_angle = static_cast<float>(outer);
        light.inner_angle = static_cast<float>(std::clamp(source.spot.innerConeAngle, 0.0, outer));
    }
    return light;
}

Skeleton read_skin(GltfFile& file, const tinygltf::Skin& source, Node json) {
    if (source.joints.empty()) {
        json.fail("has no joints");
    }
    file.reading.limit(source.joints.size(), max_joints, "joints in a skin");
    Skeleton skin{source.joints, std::vector<Mat4>(source.joints.size())};
    if (source.inverseBindMatrices == none) {
        return skin;
    }
    const std::vector<float> numbers =
        read_floats(file, source.inverseBindMatrices, {TINYGLTF_TYPE_MAT4});
    std::array<float, 16> matrix{};
    if (numbers.size() < skin.joints.size() * matrix.size()) {
        json.fail("has fewer inverse bind matrices than joints");
    }
    for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
        std::copy_n(&numbers[joint * matrix.size()], matrix.size(), matrix.begin());
        skin.inverse_binds[joint] = std::bit_cast<Mat4>(matrix);
    }
    return skin;
}

/// How many joints a skin must have to move a mesh. 0 if the mesh has no influences.
std::size_t joints_needed(const Mesh& mesh) {
    std::size_t needed = 0;
    for (const Primitive& primitive : mesh.primitives) {
        for (const SkinVertex& vertex : primitive.skin) {
            needed = std::max<std::size_t>(needed, std::ranges::max(vertex.joints) + 1);
        }
    }
    return needed;
}

SceneNode read_node(const Model& model, const tinygltf::Node& source, Node json,
                    std::span<const std::size_t> joints_by_mesh) {
    SceneNode node{.name = source.name,
                   .transform = transform_of(source),
                   .mesh = source.mesh,
                   .camera = source.camera};
    if (const Node light = json["extensions"][lights_extension]["light"]) {
        node.light = index_into(light, model.lights.size(), "lights");
    }
    if (node.mesh == none) {
        return node;
    }
    node.weights = model.meshes[node.mesh].weights;
    std::copy_n(source.weights.begin(), std::min(source.weights.size(), node.weights.size()),
                node.weights.begin());
    if (const std::size_t needed = joints_by_mesh[node.mesh]; source.skin != none && needed > 0) {
        node.skin = source.skin;
        if (const std::size_t count = model.skins[node.skin].joints.size(); needed > count) {
            json.fail(fmt::format("has a mesh that names joint {}, past the {} of its skin",
                                  needed - 1, count));
        }
    }
    return node;
}

} // namespace

Quat unit_rotation(double x, double y, double z, double w) {
    const double size = std::sqrt(x * x + y * y + z * z + w * w);
    if (size == 0) {
        return {};
    }
    return {static_cast<float>(x / size), static_cast<float>(y / size),
            static_cast<float>(z / size), static_cast<float>(w / size)};
}

void read_gltf_nodes(GltfFile& file) {
    const tinygltf::Model& parsed = file.parsed;
    const Node root = file.root();
    Model& model = file.reading.model;
    for (std::size_t index = 0; index < parsed.cameras.size(); ++index) {
        model.cameras.push_back(read_camera(parsed.cameras[index], root["cameras"][index]));
    }
    for (std::size_t index = 0; index < parsed.lights.size(); ++index) {
        model.lights.push_back(read_light(parsed.lights[index],
                                          root["extensions"][lights_extension]["lights"][index]));
    }
    for (std::size_t index = 0; index < parsed.skins.size(); ++index) {
        model.skins.push_back(read_skin(file, parsed.skins[index], root["skins"][index]));
    }
    std::vector<std::size_t> joints_by_mesh(model.meshes.size());
    std::ranges::transform(model.meshes, joints_by_mesh.begin(), joints_needed);
    for (std::size_t index = 0; index < parsed.nodes.size(); ++index) {
        model.nodes.push_back(
            read_node(model, parsed.nodes[index], root["nodes"][index], joints_by_mesh));
    }
    name_uniquely(model.nodes, "node_");
}

} // namespace karat::model
