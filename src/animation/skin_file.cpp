#include "animation/files.hpp"
#include "render/texture_loader.hpp"

namespace karat {

namespace {

SkinBone read_bone(Node node) {
    node.allow_only({"name", "parent", "joint", "tip", "rotation"});
    const Vec2 joint = node["joint"].vec2();
    return {.name = std::string(node["name"].text()),
            .parent = std::string(node["parent"].text_or("")),
            .joint = joint,
            .reach = node["tip"] ? node["tip"].vec2() - joint : Vec2(),
            .rotation = node["rotation"].real_or(0)};
}

SkinVertex read_vertex(Node node) {
    node.allow_only({"position", "texel", "weights"});
    SkinVertex vertex{.position = node["position"].vec2()};
    if (const Node texel = node["texel"]) {
        vertex.texel_offset = texel.vec2() - vertex.position;
    }
    if (const Node weights = node["weights"]) {
        for (const Node weight : weights.require(ConfigType::Table).children()) {
            vertex.weights.push_back({std::string(weight.key()), weight.real()});
        }
    }
    return vertex;
}

Rect read_grid(Node node) {
    const std::vector<float> numbers = read_list(node, [](Node each) { return each.real(); });
    if (numbers.size() != 4) {
        node.fail("must be [x, y, width, height]");
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace

SkinDef read_skin(LoadContext& context) {
    const Node root = versioned_root(context);
    root.allow_only(
        {"version", "texture", "origin", "bones", "grid", "grid_spacing", "vertices", "triangles"});
    return {.texture = {read_asset(context, root["texture"], texture_kind).id},
            .origin = root["origin"] ? root["origin"].vec2() : Vec2(),
            .bones = read_list(root["bones"], read_bone),
            .grid = root["grid"] ? read_grid(root["grid"]) : Rect(),
            .grid_spacing = root["grid_spacing"].real_or(SkinDef().grid_spacing),
            .vertices = read_list(root["vertices"], read_vertex),
            .triangles = read_list(root["triangles"], [](Node vertex) { return vertex.int32(0); })};
}

} // namespace karat
