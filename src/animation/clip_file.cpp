#include "animation/curve.hpp"
#include "animation/files.hpp"
#include "sheets/sheet.hpp"

#include <array>

namespace karat {

namespace {

constexpr auto ease_names = std::to_array<std::string_view>({
    "linear",     "step",        "bezier",         //
    "in_sine",    "out_sine",    "in_out_sine",    //
    "in_quad",    "out_quad",    "in_out_quad",    //
    "in_cubic",   "out_cubic",   "in_out_cubic",   //
    "in_quart",   "out_quart",   "in_out_quart",   //
    "in_quint",   "out_quint",   "in_out_quint",   //
    "in_expo",    "out_expo",    "in_out_expo",    //
    "in_circ",    "out_circ",    "in_out_circ",    //
    "in_back",    "out_back",    "in_out_back",    //
    "in_elastic", "out_elastic", "in_out_elastic", //
    "in_bounce",  "out_bounce",  "in_out_bounce",
});
static_assert(ease_names.size() == static_cast<std::size_t>(Ease::InOutBounce) + 1);

/// A name, or a Bézier curve's four numbers.
Curve read_curve(Node node, Curve fallback) {
    if (node.type() != ConfigType::List) {
        return node ? Curve{static_cast<Ease>(node.choice(ease_names)), Keyframe().bezier}
                    : fallback;
    }
    const std::vector<float> numbers = read_list(node, [](Node each) { return each.real(); });
    if (numbers.size() != 4) {
        node.fail("must be a name, or the four numbers of a Bézier curve");
    }
    return {Ease::Bezier, {numbers[0], numbers[1], numbers[2], numbers[3]}};
}

double read_number(Node node) {
    if (node.type() == ConfigType::Boolean) {
        return node.boolean() ? 1 : 0;
    }
    return node.number();
}

std::vector<double> read_value(Node node) {
    if (node.type() == ConfigType::Text) {
        const Color color = node.color();
        const std::array parts{color.r, color.g, color.b, color.a};
        return {parts.begin(), parts.end()};
    }
    return node.type() == ConfigType::List ? read_list(node, read_number)
                                           : std::vector{read_number(node)};
}

Keyframe read_key(LoadContext& context, Node node, Curve usual) {
    node.allow_only({"time", "value", "text", "asset", "ease", "slope_out", "slope_in"});
    const Curve curve = read_curve(node["ease"], usual);
    const bool needs_value = node["value"] || !(node["text"] || node["asset"]);
    const auto slope = [](Node numbers) {
        return numbers ? read_value(numbers) : std::vector<double>();
    };
    return {.time = node["time"].number(),
            .value = needs_value ? read_value(node["value"]) : std::vector<double>(),
            .ease = curve.ease,
            .bezier = curve.bezier,
            .text = std::string(node["text"].text_or("")),
            .asset = read_asset(context, node["asset"], ""),
            .slope_out = slope(node["slope_out"]),
            .slope_in = slope(node["slope_in"])};
}

ClipTrack read_track(LoadContext& context, Node node) {
    node.allow_only({"field", "target", "ease", "keys"});
    const Curve usual = read_curve(node["ease"], {});
    return {.field = std::string(node["field"].text()),
            .keys =
                read_list(node["keys"], [&](Node key) { return read_key(context, key, usual); }),
            .target = std::string(node["target"].text_or(""))};
}

ClipCue read_event(Node node) {
    node.allow_only({"name", "time", "frame", "value"});
    if (node.has("time") == node.has("frame")) {
        node.fail("needs a `time` or a `frame`, but not both");
    }
    return {.name = std::string(node["name"].text()),
            .time = node["time"].number_or(0),
            .frame = node["frame"] ? node["frame"].int32(0) : -1,
            .value = node["value"].number_or(0)};
}

} // namespace

ClipDef read_clip(LoadContext& context) {
    const Node root = versioned_root(context);
    root.allow_only({"version", "seconds", "loop", "tracks", "events", "sheet", "tag", "frames",
                     "frame_seconds", "sprite", "base"});
    return {.tracks =
                read_list(root["tracks"], [&](Node track) { return read_track(context, track); }),
            .events = read_list(root["events"], read_event),
            .seconds = root["seconds"].number_or(0),
            .loop = read_loop(root["loop"]),
            .sheet = read_asset(context, root["sheet"], SheetData::kind),
            .tag = std::string(root["tag"].text_or("")),
            .frames = read_list(root["frames"], [](Node frame) { return frame.int32(0); }),
            .frame_seconds = root["frame_seconds"].number_or(0),
            .sprite = std::string(root["sprite"].text_or("")),
            .base = read_asset(context, root["base"], "clip")};
}

} // namespace karat
