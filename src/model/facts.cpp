#include "model/facts.hpp"

#include <algorithm>

namespace karat::model {

namespace {

std::int64_t triangles_of(const Mesh& mesh) {
    std::int64_t triangles = 0;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.elements == Elements::Triangles) {
            triangles += primitive.levels.front().count / 3;
        }
    }
    return triangles;
}

std::vector<double> numbers_of(Vec3 point) {
    return {point.x, point.y, point.z};
}

} // namespace

std::vector<Fact> facts_of(const Model& model) {
    std::int64_t mesh_triangles = 0;
    std::size_t morph_targets = 0;
    for (const Mesh& mesh : model.meshes) {
        mesh_triangles += triangles_of(mesh);
        morph_targets = std::max(morph_targets, mesh.weights.size());
    }
    const Scene& scene = model.scenes[model.default_scene];
    std::int64_t scene_triangles = 0;
    for (const std::int32_t node : scene.nodes) {
        if (const std::int32_t mesh = model.nodes[node].mesh; mesh != none) {
            scene_triangles += triangles_of(model.meshes[mesh]);
        }
    }
    std::int64_t joints = 0;
    for (const Skeleton& skin : model.skins) {
        joints += std::ssize(skin.joints);
    }
    double longest = 0;
    for (const AnimationClip& clip : model.animations) {
        longest = std::max<double>(longest, clip.seconds);
    }
    const Box bounds = scene_bounds(model, scene);
    const auto count = [](std::size_t size) { return static_cast<std::int64_t>(size); };
    return {{"mesh_triangles", mesh_triangles},
            {"scene_triangles", scene_triangles},
            {"meshes", count(model.meshes.size())},
            {"nodes", count(model.nodes.size())},
            {"materials", count(model.materials.size())},
            {"joints", joints},
            {"morph_targets", count(morph_targets)},
            {"animations", count(model.animations.size())},
            {"longest_animation_s", longest},
            {"bounds_min", numbers_of(bounds.low)},
            {"bounds_max", numbers_of(bounds.high)}};
}

Model model_of(Primitive primitive) {
    const std::vector<float> weights(primitive.morphs.size() / primitive.vertices.size());
    primitive.material = none;
    Model model;
    model.meshes.push_back({.name = "mesh", .weights = weights});
    model.meshes.front().primitives.push_back(std::move(primitive));
    model.nodes.push_back({.name = "mesh", .mesh = 0, .weights = weights});
    model.scenes.push_back({.nodes = {0}});
    model.facts = facts_of(model);
    return model;
}

} // namespace karat::model
