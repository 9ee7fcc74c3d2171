// A model's animations, as the clips that players and state machines take.
#include "animation/clip.hpp"
#include "assets/mount.hpp"
#include "render3d/model_asset.hpp"

#include <fmt/ranges.h>

#include <ranges>

namespace karat::render3d {

namespace {

using model::Motion;

/// A track for `count` of a motion's numbers, from `first` on.
ClipTrack track_of(const Motion& motion, std::string field, std::uint32_t first,
                   std::uint32_t count) {
    const bool is_cubic = motion.interpolation == Motion::Interpolation::Cubic;
    const auto numbers = [&](std::size_t value) {
        const std::span all = std::span(motion.values).subspan(value * motion.width, motion.width);
        std::vector<double> some(all.begin() + first, all.end());
        some.resize(count);
        return some;
    };
    ClipTrack track{.field = std::move(field)};
    for (std::size_t index = 0; index < motion.times.size(); ++index) {
        Keyframe& key = track.keys.emplace_back(Keyframe{.time = motion.times[index]});
        key.value = numbers(is_cubic ? (3 * index) + 1 : index);
        key.ease = motion.interpolation == Motion::Interpolation::Step ? Ease::Step : Ease::Linear;
        if (is_cubic) {
            key.slope_in = numbers(3 * index);
            key.slope_out = numbers((3 * index) + 2);
        }
    }
    return track;
}

std::vector<ClipTrack> tracks_of(const Motion& motion) {
    switch (motion.property) {
    case Motion::Property::Translation:
        return {track_of(motion, "Transform3D.x,y,z", 0, 3)};
    case Motion::Property::Rotation:
        return {track_of(motion, "Transform3D.rotation", 0, 4)};
    case Motion::Property::Scale:
        return {track_of(motion, "Transform3D.scale_x,scale_y,scale_z", 0, 3)};
    case Motion::Property::Weights:
        break;
    }
    std::vector<ClipTrack> tracks;
    for (std::uint32_t first = 0; first < motion.width; first += 4) {
        tracks.push_back(track_of(motion, fmt::format("MorphWeights.from_{}", first), first, 4));
    }
    return tracks;
}

/// The path of a part has been made normal, as any other is.
const model::AnimationClip& animation_at(const model::Model& model, const std::string& file,
                                         const std::string& path) {
    const auto found = std::ranges::find(model.animations, path, [&](const auto& animation) {
        return normal_path(fmt::format("{}#{}", file, animation.name));
    });
    if (found == model.animations.end()) {
        const auto names = std::views::transform(model.animations, &model::AnimationClip::name);
        fail(ErrorCode::NotFound,
             fmt::format("the model has no animation named '{}'", path.substr(file.size() + 1)),
             names.empty() ? "it has none" : fmt::format("it has: {}", fmt::join(names, ", ")));
    }
    return *found;
}

ClipDef clip_of(const model::Model& model, const model::AnimationClip& animation) {
    ClipDef def{.seconds = animation.seconds, .loop = LoopMode::Loop};
    for (const Motion& motion : animation.motions) {
        for (ClipTrack& track : tracks_of(motion)) {
            track.target = model.nodes[motion.node].name;
            def.tracks.push_back(std::move(track));
        }
    }
    return def;
}

} // namespace

Loader model_clip_loader(AnimationContext& animation) {
    const std::vector<std::string> suffixes{".gltf", ".glb"};
    const auto parse = [&animation, suffixes](LoadContext& context) {
        const std::string file(holder_of_part(context.path(), suffixes));
        context.dependencies.push_back({file, std::string(ModelAsset::kind)});
        return std::make_unique<ClipAsset>(animation, [&animation, file, path = context.path()] {
            const model::Model& model = animation.assets.get<ModelAsset>(asset_named(file)).model;
            return clip_of(model, animation_at(model, file, path));
        });
    };
    return {.kind = std::string(Clip::kind), .suffixes = suffixes, .parse = parse};
}

} // namespace karat::render3d
