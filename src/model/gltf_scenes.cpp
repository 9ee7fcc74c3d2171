// How nodes hang together, and which of them are in each scene.
#include "model/gltf.hpp"

#include <algorithm>
#include <set>

namespace karat::model {

namespace {

void link_parents(GltfFile& file) {
    std::vector<SceneNode>& nodes = file.reading.model.nodes;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const int child : file.parsed.nodes[index].children) {
            if (nodes[child].parent != none) {
                file.root()["nodes"][static_cast<std::size_t>(child)].fail(
                    "is a child twice over, or part of a cycle");
            }
            nodes[child].parent = static_cast<std::int32_t>(index);
        }
    }
}

/// Adds a node that has no parent and all below it, each after its parent.
void add_tree(const GltfFile& file, std::int32_t top, std::vector<std::int32_t>& nodes) {
    struct Visit {
        std::int32_t node;
        std::size_t depth;
    };
    std::vector<Visit> waiting{{top, 1}};
    while (!waiting.empty()) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        file.reading.limit(visit.depth, max_node_depth, "or more levels of nodes");
        nodes.push_back(visit.node);
        const std::vector<int>& children = file.parsed.nodes[visit.node].children;
        for (std::size_t left = children.size(); left > 0; --left) {
            waiting.push_back({children[left - 1], visit.depth + 1});
        }
    }
}

/// A scene's nodes are copied when it is placed, and a few nodes can repeat a great many
/// primitives.
void reserve_for_scene(Reading& reading, const Scene& scene) {
    const Model& model = reading.model;
    reading.reserve(scene.nodes.size(), sizeof(Mat4));
    for (const std::int32_t index : scene.nodes) {
        if (const SceneNode& node = model.nodes[index]; node.mesh != none) {
            const std::size_t joints = node.skin == none ? 1 : model.skins[node.skin].joints.size();
            reading.reserve(model.meshes[node.mesh].primitives.size(), joints * sizeof(Mat4));
        }
    }
}

} // namespace

void read_gltf_scenes(GltfFile& file) {
    Model& model = file.reading.model;
    link_parents(file);

    Scene everything;
    std::vector<std::int32_t> tops(model.nodes.size(), none);
    for (std::int32_t index = 0; index < std::ssize(model.nodes); ++index) {
        if (model.nodes[index].parent == none) {
            add_tree(file, index, everything.nodes);
        }
    }
    for (const std::int32_t index : everything.nodes) {
        const std::int32_t parent = model.nodes[index].parent;
        tops[index] = parent == none ? index : tops[parent];
    }
    if (const auto lost = std::ranges::find(tops, none); lost != tops.end()) {
        file.root()["nodes"][static_cast<std::size_t>(lost - tops.begin())].fail(
            "is in a cycle of nodes, or hangs from one");
    }

    for (const tinygltf::Scene& source : file.parsed.scenes) {
        Scene& scene = model.scenes.emplace_back(Scene{.name = source.name});
        // Some exporters list children too.
        std::set<std::int32_t> added;
        for (const int node : source.nodes) {
            if (added.insert(tops[node]).second) {
                add_tree(file, tops[node], scene.nodes);
            }
        }
        reserve_for_scene(file.reading, scene);
    }
    if (model.scenes.empty()) {
        reserve_for_scene(file.reading, model.scenes.emplace_back(std::move(everything)));
    }
    model.default_scene = static_cast<std::size_t>(std::max(file.parsed.defaultScene, 0));
}

} // namespace karat::model
