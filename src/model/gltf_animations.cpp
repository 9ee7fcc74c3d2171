#include "model/gltf_accessors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace karat::model {

namespace {

std::vector<float> read_times(GltfFile& file, int accessor, Node sampler) {
    std::vector<float> times = read_floats(file, accessor, {TINYGLTF_TYPE_SCALAR});
    if (times.empty()) {
        sampler.fail("has no times");
    }
    if (!std::ranges::is_sorted(times)) {
        sampler.fail("has times that go backward");
    }
    // Exporters write frames before the first as negative times.
    for (float& time : times) {
        time = std::max(time, 0.0F);
    }
    return times;
}

void normalize_rotations(Motion& motion) {
    // Scaling a curve's values and not its slopes would bend it.
    if (motion.interpolation == Motion::Interpolation::Cubic) {
        return;
    }
    for (std::size_t first = 0; first < motion.values.size(); first += 4) {
        const std::span<float> parts = std::span(motion.values).subspan(first, 4);
        const Quat rotation = unit_rotation(parts[0], parts[1], parts[2], parts[3]);
        std::ranges::copy(std::array{rotation.x, rotation.y, rotation.z, rotation.w},
                          parts.begin());
    }
}

/// Nothing for a channel that moves what a model does not have.
std::optional<Motion> read_motion(GltfFile& file, const tinygltf::AnimationChannel& channel,
                                  const tinygltf::AnimationSampler& sampler, Node json) {
    constexpr std::array<std::string_view, 4> paths{"translation", "rotation", "scale", "weights"};
    constexpr std::array<std::string_view, 3> interpolations{"LINEAR", "STEP", "CUBICSPLINE"};
    const auto path = std::ranges::find(paths, channel.target_path) - paths.begin();
    if (path == std::ssize(paths)) {
        return std::nullopt;
    }
    Motion motion{.node = channel.target_node, .property = static_cast<Motion::Property>(path)};
    int type = TINYGLTF_TYPE_VEC3;
    if (motion.property == Motion::Property::Rotation) {
        type = TINYGLTF_TYPE_VEC4;
        motion.width = 4;
    } else if (motion.property == Motion::Property::Weights) {
        type = TINYGLTF_TYPE_SCALAR;
        motion.width =
            static_cast<std::uint32_t>(file.reading.model.nodes[motion.node].weights.size());
    }
    if (motion.width == 0) {
        return std::nullopt;
    }
    if (const Node name = json["interpolation"]) {
        motion.interpolation = static_cast<Motion::Interpolation>(name.choice(interpolations));
    }
    motion.times = read_times(file, sampler.input, json);
    motion.values = read_floats(file, sampler.output, {type});
    const std::uint64_t needed = std::uint64_t{motion.times.size()} * motion.width *
                                 (motion.interpolation == Motion::Interpolation::Cubic ? 3 : 1);
    if (motion.values.size() != needed) {
        json.fail(fmt::format("has {} numbers in its output, and its {} times need {}",
                              motion.values.size(), motion.times.size(), needed));
    }
    if (motion.property == Motion::Property::Rotation) {
        normalize_rotations(motion);
    }
    return motion;
}

} // namespace

void read_gltf_animations(GltfFile& file) {
    std::vector<AnimationClip>& clips = file.reading.model.animations;
    for (const tinygltf::Animation& source : file.parsed.animations) {
        const Node samplers = file.root()["animations"][clips.size()]["samplers"];
        AnimationClip& clip = clips.emplace_back(AnimationClip{.name = source.name});
        for (const tinygltf::AnimationChannel& channel : source.channels) {
            const auto sampler = static_cast<std::size_t>(channel.sampler);
            if (std::optional<Motion> motion =
                    read_motion(file, channel, source.samplers[sampler], samplers[sampler])) {
                clip.seconds = std::max(clip.seconds, motion->times.back());
                clip.motions.push_back(std::move(*motion));
            }
        }
    }
    name_uniquely(clips, "");
}

} // namespace karat::model
