#include "animation/clip.hpp"
#include "animation/files.hpp"
#include "sheets/sheet.hpp"

#include <array>

namespace karat {

namespace {

std::string read_text(Node node) {
    return std::string(node.text());
}

std::string optional_text(Node node) {
    return std::string(node.text_or(""));
}

/// One text stands for a list of one.
std::vector<std::string> read_texts(Node node) {
    return node.type() == ConfigType::Text ? std::vector{read_text(node)}
                                           : read_list(node, read_text);
}

MachineParameter read_parameter(Node node) {
    constexpr std::array<std::string_view, 3> types{"number", "flag", "trigger"};
    node.allow_only({"name", "type", "value", "field"});
    const auto type =
        static_cast<MachineParameterType>(node["type"] ? node["type"].choice(types) : 0);
    const Node value = node["value"];
    return {.name = read_text(node["name"]),
            .type = type,
            .value = type == MachineParameterType::Number
                         ? value.real_or(0)
                         : static_cast<float>(value.boolean_or(false)),
            .field = optional_text(node["field"])};
}

MachineState read_state(LoadContext& context, Node node) {
    const auto read_point = [&](Node point) {
        point.allow_only({"at", "clip", "tag"});
        return BlendPoint{point["at"].real(), read_asset(context, point["clip"], Clip::kind),
                          optional_text(point["tag"])};
    };
    node.allow_only({"name", "clip", "tag", "blend", "points", "loop", "speed", "speed_parameter"});
    return {.name = read_text(node["name"]),
            .clip = read_asset(context, node["clip"], Clip::kind),
            .tag = optional_text(node["tag"]),
            .blend = optional_text(node["blend"]),
            .points = read_list(node["points"], read_point),
            .loop = read_loop(node["loop"]),
            .speed = node["speed"].real_or(1),
            .speed_parameter = optional_text(node["speed_parameter"])};
}

std::vector<MachineState> read_states(LoadContext& context, Node list) {
    return read_list(list, [&](Node state) { return read_state(context, state); });
}

MachineTransition read_transition(Node node) {
    node.allow_only({"from", "to", "when", "exit_time", "fade"});
    return {.from = read_texts(node["from"]),
            .to = read_text(node["to"]),
            .when = read_texts(node["when"]),
            .exit_time = node["exit_time"].number_or(0),
            .fade = node["fade"].number_or(0)};
}

MachineLayer read_layer(LoadContext& context, Node node) {
    constexpr std::array<std::string_view, 2> modes{"override", "additive"};
    node.allow_only({"name", "states", "transitions", "mode", "weight", "mask"});
    return {.name = read_text(node["name"]),
            .states = read_states(context, node["states"]),
            .transitions = read_list(node["transitions"], read_transition),
            .mode = static_cast<LayerMode>(node["mode"] ? node["mode"].choice(modes) : 0),
            .weight = node["weight"].real_or(1),
            .mask = read_texts(node["mask"])};
}

} // namespace

MachineDef read_machine(LoadContext& context) {
    const Node root = versioned_root(context);
    root.allow_only({"version", "sheet", "parameters", "states", "transitions", "layers"});
    if (root["states"].size() + root["layers"].size() == 0) {
        context.fail("it has no states");
    }
    return {.sheet = read_asset(context, root["sheet"], SheetData::kind),
            .parameters = read_list(root["parameters"], read_parameter),
            .states = read_states(context, root["states"]),
            .transitions = read_list(root["transitions"], read_transition),
            .layers =
                read_list(root["layers"], [&](Node layer) { return read_layer(context, layer); })};
}

} // namespace karat
